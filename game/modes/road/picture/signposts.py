"""The groups and landmarks on the relief, and pointers to the groups that are out of sight."""

import math
from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import KnownGroup, Situation
from game.modes.road.wording.line_words import colour_of, line_noun
from game.race.tags import TagRoom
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
_TOP_PANELS_END = 74  # the distance, the gaps and the wind are above this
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

    def draw_landmarks(
        self, canvas: Canvas, camera: Camera, road: Roadway, taken: Sequence[FRect] = ()
    ) -> list[FRect]:
        """Only those near along the road, which on laps are this lap's. Returns their labels' boxes."""
        near = np.flatnonzero(np.abs(self._posts_m - camera.distance_m) < 600 / camera.zoom)
        labels: list[FRect] = []
        if not len(near):
            return labels
        for index, place in zip(near, _see(canvas, camera, road, self._posts_m[near]).tolist(), strict=True):
            (_, words, colour), (x, y) = self._posts[index], xy(place)
            width = canvas.measure(words, 13, "head") + 20
            label = clear_of(FRect(x - 22 - width, y - 9, width, 18), [*taken, *labels], -1)
            if label.top < _TOP_PANELS_END or not _is_well_inside(canvas, place, x - label.x):
                continue
            canvas.rect(colour, label.right - 4, y - 1, x - label.right + 4, 2)
            canvas.disc(INK, x, y, 5.5)
            canvas.disc(WHITE, x, y, 3.5)
            canvas.chip(words, label.x, y, width, colour, ink_on(colour), 18, 13)
            labels.append(label)
        return labels


def draw_groups(
    canvas: Canvas,
    camera: Camera,
    road: Roadway,
    situation: Situation,
    distances_m: Floats,
    watched: int,
    caption: str | None,
    landmarks: Signposts | None = None,
) -> None:
    """Over the relief, `caption` names the watched rider. Without it there are only pointers.

    `distances_m` has each rider's, which move between the times that the situation is read.
    `landmarks` are drawn beneath the groups, with their labels clear of them.
    """
    groups, here = situation.groups, situation.group_of(watched)
    if not groups or (here is None and not caption):
        if landmarks:
            landmarks.draw_landmarks(canvas, camera, road)
        return
    ours = situation.group_or_main(watched)
    wanted = (
        (ours, 0, situation.main, ours - 1, ours + 1, *range(_MOST_GROUPS))
        if caption
        else groups_to_point_to(groups, ours)
    )
    numbers = [number for number in dict.fromkeys(wanted) if 0 <= number < len(groups)]
    # Seen from the road, a group ahead is its last rider.
    ends = [groups[number].riders[-1 if number < ours and not caption else 0] for number in numbers]
    at_m = distances_m[[*ends, watched]]
    at_m = np.where(np.isfinite(at_m), np.minimum(at_m, road.length_m), 0)  # a report may pass the line
    seen = _see(canvas, camera, road, np.append(at_m, camera.distance_m + _BOTH_WAYS / camera.zoom)).tolist()
    *places, own_place = seen[: len(at_m)]
    stage = FRect(370, 132, canvas.width - 690, canvas.height - HINT_BAR_HEIGHT - 260)
    near_stage = stage.inflate(60, 50).move_to(bottom=stage.bottom)  # any lower, and cards would hide a tag
    sight = near_stage if caption else FRect(0, 0, canvas.width, canvas.height - HINT_BAR_HEIGHT)
    room = TagRoom(canvas, 11)
    unseen: tuple[list[Sign], list[Sign]] = [], []  # ahead and behind
    if caption:
        if here is not None:
            places[0] = own_place
        places = discs_apart(places, [number - ours for number in numbers], [groups[n].size for n in numbers])
        worn = []
        for number, place in zip(numbers, places, strict=True):
            width = 2 * disc_radius(groups[number].size)
            room.boxes.append(FRect(0, 0, width, width).move_to(center=xy(place)))
            if jerseys := situation.start_list.jerseys_in(situation.numbers, number):
                box = FRect(0, 0, _JERSEY_STEP * len(jerseys) + 4, 22).move_to(midright=xy(place - width / 2))
                room.boxes.append(box)
                worn.append((box, jerseys))
        if landmarks:
            room.boxes += landmarks.draw_landmarks(canvas, camera, road, room.boxes)
        for number, place in zip(numbers, places, strict=True):
            _draw_group(canvas, place, groups[number], number == here)
        for box, jerseys in worn:
            _draw_jerseys(canvas, box, jerseys)
        if here is None:
            canvas.disc(RED, *xy(own_place), 7)
        if caption == "YOU":
            room.tag_player(own_place + 3, 1, caption, RED)
        else:
            room.tag(own_place, 1, caption, RED)
    named = list(zip(numbers, places, at_m.tolist(), strict=False))[:_MOST_NAMED]
    for number, place, group_m in sorted(named, key=lambda each: abs(each[0] - ours)):
        if number == here:
            continue
        words = f"{situation.name_of(number).upper()}  {situation.gap_words(number, ours)}"
        colour = WHITE if groups[number].seen else AMBER
        if not (sight.collidepoint(xy(place)) and abs(group_m - at_m[-1]) * camera.zoom < 2 * _TRACED[-1]):
            unseen[bool(group_m < at_m[-1])].append((words, colour))
        elif caption:
            room.tag(place, 1, words if number != ours else situation.name_of(number).upper(), colour)
    for signs, first in zip(unseen, (len(at_m), len(at_m) + len(_TRACED)), strict=True):
        if signs:
            _point(room, seen[first : first + len(_TRACED)], stage, _ASIDE[not caption], signs)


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


