"""A lane race's panels: the clock, everyone's energy, the map, and the watched rider's own figures."""

from collections.abc import Sequence

from game.modes.lanes.picture import kits_of
from game.modes.lanes.reading import running_order
from game.race.marks import draw_to_go
from game.ui.layout import bottom_of, rows
from game.ui.words import capitalised, distance_words, minutes, ordinal
from sim.lanes.rules import MOST_DRAFT, LaneSetup, speed_to_hold
from sim.lanes.view import LaneColumns
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, CYAN, GREEN, INK, MIST, NAVY, RED, SLATE, WHITE, ink_on
from sprites.world.arrays import Floats

WIDTH = 264
_DASHBOARD_HEIGHT = 268
_ORDERED, _NOT_ORDERED = (AMBER, INK), (SLATE, MIST)  # a chip's fill and ink
_MOST_ROWS = 20
_MAP_M = 60.0  # either side of the watched rider


def draw_board(canvas: Canvas, to_go_m: float, time_s: float) -> None:
    canvas.slab(16, 16, WIDTH, 56)
    draw_to_go(canvas, to_go_m, 172, 10_000)
    canvas.digits(minutes(time_s), 16 + WIDTH - 14, 44, 22, align=1)


def draw_tower(
    canvas: Canvas, setup: LaneSetup, names: Sequence[str], field: LaneColumns, watched: int
) -> None:
    order, kits = running_order(field), kits_of(setup)
    places = list(range(min(_MOST_ROWS, len(order))))
    if watched in order[_MOST_ROWS:]:
        places[-1] = order.index(watched)
    height = min(31, (canvas.height - HINT_BAR_HEIGHT - 92) / len(places))
    for place, y in rows(places, 80, height):
        rider = order[place]
        kit, gone = kits[rider // setup.rules.riders], not (field.racing[rider] or field.finish_s[rider])
        canvas.slab(16, y - height / 2, WIDTH, height - 3, RED if rider == watched else NAVY, shadow=False)
        y -= 1.5
        canvas.chip("–" if gone else str(place + 1), 22, y, 28, kit.jersey, ink_on(kit.jersey), 18, 14)
        ink = MIST if gone and rider != watched else WHITE
        canvas.text(capitalised(names[rider]), 57, y, 15, ink, "bold", max_width=96)
        if field.finish_s[rider]:
            canvas.chip(ordinal(place + 1), 222, y, 46, WHITE, INK, 18, 13)
        elif gone:
            canvas.label("EMPTY", 266, y, 1, ink)
        else:
            share = field.energy[rider] / setup.rules.energy
            behind_m = field.distance_m[order[0]] - field.distance_m[rider]
            if behind_m > _MAP_M:
                rough_m = float(f"{behind_m:.2g}")  # new words cost a frame more than old ones
                canvas.label(f"+{distance_words(rough_m)}", 158, y - 5, colour=WHITE)
                canvas.bar(158, y + 4, 68, 4, share, GREEN)
            else:
                canvas.bar(158, y - 5, 68, 10, share, GREEN)
            canvas.digits(f"{100 * share:.1f}", 268, y, 15, align=1)


def draw_map(canvas: Canvas, setup: LaneSetup, field: LaneColumns, lanes: Floats, watched: int) -> None:
    """Every lane, further up and down the road than the camera sees. Anyone beyond it is at its edge."""
    x, height, kits = canvas.width - WIDTH - 16, canvas.height - 332, kits_of(setup)
    canvas.card(x, 16, WIDTH, height, f"LANE {lanes[watched]:.0f} OF {setup.rules.lanes}", f"±{_MAP_M:.0f} m")
    top, per_lane, per_m = 50, (WIDTH - 32) / setup.rules.lanes, (height - 50) / 2 / _MAP_M
    canvas.rect(SLATE, x + 16, top, WIDTH - 32, height - 50)
    if (to_go_m := setup.rules.distance_m - field.distance_m[watched]) < _MAP_M:
        canvas.rect(WHITE, x + 16, top + (_MAP_M - to_go_m) * per_m, WIDTH - 32, 2)
    for rider in field.racing.nonzero()[0].tolist():
        ahead_m = max(-_MAP_M, min(_MAP_M, field.distance_m[rider] - field.distance_m[watched]))
        place = x + 16 + (lanes[rider] - 0.5) * per_lane, top + (_MAP_M - ahead_m) * per_m
        if team := rider // setup.rules.riders:
            canvas.disc(kits[team].jersey, *place, 2.8)
        else:
            canvas.rect(kits[team].jersey, place[0] - 3, place[1] - 3, 6, 6)
        if rider == watched:
            canvas.disc(WHITE, *place, 5.5, 1.5)


def draw_dashboard(canvas: Canvas, setup: LaneSetup, field: LaneColumns, watched: int, draft: float) -> None:
    x, y = canvas.width - WIDTH - 16, bottom_of(canvas) - _DASHBOARD_HEIGHT
    canvas.card(x, y, WIDTH, _DASHBOARD_HEIGHT)
    speed_mps, energy = field.speed_mps[watched], field.energy[watched]
    canvas.digits(f"{speed_mps:.1f}", x + 116, y + 38, 52, align=1)
    canvas.label("m/s", x + 124, y + 52)
    canvas.label("YOU COULD HOLD TO THE LINE", x + 16, y + 88)
    to_go_m = setup.rules.distance_m - field.distance_m[watched]
    for left, words, saving in ((16, "in the wind", 0.0), (140, "on a wheel", MOST_DRAFT)):
        could_mps = speed_to_hold(energy / (1 - saving), to_go_m)
        applies = (draft > MOST_DRAFT / 2) == bool(saving)
        too_fast = applies and could_mps < speed_mps - 0.005
        colour = AMBER if too_fast else GREEN if applies else MIST
        canvas.digits(f"{could_mps:.1f}" if field.racing[watched] else "–", x + left, y + 116, 30, colour)
        canvas.text(f"{words}: too fast" if too_fast else words, x + left, y + 142, 13, colour, max_width=116)
    rules = setup.rules
    gauges = (
        ("ENERGY", energy / rules.energy, GREEN, f"{100 * energy / rules.energy:.1f}"),
        ("ROAD LEFT", to_go_m / rules.distance_m, MIST, f"{100 * max(0, to_go_m) / rules.distance_m:.1f}"),
        ("SHELTER", draft / MOST_DRAFT, CYAN, f"{100 * draft:.0f}"),
    )
    for (name, share, colour, figure), line_y in rows(gauges, y + 167.5, 29):
        canvas.label(name, x + 16, line_y)
        canvas.bar(x + 80, line_y - 5, 104, 10, share, colour)
        canvas.digits(figure, x + 238, line_y, 17, align=1)
        canvas.label("%", x + 250, line_y + 1, 1)


def draw_order(canvas: Canvas, accel: int, shift: int, due_share: float) -> None:
    """In the dashboard's corner: what the next step will be told, and how soon."""
    x, y = canvas.width - 116, bottom_of(canvas) - _DASHBOARD_HEIGHT
    speed = f"{'+' if accel > 0 else '−'}{abs(accel)} m/s" if accel else "HOLD"
    lane = ("←" if shift < 0 else "→") * abs(shift) or "SAME LANE"
    canvas.chip(speed, x, y + 24, 86, *(_ORDERED if accel else _NOT_ORDERED), 22, 16)
    canvas.chip(lane, x - 4, y + 48, 86, *(_ORDERED if shift else _NOT_ORDERED), 22, 14)
    canvas.bar(x - 4, y + 63, 82, 3, due_share, WHITE)
