"""The braking descent in the Tour. A rival is a ghost, which a simulated person has really ridden."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.careers.tour.attempt import Attempt, Discipline, Heat, Placed, Player, holding
from game.careers.tour.disciplines.practising import Habits, as_player, clock_measures, practise
from game.careers.tour.measures import Measure, lead_words, unit, yes_or_no
from game.ui.words import counted
from levels.challenges import descents
from levels.finding import require_listed
from saves.header import Timing
from sim.core.checks import Checked, require_between
from sim.core.sectors import SECTORS
from sim.core.trace import Trace
from sim.descent import tuning
from sim.descent.race import Brake, Descent, DescentPlacing
from sim.descent.road import with_explicit_bends
from sim.descent.setup import Challenge, DescentSetup
from sim.descent.step import Rider
from sim.lab.descent_person import Style, levers
from sim.memory import remembered
from sim.names import surname

if TYPE_CHECKING:
    from game.race.mode import Mode

_FIRST_NERVE, _NERVE_A_TRY = 0.45, 0.06  # a person's
_NERVES = (0.6, 0.7, 0.75, 0.8, 0.83, 0.86, 0.88, 0.9, 0.92, 0.94)  # that the search tries
_RIVALS_NERVES = (0.2, 0.8)
_STOPS_SHORT = 0.7  # a person aims to cross the line at this share of the speed that is asked


class Options(Checked, frozen=True):
    level: str | None = None  # a named descent...
    road: Challenge | None = None  # ...or one written out, as in a descent's file
    marks: bool = False  # the fastest run's braking is painted on the road
    rival_nerve: float = 0.5  # the share of the spare grip that a rival corners with

    def __post_init__(self) -> None:
        if (self.level is None) == (self.road is None):
            raise ValueError("a descent's setup needs either level or road")
        if self.level is not None:
            require_listed("descent", self.level, descents())
        if self.road and self.road.friction < self.road.grade + tuning.GRIP_TO_SPARE - 1e-9:
            raise ValueError(f"the road's friction must be {tuning.GRIP_TO_SPARE:g} more than its grade")
        require_between("rival_nerve", self.rival_nerve, *_RIVALS_NERVES)


class RivalsRide(NamedTuple):
    placing: DescentPlacing
    trace: Trace
    distances_m: NDArray[np.float64]
    times_s: NDArray[np.float64]


@remembered(2)
def rivals_ride(road: Challenge, nerve: float) -> RivalsRide:
    """A daredevil's: the brake comes on as late as the grip allows, however slow that makes the bend."""
    race = Descent(DescentSetup("", road, "Rival"))
    views = [race.view()]
    for steps, lever in levers(race, Style(nerve, brakes_last=True)):
        if not race.done:
            race.ride([lever], steps)
            views.append(race.view())
    trace = Trace.of(views)
    return RivalsRide(race.result().player, trace, trace.column("distance_m"), trace.times_s)


def _rival(heat: Heat) -> RivalsRide:
    return rivals_ride(heat.setup.challenge, heat.options.rival_nerve)


def _you(attempt: Attempt) -> Rider:
    rider: Rider = attempt.race.rider
    return rider


def _speed_kmh(attempt: Attempt) -> float:
    return 3.6 * _you(attempt).speed_mps


def _lead_s(attempt: Attempt) -> float | None:
    """Over the rival, at the same place on the road."""
    you, rival = _you(attempt), _rival(attempt.heat)
    if attempt.over and not you.finish_s:
        return None
    return float(np.interp(you.distance_m, rival.distances_m, rival.times_s) - you.time_s)


def _splits_led(attempt: Attempt) -> int:
    """The finish is the last of them."""
    yours_s = [event.time_s for event in attempt.events if event.kind in ("gate", "finish")]
    rivals_s = _rival(attempt.heat).placing.splits_s[
        _you(attempt).sectors + bool(_you(attempt).finish_s) - len(yours_s) :
    ]
    return sum(your_s < rival_s for your_s, rival_s in zip(yours_s, rivals_s, strict=False))


def _splits_words(count: float) -> str:
    return f"Lead {{rival}} at {'every split' if count >= SECTORS else counted(round(count), 'split')}"


