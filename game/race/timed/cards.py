"""Cards that every timed mode shows: gaps, medals, the best times and how a ride stands."""

from collections.abc import Collection, Mapping, Sequence

from pygame import FRect

from game.ui.layout import rows
from game.ui.words import clock, day_and_time, heading_case, ordinal, signed
from saves.header import Header
from saves.library import ListedRun
from sprites.canvas import Canvas
from sprites.honours import MEDALS
from sprites.palette import (
    AMBER,
    GOLD,
    GREEN,
    INK,
    MIST,
    PLAYER_KIT,
    SLATE,
    VIOLET,
    WHITE,
    Colour,
)
from sprites.photo_finish import draw_finisher, draw_strip

Medals = Mapping[str, float]  # each one's time, best first

_TIME_CARD_HEIGHT = 196


def gap_colour(gap_s: float, decimals: int = 2) -> Colour:
    """By the figure that is shown, so that +0.00 is never a loss."""
    return AMBER if round(gap_s, decimals) > 0 else GREEN


def draw_gap(canvas: Canvas, gap_s: float, x: float, y: float, decimals: int = 3) -> None:
    """Draws a gap in seconds, on a chip that is 78 wide."""
    canvas.slab(x, y - 10, 78, 20, gap_colour(gap_s, decimals), shadow=False)
    canvas.digits(signed(max(-99.0, min(99.0, gap_s)), decimals), x + 39, y, 16, INK, 0.5)


def draw_medal(canvas: Canvas, name: str, x: float, y: float, radius: float) -> None:
    canvas.disc(WHITE, x, y, radius)
    canvas.disc(MEDALS[name], x, y, radius * 0.86)
    canvas.text(name[0].upper(), x, y, radius * 1.25, WHITE if name == "derny" else INK, "head", 0.5)


def draw_medals_card(
    canvas: Canvas,
    box: FRect,
    medals: Medals,
    best_s: float | None,
    note: str,
    awarded: Collection[str],
) -> None:
    canvas.panel(box, "MEDALS", note)
    if not medals:
        canvas.text("The computer is working them out…", box.centerx, box.y + 100, 16, MIST, align=0.5)
    for (name, time_s), y in rows(list(medals.items()), box.y + 36, min(48, (box.height - 48) / 4)):
        draw_medal(canvas, name, box.x + 30, y, 12)
        canvas.text(name.upper(), box.x + 52, y, 18, WHITE, "head")
        canvas.text(clock(time_s), box.right - 20, y, 18, WHITE, "head", 1)
        if name in awarded or (best_s is not None and best_s <= time_s):
            canvas.chip("WON", box.x + 126, y, 46, GREEN, INK, 18, 13)


