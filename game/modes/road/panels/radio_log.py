"""The radio's card: the orders that were last heard of, what has become of each, and why."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.road.reading.route import Route
from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.order_words import FATES, order_words, reason_words, setback_words
from game.ui.words import capitalised
from sim.road.orders import Fate, Report
from sprites.canvas import Canvas
from sprites.palette import AMBER, MIST, WHITE

_ROW = 21


def draw_radio_log(
    canvas: Canvas, box: FRect, reports: Sequence[Report], start_list: StartList, route: Route
) -> None:
    """An order to several riders is counted by fate. Under it goes the last reason why one is not obeying."""
    canvas.panel(box, "RADIO", "" if reports else "No orders yet")
    y, last_y = box.y + 40, box.bottom - 16
    for row, latest in enumerate(standing_of(reports)):
        if y > last_y:
            return
        name = start_list.surnames[start_list.own[latest[0].rider]]
        to, right = name if len(latest) == 1 else f"{len(latest)} riders", box.right - 14
        fates = _fates_in(latest)
        for fate, (words, colour) in reversed(FATES.items()):
            count = fates.count(fate)
            if count and right > box.centerx:
                shown = words if count == len(latest) else f"{count} {words.lower()}"
                right -= canvas.text(shown, right, y, 14, colour, "bold", 1) + 8
        words = "Team" if latest[0].order.doctrine else to
        words += f": {order_words(latest[0].order, start_list, route)}"
        canvas.text(words, box.x + 14, y, 15, MIST if row else WHITE, max_width=max(40, right - box.x - 14))
        y += _ROW
        setbacks = [setback_words(report, start_list) for report in latest if report.is_a_setback]
        why = setbacks[-1] if setbacks else "" if row else capitalised(reason_words(latest[-1], start_list))
        if why and y <= last_y:
            canvas.text(why, box.x + 24, y - 2, 14, AMBER if setbacks else MIST, max_width=box.width - 38)
            y += _ROW


def standing_of(reports: Sequence[Report]) -> list[list[Report]]:
    """Each rider's last report of each order, with the latest news first.

    Chasers tire and recover by turns all day, so an order moves up only for a fate that is new to it.
    """
    orders: dict[int, dict[int, Report]] = {}
    told: set[tuple[int, Fate]] = set()
    for report in reports:
        number, fate = report.number, report.fate
        is_news = (number, fate) not in told and report.reason != "replaced"
        is_the_teams = report.order.doctrine and fate in ("held-up", "under-way", "ended")
        riders = orders.pop(number, {}) if is_news else orders[number]
        orders[number] = ({} if is_the_teams else riders) | {report.rider: report}
        told.add((number, fate))
    return [list(riders.values()) for riders in reversed(orders.values())]


def _fates_in(latest: Sequence[Report]) -> list[Fate]:
    """Once an order is being carried out, whoever has heard it is under way too, unless it is to attack."""
    obeys = not latest[0].order.zone and any(report.fate in ("held-up", "under-way") for report in latest)
    return ["under-way" if obeys and report.fate == "heard" else report.fate for report in latest]
