"""Inventing a road for a course that has only its stretches."""
