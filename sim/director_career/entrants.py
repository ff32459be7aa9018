"""A career's riders and teams, as a race takes them."""

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.dossier import estimate
from sim.director_career.reputation import reputation
from sim.director_career.state import CareerTeam, DirectorCareer
from sim.memory import remembered
from sim.road.setup import Character, Racer, Temper


def racer_of(career: DirectorCareer, number: int) -> Racer:
    """A rider as he is today, with what his staff and his rivals each believe of him."""
    rider = career.riders[number]
    return Racer(
        rider.name,
        rider.mass_kg,
        rider.true,
        rider.character or _character(rider.id),
        form=clamp(rider.form_on(career.day), 0.8, 1.2),
        dossier=estimate(career.seed, rider).attributes,
        reputation=reputation(career.seed, rider),
        age=rider.age,
    )


def temper_of(team: CareerTeam) -> Temper:
    """The temper that the pack gave a team, or else one that its id fixes in every career."""
    stream = Stream(0, f"temper {team.id}")
    return team.temper or Temper(*(round(stream.uniform(*tuning.TEMPERS)) for _ in Temper.__struct_fields__))


@remembered(4096)
def _character(rider_id: str) -> Character:
    stream = Stream(0, f"character {rider_id}")
    return Character(*(round(stream.bell(*tuning.CHARACTERS)) for _ in Character.__struct_fields__))
