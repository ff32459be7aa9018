"""The match sprint and the elimination on screen."""
