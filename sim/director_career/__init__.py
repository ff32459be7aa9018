"""The director's career: a world of teams, its planner, and time passing."""
