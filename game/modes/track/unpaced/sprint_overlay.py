"""A match sprint's heat and score, and its own calls and advice."""

from collections.abc import Sequence

from game.modes.track.bunch.overlay import Overlay
from game.race.banners import Callout
from sim.bunch.tuning import LENGTH_M
from sim.core.events import Event
from sim.track.keirin.tuning import KICK_EFFORT
from sim.track.unpaced.tuning import HEATS_TO_WIN
from sim.track.view import RiderView
from sprites.canvas import Canvas
from sprites.palette import GOLD, RED, STEEL, WHITE

_LAST_CHANCE_M = 200.0  # however little sprint is left
_HELD_ON_M = 80.0  # for which spent legs can keep most of their speed
_WIND_UP_M = 480.0
_WOUND_UP_MPS = 12.5
_REACH_M = 7.0
_HIGH_M = 3.0
_TOO_FAST_MPS = 14.0


class SprintOverlay(Overlay):
    under_the_tower = 28

    def draw_board(self, canvas: Canvas, rider: RiderView, time_s: float, events: Sequence[Event]) -> None:
        guns_s = [event.time_s for event in events if event.kind == "gun" and event.time_s <= time_s] or [0.0]
        super().draw_board(canvas, rider, time_s - guns_s[-1], events)
        won = [event.rider for event in events if event.kind == "heat" and event.time_s <= time_s]
        canvas.slab(16, 146, 238, 28)
        canvas.text(f"HEAT {len(guns_s)}", 30, 160, 17, WHITE, "head")
        for index in range(self.field.size):
            self.field.draw_number(canvas, index, 104 + 72 * index, 160)
            for heat in range(HEATS_TO_WIN):
                canvas.disc(GOLD if heat < won.count(index) else STEEL, 140 + 72 * index + 14 * heat, 160, 5)

    def callout(self, event: Event, events: Sequence[Event], order: list[int]) -> Callout | None:
        yours, who = event.rider == self.field.you, self.field.names[event.rider]
        before = [each for each in events if each.time_s <= event.time_s]
        if event.kind == "gun":
            won = [each.rider for each in before if each.kind == "heat"]
            score = f"{won.count(self.watched)}–{won.count(1 - self.watched)}  ·  " if won else ""
            leads = "YOU LEAD" if yours else f"{who} LEADS"
            return Callout(6, event.time_s, f"{score}HEAT {len(won) + 1}: {leads}", WHITE)
        if event.kind == "finish":
            last = next(each.kind for each in reversed(before) if each.kind in ("gun", "crash"))
            words = "YOUR HEAT!" if yours else f"{who} TAKES THE HEAT"
            settled = event.rider == order[0] and last == "gun"  # after a fall, it is for the judges
            return Callout(5, event.time_s, words, GOLD if yours else RED) if settled else None
        return super().callout(event, events, order)

    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str:
        you, rival = bodies[self.watched], bodies[1 - self.watched]
        to_go_m, behind_m = self.distance_m - you.distance_m, rival.distance_m - you.distance_m
        if rival.finish_s:
            return "The heat is lost: roll over the line"
        if rival.fallen:
            return "Your rival is down: ride to the line"
        winding_up, he_goes = to_go_m < _WIND_UP_M, rival.effort > KICK_EFFORT
        reach_m = max(_LAST_CHANCE_M, self.gauges[self.watched].left_m)
        if to_go_m < reach_m + (_HELD_ON_M if you.push > 0 or he_goes else 0):
            if you.push <= 0:
                return "Jump! $Hold $up, and dive with $left" if you.offset_m > 1 else "Jump! $Hold $up"
            if behind_m > LENGTH_M:
                return "Run at the slipstream, then $right to come round"
            if behind_m > -LENGTH_M:
                return "Side by side: all the way, and be ready to throw"
            return "Hold the inside, to the line"
        if he_goes and winding_up and (behind_m > 0 or rival.speed_mps > you.speed_mps):
            return "Your rival has gone early: take the wheel, and be towed"
        if you.push > 0 and you.effort > KICK_EFFORT:
            return "Too soon: your sprint will not reach the line"
        if rival.looking:
            return "A look round: the jump is coming. Be ready on $up"
        if behind_m < 0 and you.speed_mps > _TOO_FAST_MPS:
            return "You are giving a lead-out: ease with $down"
        if behind_m < 0 and winding_up and you.speed_mps < _WOUND_UP_MPS:
            return "Wind up to 45 km/h with taps of $up"
        if behind_m < 0:
            return "You lead: stay slow, and be ready for the jump"
        if behind_m > _REACH_M:
            return "Tap $up: do not let a gap open"
        if winding_up and you.offset_m < _HIGH_M:
            return "Tap $right to climb the banking: height is speed"
        return "Stalk: jump when your rival does, or once your sprint reaches the line"
