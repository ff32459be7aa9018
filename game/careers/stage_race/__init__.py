"""A stage race: played by itself, and the screens that the director's career shares with it."""
