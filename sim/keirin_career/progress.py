"""How riders grow and decline, and the body that their levels give them."""

from collections.abc import Sequence
from math import sqrt

from msgspec.structs import replace

from sim.core.maths import clamp, how_far, lerp
from sim.keirin_career import tuning
from sim.keirin_career.state import QUALITIES, TOP_RANK, YOU, CircuitRider, KeirinCareer
from sim.keirin_career.teams import trains_together
from sim.track import tuning as track
from sim.track.athletes import RIVALS_GEARS
from sim.track.setup import Athlete, Entrant

_GROWN_CM = tuning.USUAL_HEIGHT_CM + sum(tuning.GROWTH_CM)
_EVENLY = (1.0, 1.0, 1.0)


def muscle_kg(force_level: float) -> float:
    return lerp(track.CLASS_MASS_KG, force_level / TOP_RANK)


def athlete(racer: CircuitRider, height_cm: float = _GROWN_CM) -> Athlete:
    """Builds a rider's body from his levels. Force adds mass and drag; height adds leverage and drag."""
    force, cadence, endurance = racer.levels
    girth, reach, overall = sqrt(racer.build), sqrt(height_cm / _GROWN_CM), racer.rating / TOP_RANK
    return Athlete(
        force_n=lerp(track.CLASS_FORCE_N, force / TOP_RANK) * girth * reach,
        cadence_rpm=lerp(track.CLASS_CADENCE_RPM, cadence / TOP_RANK),
        endurance=lerp(track.CLASS_ENDURANCE, overall)
        + tuning.ENDURANCE_PER_LEVEL * (endurance - racer.rating),
        balance=racer.balance,
        training=clamp(lerp(track.CLASS_TRAINING, overall), 0.0, 1.0),
        mass_kg=muscle_kg(force) * racer.build,
        drag_area_m2=lerp(track.CLASS_DRAG_AREA_M2, force / TOP_RANK) * sqrt(girth) * reach,
        nerves=racer.nerves,
    )


def your_legs(career: KeirinCareer) -> Athlete:
    """The player as he races today: at the month's own meeting, its training has left him fresh or tired."""
    today = replace(career.you)
    if career.meeting and career.meeting.occasion == "open":
        _change(today, [tuning.FOCUSES[career.focus].freshness] * len(QUALITIES))
    return athlete(today, career.height_cm)


def entrant(career: KeirinCareer, number: int) -> Entrant:
    racer = career.racers[number]
    team = racer.team or "Independent"
    if number == YOU:
        return Entrant(racer.name, team, your_legs(career), career.gear, player=True)
    return Entrant(
        racer.name, team, athlete(racer), RIVALS_GEARS[number % len(RIVALS_GEARS)], habit=racer.habit
    )


def train(career: KeirinCareer, racer: CircuitRider, work: float, shares: Sequence[float] = _EVENLY) -> None:
    """Raises a rider's levels for `work` months of training, split among the qualities by `shares`."""
    if racer is not career.you and trains_together(career, racer.team):  # the player has to earn his bonus
        work *= 1.0 + tuning.GROUP_BONUS
    racer.work += work
    gain = work * tuning.LEARNING * youth(racer.age) * max(tuning.LEAST_ROOM, racer.talent - racer.rating)
    _change(racer, [gain * share for share in shares])


def end_month(racer: CircuitRider) -> None:
    """Ends a rider's month: his levels fall with age, and if he has worked too little."""
    short = max(0.0, lerp(tuning.NEEDED_WORK, _oldness(racer.age)) - racer.work)
    loss = tuning.IDLENESS * short + tuning.AGEING * max(0, racer.age - tuning.AGEING_FROM)
    _change(racer, [-loss] * len(QUALITIES))
    racer.work = 0.0


def trade_value(racer: CircuitRider) -> float:
    """The levels that his year's points would buy in one quality."""
    return tuning.TRADE_LEVELS * youth(racer.age) * racer.points / (racer.points + tuning.TRADE_HALF_POINTS)


def trade(racer: CircuitRider, quality: str) -> None:
    """Spends a rider's points on one quality."""
    _change(racer, [trade_value(racer) * (each == quality) for each in QUALITIES])
    racer.points = 0


def youth(age: int) -> float:
    """How fast a rider of this age learns, as a share of a young rider's rate."""
    return lerp((1.0, tuning.YOUTH[2]), _oldness(age))


def _oldness(age: int) -> float:
    return how_far(tuning.YOUTH[:2], age)


def _change(racer: CircuitRider, changes: Sequence[float]) -> None:
    force, cadence, endurance = (
        clamp(level + change, *tuning.LEVELS) for level, change in zip(racer.levels, changes, strict=True)
    )
    racer.levels = force, cadence, endurance
