"""The world that roads run through, seen from straight above. Start at `sprites.world.world.World`."""
