"""Lessons: real races, with a few things to do in turn."""
