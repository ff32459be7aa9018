"""Courses drawn from a kind and a seed, and named by them, as `hilly-17` is.

Stored careers hold only such names, so what one means never changes: a new shape needs a new kind. Lengths
and ascents are spread round the medians of the Tour de France's stages. Each kind keeps well inside the rules
of its terrain in `sim.road.reading`, so no draw has to be read and thrown away.
"""

import re
from collections.abc import Callable
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from msgspec.structs import replace

from levels.courses import places
from levels.courses.legs import Itinerary, Leg
from sim.core.maths import clamp, lerp
from sim.core.streams import MAX_SEED, Stream

Range = tuple[float, float]
Feature = list[Leg]  # a climb with its descent, or a rough sector


class Slope(NamedTuple):
    """A sort of climb, by the height that it gains and its grade."""

    gain_m: Range
    grade: Range


RISE = Slope((45, 130), (0.035, 0.055))
WALL = Slope((50, 140), (0.075, 0.11))
HILL = Slope((120, 340), (0.045, 0.075))
PASS = Slope((600, 950), (0.06, 0.082))  # category 1, or just HC
GREAT_PASS = Slope((1000, 1570), (0.066, 0.084))  # from under Alpe d'Huez to the Ventoux
BERG = Slope((35, 85), (0.05, 0.115))

_LONGEST_LEG_KM = 22  # the road takes a new bearing at least this often
_LEAST_GAP_KM = 1.5  # between two features
_HIGHEST_M = 2750.0


class Sketch(NamedTuple):
    """A course before its features are placed along it."""

    km: float
    features: list[Feature]  # in order, with level road before each
    ending: list[Leg]  # up to the line, with level road before it too
    rolling_m_per_km: float
    twistiness: float
    lowest_m: float
    opening_km: float = 12.0  # at least, before the first feature


def _flat(stream: Stream) -> Sketch:
    km = stream.bell(179, 16)
    ascent_m = km * min(stream.bell(6.9, 1.1), 8.4)
    features = [_over(RISE, stream) for _ in range(stream.below(5))]
    ending = _run_in(stream.uniform(12, 30), stream)
    rolling = _rolling(km, ascent_m, [*features, ending], (2, 7))
    return Sketch(km, features, ending, rolling, stream.uniform(0.07, 0.2), stream.uniform(3, 180))


def _hilly(stream: Stream) -> Sketch:
    km = stream.bell(189, 16)
    ascent_m = km * max(stream.bell(13.8, 1.4), 11.5)
    last = (HILL, WALL)[stream.weighted((3, 2))]
    match stream.weighted((30, 35, 35)):
        case 0:  # on a hill
            ending = [_up(last, stream)]
        case 1:  # just below one
            ending = _over(last, stream) + _run_in(stream.uniform(1, 7), stream)
        case _:  # far enough from the last for a bunch to form again
            ending = _over(last, stream) + _run_in(stream.uniform(15, 40), stream)
    features: list[Feature] = []
    while _gain_m([*features, ending]) < 0.58 * ascent_m:
        features.append(_over((HILL, WALL, RISE)[stream.weighted((6, 2, 2))], stream))
    rolling = _rolling(km, ascent_m, [*features, ending], (4, 8.5))
    return Sketch(km, features, ending, rolling, stream.uniform(0.18, 0.3), stream.uniform(10, 350))


def _summit(stream: Stream) -> Sketch:
    return _in_the_mountains([_up((GREAT_PASS, PASS)[stream.weighted((3, 2))], stream)], stream)


def _mountain(stream: Stream) -> Sketch:
    last = _over((GREAT_PASS, PASS)[stream.weighted((2, 3))], stream)
    return _in_the_mountains(last + _run_in(stream.uniform(1, 12), stream), stream)


def _in_the_mountains(ending: list[Leg], stream: Stream) -> Sketch:
    """A great pass, and as many other climbs as the day's ascent has room for."""
    km, ascent_m = stream.bell(164, 15), stream.bell(4050, 400)
    features = [_over(GREAT_PASS, stream)]
    while (left_m := 0.9 * ascent_m - _gain_m([*features, ending])) > HILL.gain_m[0]:
        fitting = [slope for slope in (HILL, PASS, GREAT_PASS) if slope.gain_m[0] < left_m]
        features.append(_over(fitting[stream.weighted((1, 6, 2)[: len(fitting)])], stream))
    features = sorted(stream.shuffled(features), key=lambda each: _gain_m([each]) >= PASS.gain_m[0])
    rolling = _rolling(km, ascent_m, [*features, ending], (3, 7))
    return Sketch(km, features, ending, rolling, stream.uniform(0.18, 0.27), stream.uniform(250, 800))


