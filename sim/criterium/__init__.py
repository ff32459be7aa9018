"""The criterium: a short race for a whole bunch, on laps of a town circuit."""
