"""The record or the new medal that a timed ride has earned."""

from collections.abc import Collection, Sequence
from functools import partial

from game.race.fanfare import Honour
from game.race.timed.cards import Medals, medal_won
from game.ui.words import clock
from sprites.canvas import Canvas
from sprites.honours import MEDALS, draw_hung_medal, draw_star
from sprites.pen import Point


def honour_of(
    time_s: float, medal: str | None, earlier_s: Sequence[float], medals: Medals, awarded: Collection[str]
) -> Honour | None:
    """A medal is new if it is better than any won before. A first time with no medal beats no record."""
    best_s, names = min(earlier_s, default=None), list(medals)
    record = f"A record, by {best_s - time_s:.3f} s." if best_s is not None and time_s < best_s else ""
    missed = [(name, most_s) for name, most_s in medals.items() if time_s > most_s]
    ahead = f"{missed[-1][0].capitalize()} is {time_s - missed[-1][1]:.3f} s away." if missed else ""
    held = {*awarded, medal_won(medals, best_s)}
    if medal in medals and medal and not held & {*names[: names.index(medal) + 1]}:
        detail = f"{record} {ahead or 'There is no harder medal.'}".strip()
        return Honour(f"{medal} medal", clock(time_s), detail, partial(_draw_medal, medal))
    return Honour("New record", clock(time_s), f"{record} {ahead}".strip(), draw_star) if record else None


def _draw_medal(name: str, canvas: Canvas, middle: Point, radius: float) -> None:
    below = middle[0], middle[1] + 0.35 * radius
    draw_hung_medal(canvas, MEDALS[name], name[0].upper(), below, 0.72 * radius)
