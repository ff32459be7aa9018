"""What a stage did to the classifications, in terms of what was at stake for the player."""

from collections.abc import Collection

from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.goal_words import OUT, POINTS, deficit_words, lead_noun, margin_words, prize_noun
from game.race.verdict import Verdict
from game.ui.words import counted, listed, minutes, ordinal
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race import goal, grading
from sim.stage_race.goal import Stake
from sim.stage_race.on_the_road import after, before
from sim.stage_race.standings import ON_TIME
from sprites.jerseys import JERSEYS

_TO_SCORE = {
    "points": "Be near the front for each line, on Follow attacks or with the bars, or be in the break.",
    "mountains": "The break takes the summits: be in it, and on Follow attacks or higher near each top.",
}
_MOST_NAMED = 3


class StageVerdict:
    def __init__(
        self, setup: RoadSetup, result: RoadResult, names: StartList, out_of_reach: Collection[int] = ()
    ) -> None:
        self._out_of_reach = out_of_reach  # when the player took over a finale
        self._setup, self._result, self._names = setup, result, names.surnames
        self._morning, self._evening, self._last = before(setup), after(setup, result), goal.is_last(setup)

    def verdict(self, on_the_road: Verdict) -> Verdict:
        """`on_the_road` says why the player's rider finished where he did."""
        stake, evening = goal.stake_of(self._setup), self._evening
        if stake is None:
            best = [rider for rider in evening.times_s if rider in self._setup.own][:1]
            chasing = [rider for rider in best if rider != evening.leader_of("overall")]
            words = (
                f"Your best, {self._names[rider]}, {self._standing('overall', rider)}." for rider in chasing
            )
            return Verdict(self.lead_words("overall"), "".join(words))
        if stake.rider not in evening.times_s:
            why = OUT.get(evening.out.get(stake.rider, ""), "did not finish")
            return Verdict(f"{self._names[stake.rider]} {why}, and is out of the race.", on_the_road.advice)
        return Verdict(self._reason(stake), self._advice(stake, on_the_road))

    def lead_words(self, jersey: str) -> str:
        """Who leads a classification now, and by how much."""
        ranking, was = self._evening.ranking(jersey), self._morning.leader_of(jersey)
        if not ranking:
            return "Nobody is classified."
        leader, title = ranking[0].rider, JERSEYS[jersey].title.lower()
        if self._last:
            did = f"wins {prize_noun(jersey)}"
        else:
            did = (
                f"keeps {lead_noun(self._setup, jersey, leader)}"
                if leader == was
                else f"takes the {title} lead"
            )
        if len(ranking) < 2:
            return f"{self._names[leader]} {did}."
        lead, second = self._evening.lead_in(jersey, leader), self._names[ranking[1].rider]
        by = f"{margin_words(jersey, lead)} ahead of {second}" if lead else f"on a tie with {second}"
        return f"{self._names[leader]} {did}, {by}."

    def _reason(self, stake: Stake) -> str:
        rider, jersey, evening = stake.rider, stake.jersey, self._evening
        name = self._names[rider]
        leader = evening.leader_of(jersey)
        standing = self._standing(jersey, rider)
        if leader == rider:
            return self.lead_words(jersey)
        if stake.kind == "keep" and leader is not None:
            lead, standing = lead_noun(self._setup, jersey, rider), self._standing(jersey, rider, named=False)
            return f"{name} loses {lead} to {self._names[leader]}, and {standing}."
        if stake.kind == "score":
            scored = int(grading.achieved(stake, self._setup, self._result) or 0)
            return f"{name} scored {counted(scored, POINTS[jersey])}, and {standing}."
        if stake.kind == "place" and (passers := [self._names[each] for each in self._passers(rider)]):
            few = passers if len(passers) <= _MOST_NAMED else [passers[0], f"{len(passers) - 1} others"]
            return f"{name} {standing}, passed today by {listed(few)}."
        gains_s = grading.gained_s(self._morning, evening, rider, stake.rivals) if jersey in ON_TIME else {}
        if gains_s and not any(gains_s.values()):
            rivals = listed([self._names[each] for each in gains_s])
            return f"{name} kept level with {rivals}, and {standing}."
        changes = [_change_words(gain_s, self._names[rival]) for rival, gain_s in gains_s.items() if gain_s]
        return f"{name} {listed(changes)}, and {standing}." if changes else f"{name} {standing}."

    def _passers(self, rider: int) -> list[int]:
        """Those who began the day behind him overall and ended it ahead, the best first."""
        was, now = [*self._morning.times_s], [*self._evening.times_s]
        return [each for each in now[: now.index(rider)] if was.index(each) > was.index(rider)]

    def _standing(self, jersey: str, rider: int, named: bool = True) -> str:
        """To follow his name. `named` is whether it names the classification."""
        place, lead = self._evening.place_in(jersey, rider), self._evening.lead_in(jersey, rider)
        where = (" overall" if jersey == "overall" else f" for the {JERSEYS[jersey].name} jersey") * named
        if place is None:
            return f"is not ranked{where}"
        behind = (
            "" if place == 1 else f", {deficit_words(jersey, lead)}" if lead else ", level with the leader"
        )
        return f"{'ends' if self._last else 'is'} {ordinal(place)}{where}{behind}"

    def _advice(self, stake: Stake, on_the_road: Verdict) -> str:
        evening, jersey, rider = self._evening, stake.jersey, stake.rider
        if grading.grade_of(self._setup, self._result) in "AB":
            return on_the_road.reason if self._last else self._what_is_left(stake)
        if jersey not in ON_TIME:
            return _TO_SCORE[jersey]
        if gone := grading.lost_before_the_takeover(self._setup, self._result, self._out_of_reach):
            return f"{self._names[gone[0]]} was out of reach when you took over. Ride the whole stage."
        leader = evening.leader_of(jersey)
        rivals = [leader] if stake.kind == "keep" and leader is not None else stake.rivals
        if stake.kind == "place":
            rivals = [*rivals, *self._passers(rider)]
        times_s = evening.latest_s
        if any(times_s.get(rival, times_s[rider]) < times_s[rider] for rival in rivals):
            above = evening.ranking(jersey)[: (evening.place_in(jersey, rider) or 1) - 1]
            if stake.kind == "keep" and all(self._result.of(each).breakaway for each, _ in above):
                return f"{self._names[rivals[0]]} was in the break. Chase once a rival leads on the road."
            return on_the_road.reason if self._last else on_the_road.advice
        if stake.kind == "gain" or (stake.kind == "place" and not self._passers(rider)):
            return "Following takes no time. Attack where the road is hardest, or win a bonus at the line."
        return "No time was lost on the road to them: the bonuses, or a rider from behind, decided it."

    def _what_is_left(self, stake: Stake) -> str:
        """The stages to come, and the first contender behind him, unless the reason has named him."""
        setup, ranking = self._setup, self._evening.ranking(stake.jersey)
        left = f"{counted(setup.stage_count - setup.stage_number, 'stage')} to go." * (setup.stage_number > 0)
        place = self._evening.place_in(stake.jersey, stake.rider) or 1
        aim = "overall" if stake.jersey in ON_TIME else stake.jersey
        behind = [
            each
            for each in ranking[place:]
            if each.rider not in setup.own and setup.racers[each.rider].aim == aim
        ]
        if place == 1 or not behind:
            return left
        margin = behind[0].value - ranking[place - 1].value
        close = f"{margin_words(stake.jersey, margin)} behind" if margin else "level"
        return f"{left} The nearest danger is {self._names[behind[0].rider]}, {close}.".strip()


def _change_words(gain_s: float, rival: str) -> str:
    return f"gained {minutes(gain_s)} on {rival}" if gain_s > 0 else f"lost {minutes(-gain_s)} to {rival}"
