"""The criterium: a bunch race on a town circuit."""
