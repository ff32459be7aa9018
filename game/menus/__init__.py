"""Home, the screens behind its tiles, and the screens of stored runs."""
