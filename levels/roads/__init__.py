"""What is done to any centre line, whether it comes from a route or is invented."""
