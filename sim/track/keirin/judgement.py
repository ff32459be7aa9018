"""A rider's judgement: each of his choices is a weighted sum of what he sees.

`tuned.py` has each level's weights, which self-play found.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.core.kernel import kernel
from sim.core.streams import Stream
from sim.track.keirin import tuned, tuning
from sim.track.keirin.sight import Sight

Weights = NDArray[np.float64]  # one row a choice and one column a part of `Sight`; a field has one a rider


class Urges(NamedTuple):
    """How much he wants to do each thing. For the last five, above 0 is yes."""

    tempo: float  # how hard to ride in front
    hurry: float  # how fast to move up
    switch: float  # how readily to leave his wheel for one that is going forward
    line: float  # how high to ride on a clear track: a change leaves a passenger in the wind
    kick: float  # start his sprint
    move_up: float  # go round, to the front
    give_way: float  # let a passing train in
    block: float  # swing up at a rider who is coming round
    fight: float  # lean on whoever is between him and the wheel that he wants


@kernel
def weigh(weights: Weights, sight: Sight) -> Urges:
    return Urges(
        _sum(weights, 0, sight),
        _sum(weights, 1, sight),
        _sum(weights, 2, sight),
        _sum(weights, 3, sight),
        _sum(weights, 4, sight),
        _sum(weights, 5, sight),
        _sum(weights, 6, sight),
        _sum(weights, 7, sight),
        _sum(weights, 8, sight),
    )


@kernel
def _sum(weights: Weights, choice: int, sight: Sight) -> float:
    total = 0.0
    for part in range(len(sight)):
        total += weights[choice, part] * sight[part]
    return total


def read_weights(text: str, unused: float = 0.0) -> Weights:
    """Reads a table with a row for each part of `Sight` and a column for each of `Urges`. A dot is unused."""
    heading, *rows = (line.split() for line in text.strip().splitlines())
    if (tuple(heading), tuple(row[0] for row in rows)) != (Urges._fields, Sight._fields):
        raise ValueError("the table's names are not those of Urges and Sight")
    return np.array([[unused if cell == "." else float(cell) for cell in row[1:]] for row in rows]).T.copy()


def weights_table(weights: Weights) -> str:
    lines = [" " * 10 + "".join(f"{name:>9}" for name in Urges._fields)]
    for name, row in zip(Sight._fields, weights.T, strict=True):
        lines.append(
            f"{name:<10}" + "".join(f"{weight:9.2f}" if round(weight, 2) else f"{'.':>9}" for weight in row)
        )
    return "\n".join(lines)


def draw_judgement(level: str, stream: Stream) -> Weights:
    """One rider's weights for one race: his level's, with a leaning of his own in each choice."""
    weights = _usual(level).copy()
    weights[:, 0] += [stream.bell(0.0, tuning.WHIM[level]) for _ in Urges._fields]
    return weights


@cache
def _usual(level: str) -> Weights:
    return read_weights({"club": tuned.CLUB, "pro": tuned.PRO, "legend": tuned.LEGEND}[level])
