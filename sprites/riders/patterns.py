"""The patterns of a jersey as a few bold strokes, which is all that shows of them in a race."""

from typing import NamedTuple


class Stroke(NamedTuple):
    """Its ends are x + iy: x is −1 to 1 across the body, and y is 0 at the waist and 1 at the shoulders."""

    start: complex
    end: complex
    radius: float  # in half widths of the body


STROKES = {
    "band": (Stroke(-1 + 0.6j, 1 + 0.6j, 0.25),),
    "hoops": tuple(
        Stroke(complex(-wide, y), complex(wide, y), 0.17) for wide, y in ((0.85, 0.2), (1, 0.55), (1, 0.9))
    ),
    "stripes": tuple(Stroke(complex(0.9 * x, 0.3), complex(x, 1), 0.2) for x in (-0.85, 0.85)),
    "sash": (Stroke(0.7 + 0.1j, -0.8 + 0.95j, 0.3),),
    "chevron": tuple(Stroke(0.35j, complex(x, 0.9), 0.24) for x in (-0.95, 0.95)),
    "halves": (Stroke(-0.55 + 0.45j, -0.65 + 0.9j, 0.55),),
    "dots": tuple(
        Stroke(dot, dot + 0.01j, 0.25)
        for dot in (-0.55 + 0.2j, 0.55 + 0.2j, 0.55j, -0.75 + 0.85j, 0.75 + 0.85j)
    ),
}
