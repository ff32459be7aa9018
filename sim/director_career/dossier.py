"""What a staff knows of its own riders: biased estimates, which power tests correct."""

import zlib
from functools import lru_cache

from msgspec.structs import asdict, replace

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.planner.brief import Brief, Known
from sim.director_career.state import DirectorCareer, Rider, Team
from sim.road.course import TERRAINS
from sim.road.setup import Attributes, Racer
from sim.road.staff import rating


def stream_of(seed: int, purpose: str, rider: Rider, *numbers: int) -> Stream:
    return Stream(seed, purpose, zlib.crc32(rider.id.encode()), *numbers)


def estimate(seed: int, rider: Rider) -> Racer:
    """It never reads his true ratings."""
    tested = {quality: round(clamp(value, 0, 100)) for quality, value in rider.tested.items()}
    return Racer(rider.name, rider.mass_kg, replace(_first_impression(seed, rider.id, rider.paper), **tested))


def take_a_test(career: DirectorCareer, rider: Rider) -> None:
    stream = stream_of(career.seed, "test", rider, career.season, career.day)
    first = _first_impression(career.seed, rider.id, rider.paper)
    for quality in tuning.TESTED:
        believed = rider.tested.get(quality, getattr(first, quality))
        shown = stream.bell(getattr(rider.true, quality), tuning.TEST_NOISE)
        rider.tested[quality] = believed + tuning.TEST_SHARE * (shown - believed)


def brief_of(career: DirectorCareer, team: Team, open_from: int) -> Brief:
    known = {}
    for number in team.riders:
        rider = career.riders[number]
        aptitudes = _aptitudes(estimate(career.seed, rider))
        known[number] = Known(rider.age, aptitudes, rider.out_until, rider.body, rider.overloaded_days)
    top_teams = max(1, sum(each.division == "top" for each in career.teams))
    return Brief(career.races, known, team.division, top_teams, career.day, open_from)


@lru_cache(2048)
def _aptitudes(racer: Racer) -> dict[str, float]:
    return {terrain: rating(racer, terrain) for terrain in TERRAINS}


@lru_cache(2048)
def _first_impression(seed: int, rider_id: str, paper: Attributes) -> Attributes:
    stream = Stream(seed, f"bias {rider_id}")
    return Attributes(
        **{
            quality: round(clamp(stream.bell(value, tuning.BIAS[quality not in tuning.TESTED]), 0, 100))
            for quality, value in asdict(paper).items()
        }
    )
