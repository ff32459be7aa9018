"""A trial's own panels: splits, the gap to the ghost, position and line, and the start."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.track import dashboard
from game.race.timed.cards import draw_gap
from game.shell.actions import Action
from game.shell.app import App
from game.ui.advice import HeldOrTapped, in_the_players_terms
from game.ui.words import clock, signed
from sim.track.trial import state, tuning
from sim.track.view import RiderView
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, GOLD, GREEN, INK, MIST, SLATE, STEEL, WHITE

_ROW = 31
_POSITION_LABELS = ("1 STAND", "2 SIT", "3 TUCK")
_LINE_SHOWN_M = (tuning.LOWEST_M, 1.2)
_GOOD_LINE_M = 0.3
_GOLD_LINE_M = 0.0
_CUE_FROM_S = -1.0
_LOAD_THE_START = HeldOrTapped("HOLD $down TO LOAD THE START", "TAP $down TO LOAD THE START")


def boxes(canvas: Canvas) -> list[FRect]:
    """The most that the panels cover: the clock and splits, the position, the tip and the dashboard."""
    foot, size = canvas.height - 40, (dashboard.WIDTH, dashboard.HEIGHT)
    return [
        FRect(16, 16, 250, 108 + 8 * _ROW),
        FRect(16, foot - 108, 250, 108),
        FRect(16, foot - 36, canvas.width - 32, 36),
        FRect((canvas.width - 16 - size[0], foot - size[1]), size),
    ]


def draw_live_gap(canvas: Canvas, label: str, time_s: float, gap_s: float | None) -> None:
    canvas.slab(16, 84, 238, 34, SLATE)
    canvas.text(label.upper(), 32, 101, 17, WHITE, "head", max_width=126)
    if gap_s is None:
        canvas.text(clock(time_s), 238, 101, 17, MIST, "head", 1)
    else:
        draw_gap(canvas, gap_s, 164, 101, 2)


def draw_splits(
    canvas: Canvas, top: float, split_m: float, splits_s: Sequence[float], ghost_splits_s: Sequence[float]
) -> None:
    for index, split_s in enumerate(splits_s):
        gap_s = split_s - ghost_splits_s[index] if index < len(ghost_splits_s) else None
        canvas.still(_draw_split, (16, top + index * _ROW, 238, 28), split_m * (index + 1), split_s, gap_s)


def _draw_split(canvas: Canvas, x: float, y: float, at_m: float, time_s: float, gap_s: float | None) -> None:
    canvas.slab(x, y, 238, 28)
    canvas.text(f"{at_m:.0f} m", x + 62, y + 14, 15, MIST, align=1)
    canvas.text(clock(time_s), x + (222 if gap_s is None else 140), y + 14, 17, WHITE, "head", 1)
    if gap_s is not None:
        draw_gap(canvas, gap_s, x + 148, y + 14)


def draw_position_and_line(canvas: Canvas, rider: RiderView) -> None:
    x, y = 16, canvas.height - 148
    note = f"{canvas.key_name(Action.ZERO)} for automatic" if rider.asked_position else "automatic"
    canvas.still(_draw_position, (x, y, 250, 108), int(rider.position), note)
    canvas.rect(WHITE, x + 15 + _across_line(rider.offset_m), y + 80, 3, 20)
    on_band = rider.offset_m < tuning.BAND_M
    canvas.digits(signed(rider.offset_m, 1), x + 222, y + 70, 16, AMBER if on_band else WHITE, 1)


def _across_line(offset_m: float) -> float:
    low_m, high_m = _LINE_SHOWN_M
    return 218 * max(0.0, min(1.0, (offset_m - low_m) / (high_m - low_m)))


def _draw_position(canvas: Canvas, x: float, y: float, position: int, note: str) -> None:
    canvas.card(x, y, 250, 108, "POSITION", note)
    for index, label in enumerate(_POSITION_LABELS):
        colours = (WHITE, INK) if index + 1 == position else (SLATE, MIST)
        canvas.chip(label, x + 14 + index * 74, y + 44, 74, *colours, 22)
    canvas.label("LINE", x + 16, y + 70)
    canvas.label("m", x + 234, y + 71, 1)
    canvas.rect(STEEL, x + 16, y + 85, 218, 10)
    canvas.rect(GREEN, x + 16, y + 85, _across_line(_GOOD_LINE_M), 10)
    canvas.rect(GOLD, x + 16, y + 85, _across_line(_GOLD_LINE_M), 10)
    canvas.rect(AZURE, x + 16, y + 85, _across_line(tuning.BAND_M), 10)


def draw_start_cue(canvas: Canvas, app: App, time_s: float, start: int) -> None:
    """Draws the count, what to press, and a needle that runs into the window for the lunge."""
    x, y = canvas.width / 2, 116  # under a lesson's prompt
    canvas.card(x - 190, y, 380, 170)
    canvas.text(str(int(-time_s - 1e-9) + 1) if time_s < 0 else "GO", x, y + 50, 72, WHITE, "head", 0.5)
    loaded = start in (state.LOADED, state.PRIMED, state.LUNGE)
    words = in_the_players_terms(app, "LOADED: PRESS $up ON THE GUN" if loaded else _LOAD_THE_START)
    canvas.chip(words, x - 160, y + 108, 320, GREEN if loaded else AMBER, INK, 30, 20)

    def across(at_s: float) -> float:
        return x - 160 + 320 * max(0.0, (at_s - _CUE_FROM_S) / (tuning.LUNGE_UNTIL_S + 0.2 - _CUE_FROM_S))

    opens, closes = across(tuning.LOADED_AT_S), across(tuning.LUNGE_UNTIL_S)
    canvas.rect(SLATE, x - 160, y + 136, 320, 18)
    canvas.rect(GREEN, opens, y + 136, closes - opens, 18)
    canvas.text("↑", (opens + closes) / 2, y + 145, 15, INK, "head", 0.5)
    canvas.rect(WHITE, across(time_s) - 1, y + 131, 4, 28)
