"""The lane race: identical riders, one energy budget each, and coaches who give the orders."""
