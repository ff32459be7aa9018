"""The news of a stage: its sprints and summits, and who leads the race on the road."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.modes.road.news.look import Look, Remark
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.virtual import SCORING, gaps_on_the_road
from game.modes.road.wording.line_words import jersey_at, line_noun, offer_words, prize_words
from game.ui.words import capitalised, ordinal
from sim.core.events import Event
from sim.road.setup import Line, RoadSetup
from sim.stage_race.on_the_road import before, virtual

_CHASE_HIM = "It counts only at the line. $confirm opens the radio, to order a chase."
_WARNING_M = 2000.0
_READ_EVERY_S = 60.0  # of the race
_CLEAR_S = 10.0  # by which the lead must change hands on the road before it is news
_CONTENDS, _CLOSE_S = 10, 15.0  # so high overall, with a rival so close, a bonus is worth a sprint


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
    """A commentator. Of a one-day race he says nothing."""

    def __init__(self, setup: RoadSetup) -> None:
        self._setup = setup
        self._wearer = self._leader = before(setup).leader_of("overall") if setup.lines else None
        self._scored: list[Event] = []
        self._read_s, self._at_m = 0.0, np.inf

    def recall(self, events: Sequence[Event], until_s: float) -> None:
        """Takes in the lines that were crossed before the story began."""
        self._scored = [event for event in events if event.kind in SCORING and event.time_s <= until_s]

    def __call__(self, look: Look) -> Iterator[Remark]:
        before_m, self._at_m = self._at_m, float(look.field.distance_m[look.you])
        for event in look.events:
            if event.kind in SCORING:
                self._scored.append(event)
                yield from self._of_a_scorer(look, event)
        for line in look.route.lines:
            if before_m < line.at_m - _WARNING_M <= self._at_m < line.at_m:
                if contests(self._setup, line, look.situation, look.you):
                    left = offer_words(line, 1 + self._taken(self._setup.lines.index(line)))
                    words = f"{capitalised(line_noun(line))} in {(line.at_m - self._at_m) / 1000:.0f} km"
                    yield Remark(f"{words}  ·  {left}", "road")
        if self._wearer is not None and look.time_s >= self._read_s and look.shows_the_race:
            self._read_s = look.time_s + _READ_EVERY_S
            yield from self._of_the_lead(look, self._wearer)

    def _taken(self, line: int) -> int:
        return sum(event.other == line for event in self._scored)

    def _of_a_scorer(self, look: Look, event: Event) -> Iterator[Remark]:
        line, place, yours = self._setup.lines[event.other], self._taken(event.other), event.rider == look.you
        if place == 1 or yours:
            name = look.start_list.surnames[event.rider]
            did = f"is {ordinal(place)} at" if place > 1 else "takes"
            words = f"{name} {did} the {line_noun(line)}: {prize_words(line, place)}"
            yield Remark(words, "team" if yours else None)

    def _of_the_lead(self, look: Look, wearer: int) -> Iterator[Remark]:
        gaps_s = gaps_on_the_road(self._setup, look.field, look.situation, look.time_s, ())
        times_s, was = virtual(self._setup, gaps_s.tolist(), self._scored).times_s, self._leader
        leader, names, own = next(iter(times_s)), look.start_list.surnames, look.start_list.own
        if was is None or was not in times_s:  # he has abandoned, or is lost from view
            self._leader = leader
        elif times_s[was] - times_s[leader] >= _CLEAR_S:
            self._leader = leader
            words = f"{names[leader]} {'again ' * (leader == wearer)}leads overall on the road"
            if was in own and leader not in own:
                away = look.situation.numbers[leader] < look.situation.main
                yield Remark(words, "team", True, advice=_CHASE_HIM if away else "")
            else:
                yield Remark(words, "team" if leader in own else None, leader in own)
