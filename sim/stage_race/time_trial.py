"""A time trial: a road rider's legs on a segment, for the player and the computer alike."""

from collections.abc import Sequence
from math import fsum

from sim.bunch.conditions import Conditions
from sim.core.maths import lerp
from sim.core.streams import Stream
from sim.memory import remembered
from sim.road import tuning as road_tuning
from sim.road.course import Course
from sim.road.invention.invented import road_of
from sim.road.physiology import physique
from sim.road.reading import read_course
from sim.road.setup import Racer
from sim.road.weather import draw_weather
from sim.segment.estimate import estimate_splits_s
from sim.segment.setup import Physique, SegmentSetup
from sim.stage_race import tuning


def physique_of(racer: Racer, course: Course, form: Stream, effort: float = 1.0) -> Physique:
    """The legs that he would have in a road race, on a time trial bicycle, or that share of them."""
    has = physique(racer, form)
    return Physique(
        mass_kg=has["mass_kg"],
        drag_area_m2=tuning.TIME_TRIAL_DRAG * has["drag_area_m2"],
        flat_cp_w=effort * has["flat_cp_w"],
        climbing_cp_w=effort * lerp((has["hills_cp_w"], has["mountain_cp_w"]), _long_share(course)),
        reserve_j=has["full_reserve_j"],
        **{name: has[name] for name in ("sprint_w", "recovery", "cobbles", "gravel", "acclimatised")},
    )


def segment_setup(level: str, course: Course, seed: int, name: str, legs: Physique) -> SegmentSetup:
    weather = draw_weather(seed)
    conditions = Conditions(weather.wind_mps, weather.wind_from_deg, weather.rain)
    return SegmentSetup(level, road_of(course), conditions, name, physique=legs)


def splits_s(
    course: Course, seed: int, racers: Sequence[Racer], legs: Sequence[Physique]
) -> list[tuple[float, ...]]:
    """The computer's clock for each rider, at the end of each of the segment's sectors.

    The estimate is of a perfect ride, which nobody makes, and which would leave the player nothing to gain.
    """
    perfect = estimate_splits_s(road_of(course), draw_weather(seed), legs)
    losses = [lerp(tuning.PACING_LOSS, racer.attributes.tactics / 100) for racer in racers]
    return [tuple(clock_s * (1 + loss) for clock_s in his) for his, loss in zip(perfect, losses, strict=True)]


@remembered(4)
def _long_share(course: Course) -> float:
    """The share of its climbing that is on long climbs, where the mountain attribute sets his power."""
    climbs = read_course(course).climbs
    long_m = fsum([climb.gain_m for climb in climbs if climb.to_m - climb.from_m > road_tuning.LONG_CLIMB_M])
    return long_m / fsum([climb.gain_m for climb in climbs]) if climbs else 0.0
