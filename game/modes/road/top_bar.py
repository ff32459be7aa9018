"""Along the top: the gaps, the wind and the playback."""

from itertools import accumulate, pairwise

from pygame import FRect

from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.ui.words import counted, minutes
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, INK, MIST, NAVY, RED, SLATE, WHITE
from sprites.pen import xy

SETTINGS = ("×1", "×4", "×16", "AUTO", "FAST")  # of playback
_GAP_WIDTH = 168
_GAPS_FROM, _RIGHT_WIDTH = 204, 366


def draw_gaps(
    canvas: Canvas, situation: Situation, start_list: StartList, watched: int, caption: str
) -> None:
    """The front of the race is on the right. As on the track, plus is behind the watched rider."""
    if not situation.parties:
        return
    here = situation.number_of(watched)
    from_party = situation.main if here is None else here
    room = int((canvas.width - _GAPS_FROM - _RIGHT_WIDTH + 8) // _GAP_WIDTH)
    wanted = (from_party, 0, situation.main, from_party - 1, from_party + 1, *range(len(situation.parties)))
    chosen = [number for number in dict.fromkeys(wanted) if 0 <= number < len(situation.parties)][:room]
    for slot, number in enumerate(sorted(chosen, reverse=True)):
        party, x = situation.parties[number], _GAPS_FROM + slot * _GAP_WIDTH
        canvas.slab(x, 16, _GAP_WIDTH + 8, 56, RED if number == here else NAVY)
        title = f"{situation.name_of(number).upper()}  ·  {counted(party.size, 'rider').upper()}"
        canvas.label(title, x + 22, 31, colour=WHITE if number == here else MIST)
        source = "seen" if party.seen else f"radio, {5 * int(party.age_s / 5)} s old"
        if number == here:
            canvas.text(
                caption if party.seen else source, x + 18, 54, 20, WHITE, "head", max_width=_GAP_WIDTH - 24
            )
            continue
        gap_s = situation.gap_s(number, from_party)
        width = canvas.digits(("−" if gap_s >= 0 else "+") + minutes(abs(gap_s)), x + 16, 54, 22)
        own = sum(rider in start_list.own for rider in party.riders.tolist()) if party.seen else 0
        words, colour = (f"{own} of yours", WHITE) if own else (source, MIST if party.seen else AMBER)
        canvas.text(words, x + 22 + width, 56, 13, colour, max_width=_GAP_WIDTH - 26 - width)


def draw_wind(canvas: Canvas, wind: complex, arrow: complex, rain: bool, shift: float) -> None:
    """`wind` is as the route gives it, and `arrow` its direction on the screen."""
    x = canvas.width - _RIGHT_WIDTH + 8 + shift
    middle = complex(x + 32, 44)
    canvas.slab(x, 16, 156, 56)
    canvas.disc(SLATE, *xy(middle), 20)
    kind = (
        "CROSSWIND" if abs(wind.imag) > 0.8 * abs(wind.real) else "TAILWIND" if wind.real > 0 else "HEADWIND"
    )
    if abs(wind) >= 1:
        canvas.arrow(CYAN, xy(middle - 15 * arrow), xy(middle + 16 * arrow), 4)
    words = kind if abs(wind) >= 1 else "CALM"
    canvas.text(words + ", RAIN" * rain, x + 60, 31, 12, MIST, max_width=88)
    canvas.text(f"{3.6 * abs(wind):.0f} km/h", x + 57, 54, 22, WHITE, "head")


def draw_playback(canvas: Canvas, state: str, speed: float, setting: int) -> None:
    x = canvas.width - 208
    canvas.slab(x, 16, 192, 56)
    canvas.label(state, x + 22, 31)
    if speed:
        canvas.digits(f"×{speed:.0f}", x + 172, 31, 16, AMBER if speed < 6 else WHITE, 1)
    for index, (name, box) in enumerate(zip(SETTINGS, playback_buttons(canvas), strict=True)):
        colours = (WHITE, INK) if index == setting else (SLATE, MIST)
        canvas.chip(name, box.x, box.centery, box.width + 1, *colours, box.height, 12)


def playback_buttons(canvas: Canvas) -> list[FRect]:
    edges = accumulate((26, 26, 32, 42, 38), initial=canvas.width - 194)
    return [FRect(left, 44, right - left, 20) for left, right in pairwise(edges)]
