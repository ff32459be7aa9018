"""The Tour on screen."""
