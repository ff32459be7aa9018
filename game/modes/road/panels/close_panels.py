"""The panels in the screen's corners, while the watched rider is ridden wheel by wheel."""

from collections.abc import Sequence

import numpy as np

from game.modes.road.reading.finishing import running_order
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.race import cockpit, profile_card
from game.race.cockpit import Cockpit
from game.race.corner_cues import corner_ahead, draw_corner_plate
from game.ui.layout import MARGIN, bottom_of
from game.ui.words import minutes, ordinal
from sim.bunch import road_tuning
from sim.core.events import Event
from sim.road import state, tuning
from sim.road.reading import Climb
from sim.road.view import FALLEN, RoadColumns
from sprites.canvas import Canvas
from sprites.jerseys import draw_jersey
from sprites.outline import grade_colour
from sprites.palette import INK, NAVY, RED, STEEL, WHITE, Colour
from sprites.road_gauges import GRIP_SIZE, LEGS_SIZE

WIDTH = profile_card.WIDTH
_TOWER_ROWS, _GROUP_ROWS, _ROW = 5, 4, 31
_CLIMB_SPANS_M = 1200.0, 3600.0, 12_000.0
_METRES_UNDER = 60.0  # a longer gap is given as a time


def draw_standing(
    canvas: Canvas,
    field: RoadColumns,
    rider: int,
    situation: Situation,
    route: Route,
    events: Sequence[Event],
    time_s: float,
) -> None:
    """His place in the race, and the groups around him, or in the last kilometre the running order."""
    order, finishes = running_order(field, events)
    if rider in order:
        riders = int(np.count_nonzero(field.status != state.CRASHED_OUT))
        cockpit.draw_position(
            canvas, 200, 13, order.index(rider) + 1, riders, _highlight(rider, situation.start_list)
        )
    if route.distance_m - field.distance_m[rider] < tuning.KITE_M:
        # Once there is a winner, the front of the race is the line, as he crossed it.
        front_m = route.distance_m if finishes else float(field.distance_m[order].max(initial=0))
        since_s = max(0.0, time_s - finishes[0].time_s) if finishes else 0.0
        _draw_order(canvas, field, rider, situation.start_list, order, len(finishes), front_m, since_s)
    else:
        _draw_groups(canvas, field, rider, situation)


def _highlight(watched: int, names: StartList) -> Colour:
    """Red is the player's team's, so a rival who is watched, such as the winner, has grey."""
    return RED if watched in names.own else STEEL


def _draw_order(
    canvas: Canvas,
    field: RoadColumns,
    watched: int,
    names: StartList,
    order: list[int],
    home: int,
    front_m: float,
    since_s: float,
) -> None:
    """A time is to the leader, who was at `front_m` `since_s` ago. Metres are to the first still racing."""
    places, x = list(range(min(_TOWER_ROWS, len(order)))), canvas.width - MARGIN - WIDTH
    if watched in order[_TOWER_ROWS:]:
        places[-1] = order.index(watched)
    for row, place in enumerate(places):
        rider, y = order[place], 30 + row * _ROW
        canvas.slab(x, y - 14, WIDTH, 28, _highlight(rider, names) if rider == watched else NAVY)
        canvas.text(str(place + 1), x + 24, y, 18, WHITE, "head", 0.5)
        names.draw_number(canvas, rider, x + 44, y)
        canvas.text(names.caption(field, rider), x + 83, y, 17, WHITE, "head", max_width=106)
        behind_m = max(0.0, field.distance_m[order[min(home, place)]] - field.distance_m[rider])
        speed_mps = max(3.0, field.speed_mps[rider])
        behind_s = since_s + (front_m - field.distance_m[rider]) / speed_mps
        if place < home:
            canvas.chip(ordinal(place + 1), x + 196, y, 46, WHITE, INK, 18, 13)
        elif behind_s * speed_mps > _METRES_UNDER:
            canvas.digits(f"+{minutes(behind_s)}", x + 238, y, 16, align=1)
        elif place > home:
            canvas.digits(f"{behind_m:.0f}", x + 224, y, 16, align=1)
            canvas.label("m", x + 227, y + 2, colour=WHITE)


