"""The window, the loop, input, sound, screens and the command line."""
