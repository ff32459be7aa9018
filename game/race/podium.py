"""The podium, which follows any race, cup or classification that deserves one."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.race.confetti import draw_confetti
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, Hint
from game.ui.easing import glide, spring
from game.ui.layout import MARGIN, bottom_of, split_across
from game.ui.options_screen import Option, OptionsScreen
from sim.names import surname
from sprites.canvas import Canvas
from sprites.honours import METALS, draw_bubble, draw_rays
from sprites.palette import INK, MIST, NAVY, RED, SLATE, WHITE, Colour, Kit, ink_on, mix
from sprites.portraits.figure import Portrait, Who, draw_figure, draw_portrait, draw_portraits
from sprites.portraits.looks import Looks, Mood

STEPS = 3
_FOLLOWERS, _MOST_WIDE = 10, 4  # in the strip, from 4th on
_PANEL_WIDTH, _BUTTON_HEIGHT, _STRIP_HEIGHT, _FACE_HEIGHT = 312, 38, 120, 96
_STEP_WIDTH, _BUBBLE_WIDTH = 290, 250
_HEAD_ABOVE_WAIST, _FIGURE_HEIGHT = 200, 276  # of a figure of size 1
_WINNER_S, _PANEL_S, _STRIP_S, _REMARK_S = 0.6, 0.2, 0.8, 1.4  # when each enters
ENTRANCE_S = 2.0
_TURN_RAD_S = 0.05


class _Step(NamedTuple):
    across: float  # from the middle of the stage
    height: float
    size: float  # of its rider
    enters_s: float


_LAYOUT = (_Step(0, 116, 1.6, _WINNER_S), _Step(-290, 90, 1.36, 0.35), _Step(290, 76, 1.36, 0.15))


class Placed(NamedTuple):
    """A rider as the podium shows him."""

    name: str
    kit: Kit
    team: str = ""
    figure: str = ""  # a time, a gap or points
    yours: bool = False
    note: str = ""  # on a step, after the figure. The team stands in for it
    face: Looks | None = None  # by default the player's own if it is his name, or else one that suits it

    @property
    def surname(self) -> str:
        """Or the whole name, where that ends in a number."""
        last = surname(self.name)
        return self.name if last.isdigit() or self._is_one_of_two else last

    @property
    def highlight(self) -> Colour:
        """Behind the name of a rider who is yours. Two players each have their jersey's."""
        return self.kit.jersey if self._is_one_of_two else RED

    @property
    def _is_one_of_two(self) -> bool:
        return self.yours and self.name in ("Player One", "Player Two")


class Remark(NamedTuple):
    rider: Placed
    words: str
    mood: Mood | None = None


class Panel(NamedTuple):
    """The card beside the podium."""

    title: str
    note: str
    draw: Callable[[Canvas, FRect, float], None]  # given the room inside it, and the seconds since it came


class Podium(NamedTuple):
    title: str
    note: str
    riders: Sequence[Placed]  # everyone who was placed, in order
    remark: Remark | None = None
    panel: Panel | None = None


