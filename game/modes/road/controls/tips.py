"""A line of advice for the player's position in the race."""

from game.modes.road.controls.saddle_keys import SaddleKeys
from game.modes.road.controls.session import RoadSession
from game.modes.road.news.stage_news import contests
from game.modes.road.reading.stage_goal import needs_only_the_bunchs_time
from game.modes.road.showing.broadcast import RoadBroadcast
from game.race.banners import draw_banner, draw_tip
from game.race.steady_tip import SteadyTip
from game.race.throw_cue import CUE_M
from game.shell.app import App
from game.ui.advice import in_the_players_terms
from sim.bunch import road_tuning
from sim.road import state, tuning
from sim.road.view import RoadColumns, field_in
from sprites.canvas import Canvas
from sprites.palette import NAVY

_OPENING_S = 12.0  # for which the keys are explained
_SPRINT_S = 15.0
_MOVE_UP_M, _WELL_PLACED = 2500.0, 15
_OPENING_IN_THE_CAR = "Your staff runs the plan. $confirm opens the radio, and $skip skips to the next event."
_OPENING = "Sit in to save your legs. $bars takes the bars, and $skip skips to the next event."
_TRAIN = {
    "follow": "$confirm takes you to your train’s wheel.",
    "go": "Hands off, you follow your train. $confirm tells it to go all out.",
    "wait": "Your train is going. Sprint when its last rider swings off.",
}
_TRAIN_TOO_SOON = {
    **_TRAIN,
    "go": "Hands off, you follow your train. Keep your call for the last kilometre.",
    "wait": "Too soon: this pace will not last to the line. $confirm tells your train to wait.",
}
_SIT_IN = "The whole bunch gets one time. Keep a wheel: you need not sprint."
_SPRINT = "Now: $hold $up to the line!"


