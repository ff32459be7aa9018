"""The world's compiled code. Nothing here imports pygame, and nothing imports numba until `loading.load`."""
