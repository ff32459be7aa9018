"""Segments, measured: whether the physics is true, and whether skill beats every lazy way to ride.

A spec calls `study` for each segment, in any process, then `measure` on each study and `overall` on them all.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.bunch import road_tuning
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import air_kg_m3
from sim.bunch.road import pack_road
from sim.core.resistance import GRAVITY_MPS2
from sim.lab.measure import Measure
from sim.lab.segment_person import Style, ride
from sim.segment import tuning
from sim.segment.computer import medal_times_s
from sim.segment.race import Segment, SegmentResult
from sim.segment.setup import SegmentSetup
from sim.segment.state import build_of, critical_power

Lessons = Sequence[tuple[str, Sequence[Any]]]  # a field of the style, and the values to try

_NERVE = ("nerve", (-0.2, 0.0, 0.2, 0.4, 0.6, 0.8, 1.0))
_LATE = ("late_m", (0.0, 4.0, 8.0, 12.0))
_TURN_IN = ("turn_in_s", (-0.2, 0.0, 0.25, 0.5, 0.8))
_SPENDING = ("spending", (0.6, 0.8, 1.0, 1.4, 2.0, 3.0, None))
_SWING = ("swing", (0.0, 1.0, 1.25, 1.5, 2.0))
_BRAKING = (_NERVE, _LATE, _NERVE)
_EVERYTHING = (
    _NERVE,
    _TURN_IN,
    _LATE,
    ("rests", (True,)),
    _SPENDING,
    _SWING,
    _NERVE,
    _TURN_IN,
    _LATE,
    _SPENDING,
)

_LINE_GAIN_PERCENT = {"prologue": 6.0, "descent": 2.0}
_CLIMBS = ("wall", "summit")
_SAMPLE_STEPS = tuning.STEPS_PER_S // 10
_TAPS, _TAPS_AT_S = range(7), (0, 5, 10)


class Study(NamedTuple):
    """One segment, ridden every way. Each of the person's results is his best after practice."""

    kind: str  # "descent", "wall", "summit" and "prologue" have targets of their own
    medals_s: Mapping[str, float]
    computer: SegmentResult
    skilled: SegmentResult
    only_up: SegmentResult
    only_taps: SegmentResult  # the best of tapping ↑ some times near the start, and then nothing
    cautious: SegmentResult  # his one ride at each corner's safe speed, never steering
    unsteered: SegmentResult
    flat_out: SegmentResult
    hugging: SegmentResult  # the left edge or the right
    cutting: SegmentResult  # he holds the key towards the inside of every corner, as if to cross the grass
    unbraked: SegmentResult  # he uses the verge, or falls, instead
    friction_used: float  # the greatest share, on the paths of the computer and of holding ↑


def study(setup: SegmentSetup, kind: str) -> Study:
    setup = replace(setup, demo=False)
    best, skilled = practise(setup, Style(), _EVERYTHING)
    timid = best._replace(nerve=0.0, late_m=0.0)
    computer, computers_share = _friction_used(Segment(replace(setup, demo=True)), [])
    only_up, only_ups_share = _friction_used(Segment(setup), [Controls(push=1)])
    hugging = [practise(setup, timid._replace(line=line), [_NERVE])[1] for line in ("left", "right")]
    spending_or_none = ("spending", (0.0, *_SPENDING[1]))
    return Study(
        kind=kind,
        medals_s=medal_times_s(setup),
        computer=computer,
        skilled=skilled,
        only_up=only_up,
        only_taps=best_of_only_taps(setup),
        cautious=ride(setup, timid._replace(line="unsteered")),
        unsteered=practise(setup, timid._replace(line="unsteered"), _BRAKING)[1],
        flat_out=practise(setup, best._replace(spending=None), _BRAKING)[1],
        hugging=min(hugging, key=_time_s),
        cutting=practise(setup, timid._replace(line="inside"), _BRAKING)[1],
        unbraked=practise(setup, best._replace(nerve=None), [spending_or_none, _TURN_IN])[1],
        friction_used=max(computers_share, only_ups_share),
    )


def practise(setup: SegmentSetup, style: Style, lessons: Lessons) -> tuple[Style, SegmentResult]:
    """The person changes one habit at a time, and keeps whatever was quickest."""
    ridden = {style: ride(setup, style)}
    for field, values in lessons:
        tries = [style._replace(**{field: value}) for value in values]
        ridden |= {each: ride(setup, each) for each in tries if each not in ridden}
        style = min(ridden, key=lambda each: _time_s(ridden[each]))
    return style, ridden[style]


