"""Segments: one rider against the clock on a real road, and the computer's ride that sets its medals."""
