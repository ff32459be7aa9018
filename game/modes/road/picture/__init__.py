"""The road and its riders, as the camera sees them."""