def clear_of(box: FRect, taken: Sequence[FRect], way: complex) -> FRect:
    """The box, moved in the direction `way` until it is a little apart from all that are taken."""
    while box.inflate(4, 4).collidelist(taken) >= 0:
        box = box.move(xy(2 * way))
    return box


def _see(canvas: Canvas, camera: Camera, road: Roadway, distances_m: Floats) -> Places:
    return np.asarray(camera.see(canvas, road.read(road.places, distances_m), road.height(distances_m)))


def _is_well_inside(canvas: Canvas, place: complex, left: float) -> bool:
    return left < place.real < canvas.width - 12 and 8 < place.imag < canvas.height - 8


def _draw_group(canvas: Canvas, place: complex, group: KnownGroup, watched: bool) -> None:
    if _is_well_inside(canvas, place, 12):
        canvas.still(_disc, (place.real - 18, place.imag - 18, 36, 36), group.size, group.seen, watched)


def _draw_jerseys(canvas: Canvas, box: FRect, jerseys: tuple[str, ...]) -> None:
    """Those that are in a group, to the left of its disc."""
    for slot, jersey in enumerate(jerseys, 1):
        draw_jersey(canvas, jersey, box.right - _JERSEY_STEP * slot + 7, box.centery, 22)


def _disc(canvas: Canvas, x: float, y: float, riders: int, seen: bool, watched: bool) -> None:
    """With the number of a group's riders, and ringed in amber if it is only reported."""
    canvas.disc(WHITE if seen else AMBER, x + 18, y + 18, disc_radius(riders))
    canvas.disc(RED if watched else NAVY, x + 18, y + 18, disc_radius(riders) - 2)
    canvas.text(str(riders), x + 18, y + 18, 13, WHITE, "head", 0.5)


def _point(room: TagRoom, traced: list[complex], stage: FRect, aside: float, signs: list[Sign]) -> None:
    """Beside the place where the road towards these groups leaves the stage. The nearest comes first."""
    canvas = room.canvas
    last = next((at for at, place in enumerate(traced) if at and not stage.collidepoint(xy(place))), -1)
    inside, outside = traced[last - 1], traced[last]
    way = (outside - traced[0]) / (abs(outside - traced[0]) or 1)
    edge = FRect(xy(outside), (0, 0)).clamp(stage)
    x = inside.real + (edge.y - inside.imag) / ((outside - inside).imag or 1) * (outside - inside).real
    x = edge.x if edge.y == outside.imag else min(max(x, stage.x), stage.right)
    for row, (words, colour) in enumerate(signs[::-1]):
        width = canvas.measure(words, 14, "head") // 12 * 12 + 52  # so that its plate is seldom new
        left, y = min(x + aside, stage.right + 44 - width), edge.y + math.copysign(26 * row, -way.imag)
        box = clear_of(FRect(left, y - 11, width, 22), room.boxes, math.copysign(1, -way.imag) * 1j)
        room.boxes.append(box)
        y = box.centery
        canvas.slab(left, y - 11, width, 22, colour)
        canvas.arrow(INK, xy(complex(left + 17, y) - 8 * way), xy(complex(left + 17, y) + 8 * way), 3)
        canvas.text(words, left + 31, y, 14, INK, "head")
