"""Seeds for races that were given none."""

import random

from sim.core.streams import MAX_SEED


def fresh_seed() -> int:
    return random.randrange(1_000_000)


def next_seed(seed: int) -> int:
    return (seed + 1) % (MAX_SEED + 1)
