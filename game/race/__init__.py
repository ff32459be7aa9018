"""Running any race on screen: loading, stepping, pause, saving, replay and results."""
