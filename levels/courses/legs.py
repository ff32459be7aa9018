"""A course written as legs, and the road built from them, which is the same on every machine."""

from collections.abc import Iterator

from sim.bunch.road import ASPHALT, GRAVEL
from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.core.maths import clamp, smoothstep, towards
from sim.core.streams import MAX_SEED, Stream
from sim.road.course import HIGHEST_M, LONGEST_M, LOWEST_M, STRETCH_M, Course
from sim.road.invention.tracing import shortest_turn_deg
from sim.road.reading import CLIMBING_GRADE

STRETCHES_PER_KM = 10
SLOPE_UNEVENNESS = 0.2  # a climb's ramps are up to this much steeper or gentler than its average
SLOPE_TWISTINESS = 7.0  # for each unit of grade: a road winds to get up a hill


def check_surface(surface: str, stars: int | None) -> None:
    require_one_of("surface", surface, ("asphalt", "cobbles", "gravel"))
    if (surface == "cobbles") != (stars is not None):
        raise ValueError('stars and surface = "cobbles" go together')
    if stars is not None:
        require_between("stars", stars, 1, 5)


def surface_number(surface: str, stars: int | None) -> int:
    return GRAVEL if surface == "gravel" else stars or ASPHALT


class Leg(Checked, frozen=True):
    km: float
    grade: float = 0.0
    surface: str = "asphalt"
    stars: int | None = None
    heading_deg: int | None = None
    twistiness: float | None = None
    rolling_m_per_km: float | None = None

    def __post_init__(self) -> None:
        require_between("km", self.km, 0.1, LONGEST_M // 1000)
        require_between("grade, as rise over run,", self.grade, -0.3, 0.3)
        check_surface(self.surface, self.stars)
        for field, low, high in (
            ("heading_deg", 0, 360),
            ("twistiness", 0, 1),
            ("rolling_m_per_km", 0, 20),
        ):
            if (value := getattr(self, field)) is not None:
                require_between(field, value, low, high)


class Itinerary(Checked, frozen=True):
    """The contents of a course file."""

    name: str
    legs: tuple[Leg, ...]
    seed: int = 0
    start_m: float = 0.0
    twistiness: float = 0.15
    rolling_m_per_km: float = 0.0

    def __post_init__(self) -> None:
        require_name("name", self.name, 80)
        require_between("seed", self.seed, 0, MAX_SEED)
        require_between("start_m", self.start_m, LOWEST_M, HIGHEST_M)
        require_between("twistiness", self.twistiness, 0, 1)
        require_between("rolling_m_per_km", self.rolling_m_per_km, 0, 20)
        total_km = sum(map(_stretches, self.legs)) / STRETCHES_PER_KM
        require_between("the legs' total km", total_km, 1, LONGEST_M // 1000)


def build_course(itinerary: Itinerary) -> Course:
    """Builds the road, with humps and bends that follow from the itinerary's seed."""
    elevations_m = [round(itinerary.start_m, 2)]
    bearings_deg: list[int] = []
    twistiness: list[float] = []
    surfaces: list[int] = []
    bearing_deg = 0
    for number, leg in enumerate(itinerary.legs):
        stretches, foot_m = _stretches(leg), elevations_m[-1]
        rolling = itinerary.rolling_m_per_km if leg.rolling_m_per_km is None else leg.rolling_m_per_km
        humps_m = _humps_m(leg, rolling, Stream(itinerary.seed, "humps", number))
        for done, hump_m in enumerate(humps_m, 1):
            elevations_m.append(round(foot_m + leg.grade * STRETCH_M * done + hump_m, 2))
        for elevation_m in elevations_m[-stretches:]:
            require_between(f"the elevation in leg {number + 1}", elevation_m, LOWEST_M, HIGHEST_M)
        bearing_deg = bearing_deg if leg.heading_deg is None else leg.heading_deg
        bearings_deg += [bearing_deg] * stretches
        usual = clamp(SLOPE_TWISTINESS * abs(leg.grade), itinerary.twistiness, 1.0)
        twistiness += [round(usual if leg.twistiness is None else leg.twistiness, 2)] * stretches
        surfaces += [surface_number(leg.surface, leg.stars)] * stretches
    headings_deg = _wander(bearings_deg, twistiness, Stream(itinerary.seed, "headings"))
    return Course(
        itinerary.name,
        STRETCH_M,
        tuple(elevations_m),
        tuple(headings_deg),
        tuple(twistiness),
        tuple(surfaces),
    )


def _stretches(leg: Leg) -> int:
    return round(leg.km * STRETCHES_PER_KM)


def _humps_m(leg: Leg, rolling_m_per_km: float, stream: Stream) -> Iterator[float]:
    """Each stretch's height over the leg's even slope. The last is 0, so the leg keeps its grade."""
    sloping = abs(leg.grade) >= CLIMBING_GRADE
    left = _stretches(leg)
    while left:
        span = 8 + stream.below(10 if sloping else 30)
        span = left if left - span < 8 else span
        if sloping:  # a hump's steepest point is three times its height over its length
            height_m = stream.uniform(-1.0, 1.0) * SLOPE_UNEVENNESS * leg.grade * span * STRETCH_M / 3.0
        else:
            height_m = stream.uniform(0.4, 1.6) * rolling_m_per_km * span / STRETCHES_PER_KM
        for done in range(1, span + 1):
            yield height_m * smoothstep(2.0 * min(done, span - done) / span)
        left -= span


def _wander(bearings_deg: list[int], twistiness: list[float], stream: Stream) -> Iterator[int]:
    """Yields each stretch's heading. It swings about the bearing, wider and more often where twisty."""
    heading_deg, aside_deg, until_next = float(bearings_deg[0]), 0.0, 0
    for bearing_deg, twist in zip(bearings_deg, twistiness, strict=True):
        if until_next == 0:
            aside_deg = stream.uniform(-1.0, 1.0) * (35.0 + 85.0 * twist)
            until_next = 2 + stream.below(int(4.0 + 36.0 * (1.0 - twist) * (1.0 - twist)))
        until_next -= 1
        turn_deg = shortest_turn_deg(heading_deg, bearing_deg + aside_deg)
        heading_deg = towards(heading_deg, heading_deg + turn_deg, 10.0 + 110.0 * twist)
        yield round(heading_deg) % 360
