"""The open road of a road race: an endless ribbon of country, and the peloton on it."""
