"""The keirin career's screens."""
