"""The cards of a road race in ticks: the team, a group, the feed and a rider's legs."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.road.news.story import News
from game.modes.road.reading.situation import Situation
from game.modes.road.wording.day_form import NORMAL, form_words
from game.modes.road.wording.race_words import km_words
from game.ui.layout import rows
from game.ui.words import minutes
from sim.bunch import road_tuning
from sim.road import state, tuning
from sim.road.view import RoadColumns
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, CYAN, GREEN, INK, MIST, SLATE, VIOLET, WHITE, Colour

_FEELING_COLOURS = (AMBER, AMBER, WHITE, GREEN, GREEN)
_STATUSES = {state.STOPPED: "Stopped", state.FINISHED: "Finished", state.CRASHED_OUT: "Abandoned"}
_DOING = {state.PULL: "pulls", state.ATTACK: "attacks", state.FOLLOW: "follows", state.DROP_BACK: "sits up"}
_ROW = 21
_MOST_SHELTER = 1 - tuning.DEEP_IN_THE_BUNCH


def draw_team(canvas: Canvas, box: FRect, field: RoadColumns, situation: Situation, watched: int) -> None:
    start_list = situation.start_list
    canvas.panel(box, "YOUR TEAM", form_words(field, start_list, watched) or "Legs, and group")
    height = min(_ROW, (box.height - 36) / len(start_list.own))
    here = situation.group_or_main(watched)
    for rider, y in rows(start_list.own, box.y + 31, height):
        status, group = int(field.status[rider]), situation.group_of(rider)
        doing = _DOING.get(int(field.mode[rider]), "")
        if group is None:
            where, doing = _STATUSES.get(status, ""), ""
        elif group > max(here, situation.main) and not situation.finished:  # as the bar of gaps has it
            where = situation.gap_words(group, here)
        else:
            where = situation.name_of(group)
        if rider == watched:
            canvas.rect(SLATE, box.x + 6, y - height / 2, box.width - 12, height)
        start_list.draw_number(canvas, rider, box.x + 10, y)
        width = canvas.text(start_list.surnames[rider], box.x + 48, y, 15, WHITE, "bold", max_width=72)
        if doing or field.role[rider] == state.LEADER:
            canvas.text(doing or "LEADER", box.x + 53 + width, y + 1, 11, AMBER if doing else MIST)
        feeling = int(field.feeling[rider]) if status <= state.STOPPED else None
        if feeling is not None:
            _draw_form(canvas, int(field.day_form[rider]), box.x + 163, y)
        if feeling == 0:
            canvas.chip("Empty", box.x + 173, y, 60, AMBER, INK, 16)
        elif feeling is not None:
            canvas.text(
                state.FEELINGS[feeling].capitalize(),
                box.x + 176,
                y,
                14,
                _FEELING_COLOURS[feeling],
                max_width=72,
            )
        canvas.text(where, box.right - 12, y, 14, WHITE if rider == watched else MIST, align=1, max_width=68)


def draw_group(canvas: Canvas, box: FRect, situation: Situation, watched: int) -> None:
    """The best-known riders in the watched rider's group, or in a stage race the best placed."""
    start_list, number = situation.start_list, situation.group_of(watched)
    if number is None:
        canvas.panel(box, "NO GROUP")
        return
    group, overall = situation.groups[number], bool(start_list.jerseys)
    canvas.panel(box, situation.name_of(number).upper(), "Overall" if overall else "Seeded")
    standing = start_list.behind_s if overall else start_list.seedings
    riders = group.riders[standing[group.riders].argsort()][: int((box.height - 36) // _ROW)]
    for rider, y in rows(riders.tolist(), box.y + 31.5, _ROW):
        start_list.draw_number(canvas, rider, box.x + 10, y)
        canvas.text(start_list.surnames[rider], box.x + 48, y, 15, WHITE, max_width=box.width - 114)
        words = f"+{minutes(standing[rider])}" if overall else str(standing[rider])
        canvas.text(words if standing[rider] else "Leads", box.right - 16, y, 14, MIST, align=1)


def draw_feed(canvas: Canvas, box: FRect, news: Sequence[News], distance_m: float) -> None:
    canvas.panel(box)
    for row, item in enumerate(news[: -int((box.height - 8) // _ROW) - 1 : -1]):
        y, to_go = box.y + 17 + row * _ROW, km_words(distance_m - item.distance_m)
        canvas.text(to_go, box.x + 56, y, 14, MIST if row else AMBER, "head", 1)
        canvas.text(item.text, box.x + 64, y, 15, MIST if row else WHITE, max_width=box.width - 76)


def draw_legs(canvas: Canvas, box: FRect, field: RoadColumns, rider: int, full_j: float, place: str) -> None:
    """A rider's speed, power and gauges. `full_j` is his whole reserve."""
    canvas.panel(box)
    power_w, over = field.power_w[rider], field.power_w[rider] > 1.02 * field.cp_w[rider]
    canvas.digits(f"{3.6 * field.speed_mps[rider]:.0f}", box.x + 58, box.y + 25, 32, align=1)
    canvas.label("km/h", box.x + 63, box.y + 31)
    canvas.digits(f"{power_w:.0f}", box.x + 66, box.y + 56, 24, AMBER if over else WHITE, 1)
    canvas.label("W", box.x + 71, box.y + 59)
    canvas.text(place, box.x + 14, box.bottom - 17, 16, WHITE, "head", max_width=90)
    reserve = field.reserve_j[rider] / full_j
    gauges: list[tuple[str, float, float, Colour]] = [
        ("EFFORT", power_w / max(1.0, field.cp_w[rider]), 1.5, AMBER if over else AZURE),
        ("RESERVE", reserve, 1, GREEN if reserve > road_tuning.BACK_FROM_EMPTY else AMBER),
        ("FUEL", field.glycogen[rider], 1, VIOLET),
        ("SHELTER", max(0.0, 1 - field.draft[rider]), _MOST_SHELTER, CYAN),
    ]
    left, width = box.x + 166, box.width - 222
    for row, (name, value, most, colour) in enumerate(gauges):
        y = box.y + 19 + row * (box.height - 36) / 3
        canvas.label(name, box.x + 112, y)
        canvas.bar(left, y - 5, width, 10, value / most, colour)
        canvas.digits(f"{100 * value:.0f}", box.right - 24, y, 16, align=1)
        canvas.label("%", box.right - 12, y + 1, 1)
    canvas.rect(WHITE, left + width / gauges[0][2] - 1, box.y + 11, 2, 16)  # what he can hold


def _draw_form(canvas: Canvas, grade: int, x: float, y: float) -> None:
    """One or two arrowheads, up for good legs and down for bad, about this point. Normal legs are a dash."""
    if grade == NORMAL:
        canvas.rect(MIST, x - 4, y - 1, 8, 2)
    elif grade:
        count, way = abs(grade - NORMAL), 1 if grade > NORMAL else -1
        for step in range(count):
            middle = y + 7 * (step - (count - 1) / 2)
            points = [(x - 5, middle + 3 * way), (x + 5, middle + 3 * way), (x, middle - 3 * way)]
            canvas.poly(GREEN if way > 0 else AMBER, points)
