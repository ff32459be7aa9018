"""The kilo and the flying 200 m in the Tour."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.careers.tour.attempt import Attempt, Discipline, Heat, Placed, Player, holding
from game.careers.tour.disciplines.track_field import FieldOptions, field_of, velodrome_of
from game.careers.tour.measures import Measure, as_a_place, place_words, unit, yes_or_no
from sim.core.checks import require_between
from sim.core.engine import TO_THE_END
from sim.core.events import Event
from sim.core.streams import Stream
from sim.lab.trial_person import GUIDE, presses_by_eye
from sim.track.setup import TRIALS, Entrant, Pacing, TrialSetup
from sim.track.trial import state, tuning
from sim.track.trial.course import Pass, best_of
from sim.track.trial.medals import USUAL_PACING, time_of
from sim.track.trial.state import TrialControls

if TYPE_CHECKING:
    from game.race.mode import Mode

_MOST_PASSES = 10
_SEARCHED_RIDES = 300
_FIRST_AIM_M, _LEARNED_M = 0.5, 0.16  # a person's line on his first try, and how much lower on each later one
_RIVALS_LINE_M = 0.1  # the computer's best is lower, but no rival rides a perfect line
_RED_LINE_M = 0.7
_OPENING_SPLIT = 1  # the second gate of a kilo, at 250 m


class Options(FieldOptions, frozen=True, kw_only=True):
    """With more `riders` than one, the computer rides the trial for each of the others."""

    passes: int = 1  # of the flying 200 m

    def __post_init__(self) -> None:
        super().__post_init__()
        require_between("passes", self.passes, 1, _MOST_PASSES)


def _passes(attempt: Attempt) -> list[Pass]:
    """Those that count. On a lap of under 200 m, one more begins before the last has ended."""
    passes: list[Pass] = attempt.once("passes", attempt.race.passes)
    return passes[: attempt.heat.options.passes]


def _finish_m(attempt: Attempt) -> float:
    course = attempt.race.course
    return float(course.finish_m(attempt.heat.options.passes - 1 if course.flying else 0))


def _to_go_m(attempt: Attempt) -> float:
    return _finish_m(attempt) - float(attempt.race.rider.distance_m)


def _time_s(attempt: Attempt) -> float | None:
    best = best_of(_passes(attempt))
    return best.splits_s[-1] if best else None


def _is_timed(attempt: Attempt) -> bool:
    return 0 < _to_go_m(attempt) <= attempt.race.course.length_m and attempt.race.time_s > 0


def _first_250_s(attempt: Attempt) -> float | None:
    splits_s = _passes(attempt)[0].splits_s
    return splits_s[_OPENING_SPLIT] if len(splits_s) > _OPENING_SPLIT else None


def _started(how: int) -> Callable[[Attempt], bool]:
    return lambda attempt: bool(attempt.race.rider.start == how)


def _rivals(heat: Heat) -> list[Placed]:
    rivals = (entrant for entrant in field_of(heat.options, heat, 1) if not entrant.player)
    return [_ridden_by(rival, heat.setup) for rival in rivals]


@lru_cache(64)
def _ridden_by(rival: Entrant, setup: TrialSetup) -> Placed:
    """A rival's real ride: his own legs, in the player's gear, with the computer's usual pacing."""
    pacing = replace(USUAL_PACING[setup.mode], line_m=_RIVALS_LINE_M)
    ride = replace(setup, entrant=replace(rival, gear=setup.entrant.gear), pacing=pacing)
    return Placed(rival.name, rival.team, False, time_of(ride))


def _order(attempt: Attempt) -> list[Placed]:
    you = attempt.setup.entrant
    riders = [*_rivals(attempt.heat), Placed(you.name, you.team, True, _time_s(attempt))]
    return sorted(riders, key=lambda rider: rider.time_s or inf)


def _place(attempt: Attempt) -> int | None:
    return 1 + [rider.player for rider in _order(attempt)].index(True) if _time_s(attempt) else None


