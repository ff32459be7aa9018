"""Names on the riders who matter, on the road and beside the close view."""

from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.modes.road.reading.situation import Riders
from game.modes.road.reading.start_list import StartList
from game.race.field_picture import FieldTags
from game.race.tags import JERSEY_ROOM, draw_tag
from sim.road import state, tuning
from sim.road.view import FALLEN, SEEN, RoadColumns
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS
from sprites.palette import AMBER, CYAN, INK, RED, WHITE, Colour
from sprites.pen import xy
from sprites.world.arrays import Places

_MOST_NAMES, _MOST_WITH_THE_BARS, _MOST_IN_THE_NEWS = 8, 5, 3
_CHOSEN_FOR_S = 0.5
_ROW, _RING = 22, 17
_FOOT = 90  # of the close view, which has a panel beside it


class Name(NamedTuple):
    row: int  # among those shown
    words: str
    colour: Colour
    watched: bool
    jersey: str | None


class Names:
    """Chooses them a few times a second, so that they can be read however fast the race is played."""

    def __init__(self, start_list: StartList, rivals: tuple[int, ...]) -> None:
        """`rivals` are those whom the day's goal is measured against."""
        self._start_list, self._rivals = start_list, rivals
        self._chosen_for: tuple[object, ...] = ()
        self._chosen: list[tuple[int, Name]] = []

    def among(
        self, field: RoadColumns, watched: int, followed: int | None, clock_s: float, shown: Riders
    ) -> list[Name]:
        rows = {rider: row for row, rider in enumerate(shown.tolist())}
        now = watched, watched in rows, field.saddled[watched], followed, clock_s // _CHOSEN_FOR_S
        if self._chosen_for != now:
            names = _names_of(field, self._start_list, shown, watched, followed, self._rivals)
            self._chosen_for, self._chosen = now, [(int(shown[name.row]), name) for name in names]
        return [Name(rows[rider], *name[1:]) for rider, name in self._chosen if rider in rows]


def _names_of(
    field: RoadColumns,
    start_list: StartList,
    shown: Riders,
    watched: int,
    followed: int | None,
    rivals: tuple[int, ...],
) -> list[Name]:
    """The watched rider, whom he follows, his train, the news, rivals, jerseys, favourites and his team."""
    riders, own, seedings = shown.tolist(), start_list.own, start_list.seedings[shown]
    down = (field.wheel_by_wheel[shown] == FALLEN) | (field.status[shown] == state.CRASHED_OUT)
    stopped, attacking = field.status[shown] == state.STOPPED, field.mode[shown] == state.ATTACK
    ours, seen = (shown >= own[0]) & (shown <= own[-1]), field.age_s[shown] == SEEN
    ranked = np.argsort(seedings, kind="stable")
    names: dict[int, Name] = {}
    for picks, colour, most in (
        (shown == watched, RED if watched in own else WHITE, 1),
        (shown == followed, CYAN, 1),
        (ours & (field.train[shown] > 0), RED, 3),
        ((down | stopped | attacking) & seen, AMBER, _MOST_IN_THE_NEWS),
        (np.array([rider in rivals for rider in riders], bool) & seen, WHITE, _MOST_NAMES),
        (np.array([rider in start_list.jerseys for rider in riders], bool) & seen, WHITE, _MOST_NAMES),
        ((seedings <= tuning.FAVOURITE_RANK // 2) & ~ours & seen, WHITE, _MOST_NAMES),
        (ours, RED, 4),
        ((seedings <= tuning.FAVOURITE_RANK) & seen, WHITE, _MOST_NAMES),
        (seen & (len(shown) < _MOST_NAMES) & ~ours, WHITE, _MOST_NAMES),
    ):
        for row in ranked[picks[ranked]][:most].tolist():
            words = start_list.caption(field, riders[row])
            news = (
                " DOWN" if down[row] else " STOPS" if stopped[row] else " ATTACKS" if attacking[row] else ""
            )
            jersey = start_list.jerseys.get(riders[row])
            plate = RED if ours[row] else JERSEYS[jersey].colour if jersey and colour == WHITE else colour
            names.setdefault(
                row, Name(row, words + news * (words != "YOU"), plate, riders[row] == watched, jersey)
            )
    busy = field.saddled[watched] and field.wheel_by_wheel[watched]
    return list(names.values())[: _MOST_WITH_THE_BARS if busy else _MOST_NAMES]


def draw_names_on_the_road(tags: FieldTags, names: list[Name]) -> None:
    """The player's team is named on the right, and its rivals on the left."""
    for row, words, colour, watched, jersey in names:
        if words == "YOU":
            tags.player(row, words, colour, worn=jersey)
        else:
            if watched:
                tags.canvas.disc(WHITE, *xy(tags.places[row]), _RING, 2)
            tags.label(row, words, colour, 1 if colour == RED else -1, jersey)


def draw_names_beside(canvas: Canvas, box: FRect, places: Places, names: list[Name]) -> None:
    """In a column to the left of the box, each as level with its rider as the others allow."""
    inside = [name for name in names if box.y < places[name.row].imag < box.bottom - _FOOT]
    inside.sort(key=lambda name: places[name.row].imag)
    steps = _ROW * np.arange(len(inside))
    spare = places[[name.row for name in inside]].imag - steps
    ys = (np.maximum.accumulate(spare) + np.minimum.accumulate(spare[::-1])[::-1]) / 2 + steps
    ys = np.minimum(ys, box.bottom - _FOOT - _ROW - steps[::-1])
    for name, y in zip(inside, ys.tolist(), strict=True):
        place, first, right = complex(places[name.row]), name.watched, box.x - 10
        width = canvas.measure(name.words, 16 if first else 13, "head") + 20 + JERSEY_ROOM * bool(name.jersey)
        canvas.line(
            WHITE if first else name.colour, [(right - 4, y), (box.x + 6, y), xy(place - 7)], 1 + first
        )
        if first:
            canvas.disc(WHITE, *xy(place), _RING, 2)
            canvas.slab(right - width - 2, y - 12, width + 4, 24, WHITE if name.colour == RED else INK)
        height, size = (20, 16) if first else (18, 13)
        plate = FRect(right - width, y - height / 2, width, height)
        draw_tag(canvas, plate, name.words, size, name.colour, name.jersey)
