"""Picking any stretch of a road, on its map and its profile."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.modes.segment.offers import Offer, SegmentGroup
from game.modes.segment.route_profile import draw_route_profile, profile_plot
from game.modes.segment.words import size_words
from game.race.background import WaitingScene
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP, LEFT_RIGHT, Hint
from game.ui.layout import begin_page, split_across, split_down
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.words import minutes
from levels.segments.design import SHORTEST_M
from sim.core.maths import clamp
from sprites.canvas import Canvas
from sprites.outline import Map, Profile, Span
from sprites.palette import AMBER, CYAN, INK, MIST, RED, STEEL, WHITE
from sprites.pen import Point

_MENU_WIDTH, _PROFILE_HEIGHT = 340, 170
_STEP_M, _SHORT_STEP_M, _SHORT_M = 100.0, 20.0, 5000.0  # of a tap, and on a road that is shorter than this
_HELD_S, _RAMP_S, _CROSSING_S = 0.3, 2.0, 4.0  # a held key speeds up, until it crosses the road in this long
_MOVE_NOTE = "← → move it, faster the longer you hold. Or drag it on the map or the profile."


class Picker(MenuScene):
    repeats_arrows = False  # a held one glides

    def __init__(self, app: App, group: SegmentGroup, span_m: Span, take: Callable[[Offer], None]) -> None:
        """`take` is given the stretch once this has closed."""
        assert group.whole
        self._group, self._whole, self._take = group, group.whole, take
        self._outline = group.whole.outline
        self.ends_m = list(span_m)
        self._step_m = _SHORT_STEP_M if self._outline.length_m < _SHORT_M else _STEP_M
        self._held_s = 0.0
        self._dragged: Callable[[Point], float] | None = None  # reads a distance under the pointer
        self._map_box = self._profile_box = FRect()
        items = [
            *(
                Item(label, self._accept, partial(self._words, end), partial(self._step, end), _MOVE_NOTE)
                for end, label in enumerate(("Start", "Finish"))
            ),
            Item("Turn it round", self.ends_m.reverse, note="Ride it the other way."),
            Item("Take this stretch", self._accept),
        ]
        super().__init__(app, items)

    def update(self, elapsed_s: float) -> None:
        way, end = self.app.keys.held(Action.RIGHT) - self.app.keys.held(Action.LEFT), self.menu.focus
        self._held_s = self._held_s + elapsed_s if way and end < 2 else 0.0
        if self._held_s > _HELD_S:
            ramp = min(1.0, (self._held_s - _HELD_S) / _RAMP_S) ** 2
            speed_mps = 8 * self._step_m + ramp * self._outline.length_m / _CROSSING_S
            self._move(end, self.ends_m[end] + way * speed_mps * elapsed_s)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and (read := self._reader_at(place)):
            at_m, self._dragged = read(place), read
            self.menu.focus = int(abs(at_m - self.ends_m[1]) < abs(at_m - self.ends_m[0]))
        if self._dragged and self.menu.focus < 2:
            self._move(self.menu.focus, self._dragged(place))
        else:
            super().point(place, clicked)

    def on_pointer_release(self) -> None:
        self._dragged = None

    def draw(self, canvas: Canvas) -> None:
        page, (from_m, to_m) = begin_page(canvas, "ANY STRETCH", self._group.title), self._span_m
        top, self._profile_box = split_down(page, None, _PROFILE_HEIGHT)
        side, self._map_box, close_up = split_across(top, _MENU_WIDTH, None, None)
        self.menu.draw_with_note(canvas, side.x, side.y, side.width - 8, 46)
        canvas.panel(self._map_box, "THE WHOLE ROAD", "N ↑")
        (whole := self._whole_map).draw(canvas, (0, self._outline.length_m, STEEL, 3))
        whole.stroke(canvas, from_m, to_m, RED, 4)
        whole.ends(canvas, from_m, to_m)
        draw_route_profile(canvas, self._profile_box, self._whole, (from_m, to_m))
        self._draw_stretch(canvas, close_up, side)
        accepts = self.menu.focused.choose == self._accept
        canvas.hints(
            [
                Hint(Action.CONFIRM, "Take it" if accepts else "Select"),
                CHOOSE,
                Hint(LEFT_RIGHT, "Move"),
                HELP,
                BACK,
            ]
        )

    @property
    def _span_m(self) -> Span:
        """To the nearest 10 m, so that the same stretch can be picked again."""
        length_m = self._outline.length_m
        from_m, to_m = (
            end_m if end_m == length_m else min(length_m, round(end_m, -1)) for end_m in self.ends_m
        )
        return from_m, to_m

    @property
    def _too_short(self) -> bool:
        return abs(self._span_m[1] - self._span_m[0]) < SHORTEST_M

    @property
    def _whole_map(self) -> Map:
        return Map(self._outline, _inside(self._map_box))

    def _draw_stretch(self, canvas: Canvas, box: FRect, side: FRect) -> None:
        (from_m, to_m), outline = self._span_m, self._outline
        canvas.panel(box, "YOUR STRETCH", "in reverse" if to_m < from_m else "")
        if self._too_short:
            canvas.text(
                f"A segment needs {SHORTEST_M} m of road.", box.centerx, box.centery, 18, AMBER, align=0.5
            )
            return
        close = Map(outline, _inside(box), (from_m, to_m))
        close.stroke(canvas, from_m, to_m, WHITE, 3)
        close.ends(canvas, from_m, to_m)
        rise_m = outline.elevation_m(to_m) - outline.elevation_m(from_m)
        canvas.text(
            size_words(abs(to_m - from_m), rise_m),
            side.x + 14,
            side.bottom - 66,
            36,
            WHITE,
            "head",
            max_width=side.width - 28,
        )
        right = (
            side.x
            + 28
            + canvas.text(
                f"{abs(rise_m):,.0f} m {'up' if rise_m >= 0 else 'down'}",
                side.x + 14,
                side.bottom - 28,
                18,
                MIST,
            )
        )
        if (ride_s := self._whole.segment.ride_s) is not None and from_m < to_m:
            first_s, last_s = (ride_s[round(at_m / outline.spacing_m)] for at_m in (from_m, to_m))
            canvas.chip(
                f"REAL RIDE {minutes(last_s - first_s)}", right, side.bottom - 28, 144, CYAN, INK, 22, 15
            )

    def _reader_at(self, place: Point) -> Callable[[Point], float] | None:
        if self._profile_box.collidepoint(place):
            profile = Profile(self._outline, profile_plot(self._profile_box))
            return lambda at: profile.distance_at(at[0])
        if self._map_box.collidepoint(place):
            return lambda at: self._whole_map.nearest_m(at, self.ends_m[min(1, self.menu.focus)])
        return None

    def _words(self, end: int) -> str:
        return f"km {self._span_m[end] / 1000:.2f}"

    def _step(self, end: int, way: int) -> None:
        self._move(end, self._step_m * (round(self.ends_m[end] / self._step_m) + way))

    def _move(self, end: int, to_m: float) -> None:
        self.ends_m[end] = clamp(to_m, 0.0, self._outline.length_m)

    def _accept(self) -> None:
        def take(offer: Offer) -> None:
            self.app.pop()
            self._take(offer)

        if self._too_short:
            self.app.notices.warn(f"A segment needs {SHORTEST_M} m of road. Move its start or its finish.")
        else:
            cut = partial(self._group.stretch, *self._span_m)
            self.app.push(WaitingScene(self.app, "CUTTING THE ROAD", self._group.title, cut, take, self.draw))


def _inside(box: FRect) -> FRect:
    return FRect(box.x + 16, box.y + 36, box.width - 32, box.height - 48)
