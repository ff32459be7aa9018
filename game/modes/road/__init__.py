"""The road race on screen, from the saddle or the team car."""
