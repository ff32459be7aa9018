"""Segments: a stretch of real road, against the clock and a ghost."""
