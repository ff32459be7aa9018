"""Who is on the circuit: the first riders, and each year's newcomers."""

from itertools import product

from sim.core.checks import require_between
from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.keirin_career import tuning
from sim.keirin_career.progress import muscle_kg
from sim.keirin_career.state import TOP_RANK, CircuitRider, KeirinCareer
from sim.keirin_career.teams import sign_riders
from sim.track.names import FAMILY_NAMES, GIVEN_NAMES
from sim.track.setup import STRATEGIES
from sim.track.tuning import SPREAD_BALANCE, SPREAD_BUILD

# fmt: off
_STEMS = (
    "Aka", "Fuji", "Haya", "Hira", "Ishi", "Kita", "Kuro", "Matsu", "Mizu", "Mori", "Naga", "Nishi", "Oka",
    "Saka", "Shira", "Taka", "Tsuki", "Ume", "Yama", "Yoshi",
)
_ENDINGS = ("zane", "giri", "mine", "zato", "kaze", "miro", "nami", "tobi", "sora", "hane", "tsuru", "goe")
# fmt: on
_FAMILIES = tuple(sorted({*FAMILY_NAMES, *map("".join, product(_STEMS, _ENDINGS))}))
_FIRST_AGES = (18, 37)
_GROWN_BY, _ROOM_A_YEAR = 30, 0.2  # of the first riders, the young still have levels to gain


def new_career(
    seed: int, name: str, city: str, height_cm: float, weight_kg: float, balance: float = 0.5
) -> KeirinCareer:
    require_between("height", height_cm, *tuning.HEIGHTS_CM)
    require_between("weight", weight_kg, *tuning.WEIGHTS_KG)
    require_between("balance", balance, 0, 1)
    first, talent = tuning.FIRST_LEVEL, Stream(seed, "talent").bell(*tuning.TALENT)
    build = weight_kg / muscle_kg(first)
    racers = [
        CircuitRider(
            name, tuning.FIRST_AGE, 0, talent, (first, first, first), build, balance, 0.5, STRATEGIES[0]
        )
    ]
    for number in range(1, tuning.RANK_SIZE * (TOP_RANK + 1)):
        stream, rank = Stream(seed, "rider", number), number // tuning.RANK_SIZE
        age = int(stream.uniform(_FIRST_AGES[0] + rank, _FIRST_AGES[1]))
        level = stream.bell(rank, tuning.SPREAD_LEVEL)
        racers.append(
            _racer(racers, stream, age, rank, level, level + _ROOM_A_YEAR * max(0, _GROWN_BY - age))
        )
    career = KeirinCareer(seed, city, height_cm, racers)
    sign_riders(career)
    return career


def newcomer(career: KeirinCareer, number: int) -> CircuitRider:
    stream = career.stream("newcomer", number)
    age, level = int(stream.uniform(*tuning.NEWCOMER_AGES)), stream.bell(*tuning.NEWCOMER_LEVEL)
    return _racer(career.racers, stream, age, 0, level, stream.bell(*tuning.RIVALS_TALENT))


def retires(career: KeirinCareer, number: int) -> bool:
    age = career.racers[number].age
    tired = (
        age >= tuning.RETIRING_FROM and career.stream("retiring", number).uniform() < tuning.RETIRING_SHARE
    )
    return tired or age >= tuning.LAST_AGE


def _racer(
    others: list[CircuitRider], stream: Stream, age: int, rank: int, level: float, talent: float
) -> CircuitRider:
    taken, name = {other.name for other in others}, ""
    while not name or name in taken:
        name = f"{GIVEN_NAMES[stream.below(len(GIVEN_NAMES))]} {_FAMILIES[stream.below(len(_FAMILIES))]}"
    force, cadence = (stream.bell(0.0, tuning.SPREAD_LEVEL) for _ in range(2))
    levels = (level + force, level + cadence, level - (force + cadence) / 2)
    balance = clamp(stream.bell(0.5, SPREAD_BALANCE), 0.0, 1.0)
    habit = STRATEGIES[stream.weighted((2 * (1 - balance), 0.6, 2 * balance, 0.4))]
    return CircuitRider(
        name, age, rank, talent, levels, stream.bell(1.0, SPREAD_BUILD), balance, stream.uniform(), habit
    )
