"""The running score between two players. It runs through every mode, until the game is closed."""

from typing import Any
from weakref import WeakKeyDictionary

from game.shell.app import App
from sim.core.race import Result
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, PLAYER_KIT, RIVAL_KITS, WHITE

_COLOURS = PLAYER_KIT.jersey, RIVAL_KITS[0].jersey
_SCORES: WeakKeyDictionary[App, list[int]] = WeakKeyDictionary()


def score_of(app: App) -> list[int]:
    """The races that the first and the second player have won against each other."""
    return _SCORES.setdefault(app, [0, 0])


def start_again(app: App) -> None:
    _SCORES.pop(app, None)


def is_between_players(result: Result[Any]) -> bool:
    return result.ranked and sum(rider.player for rider in result.riders) == 2


def add_to_score(app: App, result: Result[Any]) -> None:
    """The better placed takes the point, unless that rider fell too, or was left on the way."""
    if is_between_players(result):
        better, other = (rider for rider in result.riders if rider.player)
        if better.status not in ("crashed", "abandoned"):
            score_of(app)[better.number > other.number] += 1


def draw_score(canvas: Canvas, app: App) -> None:
    """In the top right corner."""
    x, y = canvas.width - 126, 38
    canvas.slab(x - 110, y - 20, 220, 40, WHITE)
    for side, name, colour, wins in zip((-1, 1), ("P1", "P2"), _COLOURS, score_of(app), strict=True):
        canvas.chip(name, x + 82 * side - 25, y, 50, colour, WHITE, 34, 20)
        canvas.text(str(wins), x + 32 * side, y, 32, INK, "head", 0.5, max_width=46)
    canvas.rect(MIST, x - 6, y - 1, 12, 3)
