"""Riders from one winter to the next: progress, decline, retirement and newcomers."""

from msgspec.structs import asdict, replace

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.dossier import stream_of
from sim.director_career.naming import invent_name
from sim.director_career.state import FRESH, CareerRider, CareerTeam, DirectorCareer
from sim.road.setup import Attributes


def usual_progress(age: int) -> float:
    """The points that a rider of this age usually gains in a winter."""
    return next(points for up_to, points in tuning.PROGRESS if age <= up_to)


def a_year_older(career: DirectorCareer, rider: CareerRider) -> CareerRider:
    """Returns the rider after a winter: rested, and with ratings that have moved with his age.

    His dossier and his reputation move by what is usual at that age. Only tests and results show the rest.
    """
    stream = stream_of(career.seed, "progress", rider, career.season)
    usual = usual_progress(rider.age)
    rested = replace(
        rider, body=FRESH, form=1.0, overloaded_days=0, out_until=0, sore_until=0, points=0, wins=0
    )
    return replace(
        rested,
        age=rider.age + 1,
        true=_shifted(rider.true, stream.bell(usual, tuning.PROGRESS_SPREAD), stream),
        tested={quality: believed + usual for quality, believed in rider.tested.items()},
        matured=rider.matured + usual,
        renown={quality: round(tuning.RENOWN_KEPT * points, 2) for quality, points in rider.renown.items()},
    )


def retires(career: DirectorCareer, rider: CareerRider) -> bool:
    tired = stream_of(career.seed, "retiring", rider, career.season).uniform() < tuning.RETIRING_SHARE
    return rider.age >= tuning.LAST_AGE or (rider.age >= tuning.RETIRING_FROM and tired)


def newcomer(career: DirectorCareer, team: CareerTeam, number: int, swing: float) -> CareerRider:
    """Draws a young rider, modelled on one of the team's division. `swing` is added to his ratings."""
    stream = Stream(career.seed, "newcomer", career.season, number)
    peers = [
        career.riders[rider]
        for each in career.teams
        if each.division == team.division
        for rider in each.riders
    ]
    model = peers[stream.below(len(peers))]
    name = invent_name(stream, [rider.name for rider in career.riders], career.retired)
    attributes = _shifted(model.true, tuning.NEWCOMER_GAP + swing, stream)
    age = int(stream.uniform(*tuning.NEWCOMER_AGES))
    return CareerRider(
        f"{team.id}-{career.season}-{number}", name, age, model.mass_kg, attributes, attributes
    )


def _shifted(attributes: Attributes, change: float, stream: Stream) -> Attributes:
    """Moves every rating by `change`, with a little noise."""
    return Attributes(
        **{
            name: round(clamp(stream.bell(value + change, 1.0), 1, 99))
            for name, value in asdict(attributes).items()
        }
    )
