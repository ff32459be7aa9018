"""Stored runs in words, for the screen and the terminal alike."""

from game.modes.catalogue import MODES
from saves.header import Board, Header, Summary
from saves.schemas import is_current


def board_title(summary: Summary) -> str:
    board = summary.board
    return "  ·  ".join(
        filter(None, [MODES[board.mode].title, summary.venue, board.rank, *board.assists, *_age(board)])
    )


def notes(header: Header) -> str:
    return ", ".join([*([f"{header.medal} medal"] if header.medal else []), *header.marks]).capitalize()


def _age(board: Board) -> list[str]:
    versions = ", ".join(str(version) for _, version in board.models)
    return [] if is_current(board) else [f"physics version {versions}"]
