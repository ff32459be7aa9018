"""Why the player's rider finished where he did, and what to try next.

A loss is explained by the moment that he parted from the middle one of those who beat him clearly, or else by
the finish. In a finale, nothing that happened before he took over is held against him.
"""

import math

from game.modes.road.reading.route import Feature, Route
from game.modes.road.reading.start_list import StartList
from game.modes.road.reading.takeover import Takeover, takeover_of
from game.modes.road.results.last_km import held_the_bars, sprint_mistake, uphill_mistake
from game.modes.road.results.parting import Hindsight, Parting
from game.modes.road.wording.day_form import NORMAL
from game.modes.road.wording.race_words import km_words
from game.race.verdict import Verdict
from game.ui.words import counted, minutes, ordinal
from sim.core.recording import Recording
from sim.road import state, tuning
from sim.road.result import RoadPlacing, RoadResult
from sim.road.setup import FINALE_ONLY_M
from sim.road.view import field_in, form_grade

_CLEARLY_S = 12.0  # he was beaten by more than a sprint
_SOLO_S = 3.0
_SAMPLED = 9  # of those who beat him
_IN_HAND = 0.4  # of his reserve: with more, it was not his legs that gave out
_FRESH = 0.8  # of it, at the red kite
_LED_OUT_M = 500.0
_MISHAP_WITHIN_S = 3 * tuning.SAMPLE_S  # of a parting, which it then explains
_IDLE_SHARE = 1 / 3  # of the time: with less work, there was no real chase
_COSTLY_SHARE = 0.15  # of the day's work
_TASK_WORDS = {"pulling": "of pulling", "attacking": "of attacks", "escape": "up the road"}


def verdict(
    recording: Recording[RoadPlacing], result: RoadResult, route: Route, start_list: StartList, car: bool
) -> Verdict:
    return _RaceReview(recording, result, route, start_list, car).verdict()


