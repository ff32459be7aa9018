"""The title, and the screens of stored runs."""
