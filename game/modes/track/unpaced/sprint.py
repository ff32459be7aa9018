"""What a match sprint adds to the picture: the heat, the score and its own advice."""

from collections.abc import Sequence

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.commentary import Callout
from game.shell.app import App
from sim.core.events import Event
from sim.core.race import View
from sim.track.keirin.tuning import KICK_EFFORT
from sim.track.setup import UnpacedSetup
from sim.track.unpaced.start import laps_of
from sim.track.view import RiderView
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, RED, WHITE

_JUMP_M, _LEADERS_JUMP_M = 290.0, 270.0
_WIND_UP_M = 480.0
_WOUND_UP_MPS = 12.5
_REACH_M = 7.0
_HIGH_M = 3.0
_LOOKS_BACK_M = 11.0
_TOO_FAST_MPS = 14.0


class SprintBroadcast(BunchBroadcast):
    def __init__(self, app: App, setup: UnpacedSetup) -> None:
        super().__init__(app, setup, laps_of(setup) * setup.velodrome.lap_m)

    def player_is_out(self, view: View) -> bool:
        """Another heat may follow."""
        return False

    def to_front_m(self, you: RiderView, bodies: Sequence[RiderView]) -> float:
        """A leader sits high on the screen, to see his rival."""
        rival = bodies[bodies[0] is you]
        return max(-_LOOKS_BACK_M, 2 * min(0.0, rival.distance_m - you.distance_m)) or super().to_front_m(
            you, bodies
        )

    def draw_board(self, canvas: Canvas, rider: RiderView, time_s: float, events: Sequence[Event]) -> None:
        guns_s = [event.time_s for event in events if event.kind == "gun" and event.time_s <= time_s] or [0.0]
        super().draw_board(canvas, rider, time_s - guns_s[-1], events)
        won = [event.rider for event in events if event.kind == "heat" and event.time_s <= time_s]
        canvas.card(16, 152, 238, 88, f"HEAT {len(guns_s)}", "best of three")
        for index, name in enumerate(self.field.names):
            canvas.text(name, 32, 196 + 24 * index, 17, WHITE, "head", max_width=160)
            wins = won.count(index)
            canvas.chip(str(wins), 206, 196 + 24 * index, 30, GOLD if wins else WHITE, INK)

    def put_in_words(self, event: Event, events: Sequence[Event], order: list[int]) -> Callout | None:
        yours, who = event.rider == self.field.you, self.field.names[event.rider]
        before = [each for each in events if each.time_s <= event.time_s]
        if event.kind == "gun":
            won = [each.rider for each in before if each.kind == "heat"]
            score = f"{won.count(self.watched)}–{won.count(1 - self.watched)}  ·  " * bool(won)
            leads = "YOU LEAD" if yours else f"{who} LEADS"
            return Callout(6, event.time_s, f"{score}HEAT {len(won) + 1}: {leads}", WHITE)
        if event.kind == "finish":
            last = next(each.kind for each in reversed(before) if each.kind in ("gun", "crash"))
            words = "YOUR HEAT!" if yours else f"{who} TAKES THE HEAT"
            settled = event.rider == order[0] and last == "gun"  # after a fall, it is for the judges
            return Callout(5, event.time_s, words, GOLD if yours else RED) if settled else None
        return super().put_in_words(event, events, order)

    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str:
        you, rival = bodies[self.watched], bodies[1 - self.watched]
        to_go_m, behind_m = self.distance_m - you.distance_m, rival.distance_m - you.distance_m
        if rival.finish_s:
            return "The heat is his: roll over the line"
        if rival.fallen:
            return "He is down: ride to the line"
        if to_go_m < (_JUMP_M if behind_m > 0 else _LEADERS_JUMP_M) or (
            rival.effort > KICK_EFFORT and to_go_m < _WIND_UP_M
        ):
            if you.push <= 0:
                return "Jump! $Hold $up" + ", and dive with $left" * (you.offset_m > 1)
            return (
                "Run at his slipstream, then $right to come round"
                if behind_m > 0
                else "Hold the inside, to the line"
            )
        if you.effort > KICK_EFFORT:
            return "Too soon: legs last about 15 s flat out"
        if behind_m < 0 and you.speed_mps > _TOO_FAST_MPS:
            return "You are leading him out: ease with $down"
        if behind_m < 0:
            winding = to_go_m < _WIND_UP_M and you.speed_mps < _WOUND_UP_MPS
            return (
                "Wind up to 45 km/h with taps of $up"
                if winding
                else "You lead: stay slow, and be ready for his jump"
            )
        if behind_m > _REACH_M:
            return "Tap $up: do not let him get away"
        climbing = to_go_m < _WIND_UP_M and you.offset_m < _HIGH_M
        return (
            "Tap $right to climb the banking: height is speed" if climbing else "Stalk him, and jump at 280 m"
        )
