"""The story of a race, and the commentators who tell it."""
