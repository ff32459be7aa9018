"""The window, the loop, input, sound and warming up. It knows no screen."""
