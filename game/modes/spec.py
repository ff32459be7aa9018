"""How a mode describes itself to the rest of the game.

Commands that show no picture read specs, so a spec imports its screens only in the methods that need them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from game.modes.lab import Lab
from game.modes.options import RaceRequest
from game.shell.warm_up import Kernels
from game.ui.posters import OnRoad, OnTrack
from game.ui.words import clock
from saves.run_file import Run
from saves.schema import Choices, RunSchema
from sim.core.race import Result

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene

S = TypeVar("S")
P = TypeVar("P")


class TextTable(NamedTuple):
    """For the terminal. A heading that starts with `>` is set to the right."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Levels(NamedTuple):
    entries: Sequence[dict[str, str]]  # for `derny levels --json`: each level's `name`, and any more
    table: TextTable  # the modes of a family may give the same one


class MenuTile(NamedTuple):
    """A mode on the screen behind one of home's tiles, where the modes stand in the catalogue's order."""

    section: Literal["Track", "Road"]
    label: str
    tagline: str  # a few words, on the tile
    note: str  # a sentence or two, shown while the tile is chosen
    poster: OnTrack | OnRoad


class MedalRules(NamedTuple):
    """The medals that a mode offers: one on each of its built-in levels."""

    choices: type[Choices]  # whose `level` its set-up screen opens on
    levels: Mapping[str, str]  # each one's title, by its name
    won_by: Literal["time", "rivals", "place"]  # a medal's time, a win against each level, or the podium


@dataclass(frozen=True)
class ModeSpec(ABC, Generic[S, P]):
    """`S` is the mode's setup, and `P` the dataclass of its own options for `derny play`."""

    schema: RunSchema[S, Any]
    title: str
    options: type[P]
    kernels: Kernels | None  # None if its sim is plain Python
    tile: MenuTile
    lab: Lab[Any] | None

    @property
    def name(self) -> str:
        return self.schema.mode

    @abstractmethod
    def levels(self) -> Levels: ...

    @abstractmethod
    def mode(self, setup: S) -> Mode[S]:
        """The mode for a stored run's setup, with no ghost."""

    @abstractmethod
    def from_options(self, request: RaceRequest, options: P) -> Mode[S]:
        """The race that `derny play` asks for."""

    @abstractmethod
    def set_up_screen(self, app: App) -> Scene:
        """What its tile opens."""

    def medal_rules(self) -> MedalRules | None:
        return None

    def against(self, app: App, run: Run) -> Mode[S] | None:
        """The player's race against a run that has a time, on that run's own course."""
        return None

    def open_dropped(self, app: App, path: Path) -> Scene | None:
        """The screen for a file that was dropped on home, if it is one of this mode's levels."""
        return None

    def bench(self) -> Bench | None:
        return None

    def result_table(self, result: Result[Any]) -> TextTable:
        rows = [
            (
                "–" if rider.status == "abandoned" else str(rider.place),
                rider.name,
                rider.team,
                clock(rider.time_s) if rider.time_s else rider.status,
            )
            for rider in result.riders
        ]
        return TextTable(
            f"{result.mode}, {result.level}, seed {result.seed}", (">", "Rider", "Team", ">Time"), rows
        )

    def warnings(self, result: Any) -> list[str]:
        """What `derny play` adds on standard error."""
        return []