class PodiumScene(OptionsScreen):
    """Enter, a click and Esc close it at any moment, unless an option gives them another use."""

    wipes_in = holds_collections = True

    def __init__(self, app: App, podium: Podium, options: Sequence[Option] = ()) -> None:
        super().__init__(app, (Option(Hint(Action.CONFIRM, "Go on"), app.pop), *options))
        self._options.setdefault(Action.BACK, Option(BACK, app.pop))
        self.podium = podium
        self._is_yours = any(rider.yours for rider in podium.riders[:STEPS])
        self._age_s = 0.0

    def update(self, elapsed_s: float) -> None:
        if self._age_s <= _WINNER_S < self._age_s + elapsed_s and self._is_yours:
            self.app.speaker.play("victory")
        self._age_s += elapsed_s

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.3}

    def draw(self, canvas: Canvas) -> None:
        podium, moves = self.podium, self.app.settings.shake
        age_s = self._age_s if moves else ENTRANCE_S  # without motion, it is a still of its end
        has_strip = len(podium.riders) > STEPS
        floor = bottom_of(canvas) - (_STRIP_HEIGHT + 4 if has_strip else -4)
        stage = FRect(0, 0, canvas.width - (_PANEL_WIDTH + MARGIN if podium.panel else 0), floor)
        sky = FRect(0, 64, stage.width, floor - 64)
        draw_rays(canvas, floor, (stage.centerx, floor - 300), _TURN_RAD_S * age_s)
        draw_confetti(canvas, sky, age_s - _WINNER_S, near=False)
        places = range(min(STEPS, len(podium.riders)), 0, -1)
        canvas.surface.set_clip((0, 0, canvas.surface.width, round(floor * canvas.scale)))
        for place in places:
            self._draw_rider(canvas, place, stage, age_s)
        if podium.riders[0].yours and moves:
            draw_confetti(canvas, sky, age_s - _WINNER_S)
        for place in places:
            self._draw_step(canvas, place, _step_box(place, stage, age_s))
        canvas.surface.set_clip(None)
        canvas.rect(INK, 0, floor, canvas.width, canvas.height - floor)
        self._draw_heading(canvas, stage)
        if podium.panel:
            box = FRect(stage.right, MARGIN, _PANEL_WIDTH, floor - MARGIN)
            self._draw_panel(canvas, podium.panel, box.move(400 * (1 - glide(age_s, _PANEL_S)), 0))
        self._draw_strip(canvas, FRect(MARGIN, floor + 8, canvas.width - 2 * MARGIN, _STRIP_HEIGHT), age_s)
        if podium.remark and age_s > _REMARK_S:
            self._draw_remark(canvas, podium.remark, stage, 14 * (1 - spring(age_s, _REMARK_S)))
        canvas.hints(self.hints)

    def rehearse(self, canvas: Canvas) -> None:
        for age_s in (2 * ENTRANCE_S, _WINNER_S + 0.2, 0.0):
            self._age_s = age_s
            self.draw(canvas)

    def _face(self, rider: Placed) -> Who:
        settings = self.app.settings
        return rider.face or (
            settings.rider.looks if rider.yours and rider.name == settings.name else rider.name
        )

    def _draw_heading(self, canvas: Canvas, stage: FRect) -> None:
        """It ends short of the winner's cup."""
        room = stage.centerx + 110 - 36
        canvas.slab(-20, 14, 46, 44, RED, shadow=False)
        width = canvas.text(self.podium.title.upper(), 36, 36, 36, WHITE, "head", max_width=room)
        note = self.podium.note
        if canvas.measure(note, 18) < room - width - 18:
            canvas.text(note, 54 + width, 42, 18, MIST)
        else:
            canvas.text(note, 36, 70, 16, MIST, max_width=room)

    def _draw_rider(self, canvas: Canvas, place: int, stage: FRect, age_s: float) -> None:
        """He springs up from behind his step, and a winner goes on bouncing."""
        rider, (_, _, size, enters_s) = self.podium.riders[place - 1], _LAYOUT[place - 1]
        if age_s <= enters_s:
            return
        step, risen = _step_box(place, stage, age_s), min(1.0, spring(age_s, enters_s))
        bounce = 5 * math.sin(2.6 * (age_s - ENTRANCE_S)) ** 2 if place == 1 else 0
        x, y = step.centerx, step.y + (1 - risen) * _FIGURE_HEIGHT * size + bounce
        remark = self.podium.remark
        mood = remark.mood if remark and remark.rider.name == rider.name and place > 1 else None
        draw_figure(canvas, self._face(rider), rider.kit, rider.team, (x, y), size, place == 1, mood, place)

    def _draw_step(self, canvas: Canvas, place: int, step: FRect) -> None:
        rider, metal, won = self.podium.riders[place - 1], METALS[place - 1], place == 1
        colour, y, room = rider.highlight if rider.yours else SLATE, step.centery + 7, step.width - 84
        canvas.rect(colour, *step)
        canvas.rect(mix(colour, INK, 0.3), step.x, step.y + 9, step.width, 5)
        canvas.slab(step.x - 4, step.y, step.width + 8, 9, metal, shadow=False)
        ink = WHITE if rider.yours else metal
        canvas.text(str(place), step.x + 38, y, 84 if won else 54, ink, "head", 0.5)
        name, size = rider.name.removesuffix(rider.surname) + rider.surname.upper(), 32 if won else 24
        if canvas.measure(name, size, "head") > 1.25 * room:
            name = rider.surname.upper()
        canvas.text(name, step.x + 74, y - 11, size, WHITE, "head", max_width=room)
        line = "  ·  ".join(filter(None, (rider.figure, rider.note or rider.team)))
        canvas.text(line, step.x + 74, y + 16 + 3 * won, 15, WHITE if rider.yours else MIST, max_width=room)

    def _draw_panel(self, canvas: Canvas, panel: Panel, box: FRect) -> None:
        canvas.panel(box, panel.title.upper(), panel.note)
        inside = FRect(box.x + 16, box.y + 36, box.width - 32, box.height - 36 - _BUTTON_HEIGHT - 24)
        skipped_s = 0.0 if self.app.settings.shake else 2 * ENTRANCE_S
        panel.draw(canvas, inside, max(0.0, self._age_s + skipped_s - _PANEL_S))
        y = box.bottom - 14 - _BUTTON_HEIGHT / 2
        canvas.chip(self.onward, box.x + 14, y, box.width - 28, WHITE, INK, _BUTTON_HEIGHT, 19)

    def _draw_strip(self, canvas: Canvas, box: FRect, age_s: float) -> None:
        """The tiles rise one by one. A few are wide, with their words beside the face and not under it."""
        followers, shown = followers_of(self.podium.riders), []
        is_wide = len(followers) <= _MOST_WIDE
        tiles = split_across(box, *[None] * (max(3, len(followers)) if is_wide else _FOLLOWERS), gap=6)
        centred = (box.right - tiles[len(followers) - 1].right) / 2
        for turn, ((place, rider), tile) in enumerate(zip(followers, tiles, strict=False)):
            if entered := glide(age_s, _STRIP_S + 0.05 * turn):
                tile.move_ip(centred, 130 * (1 - entered))
                size = (_STRIP_HEIGHT, _STRIP_HEIGHT) if is_wide else (int(tile.width), _FACE_HEIGHT)
                canvas.rect(
                    rider.highlight if rider.yours else NAVY, tile.x, tile.y, int(tile.width), tile.height
                )
                shown.append((place, rider, tile, FRect(tile.topleft, size)))
        draw_portraits(canvas, [Portrait(self._face(rider), rider.kit, face) for _, rider, _, face in shown])
        for place, rider, tile, face in shown:
            canvas.chip(str(place), face.x - 4, face.y + 10, 34, INK, WHITE, 20)
            (_draw_words_beside if is_wide else _draw_words_under)(canvas, rider, tile, face)

    def _draw_remark(self, canvas: Canvas, remark: Remark, stage: FRect, drop: float) -> None:
        """Over the speaker's head. A speaker who is not on a step has a portrait over it instead."""
        rider, on_steps = remark.rider, [each.name for each in self.podium.riders[:STEPS]]
        place = on_steps.index(rider.name) + 1 if rider.name in on_steps else None
        lines = canvas.wrap(f"“{remark.words}”", _BUBBLE_WIDTH - 36, 18, "head")
        box, side = FRect(0, 0, _BUBBLE_WIDTH, 26 + 22 * len(lines)), 1 if place in (3, None) else -1
        step = _LAYOUT[2 if side > 0 else 1]
        head_y = stage.bottom - step.height - _HEAD_ABOVE_WAIST * step.size
        box.midbottom = stage.centerx + 338 * side, head_y - 22 + drop
        tip = (stage.centerx - 130 if place == 1 else box.centerx + 10 * side), box.bottom + 32
        if place is None:
            face = FRect(box.right - 88, box.y - 82, 76, 66)
            draw_portrait(canvas, self._face(rider), rider.kit, face, remark.mood)
            tip = face.x + 10, face.bottom - 4
        draw_bubble(canvas, box, tip)
        name, jersey = rider.surname.upper(), NAVY if rider.kit.jersey == WHITE else rider.kit.jersey
        width = min(box.width - 110, canvas.measure(name, 14, "head") + 22)
        canvas.chip(name, box.x + 14, box.y - 2, width, jersey, ink_on(jersey))
        for row, line in enumerate(lines):
            canvas.text(line, box.centerx, box.y + 27 + 22 * row, 18, INK, "head", 0.5)


