"""What a staff knows of its own riders: biased estimates, which power tests correct."""

import zlib
from functools import lru_cache

from msgspec.structs import asdict, replace

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.planner.brief import Brief, RiderEstimate
from sim.director_career.state import CareerRider, CareerTeam, DirectorCareer
from sim.road.course import TERRAINS
from sim.road.odds import rating
from sim.road.reading import Finishes
from sim.road.setup import Attributes, Racer


def stream_of(seed: int, purpose: str, rider: CareerRider, *numbers: int) -> Stream:
    """A random stream of one rider's own, for one purpose."""
    return Stream(seed, purpose, zlib.crc32(rider.id.encode()), *numbers)


def estimate(seed: int, rider: CareerRider) -> Racer:
    """Returns the rider as his staff believes him to be. It never reads his true ratings."""
    tested = {quality: round(clamp(value, 0, 100)) for quality, value in rider.tested.items()}
    return Racer(rider.name, rider.mass_kg, replace(_first_impression(seed, rider.id, rider.paper), **tested))


def take_a_test(career: DirectorCareer, rider: CareerRider) -> None:
    """Moves the staff's estimates part of the way towards a noisy reading of his true ratings."""
    stream = stream_of(career.seed, "test", rider, career.season, career.day)
    first = _first_impression(career.seed, rider.id, rider.paper)
    for quality in tuning.TESTED:
        believed = rider.tested.get(quality, getattr(first, quality))
        shown = stream.bell(getattr(rider.true, quality), tuning.TEST_NOISE)
        rider.tested[quality] = believed + tuning.TEST_SHARE * (shown - believed)


def brief_of(career: DirectorCareer, team: CareerTeam, open_from: int) -> Brief:
    """Gathers what the planner may know of a team. Races before day `open_from` are frozen."""
    known = {}
    for number in team.riders:
        rider = career.riders[number]
        aptitudes = _aptitudes(estimate(career.seed, rider))
        known[number] = RiderEstimate(
            rider.age, aptitudes, rider.out_until, rider.body, rider.overloaded_days
        )
    top_teams = max(1, sum(each.division == "top" for each in career.teams))
    return Brief(career.races, known, team.division, top_teams, career.day, open_from)


@lru_cache(2048)
def _aptitudes(racer: Racer) -> dict[str, float]:
    return {
        terrain: rating(racer.attributes, finish)
        for terrain, finish in zip(TERRAINS, Finishes._fields, strict=True)
    }


@lru_cache(2048)
def _first_impression(seed: int, rider_id: str, paper: Attributes) -> Attributes:
    """The staff's estimates before any test: his ratings on paper, each with a fixed bias."""
    stream = Stream(seed, f"bias {rider_id}")
    return Attributes(
        **{
            quality: round(clamp(stream.bell(value, tuning.BIAS[quality not in tuning.TESTED]), 0, 100))
            for quality, value in asdict(paper).items()
        }
    )
