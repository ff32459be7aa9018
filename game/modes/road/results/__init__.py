"""The screens after a race, and its verdict."""
