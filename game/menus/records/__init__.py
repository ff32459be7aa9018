"""Stored runs on screen, for any timed mode: ghosts, boards, charts and the list of replays."""
