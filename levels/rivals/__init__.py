"""What rivals say, and the regulars of free play."""
