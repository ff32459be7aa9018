"""Plans, orders, goals, lines and the day's form, in words."""
