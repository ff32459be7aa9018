"""Segments in the Tour."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from game.careers.tour.attempt import Attempt, Discipline, Heat, Hold, Player, holding
from game.careers.tour.disciplines.practising import Habits, as_player, clock_measures, practise
from game.careers.tour.measures import Measure, unit, yes_or_no
from levels.finding import require_listed
from levels.segments import Segment, segments, stretch_of
from levels.segments.design import Design, build_road
from sim.bunch import road_tuning
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.corners import corners_in_sight, corners_of
from sim.core.checks import Checked
from sim.core.sectors import SECTORS
from sim.core.streams import Stream
from sim.lab.segment_person import Style, keys
from sim.segment import tuning
from sim.segment.setup import SegmentSetup
from sim.segment.state import Rider

if TYPE_CHECKING:
    from game.race.mode import Mode

_TAP_STEPS = tuning.STEPS_PER_S // 10
_AT_A_SPLIT_S = 0.101  # an attempt looks at its race every 0.1 s, so one look falls this soon after a split
_NERVE_A_TRY = 0.12  # what a person gains
_HABITS: Habits = {
    "nerve": (0.0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0),
    "turn_in_s": (-0.2, 0.0, 0.15, 0.25, 0.4, 0.5, 0.65, 0.8),
    "late_m": (0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0),
    "swing": (0.0, 1.0, 1.25, 1.5, 2.0),
    "spending": (0.6, 0.8, 0.9, 1.0, 1.2, 1.4, 2.0, 3.0, None),
}


class Options(Checked, frozen=True):
    level: str | None = None  # a named segment...
    road: Design | None = None  # ...or one written out, as in a segment's file
    from_km: float | None = None
    to_km: float | None = None

    def __post_init__(self) -> None:
        if (self.level is None) == (self.road is None):
            raise ValueError("a segment's setup needs either level or road")
        if self.level is not None:
            require_listed("segment", self.level, segments())


def _you(attempt: Attempt) -> Rider:
    rider: Rider = attempt.race.rider
    return rider


def _speed_kmh(attempt: Attempt) -> float:
    return 3.6 * _you(attempt).speed_mps


def _reserve(attempt: Attempt) -> float:
    return 100 * _you(attempt).reserve_j / _you(attempt).full_reserve_j


def _corner_kmh(attempt: Attempt) -> float | None:
    at_m = _you(attempt).distance_m
    near = corners_in_sight(corners_of(attempt.setup.road, attempt.setup.conditions.rain), at_m)
    return _speed_kmh(attempt) if near and near[0].start_m <= at_m else None


def _ever(kind: str, avoiding: str) -> Measure[Attempt]:
    """Whether an event of this kind has happened."""
    return Measure(
        lambda attempt: any(event.kind == kind for event in attempt.events), yes_or_no, avoiding, only="rises"
    )


def _at_split(split: int, read: Callable[[Attempt], float], name: str, words: str) -> Measure[Attempt]:
    """A reading that is taken once, as the rider passes a split counted from 1."""

    def as_it_is_passed(attempt: Attempt) -> float | None:
        since_s = attempt.race.time_s - _AT_A_SPLIT_S
        gates = (event for event in attempt.events if event.kind == "gate" and event.time_s > since_s)
        return read(attempt) if any(gate.other == split - 1 for gate in gates) else None

    return Measure(as_it_is_passed, unit(name), at_least=f"Pass split {split} {words}", kept="least")


def _stop_pedalling(attempt: Attempt) -> Iterator[Hold]:
    for _ in range(road_tuning.STEADY_RUNG):
        yield _TAP_STEPS, [Controls(-1)]
        yield _TAP_STEPS, [HANDS_OFF]


_SPLITS = range(1, SECTORS)
_MEASURES: dict[str, Measure[Attempt]] = {
    **clock_measures(lambda attempt: float(_you(attempt).finish_s)),
    "distance_m": Measure(lambda attempt: _you(attempt).distance_m, unit("m")),
    "speed_kmh": Measure(_speed_kmh, unit("km/h")),
    "effort": Measure(lambda attempt: 100 * road_tuning.EFFORTS[_you(attempt).rung], unit("%")),
    "aim_m": Measure(lambda attempt: _you(attempt).aim_m, unit("m", 1)),
    "reserve": Measure(_reserve, unit("%"), "Leave {} at most in your legs", "Keep {} of your reserve"),
    "fell": _ever("crash", "Stay upright"),
    "touched_verge": _ever("verge", "Stay off the verge"),
    "cracked": _ever("empty", "Never crack"),
    "braked": Measure(lambda attempt: _you(attempt).brake_mps2 > 0, yes_or_no, "Never brake", kept="most"),
    "braking_s": Measure(
        lambda attempt: _you(attempt).brake_mps2 > 0,
        unit("s", 1),
        lambda most_s: f"Brake for {most_s:g} s at most",
        kept="seconds",
    ),
    "corner_kmh": Measure(_corner_kmh, unit("km/h"), at_least="Keep {} in every corner", kept="least"),
    "top_kmh": Measure(_speed_kmh, unit("km/h"), "Stay under {}", "Reach {}", kept="most"),
    **{f"split{each}_kmh": _at_split(each, _speed_kmh, "km/h", "at {}") for each in _SPLITS},
    **{f"split{each}_reserve": _at_split(each, _reserve, "%", "with {} left") for each in _SPLITS},
}


def _within_the_rules(heat: Heat) -> tuple[Style, Habits]:
    """How a person begins, and what he may vary: an event may ask him not to pedal, or not to brake."""
    if any(leg.ride == "freewheel" for leg in heat.plan.opening):
        return Style(freewheels=True), {name: each for name, each in _HABITS.items() if name != "spending"}
    if "braked" in heat.named:
        return Style(), {**_HABITS, "nerve": (None,)}
    return Style(), _HABITS


class _Segment(Discipline[Options]):
    options, idle, measures, limit_s = Options, (HANDS_OFF,), _MEASURES, 3600.0
    ways = {  # noqa: RUF012
        "hands-off": holding(HANDS_OFF),
        "hold-up": holding(Controls(1)),
        "freewheel": _stop_pedalling,
        "by-the-signs": as_player(keys, Style()),
    }

    def setup(self, options: Options, heat: Heat) -> SegmentSetup:
        if options.road:
            whole = Segment("tour", build_road(options.road), options.road.conditions)
        else:
            whole = segments()[options.level or ""]
        part = stretch_of(whole, options.from_km, options.to_km)
        return SegmentSetup(part.level, part.road, part.conditions, heat.player_name)

    def is_out(self, attempt: Attempt) -> bool:
        return bool(_you(attempt).finish_s)

    def person(self, heat: Heat, number: int) -> Player:
        """At first he leaves the steering alone. He grows braver with each try, and is never exact."""
        hands, (style, _) = Stream(number, "person"), _within_the_rules(heat)
        style = style._replace(
            line="out-in-out" if number else "unsteered",
            nerve=hands.bell(_NERVE_A_TRY * number, 0.05),
            turn_in_s=hands.bell(0.4, 0.15),
            spending=hands.bell(1.2, 0.2),
        )
        return as_player(keys, style)

    def search(self, heat: Heat) -> Iterator[Attempt]:
        return practise(heat, lambda style: as_player(keys, style), *_within_the_rules(heat))

    def mode(self, heat: Heat) -> Mode[Any]:
        from game.modes.segment.mode import SegmentMode

        setup = heat.setup
        mode = SegmentMode(Segment(setup.level, setup.road, setup.conditions), setup.rider, ghost=None)
        mode.gives_tips = False  # they would talk over a lesson, or against an event's own rule
        mode.shows_medals = False
        return mode


DISCIPLINES = {"segment": _Segment()}
