"""Time trials: the kilo and the flying 200 m."""
