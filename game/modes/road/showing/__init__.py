"""A race being shown, live or again: its picture and sound, and how fast it plays."""
