"""What a rider feels and chooses: the effort ladder, his place, and his legs."""

from pygame import FRect

from game.ui.layout import rows
from game.ui.menu import draw_pointer
from sim.bunch import road_tuning
from sim.road import tuning
from sim.road.saddle import RUNGS, Effort
from sim.road.view import RoadColumns
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, CYAN, GREEN, INK, MIST, SLATE, VIOLET, WHITE, Colour
from sprites.pen import Point

_RUNGS = {
    "save": "Save energy",
    "sit": "Sit in",
    "follow": "Follow attacks",
    "pull": "Pull",
    "attack": "Attack",
}
_WISHES = {-2: "To the back", -1: "Giving way", 0: "Holding place", 1: "Moving up", 2: "To the front"}
_MOST_SHELTER = 1 - tuning.DEEP_IN_THE_BUNCH


def rung_at(box: FRect, place: Point) -> str | None:
    rungs = FRect(box.x, box.y + 31, box.width, box.height - 64)
    row = int(len(RUNGS) * (place[1] - rungs.y) / rungs.height)
    return RUNGS[-1 - row] if rungs.collidepoint(place) else None


def draw_ladder(canvas: Canvas, box: FRect, effort: Effort, wind_up: float, tapped: bool) -> None:
    canvas.panel(box, "EFFORT", "↑ ↓")
    height = (box.height - 64) / len(RUNGS)
    for rung, y in rows(RUNGS[::-1], box.y + 31, height):
        chosen = rung == effort.rung
        if chosen:
            colour = AMBER if rung == "attack" else WHITE
            canvas.slab(box.x + 8, y - height / 2, box.width - 16, height, colour, shadow=False)
        elif rung == "attack":
            canvas.rect(AMBER, box.x + 12, y + height / 2 - 4, (box.width - 24) * wind_up, 3)
        canvas.text(_RUNGS[rung], box.x + 54, y, 16, INK if chosen else WHITE, "bold" if chosen else "med")
        if rung == "attack" and not chosen:
            colour = AMBER if effort.rung == "pull" else MIST
            canvas.label("tap ↑" if tapped else "hold ↑", box.right - 16, y + 1, 1, colour)
        for pip in range(RUNGS.index(rung) + 1):
            canvas.rect(INK if chosen else AMBER, box.x + 20 + 5.5 * pip, y + 3 - 2 * pip, 3.5, 3 + 2 * pip)
    y = box.bottom - 18
    canvas.rect(SLATE, box.x + 12, y - 11, box.width - 24, 22)
    canvas.text(_WISHES[effort.place], box.centerx, y, 15, AMBER if effort.place > 0 else WHITE, "bold", 0.5)
    for side in (-1, 1):
        for step in (1, 2):
            x = box.centerx + side * (box.width / 2 - 44 + 11 * step)
            draw_pointer(canvas, x, y, side, 5, bright=side * effort.place >= step)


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
