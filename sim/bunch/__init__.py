"""Riding in a bunch: draft, steering and contact on a ribbon of road or track, given a drive force."""
