"""The director's screens."""
