"""The top of a classification as a card, with the player's riders always on it."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.careers.stage_race import words
from game.careers.stage_race.overview import Overview
from game.ui.words import moved_words
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import AMBER, GREEN, MIST, NAVY, RED, WHITE, mix

_ROW, _HEAD = 25, 40
_TEAM_MATE = mix(RED, NAVY, 0.6)
_WIDE = 330  # from this width, a card has room for whole names


def draw_board(
    canvas: Canvas,
    box: FRect,
    overview: Overview,
    ranking: str,
    before: Overview | None = None,
    title: str = "",
) -> None:
    """With `before`, it shows how many places each rider has gained or lost."""
    _draw_head(canvas, box, ranking, title, "")
    order = [each.rider for each in overview.rankings[ranking]]
    figures = {rider: words.figure(overview, ranking, rider) for rider in _shown(overview, order, box)}
    _draw_rows(canvas, box, overview, order, figures, before.places[ranking] if before else {})
    if not order:
        canvas.text("Nobody yet", box.centerx, box.centery, 16, MIST, align=0.5)


def draw_favourites(
    canvas: Canvas, box: FRect, overview: Overview, jersey: str, order: Sequence[int]
) -> None:
    _draw_head(canvas, box, jersey, "", "on paper")
    _draw_rows(canvas, box, overview, order, dict.fromkeys(_shown(overview, order, box), ""), {})


def _shown(overview: Overview, order: Sequence[int], box: FRect) -> list[int]:
    """The leaders, and in the last rows the player's own rider and his best, if they are not among them."""
    rows = int((box.height - _HEAD - 4) // _ROW)
    best = next((rider for rider in order if overview.entrants[rider].yours), None)
    yours = [rider for rider in order if rider in (best, overview.you)]
    others = [rider for rider in order if rider not in yours][: rows - len(yours)]
    return [rider for rider in order if rider in yours or rider in others]


def _draw_head(canvas: Canvas, box: FRect, ranking: str, title: str, note: str) -> None:
    canvas.panel(box, title, note)
    if jersey := JERSEYS.get(ranking):
        draw_jersey(canvas, ranking, box.x + 25, box.y + 20, 24)
        room = box.width - 58 - canvas.measure(note, 13)
        canvas.text(
            jersey.title.upper(), box.x + 44, box.y + 19, 16, jersey.colour, "head", max_width=room - 6
        )


def _draw_rows(
    canvas: Canvas,
    box: FRect,
    overview: Overview,
    order: Sequence[int],
    figures: Mapping[int, str],
    earlier: Mapping[int, int],
) -> None:
    for row, (rider, figure) in enumerate(figures.items()):
        entrant = overview.entrants[rider]
        place = order.index(rider) + 1
        y = box.y + _HEAD + (row + 0.5) * _ROW
        if entrant.yours:
            colour = RED if rider == overview.you else _TEAM_MATE
            canvas.slab(box.x + 6, y - 11, box.width - 12, _ROW - 3, colour, shadow=False)
        faint = WHITE if entrant.yours else MIST
        canvas.text(str(place), box.x + 25, y, 15, faint, "head", 0.5, 26)
        right = box.right - 16 - canvas.text(figure, box.right - 16, y, 15, faint, align=1)
        if moved := earlier.get(rider, place) - place:
            colour = WHITE if entrant.yours else GREEN if moved > 0 else AMBER
            right = box.right - 84 - canvas.text(moved_words(moved), box.right - 84, y, 14, colour, "head", 1)
        name = entrant.name if box.width >= _WIDE else entrant.surname
        jersey = overview.worn.get(rider)
        width = canvas.text(
            name, box.x + 44, y, 16, WHITE, "head", max_width=right - box.x - 50 - 20 * bool(jersey)
        )
        if jersey:
            draw_jersey(canvas, jersey, box.x + 57 + width, y, 16)
