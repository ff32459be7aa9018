"""Marks on the road: who is watched, who attacks, who has stopped, and the player's wheel and shut sides."""

import numpy as np

from game.modes.road.picture import Picture
from game.modes.road.start_list import StartList
from game.race.marks import Beside, draw_shut_side, draw_wheel_bracket
from sim.road import state, tuning
from sim.road.view import FALLEN, RoadColumns
from sprites.canvas import Canvas
from sprites.country.ribbon import HALF_WIDTH_M
from sprites.palette import AMBER, INK, RED, WHITE, Colour
from sprites.pen import xy

_MOST_TAGS = 3
_TAG_CLEAR_M = 5.5  # along the road, between two tags on one side


def draw_markers(
    canvas: Canvas, picture: Picture, field: RoadColumns, start_list: StartList, watched: int
) -> None:
    if field.saddled[watched] and picture.to_scale and field.status[watched] == state.RIDING:
        _draw_wheel_and_sides(canvas, picture, field, watched)
    shown = picture.shown[picture.shown != watched]
    in_trouble = (field.status == state.STOPPED) | (field.status == state.CRASHED_OUT)
    in_trouble |= field.wheel_by_wheel == FALLEN
    in_trouble &= np.abs(field.distance_m - field.distance_m[watched]) < tuning.SIGHT_M
    newsworthy = shown[(field.mode[shown] == state.ATTACK) | in_trouble[shown]]
    off_centre = np.abs(picture.places(newsworthy).real - canvas.width / 2)
    newsworthy = newsworthy[off_centre < canvas.width / 2 - 70]
    tagged_m: list[float] = []
    for rider in newsworthy[np.argsort(start_list.seedings[newsworthy])].tolist():
        along_m = float(picture.along_m[rider])
        if len(tagged_m) < _MOST_TAGS and all(abs(along_m - other_m) > _TAG_CLEAR_M for other_m in tagged_m):
            tagged_m.append(along_m)
            words = f"{start_list.surnames[rider].upper()} {'STOPS' if in_trouble[rider] else 'ATTACKS'}"
            _draw_tag(canvas, picture, rider, 1, words, AMBER)
    if field.saddled[watched]:
        _draw_tag(canvas, picture, watched, -1, "", RED)
    else:
        own = watched in start_list.own
        _draw_tag(canvas, picture, watched, -1, start_list.surnames[watched].upper(), RED if own else WHITE)


def _draw_tag(canvas: Canvas, picture: Picture, rider: int, side: int, words: str, colour: Colour) -> None:
    """A tag off the road, where it hides nobody, with a line to its rider. With no words, it says YOU."""
    start = picture.locate(rider, 0, picture.across_m[rider] + side * 0.55)
    edge = picture.locate(rider, 0, side * (HALF_WIDTH_M + 0.15))
    away = picture.locate(rider, 0, side * (HALF_WIDTH_M + 1)) - edge
    away /= abs(away)
    canvas.line(WHITE if colour == RED else colour, [xy(start), xy(edge + 4 * away)], 1.5)
    if not words:
        canvas.you(*xy(edge), 0, xy(away))
        return
    width = canvas.measure(words, 14, "head") + 20
    middle = edge + 14 * away + (width / 2 - 10) * away.real
    canvas.chip(words, middle.real - width / 2, middle.imag, width, colour, WHITE if colour == RED else INK)


def _draw_wheel_and_sides(canvas: Canvas, picture: Picture, field: RoadColumns, you: int) -> None:
    def beside(rider: int) -> Beside:
        return lambda ahead_m, right_m: picture.locate(rider, ahead_m, picture.across_m[rider] + right_m)

    if (wheel := int(field.wheel[you])) in picture.shown:
        draw_wheel_bracket(canvas, beside(wheel))
    for bit, side in ((1, -1), (2, 1)):
        if int(field.shut[you]) & bit:
            draw_shut_side(canvas, beside(you), side)
