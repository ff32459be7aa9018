"""The match sprint and the elimination, on the keirin's screens."""
