"""Who rides: the middle rider of each class, and fields of rivals drawn around him."""

from math import sqrt
from typing import TypeVar

from msgspec.structs import replace

from sim.core.maths import clamp, lerp
from sim.core.streams import Stream
from sim.track import tuning
from sim.track.names import FAMILY_NAMES, GIVEN_NAMES, TEAMS
from sim.track.setup import CLASSES, STRATEGIES, Athlete, Entrant, Gear, KeirinSetup

S = TypeVar("S", bound=KeirinSetup)

PLAYER_NAME = "You"
_TWO_PLAYERS = ("Player One", "Player Two")
STANDARD_GEAR = Gear(51, 13)
TRIAL_GEARS = {"200m": Gear(51, 12), "kilo": STANDARD_GEAR}  # the usual ones
# Roughly a tenth apart in ratio
GEARS = tuple(
    Gear(*teeth)
    for teeth in (
        (48, 15), (50, 15), (48, 14), (49, 14), (51, 14), (52, 14), (50, 13), (51, 13), (52, 13),
        (54, 13), (51, 12), (52, 12), (54, 12), (56, 12), (58, 12), (50, 10),
    )
)  # fmt: skip
RIVALS_GEARS = (Gear(53, 14), Gear(50, 13), STANDARD_GEAR, STANDARD_GEAR, Gear(52, 13), Gear(53, 13))


def in_class(rank: str, ends: tuple[float, float]) -> float:
    """A figure for one class, interpolated between the lowest class's and the highest's."""
    return lerp(ends, CLASSES.index(rank) / (len(CLASSES) - 1))


def middle_rider(rank: str) -> Athlete:
    return Athlete(
        force_n=in_class(rank, tuning.CLASS_FORCE_N),
        cadence_rpm=in_class(rank, tuning.CLASS_CADENCE_RPM),
        endurance=in_class(rank, tuning.CLASS_ENDURANCE),
        balance=0.5,
        training=in_class(rank, tuning.CLASS_TRAINING),
        mass_kg=in_class(rank, tuning.CLASS_MASS_KG),
        drag_area_m2=in_class(rank, tuning.CLASS_DRAG_AREA_M2),
        nerves=0.5,
    )


def draw_athlete(rank: str, stream: Stream) -> Athlete:
    middle = middle_rider(rank)
    build = stream.bell(1.0, tuning.SPREAD_BUILD)
    # Muscle and frontal area both grow more slowly than mass.
    girth = sqrt(build)
    return replace(
        middle,
        force_n=middle.force_n * girth * stream.bell(1.0, tuning.SPREAD_FORCE),
        cadence_rpm=middle.cadence_rpm * stream.bell(1.0, tuning.SPREAD_CADENCE),
        endurance=middle.endurance * stream.bell(1.0, tuning.SPREAD_ENDURANCE),
        balance=clamp(stream.bell(0.5, tuning.SPREAD_BALANCE), 0.0, 1.0),
        mass_kg=middle.mass_kg * build,
        drag_area_m2=middle.drag_area_m2 * sqrt(girth) * stream.bell(1.0, tuning.SPREAD_DRAG),
        nerves=stream.uniform(),
    )


def plan_chances(balance: float) -> list[float]:
    """How likely each keirin plan is. A stayer would rather lead out, and a sprinter come off a wheel."""
    lead_out, sweep, wheel, mark = tuning.PLAN_CHANCES
    stayer = tuning.STAYERS_LEAD * (0.5 - balance)
    return [lead_out * (1.0 + stayer), sweep, wheel * (1.0 - stayer), mark]


def draw_habit(balance: float, stream: Stream) -> str:
    return STRATEGIES[stream.weighted(plan_chances(balance))]


def draw_field(
    seed: int, rank: str, riders: int, gear: Gear | None, players: int = 1, balance: float = 0.5
) -> tuple[Entrant, ...]:
    """A random field of one class. With a gear, it includes the players: middle riders of that balance."""
    names = Stream(seed, "names")
    families, givens, teams = (names.shuffled(pool) for pool in (FAMILY_NAMES, GIVEN_NAMES, TEAMS))
    field = []
    for index in range(riders):
        stream = Stream(seed, "athlete", index)
        athlete = draw_athlete(rank, stream)
        choice = RIVALS_GEARS[stream.below(len(RIVALS_GEARS))]
        habit = draw_habit(athlete.balance, stream)
        field.append(
            Entrant(f"{givens[index]} {families[index]}", teams[index], athlete, choice, habit=habit)
        )
    if gear:
        places = sorted(Stream(seed, "player").shuffled(range(riders))[:players])
        yours = replace(middle_rider(rank), balance=balance)
        for place, name in zip(places, [PLAYER_NAME] if players == 1 else _TWO_PLAYERS, strict=True):
            field[place] = Entrant(name, teams[place], yours, gear, player=True)
    return tuple(field)


def among_equals(setup: S) -> S:
    """The same race, with the class's middle rider in every saddle, and the player in the first."""
    athlete = middle_rider(setup.rank)
    entrants = tuple(
        replace(entrant, athlete=athlete, gear=STANDARD_GEAR, player=index == 0)
        for index, entrant in enumerate(setup.entrants)
    )
    return replace(setup, entrants=entrants)
