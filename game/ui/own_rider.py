"""Making your own rider: a name, a face and a jersey. Every change is saved at once."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.easing import spring
from game.ui.layout import MARGIN, begin_page, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from game.ui.name import NameScene, own_name
from game.ui.words import surname_in_capitals
from saves.own_rider import CHOICES, OwnRider, drawn_rider
from sim.rivals.pronouns import PRONOUNS
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, NAVY, PLAYER_KIT, RED, SLATE, WHITE
from sprites.pen import Point
from sprites.photo_finish import draw_finisher, draw_strip
from sprites.portraits.figure import Portrait, draw_bust, draw_portraits, draw_shirt, draw_spotlight
from sprites.portraits.looks import Looks

_MENU_WIDTH, _SIDE_WIDTH, _CHOICES_HEIGHT, _PLATE_HEIGHT = 400, 270, 144, 62
_WAIST = 138  # below the eyes, where the big picture ends
_LABELS = {
    "pronoun": "Spoken of as",
    "features": "Features",
    "shape": "Face",
    "skin": "Skin",
    "freckles": "Freckles",
    "eyes": "Eyes",
    "hair": "Hair",
    "hair_colour": "Hair colour",
    "beard": "Beard",
    "hat": "Headwear",
    "glasses": "Glasses",
    "pattern": "Jersey",
}
_UNDER_THE_HAT = ("hair", "hair_colour")
_OF_THE_FACE = ("features", "shape", "skin", "freckles", "eyes", "beard", *_UNDER_THE_HAT)
_NOTES = {
    "name": "It goes on your records, your podiums and the ghosts that you send.",
    "pronoun": "How rivals speak of you. The game itself calls you “you”.",
    "pattern": "You wear it in every race. Red is yours alone.",
    "hat": "In a race, everybody wears a helmet.",
}


class RiderScene(MenuScene):
    def __init__(self, app: App) -> None:
        def rename() -> None:
            app.push(NameScene(app, "YOUR NAME", own_name(app), lambda name: app.change_settings(name=name)))

        self._rows = {field: self._row(field) for field in _LABELS}
        super().__init__(
            app,
            [
                Item("Name", rename, lambda: app.settings.name, note=_NOTES["name"]),
                *self._rows.values(),
                Item("Surprise me", self._surprise, note="Another face and jersey, by chance."),
                Item("Done", app.pop),
            ],
        )
        self._tiles: list[tuple[FRect, Callable[[], None]]] = []
        self._changed_s = 0.0  # ago; the rider bobs at each change

    @property
    def _rider(self) -> OwnRider:
        return self.app.settings.rider

    @property
    def _field(self) -> str:
        """Of the row in focus, if it is one of the rider's."""
        return next((field for field, row in self._rows.items() if row is self.menu.focused), "")

    def update(self, elapsed_s: float) -> None:
        self._changed_s += elapsed_s

    def point(self, place: Point, clicked: bool) -> None:
        for box, choose in self._tiles:
            if clicked and box.collidepoint(place):
                choose()
                self.app.speaker.play("tick")
                return
        super().point(place, clicked)

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, "YOUR RIDER", self.menu.note or "Every change is saved at once.")
        menu, rest = split_across(page, _MENU_WIDTH, None, gap=MARGIN)
        above, choices = split_down(rest, None, _CHOICES_HEIGHT)
        stage, side = split_across(above, None, _SIDE_WIDTH)
        self.menu.draw(canvas, menu.x, menu.y, menu.width, min(54, (menu.height + 6) / len(self.menu.items)))
        self._draw_stage(canvas, stage)
        self._draw_racing(canvas, side)
        self._draw_choices(canvas, choices)
        canvas.hints([*self.menu.hints, HELP, BACK])

    def _row(self, field: str) -> Item:
        def change(step: int) -> None:
            self._choose(field, cycled(CHOICES[field], getattr(self._rider, field), step))

        def words() -> str:
            return _words(field, getattr(self._rider, field))

        return Item(_LABELS[field], None, words, change, _NOTES.get(field, ""))

    def _choose(self, field: str, value: object) -> None:
        self._become(replace(self._rider, **{field: value}))

    def _surprise(self) -> None:
        self._become(drawn_rider(random.Random(), self._rider.pronoun))

    def _become(self, rider: OwnRider) -> None:
        self.app.change_settings(rider=rider)
        self._changed_s = 0.0

    def _draw_stage(self, canvas: Canvas, box: FRect) -> None:
        draw_spotlight(canvas, box)
        floor = box.bottom - _PLATE_HEIGHT
        size = min(box.width / 200, (floor - box.y) / (_WAIST + 80))
        dip = 12 * abs(1 - spring(self._changed_s, 0.0)) * self.app.settings.shake
        draw_bust(
            canvas,
            _shown(self._rider, self._field),
            PLAYER_KIT,
            (box.centerx, floor + 1 + dip),
            size,
            low=_WAIST,
        )
        canvas.rect(RED, box.x, floor, box.width, _PLATE_HEIGHT)
        canvas.rect(WHITE, box.x, floor, box.width, 4)
        name = surname_in_capitals(self.app.settings.name)
        canvas.text(name, box.centerx, floor + 33, 36, WHITE, "head", 0.5, box.width - 32)

    def _draw_racing(self, canvas: Canvas, box: FRect) -> None:
        photo, moods = split_down(box, 230, None)
        canvas.panel(photo, "ON THE LINE")
        draw_strip(canvas, "wood", photo.x + 10, photo.y + 36, photo.width - 20, photo.height - 46)
        draw_finisher(canvas, PLAYER_KIT, 1, photo.right - 26, photo.bottom - 26, 216)
        canvas.panel(moods, "AFTER IT")
        tiles = split_across(
            FRect(moods.x + 10, moods.y + 36, moods.width - 20, min(190, moods.height - 68)), None, None
        )
        looks = self._rider.looks.bareheaded()
        for tile, word in zip(tiles, ("WON", "LOST"), strict=True):
            canvas.text(word, tile.centerx, tile.bottom + 15, 14, MIST, "head", 0.5)
        draw_portraits(
            canvas,
            [Portrait(looks, PLAYER_KIT, tiles[0], "joy"), Portrait(looks, PLAYER_KIT, tiles[1], "glum")],
        )

    def _draw_choices(self, canvas: Canvas, box: FRect) -> None:
        """All that the row in focus offers, each to be clicked. Other rows show the jerseys."""
        field = self._field or "pattern"
        choices: Sequence[Any] = CHOICES[field]
        canvas.panel(box, _LABELS[field].upper())
        width = int(min(104, (box.width - 20) / len(choices)))
        left, portraits, self._tiles = box.centerx - width * len(choices) / 2, [], []
        for index, choice in enumerate(choices):
            tile, chosen = (
                FRect(left + index * width + 1, box.y + 32, width - 2, box.height - 40),
                choice == getattr(self._rider, field),
            )
            face, rider = (
                FRect(tile.x + 2, tile.y + 2, tile.width - 4, tile.height - 24),
                replace(self._rider, **{field: choice}),
            )
            canvas.rect(WHITE if chosen else SLATE, *tile)
            canvas.text(
                _words(field, choice),
                tile.centerx,
                tile.bottom - 11,
                13,
                INK if chosen else MIST,
                "head",
                0.5,
                width - 6,
            )
            self._tiles.append((tile, partial(self._choose, field, choice)))
            if field == "pattern":
                canvas.rect(NAVY, *face)
                draw_shirt(canvas, PLAYER_KIT, choice, face)
            elif field == "pronoun":
                canvas.rect(NAVY, *face)
                canvas.text(rider.pronouns.they.upper(), *face.center, 30, WHITE, "head", 0.5)
            else:
                portraits.append(Portrait(_shown(rider, field), PLAYER_KIT, face))
        draw_portraits(canvas, portraits)


def _shown(rider: OwnRider, field: str) -> Looks:
    """Without whatever would hide the part that is being chosen."""
    looks = rider.looks._replace(glasses="none") if field in _OF_THE_FACE else rider.looks
    return looks._replace(hat="none") if field in _UNDER_THE_HAT else looks


def _words(field: str, value: object) -> str:
    if field == "pronoun":
        return f"{value}, {PRONOUNS[str(value)].them}".capitalize()
    return ("Yes" if value else "No") if isinstance(value, bool) else str(value).capitalize()
