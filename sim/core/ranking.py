"""Putting riders in order. Ties go by start number."""

from collections.abc import Sequence


def ranks(scores: Sequence[float]) -> list[int]:
    """Each rider's rank, 1 for the highest score."""
    ranked = [0] * len(scores)
    for rank, index in enumerate(sorted(range(len(scores)), key=lambda index: -scores[index]), 1):
        ranked[index] = rank
    return ranked


def finishing_key(finish_s: float, distance_m: float) -> tuple[int, float]:
    """A sort key: finishers by time, and then the rest (whose time is 0) by how far they got."""
    return (0, finish_s) if finish_s else (1, -distance_m)
