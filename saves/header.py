"""What a run file says about itself, which can be read without the rest."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from sim.core.checks import is_plain_text
from sim.core.race import Status

LONGEST_S = 1e7  # of any race

Mark = Literal["demo", "scripted", "slowed", "carried over", "practice"]
Models = tuple[tuple[str, int], ...]  # each model's name and version
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_S)]
Metres = Annotated[float, Meta(ge=0, le=1e6)]


class Board(Struct, frozen=True, gc=False, order=True):
    """A leaderboard's key: the conditions under which times compare. Rider and gear are not among them."""

    mode: str
    course: str  # a hash of whatever in the level bears on the time
    rank: str
    assists: tuple[str, ...]
    models: Models


class Timing(Struct, frozen=True, gc=False):
    """The timed stretch of a run: all of a kilo, or the best pass of a flying ride."""

    time_s: Seconds
    splits_s: Annotated[tuple[Seconds, ...], Meta(min_length=1, max_length=40)]
    length_m: Annotated[float, Meta(ge=1, le=1e6)]
    from_s: Seconds  # where it began, on the race clock and the race's distance
    from_m: Metres

    def __post_init__(self) -> None:
        if self.splits_s[-1] != self.time_s or list(self.splits_s) != sorted(self.splits_s):
            raise ValueError("its splits do not lead to its time")


class Summary(Struct, frozen=True, gc=False):
    """All that a list of runs shows. It follows from the setup and the result."""

    board: Board
    level: str
    venue: str
    rider: str
    gear: str
    status: Status
    place: int | None  # in a race against others, if he was placed
    riders: int
    timing: Timing | None
    rivals: str = ""  # their level, in a race that has levels

    def __post_init__(self) -> None:
        board = self.board
        labels = "".join(
            (self.level, self.venue, self.rider, self.gear, self.rivals, board.rank, *board.assists)
        )
        if len(labels) > 1000 or not is_plain_text(labels):
            raise ValueError("its labels are not short, printable text")


class Header(Struct, frozen=True, gc=False):
    summary: Summary
    date: Annotated[datetime, Meta(tz=True)]
    marks: tuple[Mark, ...]
    medal: Literal["derny", "gold", "silver", "bronze"] | None
    setup: Raw
    result: Raw
    body_bytes: int
    body_sha256: str

    def __post_init__(self) -> None:
        if not 1970 < self.date.year < 3000:
            raise ValueError("date is out of range")

    @property
    def ranked(self) -> bool:
        return self.summary.timing is not None and "demo" not in self.marks
