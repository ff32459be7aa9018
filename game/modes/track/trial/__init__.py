"""The time trials on screen."""