def _apex_kmh(attempt: Attempt) -> float | None:
    at_m = _you(attempt).distance_m
    in_a_bend = any(bend.start_m <= at_m <= bend.end_m for bend in attempt.setup.challenge.bends)
    return _speed_kmh(attempt) if in_a_bend else None


_MEASURES: dict[str, Measure[Attempt]] = {
    **clock_measures(lambda attempt: float(_you(attempt).finish_s)),
    "distance_m": Measure(lambda attempt: _you(attempt).distance_m, unit("m"), only="rises"),
    "speed_kmh": Measure(_speed_kmh, unit("km/h")),
    "lever": Measure(lambda attempt: 100 * _you(attempt).lever, unit("%")),
    "fell": Measure(lambda attempt: _you(attempt).crashed, yes_or_no, "Stay upright", only="rises"),
    "grip": Measure(
        lambda attempt: 100 * _you(attempt).grip, unit("%"), "Use {} of the grip at most", kept="most"
    ),
    "top_kmh": Measure(_speed_kmh, unit("km/h"), "Stay under {}", "Reach {}", kept="most"),
    "corner_kmh": Measure(_apex_kmh, unit("km/h"), at_least="Keep {} in every bend", kept="least"),
    "line_kmh": Measure(
        lambda attempt: _speed_kmh(attempt) if _you(attempt).finish_s else None,
        unit("km/h"),
        "Be down to {} at the line",
        "Cross the line at {}",
    ),
    "lead_s": Measure(_lead_s, unit("s", 2), at_least=lead_words),
    "splits_led": Measure(_splits_led, at_least=_splits_words, only="rises"),
}


def _finish_mps(heat: Heat) -> float | None:
    """What a person slows to for the line, if a star asks for that."""
    asked = [
        each.figure for goal in heat.goals for each in goal if each.measure == "line_kmh" and each.at_most
    ]
    return _STOPS_SHORT * min(asked) / 3.6 if asked else None


class _Descent(Discipline[Options]):
    options, idle, measures, limit_s = Options, (Brake(),), _MEASURES, tuning.LONGEST_LIMIT_S
    ways = {  # noqa: RUF012
        "hands-off": holding(Brake()),
        "hold-up": holding(Brake(1.0)),
        "with-care": as_player(levers, Style(_FIRST_NERVE)),
    }

    def setup(self, options: Options, heat: Heat) -> DescentSetup:
        road = with_explicit_bends(options.road or descents()[options.level or ""])
        return DescentSetup(options.level or "tour", road, heat.player_name, options.marks)

    def is_out(self, attempt: Attempt) -> bool:
        return bool(_you(attempt).done)

    def person(self, heat: Heat, number: int) -> Player:
        """He grows braver with each try, and misjudges the bends afresh."""
        style = Style(_FIRST_NERVE + _NERVE_A_TRY * number, finish_mps=_finish_mps(heat), seed=number)
        return as_player(levers, style)

    def search(self, heat: Heat) -> Iterator[Attempt]:
        habits: Habits = {"nerve": _NERVES, "brakes_last": (False, True), "seed": range(100)}
        first = Style(finish_mps=_finish_mps(heat))
        return practise(heat, lambda style: as_player(levers, style), first, habits)

    def order(self, attempt: Attempt) -> list[Placed]:
        """A dead heat goes to the player."""
        riders = super().order(attempt)
        if attempt.heat.rival:
            riders.append(Placed(attempt.heat.rival, "Solo", False, _rival(attempt.heat).placing.time_s))
        return sorted(riders, key=lambda rider: rider.time_s or np.inf)

    def mode(self, heat: Heat) -> Mode[Any]:
        from game.modes.descent.mode import DescentMode
        from game.race.timed.ghost import Ghost

        def ghost(label: str) -> Ghost:
            placing, trace, _, times_s = _rival(heat)
            return Ghost(
                label, trace, Timing(float(times_s[-1]), placing.splits_s, placing.reached_m, 0.0, 0.0)
            )

        mode = DescentMode(heat.setup, surname(heat.rival) if heat.rival else None)
        mode.rivals_ghost, mode.shows_medals = ghost, False
        return mode


DISCIPLINES = {"descent": _Descent()}
