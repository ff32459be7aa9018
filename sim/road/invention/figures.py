"""The shapes that an invented road is made of, each a few hundred metres of straights and bends."""

from collections.abc import Callable
from typing import NamedTuple

from sim.core.maths import clamp, lerp
from sim.core.streams import Stream
from sim.road.invention.tracing import Piece, bend, shortest_turn_deg


class Wish(NamedTuple):
    """What a figure is asked for."""

    length_m: float  # roughly
    turn_deg: float  # from the road's heading to the way that it should go
    twistiness: float


Figure = Callable[[Wish, Stream], list[Piece]]


def open_road(wish: Wish, stream: Stream) -> list[Piece]:
    """Bends to either side in turn: sweeping ones on a plain, and tight ones close together where twisty."""
    calm = (1.0 - wish.twistiness) * (1.0 - wish.twistiness)
    calm *= calm
    calm *= stream.uniform(0.5, 1.5)
    calm = min(calm + 0.3 * (stream.below(4) == 0), 1.0)  # now and then it opens out
    pieces: list[Piece] = []
    heading_deg, side, left_m = -wish.turn_deg, _side(stream), wish.length_m
    while left_m > 0:
        aside_deg = side * stream.uniform(0.1, 1.0) * lerp((55.0, -8.0), min(1.3 * calm, 0.85))
        turn_deg = aside_deg - heading_deg
        radius_m = lerp((32.0, 520.0), calm) * stream.uniform(0.55, 1.6) / (1.0 + abs(turn_deg) / 150.0)
        straight_m = lerp((45.0, 420.0), calm) * stream.uniform(0.1, 1.3) * stream.uniform(0.5, 1.5)
        pieces += [bend(turn_deg, max(radius_m, 14.0)), Piece(straight_m)]
        left_m -= pieces[-2].length_m + straight_m
        heading_deg, side = aside_deg, -side if stream.below(5) else side
    return pieces


def hairpins(wish: Wish, stream: Stream) -> list[Piece]:
    """Legs that cross a slope to and fro, each above the last."""
    side = -1.0 if wish.turn_deg > 0 else 1.0
    heading_deg = side * stream.uniform(70.0, 80.0)
    pieces = [bend(heading_deg + wish.turn_deg, stream.uniform(25.0, 50.0))]
    usual_m = min(stream.uniform(170.0, 520.0) * lerp((1.2, 0.8), wish.twistiness), wish.length_m / 2.5)
    count = max(2, round(wish.length_m / usual_m) - 1)
    for number in range(count + 1):
        leg_m = usual_m * stream.uniform(0.5, 1.5) * (0.6 if number in (0, count) else 1.0)
        # A leg follows the hillside round a spur and into a gully.
        kink_deg, share = _side(stream) * stream.uniform(4.0, 22.0), stream.uniform(0.15, 0.45)
        swerve = [
            Piece(0.13 * leg_m, kink_deg),
            Piece(0.24 * leg_m, -2 * kink_deg),
            Piece(0.13 * leg_m, kink_deg),
        ]
        pieces += [Piece(share * leg_m), *swerve, Piece((0.5 - share) * leg_m + 8.0)]
        if number < count:
            next_deg = -side * stream.uniform(73.0, 85.0)
            pieces.append(bend(next_deg - heading_deg, stream.uniform(10.0, 15.0)))
            heading_deg, side = next_deg, -side
    return [*pieces, bend(-0.7 * heading_deg, stream.uniform(30.0, 60.0)), Piece(40.0)]


def streets(wish: Wish, stream: Stream) -> list[Piece]:
    """Blocks of a town, with square corners between them."""
    return _cornered(wish, stream, (90.0, 240.0), (78.0, 100.0), (11.0, 18.0))


def lanes(wish: Wish, stream: Stream) -> list[Piece]:
    """Farm lanes and village streets, which run along the edges of fields and turn at their corners."""
    return _cornered(wish, stream, (110.0, 380.0), (25.0, 90.0), (14.0, 32.0))


def _cornered(
    wish: Wish,
    stream: Stream,
    straights_m: tuple[float, float],
    corners_deg: tuple[float, float],
    radii_m: tuple[float, float],
) -> list[Piece]:
    pieces: list[Piece] = []
    heading_deg, left_m = -wish.turn_deg, wish.length_m
    while left_m > 0:
        side = _side(stream) if abs(heading_deg) < 8.0 else -1.0 if heading_deg > 0 else 1.0
        turn_deg = side * stream.uniform(*corners_deg)
        heading_deg = shortest_turn_deg(0.0, heading_deg + turn_deg)
        # It is soon off a street that leads the wrong way.
        straight_m = stream.uniform(*straights_m) * clamp(1.4 - abs(heading_deg) / 90.0, 0.55, 1.3)
        drift_deg = stream.uniform(-7.0, 7.0)
        pieces += [Piece(20.0), bend(turn_deg, stream.uniform(*radii_m)), Piece(straight_m, drift_deg)]
        heading_deg += drift_deg
        left_m -= straight_m + 45.0
    return pieces


def avenue(wish: Wish, stream: Stream) -> list[Piece]:
    """A straight and one open bend, which a whole bunch can take at speed."""
    turn_deg = clamp(wish.turn_deg + _side(stream) * stream.uniform(15.0, 50.0), -70.0, 70.0)
    return [bend(turn_deg, stream.uniform(110.0, 240.0)), Piece(wish.length_m)]


def straight(wish: Wish, stream: Stream) -> list[Piece]:
    """A start or a finish."""
    return [bend(wish.turn_deg, stream.uniform(16.0, 30.0)), Piece(wish.length_m)]


def _side(stream: Stream) -> float:
    return 1.0 if stream.below(2) else -1.0
