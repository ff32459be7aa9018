"""Flat pictures of riders: from above for a road race, and from the side for a photo finish."""
