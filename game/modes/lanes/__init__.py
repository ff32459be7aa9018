"""The lane race on screen."""
