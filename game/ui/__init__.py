"""Widgets and the screens that every mode shares."""
