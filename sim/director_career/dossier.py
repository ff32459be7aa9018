"""What a staff knows of its own riders: biased estimates, which follow the changes that power tests show."""

import zlib
from collections.abc import Mapping
from math import fsum

from msgspec.structs import asdict

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.planner.brief import TIME_TRIAL, Brief, RiderEstimate
from sim.director_career.state import CareerRider, CareerTeam, DirectorCareer
from sim.memory import remembered
from sim.road.course import TERRAINS
from sim.road.setup import Attributes, Racer
from sim.stage_race.aims import ratings_of


def stream_of(seed: int, purpose: str, rider: CareerRider, *numbers: int) -> Stream:
    """A random stream of one rider's own, for one purpose."""
    return Stream(seed, purpose, zlib.crc32(rider.id.encode()), *numbers)


def estimate(seed: int, rider: CareerRider) -> Racer:
    """Returns the rider as his staff believes him to be. It never reads his true ratings."""
    believed = _believed(seed, rider.id, rider.paper, tuple(rider.tested.items()))
    return Racer(rider.name, rider.mass_kg, believed)


def take_a_test(career: DirectorCareer, rider: CareerRider) -> None:
    """Moves the staff's estimates part of the way towards what a test indicates.

    A test measures power, not a level. So the first one only anchors its reading to the estimate of that day,
    and each later one indicates that estimate, plus the change in the reading since.
    """
    stream = stream_of(career.seed, "test", rider, career.season, career.day)
    first = first_impression(career.seed, rider.id, rider.paper)
    for quality in tuning.TESTED:
        believed = rider.tested.get(quality, getattr(first, quality))
        reading = stream.bell(getattr(rider.true, quality), tuning.TEST_NOISE)
        indicated = reading + rider.anchors.setdefault(quality, believed - reading)
        rider.tested[quality] = believed + tuning.TEST_SHARE * (indicated - believed)


def brief_of(career: DirectorCareer, team: CareerTeam, open_from: int) -> Brief:
    """Gathers what the planner may know of a team. Races before day `open_from` are frozen."""
    known = {}
    for number in team.riders:
        rider = career.riders[number]
        aptitudes = _aptitudes(estimate(career.seed, rider))
        known[number] = RiderEstimate(
            rider.age, aptitudes, rider.out_until, rider.body, rider.overloaded_days, rider.sore_until
        )
    top_teams = max(1, sum(each.division == "top" for each in career.teams))
    return Brief(career.races, known, team.division, top_teams, career.day, open_from)


@remembered(2048)
def _aptitudes(racer: Racer) -> dict[str, float]:
    ratings = ratings_of(racer.attributes)
    return {terrain: ratings[terrain, False] for terrain in TERRAINS} | {TIME_TRIAL: ratings["flat", True]}


@remembered(2048)
def _believed(
    seed: int, rider_id: str, paper: Attributes, tested: tuple[tuple[str, float], ...]
) -> Attributes:
    """The qualities that no test measures are taken to have changed as the tested ones have on average."""
    first = asdict(first_impression(seed, rider_id, paper))
    change = fsum([value - first[quality] for quality, value in tested]) / len(tuning.TESTED)
    return rounded({quality: value + change for quality, value in first.items()} | dict(tested))


@remembered(2048)
def first_impression(seed: int, rider_id: str, paper: Attributes) -> Attributes:
    """The staff's estimates before any test: his ratings on paper, each with a fixed bias."""
    stream = Stream(seed, f"bias {rider_id}")
    return rounded(
        {
            quality: stream.bell(value, tuning.BIAS[quality not in tuning.TESTED])
            for quality, value in asdict(paper).items()
        }
    )


def rounded(ratings: Mapping[str, float]) -> Attributes:
    return Attributes(**{quality: round(clamp(value, 0, 100)) for quality, value in ratings.items()})
