"""The screens before a race."""