def draw_best_times(canvas: Canvas, box: FRect, runs: Sequence[ListedRun]) -> None:
    canvas.panel(box, "YOUR BEST TIMES")
    if not runs:
        canvas.text("None yet on this board.", box.centerx, box.y + 100, 16, MIST, align=0.5)
    for index, run in enumerate(runs[: int((box.height - 50) // 38)]):
        y = box.y + 58 + index * 38
        canvas.slab(box.x + 14, y - 17, box.width - 28, 34, SLATE, shadow=False)
        canvas.text(str(index + 1), box.x + 38, y, 20, MIST, "head", 0.5)
        canvas.text(clock(run.time_s), box.x + 146, y, 20, WHITE, "head", 1)
        canvas.text(run.header.summary.gear, box.x + 180, y, 17, MIST)
        canvas.text(day_and_time(run.header.date), box.right - 32, y, 17, MIST, align=1)


def draw_outcome(
    canvas: Canvas,
    header: Header,
    earlier_s: Sequence[float],
    medals: Medals,
    failure: str,
    awarded: Collection[str],
) -> float:
    """Draws the top of a results screen, with `failure` in place of a missing time. Returns its bottom."""
    timing = header.summary.timing
    marks = ", ".join(header.marks).upper() or ("OFFICIAL" if timing else "UNFINISHED")
    width = canvas.measure(marks, 17, "head") + 32
    canvas.chip(marks, canvas.width - width - 16, 38, width, WHITE, INK, 26, 17)
    best_s = min([*([timing.time_s] if timing and header.ranked else []), *earlier_s], default=None)
    draw_medals_card(
        canvas, FRect(canvas.width - 344, 72, 328, _TIME_CARD_HEIGHT), medals, best_s, "", awarded
    )
    speed = f"{3.6 * timing.length_m / timing.time_s:.1f} km/h" if timing else ""
    box = _draw_time_card(canvas, timing.time_s if timing else None, speed, failure)
    if timing is None:
        return box.bottom
    words, record = _standing(timing.time_s, earlier_s) if header.ranked else ("A DEMO IS NOT RANKED", False)
    _draw_standing(canvas, box, words, GOLD if record else None)
    if header.medal:
        draw_medal(canvas, header.medal, box.right - 110, box.y + 70, 48)
        canvas.text(f"{header.medal.upper()} MEDAL", box.right - 110, box.y + 142, 22, WHITE, "head", 0.5)
    elif header.summary.gear:  # on the track
        draw_strip(canvas, "wood", box.right - 204, box.y + 14, 188, 138)
        draw_finisher(canvas, PLAYER_KIT, 1, box.right - 34, box.y + 142, 152)
    missed = [(name, most_s) for name, most_s in medals.items() if timing.time_s > most_s]
    if missed and header.ranked:
        short = f"{timing.time_s - missed[-1][1]:.3f} s off {missed[-1][0]} time"
        canvas.text(short, box.right - 110, box.y + 170, 17, MIST, align=0.5)
    return box.bottom


def draw_practice_outcome(
    canvas: Canvas,
    start: str,
    time_s: float | None,
    tries_s: Sequence[float],
    rival: tuple[str, float] | None,
    failure: str,
) -> float:
    """`draw_outcome` for practice. Times run from its start, and `rival` is a ghost's name and time."""
    canvas.chip("PRACTICE: NOT RANKED", canvas.width - 216, 38, 200, VIOLET, INK, 26, 17)
    side = FRect(canvas.width - 344, 72, 328, _TIME_CARD_HEIGHT)
    canvas.panel(side, heading_case(f"Your best from {start}"))
    if not tries_s:
        canvas.text("No try has reached the line yet.", side.centerx, side.y + 100, 16, MIST, align=0.5)
    for (place, try_s), y in rows(list(enumerate(sorted(tries_s)[:4], 1)), side.y + 36, 37):
        canvas.text(str(place), side.x + 30, y, 18, MIST, "head", 0.5)
        canvas.text(clock(try_s), side.right - 20, y, 18, WHITE, "head", 1)
        if try_s == time_s:
            canvas.chip("THIS TRY", side.x + 56, y, 76, VIOLET, INK, 18, 13)
    box = _draw_time_card(canvas, time_s, f"from {start} to the line", failure)
    if time_s is not None and rival:
        gap_s = time_s - rival[1]
        words = f"{abs(gap_s):.3f} s {'BEHIND' if gap_s > 0 else 'AHEAD OF'} {rival[0].upper()}"
        _draw_standing(canvas, box, words, None if gap_s > 0 else GREEN)
    return box.bottom


def medal_won(medals: Medals, time_s: float | None) -> str | None:
    return next((name for name, most_s in medals.items() if time_s and time_s <= most_s), None)


def medals_awarded(runs: Sequence[ListedRun]) -> frozenset[str]:
    """The medals that these runs won when they were ridden. They stay won if a medal's time is tightened."""
    return frozenset(run.header.medal for run in runs if run.header.medal)


def _draw_time_card(canvas: Canvas, time_s: float | None, note: str, failure: str) -> FRect:
    canvas.panel(box := FRect(16, 72, canvas.width - 368, _TIME_CARD_HEIGHT))
    if time_s is None:
        canvas.text(failure, box.x + 32, box.centery, 96, MIST, "head", max_width=box.width - 64)
    else:
        right = box.x + 52 + canvas.text(clock(time_s), box.x + 32, box.y + 76, 112, WHITE, "head")
        canvas.text(note, right, box.y + 106, 20, MIST)
    return box


def _draw_standing(canvas: Canvas, card: FRect, words: str, good_news: Colour | None) -> None:
    colours = (good_news, INK) if good_news else (SLATE, WHITE)
    canvas.chip(words, card.x + 28, card.y + 156, canvas.measure(words, 22, "head") + 40, *colours, 36, 22)


def _standing(time_s: float, earlier_s: Sequence[float]) -> tuple[str, bool]:
    """How a time stands among the earlier ones, in words, and whether it is a record."""
    if not earlier_s:
        return "YOUR FIRST RECORD HERE", True
    gap_s = time_s - earlier_s[0]
    if gap_s < 0:
        return f"NEW RECORD, BY {-gap_s:.3f} s", True
    if gap_s == 0:
        return "EQUAL TO YOUR BEST", False
    place = 1 + sum(each_s <= time_s for each_s in earlier_s)
    return f"{ordinal(place)} ON THE BOARD, {gap_s:.3f} s OFF YOUR BEST", False
