"""A seed for a race that was given none."""

import random


def fresh_seed() -> int:
    return random.randrange(1_000_000)
