"""A segment's file: its conditions, and its road, as legs or designed piece by piece."""

from itertools import accumulate

import numpy as np

from levels.courses.legs import Itinerary, Leg, build_course, check_surface, surface_number
from sim.bunch.conditions import Conditions
from sim.bunch.road import Floats, Road, pack_road
from sim.core.checks import Checked, is_plain_text, require_between, require_name, require_one_of
from sim.road.course import HIGHEST_M, LOWEST_M
from sim.road.invention.invented import invented_road
from sim.road.invention.tracing import SPACING_M, Piece, Pose, averaged, bend, steps_in, trace

KINDS = ("descent", "wall", "summit", "cobbles", "gravel", "prologue", "road")
SETTINGS = ("country", "village", "town")  # in the order of a road's numbers for them
SHORTEST_M, LONGEST_DESIGN_M = 100, 100_000
_GRADE_EASE, _WIDTH_EASE = 8, 5  # points either side of a change


class DesignedPiece(Checked, frozen=True):
    """A straight or a bend. Whatever else it gives holds until a later piece changes it."""

    m: float | None = None
    turn_deg: float = 0.0  # positive is to the right
    radius_m: float | None = None
    grade: float | None = None
    width_m: float | None = None
    surface: str | None = None
    stars: int | None = None
    setting: str | None = None

    def __post_init__(self) -> None:
        if (self.m is None) == (self.radius_m is None) or (self.radius_m is not None and not self.turn_deg):
            raise ValueError("a piece needs either m, or turn_deg and radius_m")
        for field, low, high in (
            ("m", 2, 10_000),
            ("turn_deg", -270, 270),
            ("radius_m", 8, 2000),
            ("grade", -0.3, 0.3),
            ("width_m", 3, 12),
        ):
            if (value := getattr(self, field)) is not None:
                require_between(field, value, low, high)
        if self.m is not None and self.m < bend(self.turn_deg, 8).length_m:
            raise ValueError(
                f"{self.m:g} m is too short to turn {self.turn_deg:g}° with a radius of 8 m or more"
            )
        check_surface(self.surface or "asphalt", self.stars)
        require_one_of("setting", self.setting or SETTINGS[0], SETTINGS)

    @property
    def shape(self) -> Piece:
        return Piece(self.m, self.turn_deg) if self.m else bend(self.turn_deg, self.radius_m or 0.0)


class Design(Checked, frozen=True):
    """The contents of a segment file."""

    name: str
    kind: str = "road"
    about: str = ""
    start_m: float = 0.0
    conditions: Conditions = Conditions()
    pieces: tuple[DesignedPiece, ...] = ()
    heading_deg: int = 0  # at the start of the pieces
    legs: tuple[Leg, ...] = ()
    seed: int = 0  # this and the next two are the legs', as in a course
    twistiness: float = 0.15
    rolling_m_per_km: float = 0.0

    def __post_init__(self) -> None:
        require_name("name", self.name, 80)
        require_one_of("kind", self.kind, KINDS)
        if len(self.about) > 120 or not is_plain_text(self.about):
            raise ValueError("about must be up to 120 printable characters on one line")
        require_between("start_m", self.start_m, LOWEST_M, HIGHEST_M)
        require_between("heading_deg", self.heading_deg, 0, 360)
        if bool(self.pieces) == bool(self.legs):
            raise ValueError("a segment needs either pieces or legs")


def build_road(design: Design) -> Road:
    if design.legs:
        shared = {field: getattr(design, field) for field in Itinerary.__struct_fields__}
        return invented_road(build_course(Itinerary(**shared)), for_a_bunch=False)
    pieces = design.pieces
    steps = [steps_in(piece.shape) for piece in pieces]
    require_between(
        "the pieces' total length in metres", SPACING_M * sum(steps), SHORTEST_M, LONGEST_DESIGN_M
    )

    def held(first: float, given: list[float | None]) -> Floats:
        """A value for each point."""
        values = list(accumulate(given, lambda last, new: last if new is None else new, initial=first))[1:]
        return np.repeat(np.array(values, np.float64), [steps[0] + 1, *steps[1:]])

    path = trace([piece.shape for piece in pieces], Pose(0.0, 0.0, design.heading_deg))
    rises_m = SPACING_M * held(0.0, [piece.grade for piece in pieces])
    return pack_road(
        design.name,
        SPACING_M,
        np.append(0.0, path.x_m),
        np.append(0.0, path.y_m),
        averaged(design.start_m + np.cumsum(rises_m) - rises_m[0], _GRADE_EASE),
        averaged(held(7.0, [piece.width_m for piece in pieces]), _WIDTH_EASE),
        held(0, [surface_number(piece.surface, piece.stars) if piece.surface else None for piece in pieces]),
        held(0, [SETTINGS.index(piece.setting) if piece.setting else None for piece in pieces]),
    )