_SHARED: dict[str, Measure[Attempt]] = {
    "distance_m": Measure(lambda attempt: attempt.race.rider.distance_m, unit("m"), only="rises"),
    "to_go_m": Measure(_to_go_m, unit("m"), only="falls"),
    "speed_kmh": Measure(lambda attempt: 3.6 * attempt.race.rider.speed_mps, unit("km/h")),
    "height_m": Measure(lambda attempt: attempt.race.rider.offset_m, unit("m", 1)),
    "effort": Measure(lambda attempt: 100 * attempt.race.rider.effort, unit("%")),
    "tucked": Measure(lambda attempt: attempt.race.rider.asked_position == state.TUCKED, yes_or_no),
    "finished": Measure(lambda attempt: _time_s(attempt) is not None, yes_or_no, at_least="Finish"),
    "time_s": Measure(_time_s, unit("s", 2), at_most="Beat {}"),
    "place": Measure(_place, as_a_place, at_most=place_words),
    "top_kmh": Measure(
        lambda attempt: 3.6 * attempt.race.rider.speed_mps, unit("km/h", 1), at_least="Reach {}", kept="most"
    ),
    "high_s": Measure(
        lambda attempt: _is_timed(attempt) and attempt.race.rider.offset_m > _RED_LINE_M,
        unit("s", 1),
        at_most=lambda most_s: "Spend {} at most over the red line" if most_s else "Stay under the red line",
        kept="seconds",
    ),
    "band_s": Measure(
        lambda attempt: _is_timed(attempt) and attempt.race.rider.offset_m < tuning.BAND_M,
        unit("s", 1),
        at_most=lambda most_s: "Spend {} at most on the blue band" if most_s else "Stay off the blue band",
        kept="seconds",
    ),
}
_MEASURES: dict[str, dict[str, Measure[Attempt]]] = {
    "kilo": {
        **_SHARED,
        "lunged": Measure(_started(state.LUNGE), yes_or_no, at_least="Lunge from the gate"),
        "not_loaded": Measure(_started(state.NOT_LOADED), yes_or_no),
        "early": Measure(_started(state.EARLY), yes_or_no),
        "late": Measure(_started(state.LATE), yes_or_no),
        "first_250_s": Measure(_first_250_s, unit("s", 2), at_most="Ride the first 250 m in {}"),
    },
    "200m": _SHARED,
}


def _by_eye(heat: Heat, hands: int, pacing: Pacing, **way: float) -> Player:
    pacing = replace(pacing, wind_up_laps=heat.options.passes - 1)
    return lambda attempt: (
        (steps, [keys]) for steps, keys in presses_by_eye(attempt.race, hands, pacing, **way)
    )


class _Trial(Discipline[Options]):
    options, idle = Options, (TrialControls(),)

    def __init__(self, mode: str) -> None:
        self._mode, self.measures = mode, _MEASURES[mode]
        self.ways = {"hands-off": holding(TrialControls()), "hold-up": holding(TrialControls(up=True))}

    def setup(self, options: Options, heat: Heat) -> TrialSetup:
        you = next(entrant for entrant in field_of(options, heat, 1) if entrant.player)
        you = replace(you, name=heat.player_name, team=you.team if options.riders else "Solo")
        return TrialSetup(self._mode, options.level, velodrome_of(options), options.class_, you)

    def is_out(self, attempt: Attempt) -> bool:
        return _to_go_m(attempt) <= 0

    def ride_out(self, attempt: Attempt) -> list[Event]:
        events: list[Event] = attempt.race.ride([TrialControls(stop=True)], TO_THE_END)
        return events

    def order(self, attempt: Attempt) -> list[Placed]:
        return _order(attempt)

    def mode(self, heat: Heat) -> "Mode[Any]":
        from game.modes.track.trial.mode import TrialMode

        mode = TrialMode(heat.setup, ghost=None)
        mode.most_passes = heat.options.passes
        return mode

    def person(self, heat: Heat, number: int) -> Player:
        """He rides as the guide says, on a loose line at first."""
        return _by_eye(heat, number, GUIDE, aim_m=max(-_LEARNED_M, _FIRST_AIM_M - _LEARNED_M * number))

    def search(self, heat: Heat) -> Iterator[Attempt]:
        """The same person on a tight line, who varies where he winds up, kicks, dives and tucks."""
        draw = Stream(0, "search").uniform
        for hands in range(_SEARCHED_RIDES):
            pacing = Pacing(0.3, draw(400, 600), draw(0.3, 0.6), draw(300, 400), dive_from_m=draw(225, 290))
            yield heat.ride(_by_eye(heat, hands, pacing, aim_m=draw(-0.18, -0.05), tuck_mps=draw(11, 17)))


DISCIPLINES = {mode: _Trial(mode) for mode in TRIALS}
