"""A screen with a row of pictured tiles, each of which leads somewhere."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.menus.help import GAME_HELP
from game.menus.lobby import Lobby
from game.menus.places import YOUR_RIDER, Place
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP, LEFT_RIGHT, Hint
from game.shell.scene import Scene
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.words import heading_case
from levels.files import BadInputError
from sprites.canvas import LAYOUT_HEIGHT, LAYOUT_WIDTH, Canvas
from sprites.honours import draw_medal, draw_star
from sprites.palette import INK, MIST, NAVY, PLAYER_KIT, RED, STEEL, WHITE, mix
from sprites.pen import Point
from sprites.plates import SLANT
from sprites.portraits.figure import draw_bust
from sprites.tiles import draw_backdrop

if TYPE_CHECKING:
    from game.menus.standing import Progress

CARD = FRect(568, 34, 692, 144)
_ROW, _GAP = FRect(16, 204, 1248, 470), 11
_PICTURE_HEIGHT, _STRIPE = 356, 5
_NUDGE = 12  # the pointer has been moved on purpose once it is this far from where it was
_LIFT, _LIFT_S = 8, 0.12  # of the chosen tile


def on_canvas(canvas: Canvas, box: FRect) -> FRect:
    """These screens keep their size, in the middle of a window that is wider or taller."""
    return box.move((canvas.width - LAYOUT_WIDTH) / 2, (canvas.height - LAYOUT_HEIGHT) / 2)


class TileScreen(MenuScene):
    """Its menu's first items are the tiles. Each box is that of a slab, and so overlaps its neighbours."""

    fixed_help = GAME_HELP

    def __init__(self, app: App, lobby: Lobby, places: Sequence[Place], others: Sequence[Item] = ()) -> None:
        tiles = [Item(place.label, partial(self.visit, place)) for place in places]
        super().__init__(app, [*tiles, *others])
        self.lobby, self.places = lobby, places
        self._first_point: Point | None = None
        self._pointing = False
        self._lifts = [0.0] * len(places)

    def visit(self, place: Place) -> None:
        self.open(place.opens or (lambda app: SectionScene(app, self.lobby, place)))

    def open(self, opener: Callable[[App], Scene | None]) -> None:
        try:
            if scene := opener(self.app):
                self.app.push(scene)
        except BadInputError as error:
            self.app.notices.warn(f"{error}. It is left as it is.")
        self.lobby.outdate()

    def update(self, elapsed_s: float) -> None:
        self.lobby.update(elapsed_s, self.places)
        for index, lift in enumerate(self._lifts):
            way = 1 if index == self.menu.focus else -1
            self._lifts[index] = max(0.0, min(1.0, lift + way * elapsed_s / _LIFT_S))

    def uncover(self) -> None:
        self.lobby.outdate()

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.08}

    def takes_key(self, key: int) -> bool:
        """A digit opens its tile, unless the player has given that key a meaning."""
        bindings = self.app.input.bindings
        on_top_row = bindings.layout.us_key(key) or key  # a Lithuanian keyboard gives letters there
        index = (key if pygame.K_0 <= key <= pygame.K_9 else on_top_row) - pygame.K_1
        if not 0 <= index < len(self.places) or key in bindings.own:
            return False
        self.menu.focus = index
        return self.menu.press(Action.CONFIRM)

    def point(self, place: Point, clicked: bool) -> None:
        """A pointer that only happens to lie where the window opens must not take the focus."""
        self._first_point = self._first_point or place
        self._pointing |= clicked or math.dist(place, self._first_point) > _NUDGE
        x, y = place
        for index, box in enumerate(self.menu.boxes if self._pointing else ()):
            upright_x = x - (box.bottom - y) * SLANT
            if box.top <= y < box.bottom and box.x <= upright_x < box.right - box.height * SLANT:
                self.menu.focus = index
                if clicked:
                    self.menu.press(Action.CONFIRM)
                return

    def draw_tiles(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        row, lean = on_canvas(canvas, _ROW), _ROW.height * SLANT
        pitch = (row.width - lean + _GAP) / len(self.places)
        self.menu.boxes = [
            FRect(row.x + index * pitch, row.y, pitch - _GAP + lean, row.height)
            for index in range(len(self.places))
        ]
        for index, box in enumerate(self.menu.boxes):
            lift = _LIFT * self._lifts[index]
            self._draw_tile(canvas, index, box.move(lift * SLANT, -lift))

    def _draw_tile(self, canvas: Canvas, index: int, box: FRect) -> None:
        place, chosen = self.places[index], index == self.menu.focus
        width, edge = box.width - box.height * SLANT, 3 if chosen else 1

        def band(top: float, height: float) -> FRect:
            return FRect(
                box.x + (box.height - top - height) * SLANT, box.y + top, width + height * SLANT, height
            )

        outline = box.inflate(2.4 * edge, 2 * edge)
        canvas.slab_in(outline, WHITE if chosen else STEEL)
        foot = band(_PICTURE_HEIGHT, box.height - _PICTURE_HEIGHT)
        canvas.slab_in(foot, RED if chosen else NAVY, shadow=False)
        self.lobby.pictures.draw(canvas, band(0, _PICTURE_HEIGHT), place.poster, place.colour)
        if place.shows_you:
            size = min(1.5, width / 182)
            draw_bust(
                canvas, self.app.settings.rider.looks, PLAYER_KIT, (foot.centerx + 17, foot.y), size, "grin"
            )
        canvas.slab_in(band(_PICTURE_HEIGHT - 1, _STRIPE + 1), place.colour, shadow=False)
        x, y = box.x, foot.y
        canvas.text(heading_case(place.label), x + 33, y + 34, 38, WHITE, "head", max_width=width - 28)
        canvas.text(place.tagline, x + 28, y + 66, 15, WHITE if chosen else MIST, max_width=width - 30)
        canvas.key(str(index + 1), x + width - 4, y - 18, WHITE)
        if (standing := self.lobby.standing) and (progress := standing.progress.get(place.label)):
            _draw_progress(canvas, FRect(x + 23, y + 84, width - 37, 18), progress, place, chosen)


def _draw_progress(canvas: Canvas, box: FRect, progress: Progress, place: Place, chosen: bool) -> None:
    colour, y = WHITE if chosen else place.colour, box.centery
    if not progress.of:
        canvas.text(progress.words, box.x, y, 16, colour, "head", max_width=box.width)
        return
    if progress.stars:
        draw_star(canvas, (box.x + 9, y), 9)
    else:
        draw_medal(canvas, "gold", (box.x + 9, y), 8)
    canvas.text(f"{progress.won} / {progress.of}", box.x + 23, y, 15, WHITE, "head")
    bar = FRect(box.x + 96, y - 3, box.width - 96, 6)
    canvas.rect(mix(RED, INK, 0.4) if chosen else mix(NAVY, STEEL, 0.5), *bar)
    canvas.rect(colour, bar.x, bar.y, bar.width * progress.won / progress.of, bar.height)


class SectionScene(TileScreen):
    """What lies behind Track, Road or Careers. The card describes the chosen tile."""

    def __init__(self, app: App, lobby: Lobby, section: Place) -> None:
        super().__init__(app, lobby, section.within)
        self._section = section
        self.menu.focus = lobby.focus_in.get(section.label, 0)

    def press(self, action: Action) -> None:
        if action.horizontal:
            super().press(Action.DOWN if action is Action.RIGHT else Action.UP)
        else:
            super().press(action)

    def close(self) -> None:
        self.lobby.focus_in[self._section.label] = self.menu.focus

    def draw(self, canvas: Canvas) -> None:
        self.draw_tiles(canvas)
        section, card = self._section, on_canvas(canvas, CARD)
        x, y = on_canvas(canvas, FRect(36, 78, 0, 0)).topleft
        width = canvas.text(section.label.upper(), x, y, 112, WHITE, "head")
        canvas.slab(x, y + 52, width - 12, 10, section.colour, shadow=False)
        canvas.text(section.note, x, y + 90, 20, MIST)
        self._draw_card(canvas, card, self.places[self.menu.focus])
        canvas.hints([Hint(Action.CONFIRM, "Open"), Hint(LEFT_RIGHT, "Choose"), HELP, BACK])

    def _draw_card(self, canvas: Canvas, card: FRect, place: Place) -> None:
        canvas.slab_in(card)
        canvas.text(heading_case(place.label), card.x + 48, card.y + 28, 26, place.colour, "head")
        x, y, room = card.x + 30, card.bottom - 24, card.width - 80
        canvas.paragraph(place.note, card.x + 42, card.y + 60, room, 18)
        if not (standing := self.lobby.standing):
            return
        if slots := standing.slots.get(place.label):
            canvas.text(slots[0].how_won, card.right - 30, card.y + 28, 14, MIST, align=1, max_width=420)
            x += canvas.text(f"{len(slots)} MEDALS", x, y, 15, MIST, "head") + 26
            for index, slot in enumerate(slots):
                draw_medal(canvas, slot.medal, (x + 30 * index, y), 12)
        else:
            doing = standing.doings.get(place.label)
            x += canvas.key(Action.CONFIRM, x, y) + 8
            fresh = "Make your own" if place is YOUR_RIDER else "Begin"
            words = f"{doing.title}  ·  {doing.line}" if doing else fresh
            canvas.text(words, x, y, 17, MIST, max_width=card.right - 40 - x)
