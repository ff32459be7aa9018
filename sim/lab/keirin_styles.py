"""Ways of playing a keirin, tried with a player's commands among equals, to see whether tactics matter."""

from collections.abc import Sequence

from msgspec.structs import replace

from sim.bunch.body import Controls
from sim.lab.measure import Measure, percent
from sim.track.athletes import STANDARD_GEAR, middle_rider
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup

KICK_M = 250.0
_GLANCE_STEPS = 24  # the player looks at the metres to go five times a second

# Each style does nothing until so many metres from the line, and then holds ↑. Then comes its target range.
_STYLES: dict[str, tuple[float, float | None, float | None]] = {
    "holding ↑ from the bang": (float("inf"), None, 10),
    "touching nothing": (-float("inf"), None, 10),
    f"sheltering, then ↑ from {KICK_M:.0f} m": (KICK_M, 25, None),
}


def among_equals(setup: KeirinSetup) -> KeirinSetup:
    athlete = middle_rider(setup.rank)
    entrants = tuple(
        replace(entrant, athlete=athlete, gear=STANDARD_GEAR, player=index == 0)
        for index, entrant in enumerate(setup.entrants)
    )
    return replace(setup, entrants=entrants)


def kick_from(setup: KeirinSetup, to_go_m: float) -> KeirinPlacing:
    race = Keirin(setup)
    you = race.riders[[entrant.player for entrant in setup.entrants].index(True)]
    while not race.done and race.contest.distance_m - you.distance_m > to_go_m:
        race.ride([Controls()], _GLANCE_STEPS)
    race.ride_out(Controls(push=1))
    return race.result().player


def ride(setup: KeirinSetup) -> list[KeirinPlacing]:
    return [kick_from(among_equals(setup), to_go_m) for to_go_m, _, _ in _STYLES.values()]


def measure(rides: Sequence[list[KeirinPlacing]]) -> list[Measure]:
    measures = []
    for (style, (_, low, high)), placings in zip(_STYLES.items(), zip(*rides, strict=True), strict=True):
        measures += [
            Measure(f"Won by {style}", percent([you.place == 1 for you in placings]), "%", low, high),
            Measure("  and reached the line", percent([you.status == "finished" for you in placings]), "%"),
        ]
    return measures
