"""What races against the clock share: ghosts, medals, best times and their results screen."""
