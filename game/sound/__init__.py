"""Sound, made by code."""