class _RaceReview:
    """Goes through a ridden race for what decided the player's place."""

    def __init__(
        self,
        recording: Recording[RoadPlacing],
        result: RoadResult,
        route: Route,
        start_list: StartList,
        car: bool,
    ) -> None:
        self._recording = recording
        self._result = result
        self._route = route
        self._list = start_list
        self._car = car
        self._you, self._winner = result.player, result.riders[0]
        self._rider = self._you.number - 1
        self._name = start_list.surnames[self._rider]
        self._day = next(day for day in result.team_days if day.number == self._you.number)
        self._takeover = takeover_of(recording, route, start_list)
        self._from_s = self._takeover.time_s if self._takeover else 0.0
        self._hindsight = Hindsight(recording, route, start_list)
        self._role = int(field_in(recording.trace.views[-1]).role[self._rider])

    def verdict(self) -> Verdict:
        you, winner = self._you, self._winner
        if you is winner and you.time_s:
            return self._won()
        if winner.time_s and winner.number - 1 in self._list.own:
            how = " from the day’s break" if winner.breakaway else ""
            his = f"was {ordinal(you.place)}" if you.time_s else "did not finish"
            reason = f"{self._surname(winner)} won for your team{how}, and {self._name} {his}."
            return Verdict(reason, "A win is the whole team’s, whoever crosses the line.")
        if you.status == "crashed" or (self._day.last_km and self._day.last_km.fell):
            return self._crashed()
        if not (you.time_s and winner.time_s):
            advice = "Stay with a group: nobody holds its pace alone."
            return Verdict(f"{self._name} did not finish inside the time limit.{self._legs}", advice)
        clear = [
            each for each in self._result.riders if each.time_s and each.time_s < you.time_s - _CLEARLY_S
        ]
        if clear and (parted := self._parted_from(self._typical_of(clear))):
            return parted
        return self._beaten_at_the_finish()

    def _typical_of(self, clear: list[RoadPlacing]) -> RoadPlacing:
        """Of a few from across those who beat him, the middle one by when they parted.

        The middle one by place may be a lone survivor of a break that the others caught.
        """

        def parted_s(rival: RoadPlacing) -> float:
            parting = self._hindsight.parting(self._rider, rival.number - 1)
            return parting.time_s if parting else math.inf

        few = sorted(clear[:: math.ceil(len(clear) / _SAMPLED)], key=parted_s)
        return few[(len(few) - 1) // 2]

    def _won(self) -> Verdict:
        you, riders, km = self._you, self._result.riders, self._day.last_km
        how = "from the day’s break" if you.breakaway else f"as the {ordinal(you.seeding)} seed"
        if len(riders) > 1 and (lead_s := (riders[1].time_s or 0.0) - (you.time_s or 0.0)) > _SOLO_S:
            how += f", alone by {minutes(lead_s)}"
        elif km and km.kick_to_go_m:
            led = f" and led out to {km.led_out_to_m:.0f} m" if 0 < km.led_out_to_m < _LED_OUT_M else ""
            how += f": {ordinal(km.place)} at the red kite{led}, then a sprint from {km.kick_to_go_m:.0f} m"
        if you.seeding > tuning.CONTENDERS:
            advice = "Few would have tipped that."
        elif self._route.setup.stage:
            advice = "A stage win counts in the final verdict, whatever becomes of the jerseys."
        else:
            advice = "Try it with an outsider, or on another kind of course."
        return Verdict(f"{self._name} won, {how}.", advice)

    def _crashed(self) -> Verdict:
        crashes = (
            each for each in self._recording.events if (each.kind, each.rider) == ("crash", self._rider)
        )
        time_s = max((each.time_s for each in crashes), default=self._recording.trace.views[-1].time_s)
        if self._you.status == "crashed":
            at_m = field_in(self._recording.trace.views[-1]).distance_m[self._rider]
            when = ", before you took over" if time_s < self._from_s else ""
            return Verdict(f"{self._name} crashed out {self._where(at_m)}{when}.", "It was bad luck.")
        touched = "Brake on the amber bars before a corner, and do not steer into a rider or a wheel."
        advice = touched if held_the_bars(self._recording) else "It was bad luck."
        return Verdict(f"{self._name} fell in the last kilometre.", advice)

    def _parted_from(self, rival: RoadPlacing) -> Verdict | None:
        """How he came to finish behind this rival, or None if they were together at the red kite."""
        if (parting := self._hindsight.parting(self._rider, rival.number - 1)) is None:
            return None
        earlier = parting.time_s + tuning.SAMPLE_S <= self._from_s
        if self._takeover and earlier:
            if rival.number - 1 in self._takeover.out_of_reach or not self._was_in_the_race(self._takeover):
                return self._already_gone(self._takeover, rival)
            return self._stayed_away(rival, self._from_s)
        for event in self._recording.events:
            his_mishap = event.rider == self._rider and event.kind in ("puncture", "crash")
            if his_mishap and abs(event.time_s - parting.time_s) < _MISHAP_WITHIN_S:
                return self._delayed(event.kind, parting)
        if parting.dropped or parting.overtaken:
            return self._dropped(parting, rival)
        if rival.breakaway or parting.distance_m < self._route.reading.finale_from_m:
            return self._stayed_away(rival, parting.time_s)
        return self._missed_the_move(parting, rival)

    def _was_in_the_race(self, takeover: Takeover) -> bool:
        group = takeover.situation.group_of(self._rider)
        return group is not None and group <= takeover.situation.main

    def _already_gone(self, takeover: Takeover, rival: RoadPlacing) -> Verdict:
        situation = takeover.situation
        advice = "That was not your doing. In a whole race, it is yours to prevent."
        group, theirs = situation.group_of(self._rider), situation.group_of(rival.number - 1)
        if group is None or theirs is None:
            return Verdict(f"{self._name} had already been held up when you took over.", advice)
        gap = f"{minutes(situation.gap_s(theirs, group))} behind {self._surname(rival)}"
        reason, his = f"You took over already {gap}.", self._you.place
        if rival.number - 1 in takeover.out_of_reach:
            gone = sum(self._result.of(rider).place < his for rider in takeover.out_of_reach)
            reason += f" Leaving out {counted(gone, 'rider')} then beyond reach, "
            reason += f"{self._name} was {ordinal(his - gone)}."
        elif len(with_him := situation.groups[group].riders.tolist()) > 1:
            place = 1 + sum(self._result.of(rider).place < his for rider in with_him)
            reason += f" {self._name} finished {ordinal(place)} of the {len(with_him)} in that group."
        return Verdict(reason + self._legs, advice)

    def _delayed(self, mishap: str, parting: Parting) -> Verdict:
        advice = "It was bad luck."
        if self._role == state.LEADER:
            advice += " Radio more helpers to protect the leader: they will wait, and give a tow."
        return Verdict(
            f"{self._name} had a {mishap} {self._where(parting.distance_m)}, and never made it up.", advice
        )

    def _stayed_away(self, rival: RoadPlacing, from_s: float) -> Verdict:
        """A move that he was never in, and how it was chased from `from_s` on."""
        hindsight, route, rider = self._hindsight, self._route, self._rider
        who, first = ("The day’s break", self._winner) if rival.breakaway else (self._surname(rival), rival)
        reason = f"{who} finished {self._ahead_of_you(first)} ahead of {self._name}: "
        lead_s, late = hindsight.lead_near(rival.number - 1, rider, from_s, route.distance_m - FINALE_ONLY_M)
        at_m, after = late.field.distance_m[rider], hindsight.work_around(rider, late.time_s)
        lead = f"{minutes(lead_s)} with {route.to_go_words(at_m)} to go"
        if after.share < _IDLE_SHARE:
            reason += f"hardly anyone chased a lead of {lead}."
        elif hindsight.work_around(rider, from_s, late.time_s).share < _IDLE_SHARE and late.time_s > from_s:
            reason += f"hardly anyone chased until it was {lead}."
        else:
            teams = self._list.team_names
            chase = f"the chase, led by {teams[after.teams[0]]}" if after.teams else "the chase"
            reason += f"a lead of {lead} was too much for {chase}."
        if late.situation.is_ahead_of_main[self._list.own].any():
            return Verdict(reason, "You had a rider up the road, so the chase was the other teams’ to make.")
        if self._list.teams[rider] in after.teams:
            return Verdict(reason, "Your team worked too. Order all the helpers to chase, and sooner.")
        return Verdict(
            reason, "Your team left it to others. Order a chase by radio, or put a rider in the move."
        )

    def _missed_the_move(self, parting: Parting, rival: RoadPlacing) -> Verdict:
        name, surname, where = self._name, self._surname(rival), self._where(parting.distance_m)
        if rival.number - 1 in self._list.own:
            reason = f"{name}’s team-mate {surname} went clear {where}, and finished {ordinal(rival.place)}."
            return Verdict(reason, "With a rider ahead, the chase was the other teams’ to make.")
        move = surname if parting.with_the_rival == 1 else f"{surname}’s group"
        if parting.reserve <= _IN_HAND:
            reason = f"{name} could not follow {move} {where}: the reserve was down to {parting.reserve:.0%}."
            return Verdict(reason + self._legs, self._advice_for_the_legs(parting))
        reason = f"{name} missed the move: {move} went {where}, despite {parting.reserve:.0%} in reserve."
        if self._hindsight.work_around(self._rider, parting.time_s + tuning.SAMPLE_S).share < 0.5:
            reason += " Behind, few would chase."
        return Verdict(reason, self._advice_to_follow(rival))

    def _dropped(self, parting: Parting, rival: RoadPlacing) -> Verdict:
        name, where, route = self._name, self._where(parting.distance_m), self._route
        lost = f"was passed by {self._surname(rival)}" if parting.overtaken else "was dropped"
        if costly := self._costliest:
            advice = (
                "Give the order to save energy until the finale." if self._car else "Sit in until the finale."
            )
            job = "pulling" if self._role >= state.LEAD_OUT else "escape" if self._role == state.FREE else ""
            advice = "That was the job, and it has its price." if job == self._costliest_task else advice
            return Verdict(f"{name} {lost} {where}, on {parting.fuel:.0%} fuel, after {costly}.", advice)
        exposed = route.stretch_at(parting.distance_m).echelon > tuning.ECHELON_WORTH_IT
        if exposed and parting.place > tuning.ECHELON_RIDERS and not self._feature_near(parting.distance_m):
            reason = f"{name} {lost} in the crosswind {where}, from {ordinal(parting.place)} place."
            move_up = "Press $right before the crosswind: only the first twelve are sheltered."
            return Verdict(
                reason, "A leader whom helpers protect stays nearer the front." if self._car else move_up
            )
        if parting.reserve <= _IN_HAND:
            reason = f"{name} {lost} {where}: the reserve was down to {parting.reserve:.0%}.{self._legs}"
            return Verdict(reason, self._advice_for_the_legs(parting))
        reason = f"{name} {lost} {where}, despite {parting.reserve:.0%} in reserve."
        advice = "Gaps open ahead of a rider who is far back. " + (
            "A leader whom helpers protect stays nearer the front."
            if self._car
            else "Press $right to move up."
        )
        return Verdict(
            reason, advice if parting.place > tuning.ECHELON_RIDERS else self._advice_to_follow(rival)
        )

    def _beaten_at_the_finish(self) -> Verdict:
        you, winner, km, name = self._you, self._winner, self._day.last_km, self._name
        uphill = self._route.stretch_at(self._route.distance_m - 500).grade > tuning.CLIMBING
        at_the_bars = held_the_bars(self._recording)
        if (winner.time_s or 0) < (you.time_s or 0) - _SOLO_S and (parted := self._parted_from(winner)):
            return parted
        if km and km.reserve < _FRESH and (costly := self._costliest):
            reason = f"{name} reached the red kite with {km.reserve:.0%} in reserve, after {costly}."
            return Verdict(reason, "Whoever sits in longest sprints best.")
        if km and at_the_bars and (mistake := (uphill_mistake if uphill else sprint_mistake)(km)):
            return Verdict(f"{name} {mistake.reason}.", mistake.advice)
        at_the_kite = f"was {ordinal(you.kite_place)} at the red kite, and " if you.kite_place else ""
        to = f"{self._surname(winner)}, seeded {winner.seeding}"
        reason = f"{name}, seeded {you.seeding}, {at_the_kite}lost to {to}.{self._legs}"
        if you.place <= tuning.CONTENDERS < you.seeding:
            advice = "That is better than the seeding."
        elif you.seeding > tuning.CONTENDERS:
            advice = "An outsider’s best chance is the day’s break, or an attack that the favourites let go."
        elif self._car:
            advice = "Keep the helpers fresh for the finish, or order an attack before it."
        elif not at_the_bars:
            advice = "The computer rode the finish. $bars takes the bars, to ride it yourself."
        elif uphill:
            advice = "Let the others set the pace, and spend your reserve once, near the top."
        else:
            advice = "Little went wrong. Try another wheel, or another moment to sprint."
        return Verdict(reason, advice)

    def _advice_to_follow(self, rival: RoadPlacing) -> str:
        if self._car:
            return f"Give the order to mark a rival such as {self._surname(rival)}, or to attack first."
        return "Be on Follow attacks when it matters, or press $two to follow one rival."

    def _advice_for_the_legs(self, parting: Parting) -> str:
        if form_grade(self._day.form) < NORMAL and self._role <= state.ALTERNATE:
            return "On such a day, change the leader by radio, or attack before the hardest part."
        if self._car or not self._route.climb_at(parting.distance_m):
            return "Get ahead of the hardest part in a move, or reach it near the front, with places to lose."
        return "Start a climb at the front. If the pace is more than you can hold, $one rides your own."

    @property
    def _costliest_task(self) -> str | None:
        """The work that he chose, if it was a large part of his day."""
        tasks = self._day.tasks
        if self._takeover and self._car:  # only a change of saddle starts the account afresh
            return None
        least_j = _COSTLY_SHARE * sum(spent.work_j for spent in tasks.values())
        large = [task for task in _TASK_WORDS if task in tasks and tasks[task].work_j > least_j]
        return max(large, key=lambda task: tasks[task].work_j, default=None)

    @property
    def _costliest(self) -> str:
        task = self._costliest_task
        return f"{km_words(self._day.tasks[task].distance_m)} {_TASK_WORDS[task]}" if task else ""

    @property
    def _legs(self) -> str:
        """A further sentence, if his legs were worse than usual."""
        grade = int(form_grade(self._day.form))
        return f" The legs were {state.FORMS[grade]} today." if grade < NORMAL else ""

    def _feature_near(self, at_m: float) -> Feature | None:
        """The climb or sector that he was on, or would be before the trace's next sample."""
        return self._route.feature_at(at_m) or self._route.feature_at(at_m + 200)

    def _where(self, at_m: float) -> str:
        feature = self._feature_near(at_m)
        on = f"on the {feature.noun} " if feature else ""
        return f"{on}with {self._route.to_go_words(at_m)} to go"

    def _surname(self, placing: RoadPlacing) -> str:
        return self._list.surnames[placing.number - 1]

    def _ahead_of_you(self, placing: RoadPlacing) -> str:
        return minutes((self._you.time_s or 0.0) - (placing.time_s or 0.0))
