"""The groups and landmarks on the relief, and pointers to the groups that are out of sight."""

import math
from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.road.line_words import colour_of, line_noun
from game.modes.road.route import Route
from game.modes.road.situation import KnownGroup, Situation
from game.race.tags import TagRoom
from game.ui.words import minutes
from sim.road import tuning
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.jerseys import draw_jersey
from sprites.palette import AMBER, INK, NAVY, RED, VIOLET, WHITE, Colour, ink_on
from sprites.pen import xy
from sprites.world.arrays import Floats, Places
from sprites.world.camera import Camera
from sprites.world.road import Roadway

_MOST_GROUPS, _MOST_NAMED = 12, 4
_TRACED = np.linspace(0, 1100, 40)  # layout units of road, towards a group that is out of sight
_BOTH_WAYS = np.concatenate([_TRACED, -_TRACED])
_ASIDE = 24, 190  # of a pointer from the road, on the relief and in the world
_JERSEY_STEP = 21
_POSTS_KM = (1, 3, 5, *range(10, 1000, 10))

Sign = tuple[str, Colour]


class Signposts:
    def __init__(self, route: Route) -> None:
        end_m = route.distance_m
        posts = [(end_m - 1000 * km, f"{km} KM", RED if km == 1 else NAVY) for km in _POSTS_KM]
        for feature in route.features:
            climb = "climb" in feature.noun
            at_m, words = (
                (feature.to_m, f"Top of {feature.noun}") if climb else (feature.from_m, feature.noun)
            )
            posts = [post for post in posts if abs(post[0] - at_m) > 400]
            if at_m < end_m - 400:
                posts.append((at_m, words.upper(), AMBER if climb else VIOLET))
        for line in route.lines:
            posts = [post for post in posts if abs(post[0] - line.at_m) > 400]
            posts.append((line.at_m, line_noun(line).upper(), colour_of(line)))
        self._posts = [
            (0.0, "START", WHITE),
            *(post for post in posts if post[0] > 500),
            (end_m, "FINISH", WHITE),
        ]
        self._posts_m = np.array([post[0] for post in self._posts])

    def draw_landmarks(self, canvas: Canvas, camera: Camera, road: Roadway) -> None:
        """Only those near along the road, which on laps are this lap's."""
        near = np.flatnonzero(np.abs(self._posts_m - camera.distance_m) < 600 / camera.zoom)
        if not len(near):
            return
        for index, place in zip(near, _see(canvas, camera, road, self._posts_m[near]).tolist(), strict=True):
            (_, words, colour), (x, y) = self._posts[index], xy(place)
            width = canvas.measure(words, 13, "head") + 20
            if not _is_well_inside(canvas, place, width + 22):
                continue
            canvas.rect(colour, x - 26, y - 1, 26, 2)
            canvas.disc(INK, x, y, 5.5)
            canvas.disc(WHITE, x, y, 3.5)
            canvas.chip(words, x - 22 - width, y, width, colour, ink_on(colour), 18, 13)


def draw_groups(
    canvas: Canvas,
    camera: Camera,
    road: Roadway,
    situation: Situation,
    distances_m: Floats,
    watched: int,
    caption: str | None,
) -> None:
    """Over the relief, `caption` names the watched rider. Without it there are only pointers.

    `distances_m` has each rider's, which move between the times that the situation is read.
    """
    groups, here = situation.groups, situation.group_of(watched)
    if not groups or (here is None and not caption):
        return
    ours = situation.main if here is None else here
    wanted = (
        (ours, 0, situation.main, ours - 1, ours + 1, *range(_MOST_GROUPS))
        if caption
        else groups_to_point_to(groups, ours)
    )
    numbers = [number for number in dict.fromkeys(wanted) if 0 <= number < len(groups)]
    # Seen from the road, a group ahead is its last rider.
    ends = [groups[number].riders[-1 if number < ours and not caption else 0] for number in numbers]
    at_m = np.nan_to_num(np.append(distances_m[ends], distances_m[watched]), posinf=0, neginf=0)
    at_m = np.minimum(at_m, road.length_m)  # a report may run on past the line
    seen = _see(canvas, camera, road, np.append(at_m, camera.distance_m + _BOTH_WAYS / camera.zoom)).tolist()
    *places, own_place = seen[: len(at_m)]
    stage = FRect(370, 132, canvas.width - 690, canvas.height - HINT_BAR_HEIGHT - 260)
    sight = stage.inflate(60, 100) if caption else FRect(0, 0, canvas.width, canvas.height - HINT_BAR_HEIGHT)
    room = TagRoom(canvas, 11)
    unseen: tuple[list[Sign], list[Sign]] = [], []  # ahead and behind
    if caption:
        if here is not None:
            places[0] = own_place
        places = discs_apart(places, [number - ours for number in numbers], [groups[n].size for n in numbers])
        for number, place in zip(numbers, places, strict=True):
            _draw_group(canvas, place, groups[number], number == here)
            width = 2 * disc_radius(groups[number].size)
            room.boxes.append(FRect(0, 0, width, width).move_to(center=xy(place)))
            if jerseys := situation.start_list.jerseys_in(situation.numbers, number):
                room.boxes.append(_draw_jerseys(canvas, place - width / 2, jerseys))
        if here is None:
            canvas.disc(RED, *xy(own_place), 7)
        room.tag_player(own_place + 3, 1, caption, RED) if caption == "YOU" else room.tag(
            own_place, 1, caption, RED
        )
    named = list(zip(numbers, places, at_m.tolist(), strict=False))[:_MOST_NAMED]
    for number, place, group_m in sorted(named, key=lambda each: abs(each[0] - ours)):
        if number == here:
            continue
        gap_s = situation.gap_s(number, ours)
        words = f"{situation.name_of(number).upper()}  {'−' if gap_s >= 0 else '+'}{minutes(abs(gap_s))}"
        colour = WHITE if groups[number].seen else AMBER
        if not (sight.collidepoint(xy(place)) and abs(group_m - at_m[-1]) * camera.zoom < 2 * _TRACED[-1]):
            unseen[bool(group_m < at_m[-1])].append((words, colour))
        elif caption:
            room.tag(place, 1, words if number != ours else situation.name_of(number).upper(), colour)
    for signs, first in zip(unseen, (len(at_m), len(at_m) + len(_TRACED)), strict=True):
        if signs:
            _point(canvas, seen[first : first + len(_TRACED)], stage, _ASIDE[not caption], signs)


