"""The Records screen: every star of the Tour and every medal. Each leads to its race, board or replay."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.careers.tour.screens.opening import go_to_event, open_tour
from game.careers.tour.screens.stars import ladder_of
from game.menus import places
from game.menus.records.boards import RecordsScene
from game.menus.records.help import GRID_HELP
from game.menus.records.medals import METALS, Slot, medals_won, slots_by_mode
from game.menus.records.opening import watch
from game.menus.records.replays import ReplaysScene
from game.menus.records.words import outcome
from game.modes.catalogue import MODES
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, FOUR_ARROWS, HELP, SELECT, Hint
from game.ui.dialog import Dialog
from game.ui.focus import Focusable
from game.ui.layout import begin_page, split_across, split_down
from game.ui.menu import Item
from game.ui.screen import Screen
from game.ui.words import counted, day_and_time, heading_case
from levels.files import BadInputError
from levels.tour.event import STARS, TourEvent
from saves.library import ListedRun
from sprites.canvas import Canvas
from sprites.honours import draw_medal, draw_star
from sprites.palette import AMBER, INK, MIST, NAVY, RED, SLATE, WHITE, mix
from sprites.pen import Point

Cell = Item | TourEvent | Slot

_TOUR_WIDTH, _DETAIL_HEIGHT, _BUTTON_WIDTH = 468, 78, 140
_PANEL_TOP, _MODE_WIDTH = 38, 150


class RecordsGrid(Screen):
    fixed_help = GRID_HELP

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.buttons = [
            Item(
                "Boards",
                lambda: app.push(RecordsScene(app)),
                note="Your times on each course, with their splits and speeds.",
            ),
            Item(
                "Replays",
                lambda: app.push(ReplaysScene(app)),
                note="Watch any race that you have ridden, or export it.",
            ),
        ]
        self.grid = Focusable()
        self.uncover()

    def uncover(self) -> None:
        self._ladder, self._slots = ladder_of(self.app), slots_by_mode(self.app.library.listing())
        self._medals = [slot for row in self._slots.values() for slot in row]
        self.cells: list[Cell] = [*self.buttons, *self._ladder.events, *self._medals]

    @property
    def focused(self) -> Cell:
        return self.cells[self.grid.focus]

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self._choose(self.focused)
        elif not self.grid.move_across(action):
            super().press(action)
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        if self.grid.focus_at(place, len(self.cells)) and clicked:
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        panels, detail = split_down(
            begin_page(canvas, "RECORDS", "Every star and every medal"), None, _DETAIL_HEIGHT
        )
        tour, medals = split_across(panels, _TOUR_WIDTH, None)
        self.grid.boxes = []
        for before, item in zip(range(len(self.buttons), 0, -1), self.buttons, strict=True):
            box = FRect(panels.right + 8 - before * (_BUTTON_WIDTH + 8), 20, _BUTTON_WIDTH, 36)
            canvas.slab_in(box, RED if self._takes(box) else NAVY)
            canvas.text(item.label.upper(), *box.center, 20, WHITE, "head", 0.5)
        self._draw_stars(canvas, tour)
        self._draw_medals(canvas, medals)
        canvas.panel(detail)
        title, note, line = self._words(self.focused)
        x = detail.x + 20
        after = x + 14 + canvas.text(title, x, detail.y + 25, 26, WHITE, "head", max_width=560)
        canvas.text(note, after, detail.y + 28, 17, MIST, max_width=detail.right - 20 - after)
        canvas.text(line, x, detail.y + 56, 17, WHITE, max_width=detail.width - 40)
        canvas.hints([SELECT, Hint(FOUR_ARROWS, "Choose"), HELP, BACK])

    def _takes(self, box: FRect) -> bool:
        """Gives the next cell this box, and returns whether it has the focus."""
        self.grid.boxes.append(box)
        return len(self.grid.boxes) - 1 == self.grid.focus

    def _draw_stars(self, canvas: Canvas, box: FRect) -> None:
        ladder = self._ladder
        canvas.panel(box, "THE TOUR", f"{ladder.won} of {ladder.most} stars")
        height = min(64.0, (box.height - _PANEL_TOP - 6) / len(ladder.chapters))
        width = min(72.0, (box.width - 24) / max(len(chapter.events) for chapter in ladder.chapters))
        for row, chapter in enumerate(ladder.chapters):
            y, is_open = box.y + _PANEL_TOP + row * height, ladder.has_opened(chapter)
            canvas.text(
                f"{chapter.number}  {chapter.name.upper()}",
                box.x + 16,
                y + 9,
                14,
                AMBER if is_open else MIST,
                "head",
            )
            if not is_open:
                canvas.label(f"opens at {chapter.opens_at} stars", box.right - 16, y + 9, 1)
            for column, event in enumerate(chapter.events):
                cell = FRect(box.x + 12 + column * width, y + 20, width, 30)
                colour = RED if self._takes(cell) else SLATE if is_open else mix(NAVY, INK, 0.5)
                canvas.slab_in(cell, colour, shadow=False)
                for star in range(STARS):
                    middle = cell.centerx + (star - 1) * 0.255 * width, cell.centery
                    draw_star(canvas, middle, 0.125 * width, star + 1 in ladder.stars(event))

    def _draw_medals(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "MEDALS", f"{medals_won(self._medals)} of {len(self._medals)}")
        won = Counter(slot.medal for slot in self._medals)
        for index, metal in enumerate(METALS):
            x = box.x + _MODE_WIDTH + 19 + 62 * index
            draw_medal(canvas, metal, (x, box.y + 19), 10)
            canvas.text(str(won[metal]), x + 15, box.y + 19, 15, WHITE, "head")
        height = (box.height - _PANEL_TOP - 6) / len(self._slots)
        width = min(height, (box.width - _MODE_WIDTH - 14) / max(map(len, self._slots.values())))
        for row, (mode, slots) in enumerate(self._slots.items()):
            y, place = box.y + _PANEL_TOP + (row + 0.5) * height, places.MODE_PLACES[mode]
            canvas.rect(SLATE, box.x + 12, y - height / 2, box.width - 24, 1)
            name, room = heading_case(place.label), _MODE_WIDTH - 24
            canvas.text(name, box.x + 16, y - 7, 19, place.colour, "head", max_width=room)
            canvas.label(f"{medals_won(slots)} of {len(slots)}", box.x + 16, y + 12)
            cells = [
                FRect(box.x + _MODE_WIDTH + column * width, y - height / 2, width, height)
                for column in range(len(slots))
            ]
            for cell in cells:
                if self._takes(cell):
                    canvas.slab_in(cell.inflate(12, -6), RED, shadow=False)
            for slot, cell in zip(slots, cells, strict=True):
                draw_medal(canvas, slot.medal, cell.center, (0.41 if slot.medal else 0.52) * width)
                if not slot.medal:
                    canvas.label(_initials(slot.title), *cell.center, 0.5, WHITE if slot.runs else MIST)

    def _words(self, cell: Cell) -> tuple[str, str, str]:
        """A title, a note beside it, and a line below."""
        if isinstance(cell, Item):
            return cell.label.upper(), "", cell.worded_note
        if isinstance(cell, Slot):
            best = "Not ridden yet."
            for run in cell.runs[:1]:
                best = f"Your best: {outcome(run.header)}, {day_and_time(run.header.date)}."
            note = cell.spec.title + (f"  ·  {counted(len(cell.runs), 'race')}" if cell.runs else "")
            return heading_case(cell.title), note, f"{best}  {cell.how_won}"
        note = f"{MODES[cell.mode].title}  ·  {len(self._ladder.stars(cell))} of {STARS} stars"
        return cell.name.upper(), note, cell.plan.story.partition(". ")[0].removesuffix(".") + "."

    def _choose(self, cell: Cell) -> None:
        app = self.app
        if isinstance(cell, Item):
            assert cell.choose
            cell.choose()
        elif isinstance(cell, Slot):
            self._offer(cell)
        elif self._ladder.is_open(cell):
            go_to_event(app, cell)
        else:
            app.push(open_tour(app, cell))

    def _offer(self, slot: Slot) -> None:
        app = self.app

        def item(label: str, act: Callable[[], None]) -> Item:
            def choose() -> None:
                app.pop()
                act()

            return Item(label, choose)

        if not slot.runs:
            self._ride(slot)
            return
        best = slot.runs[0]
        items = [
            item("Ride it", partial(self._ride, slot)),
            item("Watch your best", partial(self._watch, best)),
        ]
        if best.header.ranked:
            items.append(item("Its board", lambda: app.push(RecordsScene(app, best.header.summary.board))))
        app.push(Dialog(app, heading_case(slot.title), items, self.draw, slot.spec.title))

    def _ride(self, slot: Slot) -> None:
        self.app.remember(self.app.settings.of(slot.rules.choices), level=slot.level)
        self.app.push(slot.spec.set_up_screen(self.app))

    def _watch(self, run: ListedRun) -> None:
        try:
            self.app.push(watch(self.app, self.app.library.read(run)))
        except BadInputError as error:
            self.app.notices.warn(f"{error}. It is left as it is.")
            self.uncover()


def _initials(title: str) -> str:
    """Tells one empty place from the next: `TP` for The Three Passes, and `Da` for Dash."""
    first, *others = title.removeprefix("The ").split()
    return first[0] + (others[-1][0].upper() if others else first[1:2])
