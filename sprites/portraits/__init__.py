"""Riders seen from the front, with a face that follows from a name."""
