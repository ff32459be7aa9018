"""Rivals as people: the manner in which each races, and what has passed between you."""
