"""A bunch race's own panels: the order of the field, and Tension."""

from collections.abc import Sequence

from game.modes.track.bunch.field import StartList
from game.ui.words import signed
from sim.track.view import RiderView, gap_s
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, MIST, NAVY, RED, WHITE, Colour, mix

_ROW = 31


def row_colour(field: StartList, index: int, rivals: Colour = NAVY) -> Colour:
    """The colour of a rider's row in any list: red for the first player, and his own for the second."""
    if index not in field.players:
        return rivals
    return RED if index == field.players[0] else mix(NAVY, field.kits[index].jersey, 0.5)


def draw_tower(
    canvas: Canvas, field: StartList, riders: Sequence[RiderView], order: list[int], players_only: bool
) -> float:
    """Returns how far down the screen it reaches."""
    leader = riders[order[0]]
    shown = [index for index in order if index in field.players or not players_only]
    for row, index in enumerate(shown):
        place = order.index(index)
        rider, y, yours = riders[index], 98 + row * _ROW, index in field.players
        faint = WHITE if yours else MIST
        canvas.still(_draw_row, (16, y - 14, 238, 28), field, index)
        canvas.text(str(place + 1), 35, y, 17, faint, "head", 0.5)
        if rider.gone and not rider.finish_s:
            canvas.text("OUT" if rider.out_s else "DOWN", 239, y, 13, AMBER, "head", 1)
        elif place == 0:
            canvas.text("WINNER" if rider.finish_s else "LEADER", 239, y, 13, faint, "head", 1)
        else:
            canvas.digits(f"+{gap_s(leader, rider):.2f}", 238, y, 16, faint, 1)
    return 84 + len(shown) * _ROW


def _draw_row(canvas: Canvas, x: float, y: float, field: StartList, index: int) -> None:
    canvas.slab(x, y, 238, 28, row_colour(field, index))
    field.draw_number(canvas, index, x + 33, y + 14)
    canvas.text(field.names[index], x + 68, y + 14, 17, WHITE, "head", max_width=104)


def draw_tension(canvas: Canvas, tension: float, x: float, y: float) -> None:
    canvas.still(_draw_tension, (x, y, 250, 84), round(tension * 100))


def _draw_tension(canvas: Canvas, x: float, y: float, percent: int) -> None:
    canvas.card(x, y, 250, 84, "TENSION")
    canvas.digits(signed(percent), x + 232, y + 20, 24, AMBER if percent >= 0 else CYAN, 1)
    for cell in range(20):
        middle = cell * 10 - 95
        colour = AMBER if middle > 0 else CYAN
        lit = min(0, percent) <= middle <= max(0, percent)
        shade = colour if lit else mix(NAVY, colour, 0.2)
        canvas.slab(x + 14 + cell * 11, y + 40, 12, 16, shade, shadow=False)
    canvas.rect(WHITE, x + 124, y + 36, 2, 24)
    canvas.label("−100 CALM", x + 16, y + 69)
    canvas.label("0", x + 125, y + 69, 0.5)
    canvas.label("BOLD +100", x + 234, y + 69, 1)