def _cobbles(stream: Stream) -> Sketch:
    """Long sectors across a plain, or shorter ones among cobbled hills."""
    km, has_bergs = stream.bell(182, 12), stream.below(2)
    cobbled_km = km * (stream.uniform(0.11, 0.16) if has_bergs else stream.uniform(0.14, 0.24))
    features: list[Feature] = []
    while fsum(each[0].km for each in features) < cobbled_km:
        stars = 1 + stream.weighted((1, 4, 8, 5, 2))
        if has_bergs and stream.below(5) < 3:
            up, down = _over(BERG, stream)
            features.append([replace(up, surface="cobbles", stars=stars), down])
        else:
            length_km = round(stream.uniform(0.3, 1.7) + 0.35 * stars, 1)
            features.append([Leg(length_km, surface="cobbles", stars=stars)])
    ending, twistiness = _run_in(stream.uniform(1, 11), stream), 0.28 if has_bergs else 0.15
    return Sketch(km, features, ending, stream.uniform(3, 5), twistiness, stream.uniform(10, 60), 45)


def _gravel(stream: Stream) -> Sketch:
    """Long tracks, of which few or most climb a hill."""
    km, hilliness = stream.bell(178, 12), stream.uniform(0.2, 0.8)
    gravel_km = km * stream.uniform(0.2, 0.33)
    features: list[Feature] = []
    while _km(features) < gravel_km:
        sector = [Leg(round(stream.uniform(1, 6.5), 1))]
        if stream.uniform() < hilliness:
            sector += _over((RISE, WALL)[stream.below(2)], stream)
        features.append([replace(leg, surface="gravel") for leg in sector])
    ending = [_up(BERG, stream)] if stream.uniform() < hilliness / 2 else []
    ending = ending or _run_in(stream.uniform(1, 8), stream)
    rolling, twistiness = lerp((4.0, 8.0), hilliness), lerp((0.15, 0.32), hilliness)
    return Sketch(km, features, ending, rolling, twistiness, stream.uniform(30, 300))


def _time_trial(stream: Stream) -> Sketch:
    km, ending = stream.bell(27, 4), _run_in(stream.uniform(2, 4), stream)
    return Sketch(km, [], ending, stream.uniform(1.5, 5), stream.uniform(0.05, 0.15), stream.uniform(3, 180))


def _hilly_time_trial(stream: Stream) -> Sketch:
    km = stream.bell(27, 3.5)
    climbs_m = km * stream.uniform(12, 16)
    ending = [_up((HILL, WALL)[stream.below(2)], stream)] if stream.below(5) < 2 else _run_in(1.5, stream)
    features: list[Feature] = []
    while (left_m := climbs_m - _gain_m([*features, ending])) > 0:
        features.append(_over(HILL if left_m > HILL.gain_m[0] else RISE, stream))
    return Sketch(km, features, ending, 4, stream.uniform(0.12, 0.25), stream.uniform(20, 400), 2)


class Kind(NamedTuple):
    terrain: str
    sketch: Callable[[Stream], Sketch]
    region: places.Region = places.HEARTLAND


KINDS = {
    "flat": Kind("flat", _flat),
    "hilly": Kind("hilly", _hilly),
    "summit": Kind("mountain", _summit),
    "mountain": Kind("mountain", _mountain),
    "cobbles": Kind("cobbles", _cobbles, places.LOWLANDS),
    "gravel": Kind("gravel", _gravel, places.HILL_TOWNS),
    "time-trial": Kind("flat", _time_trial),
    "hilly-time-trial": Kind("hilly", _hilly_time_trial),
}
_LEVEL = re.compile(rf"({'|'.join(KINDS)})-(0|[1-9][0-9]{{0,9}})")


