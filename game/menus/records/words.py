"""Stored runs in words, for the screen and the terminal alike."""

from collections.abc import Iterable

from game.modes.catalogue import MODES
from game.ui.words import clock, ordinal
from saves.header import Header, Summary
from saves.schemas import is_current
from sim.core.rivals import RIVALS


def board_title(summary: Summary) -> str:
    board = summary.board
    parts = [MODES[board.mode].title, summary.venue, board.rank, *_rivals(summary), *board.assists]
    if not is_current(board):
        parts.append("physics version " + ", ".join(str(version) for _, version in board.models))
    return "  ·  ".join(filter(None, parts))


def notes(header: Header) -> str:
    medal = [f"{header.medal} medal"] if header.medal else []
    return ", ".join([*medal, *_rivals(header.summary), *header.marks]).capitalize()


def outcome(header: Header) -> str:
    summary = header.summary
    if summary.timing:
        return clock(summary.timing.time_s) + (f", {header.medal} medal" if header.medal else "")
    if summary.place:
        return f"{ordinal(summary.place)} of {summary.riders}" + (
            f", {summary.rivals} rivals" if summary.rivals else ""
        )
    return "did not finish"


def wins_by_level(headers: Iterable[Header]) -> str:
    """The player's record against each level of rivals that he has met."""
    ridden = [header.summary for header in headers if "demo" not in header.marks]
    places = {level: [each.place for each in ridden if each.rivals == level] for level in RIVALS}
    tallies = [f"{level} {each.count(1)} of {len(each)}" for level, each in places.items() if each]
    return f"Races won against rivals:  {'  ·  '.join(tallies)}" if tallies else ""


def _rivals(summary: Summary) -> list[str]:
    return [f"{summary.rivals} rivals"] if summary.rivals else []
