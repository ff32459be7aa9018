"""Simulated people who play the keirin, and the self-play that tunes the rivals against them."""
