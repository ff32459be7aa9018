"""What `derny play` was asked for, apart from the race itself."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Size:
    width: int
    height: int


@dataclass(frozen=True)
class Shot:
    time_s: float | None  # None for the results
    path: Path


@dataclass(frozen=True)
class PlayRequest:
    keys: Path | None
    headless: bool
    fps: int
    size: Size | None
    shots: list[Shot]
    save: Path | None
    csv: Path | None
