"""The descent on screen."""
