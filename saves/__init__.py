"""The player's files, and every stored schema."""
