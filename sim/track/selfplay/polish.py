"""The last stage of self-play: small steps that serve only the standards.

Evolution leaves some just missed, since every rider also pulls for his own win, and since its large
nudges make races differ from those of the weights themselves.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from sim.track.keirin.judgement import Weights
from sim.track.keirin.tuning import WHIM
from sim.track.selfplay.evolve import RIDERS, USED, Arena
from sim.track.selfplay.standards import DRAWN, KICKER, KIND_OF, LEAST, MOST
from sim.track.setup import Velodrome

Meetings = Sequence[tuple[Velodrome, str]]  # each a track and a class

_PAIRS = {DRAWN: 200, KICKER: 40}  # of races in a round, for each arena
_NUDGE = 0.15  # deviation of each weight
_STEP = (0.3, 0.08)  # the length of a round's move, at first and at last
_MEMORY = 0.35  # share of "recent" that is the last round


def polish(weights: Weights, level: str, meetings: Meetings, seed: int, rounds: int) -> Iterator[Weights]:
    """Only a legend must beat the fixed kicks. The other levels' races need only be true to real keirin."""
    random = np.random.default_rng(seed)
    arenas = [Arena(track, rank, random) for track, rank in meetings]
    kinds = list(_PAIRS) if level == "legend" else [DRAWN]
    raced, shares = np.isin(KIND_OF, kinds), None
    for step in np.geomspace(*_STEP, rounds):
        results = [_round(arena, weights, level, kinds, random) for arena in arenas]
        latest, slopes = map(np.array, zip(*results, strict=True))
        shares = latest if shares is None else shares + _MEMORY * (latest - shares)
        slope = np.tensordot(raced * (np.clip(shares, LEAST, MOST) - shares), slopes, 2)
        weights = weights + step * slope / max(1e-9, float(np.linalg.norm(slope)))
        yield weights


def _round(
    arena: Arena, weights: Weights, level: str, kinds: list[int], random: np.random.Generator
) -> tuple[Weights, Weights]:
    """Each standard's share of the races, and how it changes with each weight."""
    shares, slopes = np.zeros(len(KIND_OF)), np.zeros((len(KIND_OF), *weights.shape))
    for kind in kinds:
        pairs = _PAIRS[kind]
        for _ in range(pairs):
            nudge, field = USED * random.normal(size=weights.shape), np.array([weights] * RIDERS)
            field[:, :, 0] += random.normal(0, WHIM[level], field.shape[:2])
            events, _ = arena.race_both_ways(kind, field, _NUDGE * nudge)
            shares += events.mean(0) / pairs
            slopes += np.multiply.outer(events[0] - events[1], nudge) / pairs
    return shares, slopes
