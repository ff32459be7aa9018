"""The last kilometre: the groups that can still win, ridden wheel by wheel in the bunch model."""
