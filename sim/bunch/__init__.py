"""Riders on a ribbon of road or track, given a drive force: draft, steering and contact."""
