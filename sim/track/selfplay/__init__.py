"""Simulated people who play the track's bunch races, and the self-play that tunes the rivals against them."""
