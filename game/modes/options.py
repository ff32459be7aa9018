"""How a mode declares its own options for the command line, as the fields of a dataclass."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.race.seeds import fresh_seed
from sim.core.rivals import RIVALS


class RaceRequest(NamedTuple):
    """The options that every mode takes. Of the settings only the name is used, so that a command rides the
    same race on any machine."""

    level: str | None = None
    given_seed: int | None = None
    demo: bool = False
    player_name: str = "You"
    in_a_window: bool = False

    def level_or(self, usual: str) -> str:
        return usual if self.level is None else self.level

    def seed(self) -> int:
        return fresh_seed() if self.given_seed is None else self.given_seed


@dataclass(frozen=True)
class NoOptions:
    pass


def option(default: Any, help: str, **details: Any) -> Any:
    """A field `finale_only` becomes `--finale-only`. `details` are `choices`, `min` and `max`, or typer's."""
    return field(default=default, metadata={"help": help, **details})


def rivals_option() -> Any:
    return option(RIVALS[0], "How well the rivals race; club by default.", choices=RIVALS)


def players_option() -> Any:
    return option(1, "1 or 2. The second rides with WASD.", min=1, max=2)


def two_numbers(text: str, separator: str, example: str) -> tuple[int, int]:
    if not (match := re.fullmatch(rf"\s*(\d{{1,6}})\s*{separator}\s*(\d{{1,6}})\s*", text)):
        raise ValueError(f"must look like {example}, not {text!r}")
    return int(match[1]), int(match[2])
