"""Stored runs in words, for the screen and the terminal alike."""

from game.modes.catalogue import MODES
from saves.header import Header, Summary
from saves.schemas import is_current


def board_title(summary: Summary) -> str:
    board = summary.board
    parts = [MODES[board.mode].title, summary.venue, board.rank, *board.assists]
    if not is_current(board):
        parts.append("physics version " + ", ".join(str(version) for _, version in board.models))
    return "  ·  ".join(filter(None, parts))


def notes(header: Header) -> str:
    return ", ".join([*([f"{header.medal} medal"] if header.medal else []), *header.marks]).capitalize()