def followers_of(riders: Sequence[Placed]) -> list[tuple[int, Placed]]:
    """The riders of the strip, with their places. If none of them is yours, your best comes last."""
    placed = list(enumerate(riders, 1))
    shown, rest = placed[STEPS : STEPS + _FOLLOWERS], placed[STEPS + _FOLLOWERS :]
    if not any(rider.yours for _, rider in placed[: STEPS + _FOLLOWERS]):
        shown[-1:] = [each for each in rest if each[1].yours][:1] or shown[-1:]
    return shown


def _draw_words_beside(canvas: Canvas, rider: Placed, tile: FRect, face: FRect) -> None:
    x, room, faint = face.right + 14, tile.right - face.right - 24, WHITE if rider.yours else MIST
    canvas.text(rider.surname.upper(), x, tile.y + 30, 24, WHITE, "head", max_width=room)
    canvas.text(rider.note or rider.team, x, tile.y + 58, 16, faint, max_width=room)
    canvas.text(rider.figure, x, tile.y + 92, 22, faint, "head", max_width=room)


def _draw_words_under(canvas: Canvas, rider: Placed, tile: FRect, face: FRect) -> None:
    canvas.text(rider.surname, tile.x + 6, face.bottom + 12, 15, WHITE, "head", max_width=tile.width - 12)
    if rider.figure:
        width = min(face.width, canvas.measure(rider.figure, 12, "head") + 16)
        canvas.chip(rider.figure, face.right - width + 3, face.bottom - 9, width, INK, MIST, 18, 12)


def _step_box(place: int, stage: FRect, age_s: float) -> FRect:
    """A step rises out of the floor."""
    across, height, _, _ = _LAYOUT[place - 1]
    top = stage.bottom - height * glide(age_s, 0.0)
    return FRect(stage.centerx + across - _STEP_WIDTH / 2, top, _STEP_WIDTH, height)
