"""Stored runs in words, for the screen and the terminal alike."""

from saves.header import Board, Header, Summary
from saves.kinds import is_current

MODE_NAMES = {
    "keirin": "Keirin",
    "sprint": "Match sprint",
    "elimination": "Elimination",
    "kilo": "Kilo",
    "200m": "Flying 200 m",
    "descent": "Descent",
    "road": "Road race",
    "lanes": "Lane race",
}


def board_title(summary: Summary) -> str:
    board = summary.board
    return "  ·  ".join(
        filter(None, [MODE_NAMES[board.mode], summary.venue, board.rank, *board.assists, *_age(board)])
    )


def day_and_time(header: Header) -> str:
    return f"{header.date.astimezone():%Y-%m-%d %H:%M}"


def notes(header: Header) -> str:
    return ", ".join([*([f"{header.medal} medal"] if header.medal else []), *header.marks]).capitalize()


def _age(board: Board) -> list[str]:
    versions = ", ".join(str(version) for _, version in board.models)
    return [] if is_current(board) else [f"physics version {versions}"]