def best_of_only_taps(setup: SegmentSetup) -> SegmentResult:
    def tapping(taps: int, at_s: int) -> SegmentResult:
        race = Segment(setup)
        race.ride([HANDS_OFF], at_s * tuning.STEPS_PER_S)
        for keys in (Controls(push=1), HANDS_OFF) * taps:
            race.ride([keys], _SAMPLE_STEPS)
        race.ride([HANDS_OFF])
        return race.result()

    return min((tapping(taps, at_s) for taps in _TAPS for at_s in _TAPS_AT_S), key=_time_s)


def measure(study: Study) -> list[Measure]:
    skilled_s, kind = _time_s(study.skilled), study.kind
    by_braking = kind in _LINE_GAIN_PERCENT

    def gain(words: str, other: SegmentResult, least: float | None) -> Measure:
        return Measure(f"Skill gains on {words}", 100 * (1 - skilled_s / _time_s(other)), "%", least)

    def misses_silver(words: str, lazy: SegmentResult) -> Measure:
        return Measure(f"{words} misses silver by", _time_s(lazy) - study.medals_s["silver"], "s", low=0.001)

    return [
        Measure("The computer's time", _time_s(study.computer), "s", 60, 240),
        Measure("The person's best is behind it by", 100 * (skilled_s / _time_s(study.computer) - 1), "%"),
        Measure("He is inside gold by", study.medals_s["gold"] - skilled_s, "s", low=0),
        misses_silver("Holding ↑", study.only_up),
        misses_silver("Only tapping ↑", study.only_taps),
        Measure("Falls when holding ↑", study.only_up.player.falls, "", low=1 if kind == "descent" else None),
        Measure("Falls at the safe speeds, never steering", study.cautious.player.falls, "", high=0),
        gain("never steering", study.unsteered, _LINE_GAIN_PERCENT.get(kind, 0.1)),
        gain("flat out", study.flat_out, 3.0 if kind in _CLIMBS else None),
        gain("hugging an edge", study.hugging, 0.1),
        gain("cutting every corner", study.cutting, 0.1 if by_braking else None),
        gain("never braking", study.unbraked, 2.0 if by_braking else None),
    ]


def overall(studies: Sequence[Study]) -> list[Measure]:
    error = max(abs(_steady_climb_error(grade)) for grade in (0.04, 0.08, 0.15))
    return [
        Measure(
            "Most of the friction that a path asks",
            100 * max(each.friction_used for each in studies),
            "%",
            high=100,
        ),
        Measure("A steady climb's time, off the power equation by", 100 * error, "%", high=1),
        Measure("The computer's falls", sum(each.computer.player.falls for each in studies), "", high=0),
    ]


def _time_s(result: SegmentResult) -> float:
    return result.player.time_s or np.inf


def _friction_used(race: Segment, keys: Sequence[Controls]) -> tuple[SegmentResult, float]:
    """Rides to the end, and differentiates the path twice."""
    path_m = []
    while not race.done:
        path_m.append((race.rider.x_m, race.rider.y_m))
        race.ride(keys, _SAMPLE_STEPS)
    accelerations = np.diff(path_m, 2, axis=0) / (_SAMPLE_STEPS * race.step_s) ** 2
    result = race.result()
    return result, float(np.hypot(*accelerations.T).max()) / (result.friction * GRAVITY_MPS2)


def _steady_climb_error(grade: float) -> float:
    """Of the middle sector of a straight climb at critical power, as a share of its time."""
    along_m = np.arange(0, 2001, 5.0)
    road = pack_road("Steady climb", 5.0, 0 * along_m, along_m, grade * along_m)
    race = Segment(SegmentSetup("steady", road))
    race.ride([])
    splits_s, middle_m, slope = race.result().player.splits_s, grade * 1000, sqrt(1 + grade * grade)
    steady_n = tuning.MASS_KG * GRAVITY_MPS2 * (grade + road_tuning.ASPHALT_ROLLING) / slope
    air_kg_m = 0.5 * air_kg_m3([middle_m])[0] * tuning.DRAG_AREA_M2
    speed_mps = np.roots(
        [air_kg_m, 0, steady_n, -road_tuning.DRIVETRAIN * critical_power(build_of()[0], middle_m, 0.0)]
    ).real.max()
    return float((splits_s[2] - splits_s[1]) * speed_mps / (400 * slope) - 1)
