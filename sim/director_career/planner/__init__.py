"""The season planner. It is pure: it has no clock, makes no draw, and reads only a team's brief."""
