"""The results of a sprint or an elimination."""

import numpy as np

from game.modes.track.bunch.results import BunchResults
from game.modes.track.bunch.verdict import EARLY_KICK_M, margin_words
from game.race.photo import Crossing
from game.race.verdict import Verdict
from saves.schemas.track import UnpacedChoices
from sim.track.keirin.result import KeirinPlacing
from sim.track.unpaced.race import Exit, UnpacedResult
from sim.track.view import riders_in

_BOXED_S = 1.5


class UnpacedResults(BunchResults):
    plan_heading = "HOW"
    remembers = UnpacedChoices
    _result: UnpacedResult

    @property
    def plain_heading(self) -> str:
        return f"OUT ON LAP {out.lap}" if (out := self._your_exit) else super().plain_heading

    def crossings(self) -> list[Crossing]:
        """For a player who was eliminated, the photo is of the line that put him out."""
        if not (out := self._your_exit):
            return super().crossings()
        trace, line_m = self.run.recording.trace, out.lap * self.run.setup.velodrome.lap_m
        already_out = {each.number - 1 for each in self._result.exits if each.lap < out.lap}
        crossed = []
        for index in set(range(self._field.size)) - already_out:
            distances_m = trace.column("distance_m", index)
            if after := int(np.argmax(distances_m >= line_m)):
                around = slice(after - 1, after + 1)
                crossed.append((float(np.interp(line_m, distances_m[around], trace.times_s[around])), index))
        return [
            self.crossing(place, index, time_s, riders_in(trace.at(time_s))[index])
            for place, (time_s, index) in enumerate(sorted(crossed), 1)
        ]

    def plan(self, placing: KeirinPlacing) -> str:
        if heats := self._result.heats:
            won = [str(number) for number, heat in enumerate(heats, 1) if heat.won_by == placing.number]
            return f"Won {'heats' if len(won) > 1 else 'heat'} {' and '.join(won)}" if won else "Won no heat"
        out = next((out for out in self._result.exits if out.number == placing.number), None)
        return f"Out on lap {out.lap}" if out else "Last two" if placing.time_s else ""

    def verdict(self) -> Verdict:
        result, you = self._result, self._result.player
        if out := self._your_exit:
            advice = "Rest on a wheel between the lines, and move out with $right a lap before each."
            reason = f"You were last over the line on lap {out.lap}, by {margin_words(out.by_m)}."
            return Verdict(reason, advice)
        if not result.heats:
            return super().verdict()
        wins = [heat.won_by == you.number for heat in result.heats]
        score = f"{'Won' if you.place == 1 else 'Lost'} {wins.count(True)}–{wins.count(False)}."
        if result.heats[-1].foul:
            culprit = "Your rival brought you" if wins[-1] else "You brought your rival"
            advice = "A lean may move a rider, but not fell one."
            return Verdict(f"{score} {culprit} down, which loses the heat.", advice)
        reason, advice = super().verdict()
        if you.place > 1 and result.heats[-1].led_by == you.number and you.boxed_s < _BOXED_S:
            advice = "In front, wind up to 45 km/h before the bell, and jump first."
            if (you.kick_to_go_m or 0) > EARLY_KICK_M:
                advice = (
                    "In front, you only give a tow. Stay slow, and jump once your sprint reaches the line."
                )
        return Verdict(f"{score} Last heat: {reason[0].lower()}{reason[1:]}", advice)

    @property
    def _your_exit(self) -> Exit | None:
        return next((out for out in self._result.exits if out.number - 1 == self._field.you), None)
