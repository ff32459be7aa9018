"""A long road from high above: its land in relief, the flight up and down, and a close view beside it."""