def groups_to_point_to(groups: Sequence[KnownGroup], ours: int) -> tuple[int, ...]:
    """From the road: the next ahead and the next behind, unless that is only stragglers from a bunch."""
    behind = groups[ours + 1].size if ours + 1 < len(groups) else 0
    return (ours - 1,) if behind < tuning.BUNCH_RIDERS <= groups[ours].size else (ours - 1, ours + 1)


def disc_radius(riders: int) -> float:
    """With its ring."""
    return 9.5 + 1.4 * math.log(riders)


def discs_apart(places: Sequence[complex], behind: Sequence[int], sizes: Sequence[int]) -> list[complex]:
    """Where to draw each group's disc so that none overlap. `behind` counts groups back from the first.

    The first keeps its place. The others give way from it, nearest first, so they keep their order.
    """
    settled: dict[int, complex] = {}
    for at in sorted(range(len(places)), key=lambda at: abs(behind[at])):
        place, away = places[at], places[at] - places[0]
        way = away / abs(away) if abs(away) > 0.5 else math.copysign(1, behind[at]) * 1j
        radius = disc_radius(sizes[at]) + 1
        while any(
            abs(place - taken) < radius + disc_radius(sizes[other]) for other, taken in settled.items()
        ):
            place += way
        settled[at] = place
    return [settled[at] for at in range(len(places))]


def _see(canvas: Canvas, camera: Camera, road: Roadway, distances_m: Floats) -> Places:
    return np.asarray(camera.see(canvas, road.read(road.places, distances_m), road.height(distances_m)))


def _is_well_inside(canvas: Canvas, place: complex, left: float) -> bool:
    return left < place.real < canvas.width - 12 and 8 < place.imag < canvas.height - 8


def _draw_group(canvas: Canvas, place: complex, group: KnownGroup, watched: bool) -> None:
    if _is_well_inside(canvas, place, 12):
        canvas.still(_disc, (place.real - 18, place.imag - 18, 36, 36), group.size, group.seen, watched)


def _draw_jerseys(canvas: Canvas, right: complex, jerseys: tuple[str, ...]) -> FRect:
    """Those that are in a group, to the left of its disc. Returns the room that they take."""
    box = FRect(0, 0, _JERSEY_STEP * len(jerseys) + 4, 22).move_to(midright=xy(right))
    for slot, jersey in enumerate(jerseys, 1):
        draw_jersey(canvas, jersey, box.right - _JERSEY_STEP * slot + 7, box.centery, 22)
    return box


def _disc(canvas: Canvas, x: float, y: float, riders: int, seen: bool, watched: bool) -> None:
    """With the number of a group's riders, and ringed in amber if it is only reported."""
    canvas.disc(WHITE if seen else AMBER, x + 18, y + 18, disc_radius(riders))
    canvas.disc(RED if watched else NAVY, x + 18, y + 18, disc_radius(riders) - 2)
    canvas.text(str(riders), x + 18, y + 18, 13, WHITE, "head", 0.5)


def _point(canvas: Canvas, traced: list[complex], stage: FRect, aside: float, signs: list[Sign]) -> None:
    """Beside the place where the road towards these groups leaves the stage. The nearest comes first."""
    last = next((at for at, place in enumerate(traced) if at and not stage.collidepoint(xy(place))), -1)
    inside, outside = traced[last - 1], traced[last]
    way = (outside - traced[0]) / (abs(outside - traced[0]) or 1)
    edge = FRect(xy(outside), (0, 0)).clamp(stage)
    x = inside.real + (edge.y - inside.imag) / ((outside - inside).imag or 1) * (outside - inside).real
    x = edge.x if edge.y == outside.imag else min(max(x, stage.x), stage.right)
    for row, (words, colour) in enumerate(signs[::-1]):
        width = canvas.measure(words, 14, "head") // 12 * 12 + 52  # so that its plate is seldom new
        left, y = min(x + aside, stage.right + 44 - width), edge.y + math.copysign(26 * row, -way.imag)
        canvas.slab(left, y - 11, width, 22, colour)
        canvas.arrow(INK, xy(complex(left + 17, y) - 8 * way), xy(complex(left + 17, y) + 8 * way), 3)
        canvas.text(words, left + 31, y, 14, INK, "head")
