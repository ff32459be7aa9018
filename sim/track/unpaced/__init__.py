"""The match sprint and the elimination: the keirin's riders and physics, with no pacer."""
