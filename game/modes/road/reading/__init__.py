"""What the screens read from a setup or a view: the route, the riders, the groups and the standings."""
