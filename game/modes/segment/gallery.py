"""All the segments of a group as cards: the named ones, or a route's climbs and descents."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.modes.segment.offers import NAMED, Offer, SegmentGroup, named_group, open_group
from game.modes.segment.picker import Picker
from game.modes.segment.route_profile import draw_route_profile
from game.race.background import WaitingScene
from game.race.timed.cards import draw_medal
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, FOUR_ARROWS, HELP, LEFT_RIGHT, SELECT, Hint
from game.ui.dialog import Dialog
from game.ui.focus import Focusable
from game.ui.layout import GAP, begin_page, split_across, split_down
from game.ui.menu import Item, cycled, draw_pointer
from game.ui.screen import Screen
from game.ui.words import clock, minutes
from levels.courses import course_names
from saves.routes import RouteLibrary
from sprites.canvas import Canvas
from sprites.outline import Map, grade_colour
from sprites.palette import CYAN, INK, MIST, NAVY, RED, SLATE, STEEL, WHITE
from sprites.pen import Point

_COLUMNS = 4
_BAR_WIDTH = 560
_ON_THE_BAR = -1  # the focus, when it is on no card
_DROP_NOTE = "Drop a GPX, TCX or FIT file on this window to ride your own roads."


class _Link(NamedTuple):
    """A card that leads to another screen."""

    title: str
    note: str
    open: Callable[[], None]


class Gallery(Screen):
    def __init__(
        self,
        app: App,
        group: SegmentGroup,
        offer: Offer,
        choose: Callable[[SegmentGroup, Offer], None],
        open_road_race: Callable[[SegmentGroup], None],
    ) -> None:
        """`choose` is given the choice once this has closed."""
        super().__init__(app)
        self._choose, self._open_road_race = choose, open_road_race
        self.cards = Focusable()
        self._bar = FRect()
        self._chosen = group.name  # on the screen beneath
        self.uncover()
        self._show(group, offer)

    def uncover(self) -> None:
        self._boards = self.app.library.listing().boards()
        self._routes = list(RouteLibrary())

    def press(self, action: Action) -> None:
        cards, count = self.cards, len(self._items)
        if action is Action.SKIP and self.group.whole:
            self._open_road_race(self.group)
        elif cards.focus == _ON_THE_BAR and action.horizontal:
            self._next_group(action.horizontal)
        elif cards.focus == _ON_THE_BAR and action in (Action.DOWN, Action.CONFIRM):
            cards.focus = 0
        elif action.horizontal:
            cards.focus = (cards.focus + action.horizontal) % count
        elif action.vertical:
            cards.focus = max(_ON_THE_BAR, min(count - 1, cards.focus + _COLUMNS * action.vertical))
        elif action is Action.CONFIRM:
            item = self._items[cards.focus]
            item.open() if isinstance(item, _Link) else self._take(item)
        else:
            super().press(action)
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        if self._bar.collidepoint(place):
            self.cards.focus = _ON_THE_BAR
            if clicked:
                self.press(Action.LEFT if place[0] < self._bar.centerx else Action.RIGHT)
        elif self.cards.focus_at(place, len(self._items)) and clicked:
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        page, cards, whole = begin_page(canvas, "SEGMENTS"), self.cards, self.group.whole
        self._draw_bar(canvas)
        lines = split_down(page, *[None] * 4)
        focused = self._items[max(0, cards.focus)]
        if whole:
            draw_route_profile(
                canvas, lines.pop(0), whole, focused.span_m if isinstance(focused, Offer) else None
            )
        cards.boxes = [box for line in lines for box in split_across(line, *[None] * _COLUMNS)]
        row = max(0, cards.focus) // _COLUMNS
        cards.first_shown = _COLUMNS * min(row, max(cards.first_shown // _COLUMNS, row - len(lines) + 1))
        for index, box in zip(range(cards.first_shown, len(self._items)), cards.boxes, strict=False):
            self._draw_card(canvas, box, self._items[index], index == cards.focus)
        on_the_bar, below = (
            cards.focus == _ON_THE_BAR,
            len(self._items) - cards.first_shown - len(cards.boxes),
        )
        hints = (
            [Hint(LEFT_RIGHT, "Change road"), Hint(Action.DOWN, "Its segments")]
            if on_the_bar
            else [SELECT, Hint(FOUR_ARROWS, "Choose")]
        )
        note = f"{below} more below" if below > 0 else "" if whole else _DROP_NOTE
        canvas.hints([*hints, *([Hint(Action.SKIP, "Road race")] if whole else []), HELP, BACK], note)

    def _show(self, group: SegmentGroup, offer: Offer | None = None) -> None:
        links = [
            _Link("Any stretch", "Pick its start and its finish on the map, either way round.", self._pick),
            _Link(
                "Road race", "Race the whole of it, in a bunch of 176.", partial(self._open_road_race, group)
            ),
        ]
        if group.name in self._routes:
            links.append(_Link("Remove this route", "Take it out of your library.", self._ask_to_remove))
        self.group = group
        self._items: Sequence[Offer | _Link] = [*(links if group.whole else ()), *group.offers]
        self._last = offer or group.default
        found = (index for index, item in enumerate(self._items) if item is offer)
        self.cards.focus, self.cards.first_shown = next(found, 0 if offer else _ON_THE_BAR), 0
        self._last_tried = group.name

    def _next_group(self, step: int) -> None:
        """Opens the next group. If it does not open, the next press skips it."""
        self._last_tried = name = cycled([NAMED, *self._routes, *course_names()], self._last_tried, step)
        self.app.push(
            WaitingScene(self.app, "READING THE ROAD", name, partial(open_group, name), self._show, self.draw)
        )

    def _pick(self) -> None:
        self.app.push(Picker(self.app, self.group, self._last.span_m, self._take))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.app.pop()
            with self.app.notices.on_failure("The route is still in your library."):
                if (name := self.group.name) in (library := RouteLibrary()):
                    library.remove(name)
                self.uncover()
                self._show(named := named_group())
                if name == self._chosen:
                    self._choose(named, named.default)

        items = [Item("Keep it", self.app.pop), Item("Remove it", remove, note="Your runs on it stay.")]
        self.app.push(Dialog(self.app, "REMOVE THIS ROUTE?", items, self.draw, self.group.title))

    def _take(self, offer: Offer) -> None:
        self.app.pop()
        self._choose(self.group, offer)

    def _draw_bar(self, canvas: Canvas) -> None:
        self._bar = bar = FRect(canvas.width - 16 - _BAR_WIDTH, 17, _BAR_WIDTH, 40)
        focused = self.cards.focus == _ON_THE_BAR
        canvas.slab(bar.x, bar.y, bar.width, bar.height, RED if focused else SLATE)
        canvas.text(
            self.group.title.upper(), bar.centerx, bar.centery, 22, WHITE, "head", 0.5, bar.width - 100
        )
        for x, side in ((bar.x + 28, -1), (bar.right - 28, 1)):
            draw_pointer(canvas, x, bar.centery, side, 7, focused)
        kind = "A road race’s course" if self.group.name in course_names() else "Your own route"
        canvas.text(
            kind if self.group.whole else "↑ for your routes, and the courses",
            bar.x - 14,
            bar.centery + 3,
            16,
            MIST,
            align=1,
        )

    def _draw_card(self, canvas: Canvas, box: FRect, item: Offer | _Link, focused: bool) -> None:
        if focused:
            canvas.card(box.x - GAP / 2, box.y - GAP / 2, box.width + GAP, box.height + GAP, colour=RED)
        canvas.card(box.x, box.y, box.width, box.height, colour=SLATE if focused else NAVY)
        if isinstance(item, _Link):
            canvas.text(item.title.upper(), box.x + 20, box.y + 34, 26, WHITE, "head")
            canvas.paragraph(item.note, box.x + 20, box.y + 68, box.width - 76, 16, MIST)
            draw_pointer(canvas, box.right - 28, box.centery, 1, 10, focused)
            return
        colour, length_m = grade_colour(item.rise_m / item.outline.length_m), item.outline.length_m
        road = Map(item.outline, FRect(box.right - 128, box.y + 36, 120, box.height - 42))
        road.draw(canvas, (0, length_m, colour, 2.5))
        road.ends(canvas, 0, length_m, 3)
        canvas.text(item.title.upper(), box.x + 16, box.y + 23, 21, WHITE, "head", max_width=box.width - 32)
        canvas.text(item.kind.upper(), box.x + 16, box.y + 51, 14, colour, "head", max_width=box.width - 148)
        canvas.text(item.size, box.x + 16, box.y + 72, 16, MIST, max_width=box.width - 148)
        y = box.bottom - 24
        if runs := self._boards.get(item.board):
            if medal := runs[0].header.medal:
                draw_medal(canvas, medal, box.x + 28, y, 12)
            canvas.text(clock(runs[0].time_s, 2), box.x + (48 if medal else 16), y, 20, WHITE, "head")
        elif item.segment.ride_s is not None:
            canvas.chip(
                f"REAL RIDE {minutes(item.segment.ride_s[-1])}", box.x + 14, y, 136, CYAN, INK, 20, 14
            )
        else:
            canvas.disc(STEEL, box.x + 28, y, 12, 2)