class Tips:
    def __init__(self, app: App, session: RoadSession, broadcast: RoadBroadcast, saddle: SaddleKeys) -> None:
        self._app, self._session, self._saddle = app, session, saddle
        self._route, self._list = broadcast.route, broadcast.start_list
        self._played_s, self._tip = 0.0, SteadyTip()
        self._spared = session.you if needs_only_the_bunchs_time(session.race.setup, session.you) else None

    def update(self, elapsed_s: float) -> None:
        self._played_s += elapsed_s

    def draw(self, canvas: Canvas, under_a_headline: bool) -> None:
        words = self.advice() if self._app.settings.tips else ""
        words = self._tip.shown(words, self._played_s, urgent=words == _SPRINT)
        if not words or self._session.to_go_m < CUE_M:  # where the throw has its own words
            return
        words = in_the_players_terms(self._app, words, self._saddle.pedals.sprinting)
        if self._session.exact.wheel_by_wheel[self._session.you]:
            draw_tip(canvas, words)
        elif not under_a_headline:
            draw_banner(canvas, words, NAVY, 1, 16, 80, "med")

    def advice(self) -> str:
        session, opening = self._session, self._played_s < _OPENING_S
        field, you = field_in(session.known), session.you
        if session.race.setup.demo or field.status[you] > state.STOPPED:
            return ""
        if not field.saddled[you]:  # he is in the car, or the next step gives him the saddle
            words = _OPENING_IN_THE_CAR if session.saddled is None else _OPENING
            return words if opening else ""
        if session.situation.group_of(you) is None:
            return "You have stopped. The team cars will shelter you on the way back."
        if words := self._before_a_line(field, you):
            return words
        if self._can_sit_in(field, you):
            return _SIT_IN
        if session.holds_bars:
            return self._with_the_bars(field, you)
        return self._on_the_ladder(field, you) or (_OPENING if opening else "")

    def _can_sit_in(self, field: RoadColumns, you: int) -> bool:
        """Whether he is safely in the bunch near the finish, on a day when only its time counts for him."""
        session, situation = self._session, self._session.situation
        in_the_bunch = (
            situation.group_of(you) == situation.main and field.following[you] and not field.dropped[you]
        )
        return bool(
            you == self._spared and session.holds_bars and session.to_go_m < _MOVE_UP_M and in_the_bunch
        )

    def _before_a_line(self, field: RoadColumns, you: int) -> str:
        session, at_m = self._session, float(field.distance_m[you])
        line = self._route.line_after(at_m)
        if (
            not line
            or line.at_m - at_m > _MOVE_UP_M
            or not contests(session.race.setup, line, session.situation, you)
        ):
            return ""
        if session.holds_bars and line.at_m - at_m < _SPRINT_S * field.speed_mps[you]:
            return "" if field.dropped[you] else _SPRINT
        if session.situation.place_of(you) > _WELL_PLACED:
            return f"Move up for the {line.kind}: " + (
                "steer out, and use $up." if session.holds_bars else "press $right."
            )
        if session.holds_bars:
            return f"Stay on a wheel, and go late for the {line.kind}."
        idle = self._saddle.ladder.effort.rung in ("save", "sit")
        return f"Press $up for Follow attacks, and you will contest the {line.kind}." if idle else ""

    def _on_the_ladder(self, field: RoadColumns, you: int) -> str:
        session, effort, situation = self._session, self._saddle.ladder.effort, self._session.situation
        group, at_m = int(situation.numbers[you]), float(field.distance_m[you])
        buried = situation.place_of(you) > tuning.ECHELON_RIDERS and effort.place < 2
        reserve, pace = field.reserve_j[you] / self._list.full_reserves_j[you], session.pace
        riding_hard = situation.groups[group].size > 1 or effort.rung == "attack" or effort.power_w
        if reserve < road_tuning.BACK_FROM_EMPTY and riding_hard:
            return "Your reserve is gone. It refills only while your effort is under the white mark."
        if pace and reserve < 0.6 and field.power_w[you] > 1.03 * pace.power_w and not effort.power_w:
            return "This pace will not last to the top. $one lets the wheels go, and rides one that will."
        if buried and self._route.stretch_at(at_m).echelon > tuning.ECHELON_WORTH_IT:
            return "You are in the gutter. Press $right to fight your way into the first twelve."
        if buried and session.to_go_m < 2 * tuning.LEAD_OUT_M[0] and group <= situation.main:
            return "Press $right to be near the front for the finish."
        if effort.rung == "pull" and field.glycogen[you] < 0.5 and group == situation.main:
            return "Pulling burns your fuel, and with it your power. $down sits in."
        return ""

    def _with_the_bars(self, field: RoadColumns, you: int) -> str:
        session, situation = self._session, self._session.situation
        to_go_m = session.to_go_m
        pace = session.pace
        alone = situation.groups[situation.numbers[you]].size == 1
        to_go_s, spending_w = to_go_m / max(1.0, field.speed_mps[you]), field.power_w[you] - field.cp_w[you]
        if field.boxed[you]:
            return "Boxed in: find a gap with $left $right"
        if to_go_s < _SPRINT_S:
            return "Nothing is left for a sprint. Keep a wheel." if field.dropped[you] else _SPRINT
        if field.dropped[you]:
            return "You have cracked. Ride under the white mark to recover."
        if pace:
            if field.power_w[you] > 1.08 * pace.power_w and field.reserve_j[you] < 90 * spending_w:
                return "Too hard to last. Tap $down to ease."
            if not field.following[you]:
                return "Taps of $up and $down set your effort. Keep near what you can hold."
            return "Stay on the wheel. $Hold $up to get past, or $one rides your own pace."
        if field.reserve_j[you] < 20 * spending_w and not field.following[you]:
            return "You are spending your sprint. Take a wheel, and let go."
        if to_go_m > tuning.LEAD_OUT_M[0]:
            return "" if alone or field.following[you] else "Steer onto a wheel, and let go to follow it."
        if word := self._saddle.word_for_the_train:
            return (_TRAIN_TOO_SOON if to_go_m > tuning.LEAD_OUT_M[1] else _TRAIN)[word]
        if to_go_m < _MOVE_UP_M and situation.place_of(you) > _WELL_PLACED:
            return "Too far back. Steer to the side, and move up with $up."
        if alone:
            return "Taps of $up and $down set your effort. Make the reserve last to the line."
        if not field.following[you]:
            return "You are in the wind. Steer onto a wheel, and let go."
        return "Stay on a wheel that is going forward. Sprint from about 250 m."
