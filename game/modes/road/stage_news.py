"""The news of a stage: its sprints and summits, and who leads the race on the road."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.modes.road.line_words import jersey_at, line_noun, prize_words
from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.modes.road.virtual import SCORING, gaps_on_the_road
from game.ui.words import capitalised, minutes, ordinal
from sim.core.events import Event
from sim.road import tuning
from sim.road.setup import Line, RoadSetup
from sim.road.view import RoadColumns
from sim.stage_race.goal import leader_of
from sim.stage_race.on_the_road import before, virtual

_WARNING_M = 2000.0
_READ_EVERY_S = 60.0  # of the race
_CLEAR_S = 10.0  # by which the lead must change hands on the road before it is news
_CONTENDS, _CLOSE_S = 10, 15.0  # so high overall, with a rival so close, a bonus is worth a sprint


class Told(NamedTuple):
    text: str
    concerns: bool  # the player, so that it may slow the race
    turning_point: bool = False


def contests(setup: RoadSetup, line: Line, situation: Situation, rider: int) -> bool:
    """Whether a line is worth his sprint: he can still score there, and it is his business or comes cheap."""
    if (group := situation.group_of(rider)) is None:
        return False
    ahead, racer = sum(each.size for each in situation.groups[:group]), setup.racers[rider]
    behind_s = np.nan_to_num(situation.start_list.behind_s)
    close = np.count_nonzero(np.abs(behind_s - behind_s[rider]) <= _CLOSE_S) > 1
    on_time = racer.aim == "overall" and close and np.count_nonzero(behind_s < behind_s[rider]) < _CONTENDS
    hunts = jersey_at(line) in (racer.aim, racer.jersey) or group < situation.main
    return bool((hunts and ahead < line.scorers) or (on_time and ahead < len(line.bonuses_s)))


class StageNews:
    def __init__(self, setup: RoadSetup, start_list: StartList) -> None:
        self._setup, self._list = setup, start_list
        self._wearer = self._leader = leader_of(before(setup), "overall") if setup.lines else None
        self._scored: list[Event] = []
        self._read_s, self._at_m = 0.0, np.inf

    def recall(self, events: Sequence[Event]) -> None:
        """Takes in the lines that were crossed before the story began."""
        self._scored = [event for event in events if event.kind in SCORING]

    def observe(
        self, time_s: float, field: RoadColumns, situation: Situation, events: Sequence[Event], you: int
    ) -> Iterator[Told]:
        setup, before_m, self._at_m = self._setup, self._at_m, float(field.distance_m[you])
        for event in events:
            if event.kind in SCORING:
                self._scored.append(event)
                yield from self._of_a_scorer(event, you)
        for line in setup.lines[:-1]:
            if before_m < line.at_m - _WARNING_M <= self._at_m < line.at_m:
                words = f"{capitalised(line_noun(line))} in {(line.at_m - self._at_m) / 1000:.0f} km"
                yield Told(
                    f"{words}: {prize_words(line, 1)} to the first", contests(setup, line, situation, you)
                )
        racing = situation.groups and situation.groups[0].front_m < setup.course.distance_m - tuning.KITE_M
        if self._wearer is not None and racing and not situation.finished and time_s >= self._read_s:
            self._read_s = time_s + _READ_EVERY_S
            yield from self._of_the_lead(time_s, field, situation)

    def _of_a_scorer(self, event: Event, you: int) -> Iterator[Told]:
        line, name = self._setup.lines[event.other], self._list.surnames[event.rider]
        place = sum(each.other == event.other for each in self._scored)
        if place == 1 or event.rider == you:
            did = f"is {ordinal(place)} at" if place > 1 else "takes"
            yield Told(f"{name} {did} the {line_noun(line)}: {prize_words(line, place)}", event.rider == you)

    def _of_the_lead(self, time_s: float, field: RoadColumns, situation: Situation) -> Iterator[Told]:
        gaps_s = gaps_on_the_road(self._setup, field, situation, time_s, ())
        times_s = virtual(self._setup, gaps_s.tolist(), self._scored).times_s
        leader, own = next(iter(times_s)), self._list.own
        if leader == self._leader or self._leader not in times_s or self._wearer not in times_s:
            return
        if times_s[self._leader] - times_s[leader] >= _CLEAR_S:
            concerns, name, self._leader = (
                leader in own or self._leader in own,
                self._list.surnames[leader],
                leader,
            )
            if leader == self._wearer:
                yield Told(f"{name} has the overall lead back", concerns)
            else:
                lead = minutes(times_s[self._wearer] - times_s[leader])
                words = f"{name} leads overall on the road, {lead} up on {self._list.surnames[self._wearer]}"
                yield Told(words, concerns, concerns)
