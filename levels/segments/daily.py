"""The segment of the day, which is the same for everyone on that date."""

from datetime import date
from itertools import count

import numpy as np

from levels.courses.legs import Leg
from levels.segments.design import Design, build_road
from sim.bunch.conditions import Conditions
from sim.bunch.road import centre_line
from sim.core.streams import MAX_SEED, Stream

_WEEK = ("descent", "wall", "cobbles", "descent", "gravel", "summit", "descent")  # from Monday
_ABOUT = "A new road every day, and the same one for everybody."
# A day's road has a corner at least so tight, at least so many points from either end.
_CORNER_RADIUS_M, _CLEAR_OF_THE_ENDS = 22.0, 60


def daily_design(day: date) -> Design:
    kind = _WEEK[day.weekday()]
    for attempt in count():
        stream = Stream(day.toordinal(), "daily segment", attempt)
        start_m, legs = _draw_legs(kind, stream)
        conditions = Conditions(
            rain=stream.below(5) == 0,
            wind_mps=float(stream.below(5)),
            wind_from_deg=10 * stream.below(36),
            hour=7.0 + stream.below(15),
        )
        name, seed = f"Daily {kind}, {day.isoformat()}", stream.below(MAX_SEED)
        design = Design(name, kind, _ABOUT, start_m, conditions, legs=legs, seed=seed)
        curvature_per_m = centre_line(build_road(design)).curvature_per_m
        if np.abs(curvature_per_m[_CLEAR_OF_THE_ENDS:-_CLEAR_OF_THE_ENDS]).max() * _CORNER_RADIUS_M > 1:
            break
    return design


def _draw_legs(kind: str, stream: Stream) -> tuple[float, tuple[Leg, ...]]:
    """The height of the start, and the legs."""

    def leg(km: float, percent: tuple[int, int], twistiness: float, surface: str = "asphalt") -> Leg:
        grade = (percent[0] + stream.below(percent[1] - percent[0] + 1)) / 100
        stars = 2 + stream.below(4) if surface == "cobbles" else None
        return Leg(km, grade, surface, stars, heading_deg, twistiness)

    heading_deg = stream.below(360)
    legs: tuple[Leg, ...]
    if kind == "descent":
        legs = leg(0.4, (-8, -5), 0.7), leg(1.3, (-11, -7), 1.0), leg(0.4, (-9, -5), 0.8)
        return 700.0 + stream.below(1700), legs
    if kind == "wall":
        legs = leg(0.4, (-2, 1), 0.9), leg(0.2, (7, 11), 1.0), leg(0.2, (1, 4), 1.0), leg(0.2, (13, 17), 1.0)
        return 50.0 + stream.below(400), legs
    if kind == "summit":
        return 1500.0 + stream.below(700), (
            leg(0.2, (0, 3), 0.9),
            leg(0.5, (5, 6), 1.0),
            leg(0.3, (8, 10), 1.0),
        )
    legs = (
        leg(0.2, (0, 0), 0.3),
        leg(0.5, (0, 3), 0.9, kind),
        leg(0.6, (-4, -1), 0.9, kind),
        leg(0.3, (1, 5), 0.9, kind),
    )
    return 20.0 + stream.below(300), legs
