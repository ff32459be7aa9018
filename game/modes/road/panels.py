"""The cards of a road race in ticks: the team, a group, the feed, the radio and a rider's legs."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.road.route import Route
from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.modes.road.story import News
from game.modes.road.words import FATES, km_words, order_words
from game.ui.layout import rows
from game.ui.words import minutes
from sim.bunch import road_tuning
from sim.road import state, tuning
from sim.road.orders import Report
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
    canvas.panel(box, "YOUR TEAM", "Legs, and group")
    height = min(_ROW, (box.height - 36) / len(start_list.own))
    for rider, y in rows(start_list.own, box.y + 31, height):
        status, group = int(field.status[rider]), situation.group_of(rider)
        if group is None:
            where, doing = _STATUSES.get(status, ""), ""
        elif group > situation.main and not situation.finished:
            where, doing = f"+{minutes(situation.behind_main_s(group))}", ""
        else:
            where, doing = situation.name_of(group), _DOING.get(int(field.mode[rider]), "")
        if rider == watched:
            canvas.rect(SLATE, box.x + 6, y - height / 2, box.width - 12, height)
        start_list.draw_number(canvas, rider, box.x + 10, y)
        width = canvas.text(start_list.surnames[rider], box.x + 48, y, 15, WHITE, "bold", max_width=72)
        if doing or field.role[rider] == state.LEADER:
            canvas.text(doing or "LEADER", box.x + 53 + width, y + 1, 11, AMBER if doing else MIST)
        feeling = int(field.feeling[rider]) if status <= state.STOPPED else None
        if feeling == 0:
            canvas.chip("Empty", box.x + 162, y, 60, AMBER, INK, 16)
        elif feeling is not None:
            canvas.text(state.FEELINGS[feeling].capitalize(), box.x + 166, y, 14, _FEELING_COLOURS[feeling])
        canvas.text(where, box.right - 12, y, 14, WHITE if rider == watched else MIST, align=1)


def draw_group(canvas: Canvas, box: FRect, situation: Situation, watched: int) -> None:
    """The best-known riders in the watched rider's group."""
    start_list, number = situation.start_list, situation.group_of(watched)
    if number is None:
        canvas.panel(box, "NO GROUP")
        return
    canvas.panel(box, situation.name_of(number).upper(), "Seeded")
    group = situation.groups[number]
    riders = group.riders[start_list.seedings[group.riders].argsort()][: int((box.height - 36) // _ROW)]
    for rider, y in rows(riders.tolist(), box.y + 31.5, _ROW):
        start_list.draw_number(canvas, rider, box.x + 10, y)
        canvas.text(start_list.surnames[rider], box.x + 48, y, 15, WHITE, max_width=box.width - 100)
        canvas.text(str(start_list.seedings[rider]), box.right - 16, y, 14, MIST, align=1)


def draw_feed(canvas: Canvas, box: FRect, news: Sequence[News], distance_m: float) -> None:
    canvas.panel(box)
    for row, item in enumerate(news[: -int((box.height - 8) // _ROW) - 1 : -1]):
        y, to_go = box.y + 17 + row * _ROW, km_words(distance_m - item.distance_m)
        canvas.text(to_go, box.x + 56, y, 14, MIST if row else AMBER, "head", 1)
        canvas.text(item.text, box.x + 64, y, 15, MIST if row else WHITE, max_width=box.width - 76)


def draw_radio_log(
    canvas: Canvas, box: FRect, reports: Sequence[Report], start_list: StartList, route: Route
) -> None:
    """The latest orders, each with what has become of it. One to several riders is counted by fate."""
    canvas.panel(box, "RADIO", "" if reports else "No orders yet")
    orders: dict[int, dict[int, Report]] = {}
    for report in reports:
        orders.setdefault(report.number, {})[report.rider] = report
    for row, number in enumerate(sorted(orders, reverse=True)[: int((box.height - 32) // _ROW)]):
        latest, y = list(orders[number].values()), box.y + 40 + row * _ROW
        name = start_list.surnames[start_list.own[latest[0].rider]]
        to, right = name if len(latest) == 1 else f"{len(latest)} riders", box.right - 14
        for fate, (words, colour) in reversed(FATES.items()):
            if count := sum(report.fate == fate for report in latest):
                shown = words if count == len(latest) else f"{count} {words.lower()}"
                right -= canvas.text(shown, right, y, 14, colour, "bold", 1) + 8
        words = f"{to}: {order_words(latest[0].order, start_list, route)}"
        canvas.text(words, box.x + 14, y, 15, MIST if row else WHITE, max_width=max(40, right - box.x - 14))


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
