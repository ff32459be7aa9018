"""Roads of straights and arcs, whose geometry is known exactly."""

from math import pi

import numpy as np

from sim.bunch.road import pack_road


def arc(radius_m, turn_deg):
    return radius_m * abs(turn_deg) * pi / 180, np.sign(turn_deg) / radius_m


def straight(length_m):
    return length_m, 0.0


def road_of(*pieces, grade=0.0, start_m=0.0, spacing_m=2.5, **surface):
    """It starts northwards. `grade` is one for all, or one for each piece."""
    ends_m = np.cumsum([0, *(length_m for length_m, _ in pieces)])
    headings = np.cumsum([0, *(length_m * bend for length_m, bend in pieces)])
    at_m = np.arange(0, ends_m[-1] + 1e-6, spacing_m)
    heading = np.interp(at_m[:-1] + spacing_m / 2, ends_m, headings)
    x_m, y_m = (np.cumsum(np.append(0, spacing_m * way(heading))) for way in (np.sin, np.cos))
    heights_m = start_m + np.cumsum(np.append(0, np.diff(ends_m) * grade))
    return pack_road("Test", spacing_m, x_m, y_m, np.interp(at_m, ends_m, heights_m), **surface)


_HAIRPINS = [
    straight(220),
    arc(10, 170),
    straight(120),
    arc(60, -35),
    arc(45, 40),
    straight(140),
    arc(9, -175),
]
DESCENT = road_of(*_HAIRPINS * 3, straight(100), grade=-0.08, start_m=400)
CLIMB = road_of(*_HAIRPINS * 2, straight(60), grade=0.08)
TOWN = road_of(
    *(straight(150), arc(10, 90), straight(120), arc(12, 90), straight(60), arc(9, -90), straight(80)),
    *(
        arc(8, 160),
        straight(170),
        arc(14, -70),
        straight(70),
        arc(10, 100),
        straight(130),
        arc(10, 80),
        straight(90),
    ),
)