class Drawn(NamedTuple):
    """Which drawn course is meant. Nothing is built until `itinerary` is called."""

    kind: str
    seed: int

    @property
    def level(self) -> str:
        return f"{self.kind}-{self.seed}"

    @property
    def terrain(self) -> str:
        return KINDS[self.kind].terrain

    @property
    def is_time_trial(self) -> bool:
        return self.kind.endswith("time-trial")

    def itinerary(self) -> Itinerary:
        stream = Stream(self.seed, f"drawn {self.kind}")
        sketch = KINDS[self.kind].sketch(stream)
        legs = _with_bearings(_placed(sketch, stream), stream)
        heights_m = list(accumulate((1000 * leg.km * leg.grade for leg in legs), initial=0.0))
        start_m = min(sketch.lowest_m - min(heights_m), _HIGHEST_M - max(heights_m))
        twistiness, rolling = round(sketch.twistiness, 2), round(sketch.rolling_m_per_km, 1)
        return Itinerary(self._name(), legs, stream.below(MAX_SEED), round(start_m), twistiness, rolling)

    def _name(self) -> str:
        stream = Stream(self.seed, f"places {self.kind}")
        start, finish = places.two_towns(KINDS[self.kind].region, stream)
        if self.is_time_trial:
            return f"{finish} Time Trial"
        return f"{start} to {places.summit_above(finish, stream) if self.kind == 'summit' else finish}"


def drawn_level(name: str) -> Drawn | None:
    """The drawn course that a level's name means, or None."""
    match = _LEVEL.fullmatch(name)
    return Drawn(match[1], int(match[2])) if match and int(match[2]) <= MAX_SEED else None


def sample(terrain: str, count: int, seed: int) -> list[Drawn]:
    """So many road stages of a terrain, chosen by the seed. In the mountains, half finish on a summit."""
    stream = Stream(seed, f"sample {terrain}")
    kinds = ("summit", "mountain") if terrain == "mountain" else (terrain,)
    first = stream.below(1_000_000)
    return [Drawn(kinds[number % len(kinds)], first + number) for number in range(count)]


def _up(slope: Slope, stream: Stream) -> Leg:
    gain_m, grade = stream.uniform(*slope.gain_m), round(stream.uniform(*slope.grade), 3)
    return Leg(max(0.5, round(gain_m / grade / 1000, 1)), grade)


def _over(slope: Slope, stream: Stream) -> Feature:
    """A climb, and a gentler descent to about the same height."""
    up = _up(slope, stream)
    grade = round(clamp(up.grade * stream.uniform(0.7, 1.0), 0.03, 0.07), 3)
    return [up, Leg(round(up.km * up.grade / grade * stream.uniform(0.85, 1.1), 1), -grade)]


def _run_in(km: float, stream: Stream) -> list[Leg]:
    """Level road to the line, with no hump in its last 3 km or so."""
    last = Leg(round(min(km, stream.uniform(3, 4)), 1), twistiness=0.1, rolling_m_per_km=0)
    return [*_level(km - last.km), last]


def _level(km: float) -> list[Leg]:
    count = 1 + int(km / _LONGEST_LEG_KM)
    return [Leg(round(km / count, 1))] * count if km >= 1 else []


def _km(features: list[Feature]) -> float:
    return fsum(leg.km for feature in features for leg in feature)


def _gain_m(features: list[Feature]) -> float:
    return fsum(1000 * leg.km * leg.grade for feature in features for leg in feature if leg.grade > 0)


def _rolling(km: float, ascent_m: float, features: list[Feature], bounds: Range) -> float:
    """The undulation of the level road that makes up the rest of the ascent."""
    level_km = km - _km([[leg for leg in feature if leg.grade] for feature in features])
    return clamp((ascent_m - _gain_m(features)) / max(1.0, level_km), *bounds)


def _placed(sketch: Sketch, stream: Stream) -> list[Leg]:
    """Shares out the level road between the features, which come closer together as the finish nears."""
    parts = [*sketch.features, sketch.ending]
    gaps_km = [sketch.opening_km] + [_LEAST_GAP_KM] * len(sketch.features)
    spare_km = max(0.0, sketch.km - _km(parts) - fsum(gaps_km))
    shares = [stream.uniform(0.3, 1.7) * lerp((1.0, 0.3), n / len(parts)) for n in range(len(parts))]
    legs: list[Leg] = []
    for part, gap_km, share in zip(parts, gaps_km, shares, strict=True):
        legs += _level(gap_km + spare_km * share / fsum(shares)) + part
    return legs


def _with_bearings(legs: list[Leg], stream: Stream) -> tuple[Leg, ...]:
    """Legs swing to either side of a general direction, which itself turns slowly, so the wind shifts."""
    total_km, turned = _km([legs]), []
    general_deg, sweep_deg = stream.uniform(0, 360), stream.uniform(-160, 160)
    for leg in legs:
        general_deg += sweep_deg * leg.km / total_km
        turned.append(replace(leg, heading_deg=round(general_deg + stream.uniform(-60, 60)) % 360))
    return tuple(turned)
