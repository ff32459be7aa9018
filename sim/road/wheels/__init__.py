"""Groups that are ridden wheel by wheel on the real road: the player's, and those that can still win."""
