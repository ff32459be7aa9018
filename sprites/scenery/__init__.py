"""Things that stand still on the ground: laid out once, then culled and projected in bulk for each frame."""
