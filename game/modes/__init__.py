"""One folder for each mode or family of modes, and the one list of them."""