def _draw_groups(canvas: Canvas, field: RoadColumns, watched: int, situation: Situation) -> None:
    """The front of the race, and the groups next to his. A small one is named after its best rider."""
    here, names, x = situation.group_of(watched), situation.start_list, canvas.width - MARGIN - WIDTH
    own = situation.group_or_main(watched)
    wanted = dict.fromkeys((own, 0, own - 1, own + 1, situation.main, own + 2))
    numbers = [number for number in wanted if 0 <= number < len(situation.groups)][:_GROUP_ROWS]
    for row, number in enumerate(sorted(numbers)):
        group, y = situation.groups[number], 30 + row * _ROW
        best = watched if number == here else int(group.riders[names.seedings[group.riders].argmin()])
        if group.size >= tuning.BUNCH_RIDERS or not group.seen:
            words = f"{situation.name_of(number).upper()}  ·  {group.size}"
        else:
            words = names.caption(field, best) + f"  +{group.size - 1}" * (group.size > 1)
        canvas.slab(x, y - 14, WIDTH, 28, RED if number == here else NAVY)
        canvas.text(words, x + 18, y, 17, WHITE, "head", max_width=156)
        for order, jersey in enumerate(names.jerseys_in(situation.numbers, number)):
            draw_jersey(canvas, jersey, x - 10 - 21 * order, y, 22)
        if number != here:
            canvas.digits(situation.gap_words(number, own), x + 238, y, 17, align=1)
        elif group.size > 1:
            behind_m = group.front_m - field.distance_m[watched]
            canvas.label(f"{behind_m:.0f} m back" if behind_m >= 2 else "in front", x + 238, y + 1, 1, WHITE)


def draw_gauges(canvas: Canvas, field: RoadColumns, rider: int, names: StartList, route: Route) -> None:
    """His legs and shelter, if they are known. Opposite are his grip and the next corner, or the climb."""
    at_m, x, y = float(field.distance_m[rider]), canvas.width - MARGIN - WIDTH, bottom_of(canvas)
    climb, feels = route.climb_at(at_m), bool(field.cp_w[rider])
    climbing = climb is not None and route.stretch_at(at_m).grade > 0
    if climb and climbing:
        _draw_climb(canvas, x, y - profile_card.HEIGHT, route, climb, at_m)
    if not feels:
        return
    you, top = cockpit_of(field, rider, names), y - LEGS_SIZE[1]
    cockpit.draw_legs(canvas, MARGIN, top, you)
    following, boxed = bool(field.following[rider]), bool(field.boxed[rider])
    cockpit.draw_shelter(canvas, MARGIN, top - 36, max(0.0, 1 - field.draft[rider]), following, boxed)
    if not climbing:
        cockpit.draw_grip(canvas, x, y - GRIP_SIZE[1], you)
    if ahead := corner_ahead(route.corners, you):
        draw_corner_plate(canvas, x, y - (profile_card.HEIGHT if climbing else GRIP_SIZE[1]), ahead)


def cockpit_of(field: RoadColumns, rider: int, names: StartList) -> Cockpit:
    figures = {name: float(getattr(field, name)[rider]) for name in Cockpit._fields if name in field._fields}
    if field.following[rider]:  # the wheel sets his effort, so his rung is the one that he is nearest to
        intensity = field.power_w[rider] / field.cp_w[rider]
        figures["rung"] = float(np.abs(np.subtract(road_tuning.EFFORTS, intensity)).argmin())
    return Cockpit(
        **figures,
        reserve=field.reserve_j[rider] / names.full_reserves_j[rider],
        braking=max(0.0, -field.grip_along[rider]),
        fallen=field.wheel_by_wheel[rider] == FALLEN,
        finish_s=field.status[rider] == state.FINISHED,
    )


def _draw_climb(canvas: Canvas, x: float, y: float, route: Route, climb: Climb, at_m: float) -> None:
    """What is left of it. The span shortens as he nears the top."""
    left_m, length_m = climb.to_m - at_m, climb.to_m - climb.from_m
    shown_m = min(length_m, next((each for each in _CLIMB_SPANS_M if left_m <= each), length_m))
    profile_card.draw_profile(canvas, x, y, route.outline, (climb.to_m - shown_m, climb.to_m), at_m)
    profile_card.draw_distance_left(canvas, x, y, left_m, "TO THE TOP")
    grade = route.stretch_at(at_m).grade
    canvas.chip(f"{grade:.0%}", x + WIDTH - 62, y + 22, 48, grade_colour(grade), INK, 24, 18)
