"""A time trial's picture: a segment's, with the view from the air and the player's standing."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.segment import cues
from game.modes.segment.broadcast import SegmentBroadcast
from game.modes.segment.guide import Guide
from game.modes.segment.time_trial.contest import Contest
from game.modes.segment.time_trial.helicopter import Helicopter
from game.modes.segment.time_trial.playback import FLIES_FROM, most_speeds
from game.modes.segment.tips import tip
from game.race.banners import draw_banner
from game.race.cockpit import reserve_colour
from game.race.corner_cues import Ahead
from game.race.marks import draw_ghost_tag
from game.race.road_picture import RoadPicture
from game.race.timed.ghost import Ghost
from game.shell.app import App
from game.ui.words import minutes, ordinal
from sim.core.events import Event
from sim.core.race import View
from sim.segment.view import SegmentView, rider_in
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.jerseys import draw_jersey
from sprites.palette import AMBER, CYAN, GOLD, GREEN, INK, RED, WHITE
from sprites.pen import xy
from sprites.road_gauges import draw_arc_gauge

_SPLIT_SHOWN_S = 3.0  # of the player's time
_PACING_TIP_UNTIL = 0.12  # share of the road
_LANDING_M = 15.0  # the road shows this far beyond the place where it starts down


class TimeTrialBroadcast(SegmentBroadcast):
    def __init__(
        self, app: App, guide: Guide, picture: RoadPicture, ghost: Ghost | None, contest: Contest
    ) -> None:
        super().__init__(app, guide, picture, ghost, newcomer=True)
        self._contest, self._helicopter = contest, Helicopter(picture.world)
        self.kit = contest.kit
        self._on_the_ground_m = guide.distances_m[most_speeds(guide) <= FLIES_FROM]
        self._split_words, self._split_colour, self._split_age_s = "", WHITE, _SPLIT_SHOWN_S

    def follow(self, view: View, elapsed_s: float) -> None:
        super().follow(view, elapsed_s)
        up = self.speed_up > FLIES_FROM
        self._helicopter.follow(rider_in(view).distance_m, up, self._picture.north_up, elapsed_s)
        self._split_age_s += elapsed_s

    def react(self, event: Event) -> None:
        super().react(event)
        if event.kind == "gate":
            place = self._contest.place_at(event.other, event.time_s)
            self._split_words = f"SPLIT {event.other + 1}: {'FASTEST' if place == 1 else ordinal(place)}"
            self._split_colour, self._split_age_s = GOLD if place == 1 else WHITE, 0.0

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        super().draw(canvas, view, events, live)
        you = rider_in(view)
        if self._contest.lead_s is not None:
            gap_s = self._gap_s(you.finish_s or view.time_s, you.distance_m) or 0.0
            self._draw_overall(canvas, self._contest.lead_s - gap_s)
        if self._split_age_s < _SPLIT_SHOWN_S and not you.finish_s:
            draw_banner(canvas, self._split_words, self._split_colour, self._split_age_s, top=64)

    def _tip_for(self, you: SegmentView, time_s: float, ahead: Ahead | None) -> str:
        if self._helicopter.veil == 1 and you.distance_m < _PACING_TIP_UNTIL * self.guide.road.length_m:
            return (
                "Between corners, only pace counts. Spend your reserve uphill and into the wind: $up $down."
            )
        return tip(self.guide, you, time_s, ahead, can_retry=False)

    def _draw_road(
        self, canvas: Canvas, you: SegmentView, ghost: SegmentView | None, ahead: Ahead | None, time_s: float
    ) -> None:
        helicopter, guide = self._helicopter, self.guide
        if helicopter.veil < 1:
            super()._draw_road(canvas, you, ghost, ahead, time_s)
        if helicopter.veil:
            helicopter.draw(canvas)
        at = min(int(np.searchsorted(self._on_the_ground_m, you.distance_m)), len(self._on_the_ground_m) - 1)
        landing_m = float(self._on_the_ground_m[at])
        if helicopter.veil == 1:
            self._draw_from_the_air(canvas, you, ghost, landing_m)
        speed_mps = float(guide.computer.speeds_mps[guide.index(landing_m)])
        helicopter.build_ahead(canvas, landing_m + _LANDING_M, speed_mps, self._picture.north_up)

    def _draw_from_the_air(
        self, canvas: Canvas, you: SegmentView, ghost: SegmentView | None, landing_m: float
    ) -> None:
        guide, helicopter = self.guide, self._helicopter
        sight = FRect(100, 12, canvas.width - 112, canvas.height - HINT_BAR_HEIGHT - 24)
        posts = [(at_m, f"SPLIT {number}", CYAN) for number, at_m in enumerate(guide.splits_m[:-1], 1)]
        posts.append((guide.road.length_m, "FINISH", WHITE))
        if corner := next((each for each in guide.corners if each.tight_m > landing_m), None):
            posts.append((corner.apex_m, f"{3.6 * corner.safe_mps:.0f} km/h", AMBER))
        for at_m, words, colour in posts:
            x, y = xy(helicopter.locate(canvas, at_m))
            if sight.collidepoint(x, y) and abs(at_m - you.distance_m) < 2500:
                canvas.rect(colour, x - 26, y - 1, 26, 2)
                canvas.disc(INK, x, y, 5.5)
                canvas.disc(colour, x, y, 3.5)
                canvas.chip(words, x - 96, y, 74, colour, INK, 18, 13)
        if ghost and sight.collidepoint(xy(place := helicopter.locate(canvas, ghost.distance_m))):
            canvas.disc(INK, *xy(place), 8)
            canvas.disc(CYAN, *xy(place), 6)
            draw_ghost_tag(canvas, self._contest.rival, place - 92)
        x, y = xy(helicopter.locate(canvas, you.distance_m))
        canvas.disc(WHITE, x, y, 9)
        canvas.disc(RED, x, y, 6.5)
        draw_arc_gauge(canvas, x, y, -1, you.reserve, reserve_colour(cues.cockpit(you)))
        canvas.you(x, y, 12)

    def _draw_overall(self, canvas: Canvas, lead_s: float) -> None:
        """How the two would stand overall, if the stage ended here."""
        x, y, ahead = canvas.width - 248, 175, round(lead_s) >= 0
        canvas.slab(x, y - 14, 220, 28)
        draw_jersey(canvas, "overall", x + 22, y)
        canvas.text("OVERALL", x + 38, y, 15, WHITE, "head")
        words = f"{minutes(abs(round(lead_s)))} {'AHEAD' if ahead else 'BEHIND'}"
        canvas.chip(words, x + 106, y, 104, GREEN if ahead else AMBER, size=15)
