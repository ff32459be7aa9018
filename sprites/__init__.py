"""Pictures drawn by code. Nothing here knows a rule."""
