"""Flat pictures of riders from the side, for a photo finish."""
