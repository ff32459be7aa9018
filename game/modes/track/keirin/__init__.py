"""The keirin on screen."""
