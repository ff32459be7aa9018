"""Every medal that the built-in levels offer, and those that the stored runs have won."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.modes.catalogue import MODES
from game.modes.spec import MedalRules, ModeSpec
from saves.header import Header
from saves.library import ListedRun, Listing
from sim.core.rivals import RIVALS

METALS = ("derny", "gold", "silver", "bronze")  # best first
_RANKS = {metal: rank for rank, metal in enumerate((*METALS, None))}
_FOR_A_WIN = dict(zip(RIVALS, ("bronze", "silver", "gold"), strict=True))
_FOR_A_PLACE: dict[int | None, str] = {1: "gold", 2: "silver", 3: "bronze"}
_HOW_WON = {
    "time": "Bronze, silver, gold and the derny each have a time to beat.",
    "rivals": "Win against club rivals for bronze, pro for silver, and legend for gold.",
    "place": "Finish third for bronze, second for silver, and first for gold.",
}


class Slot(NamedTuple):
    """One mode on one level."""

    spec: ModeSpec[Any, Any]
    rules: MedalRules
    level: str
    runs: list[ListedRun]  # the player's own, best first

    @property
    def title(self) -> str:
        return self.rules.levels[self.level]

    @property
    def how_won(self) -> str:
        return _HOW_WON[self.rules.won_by]

    @property
    def medal(self) -> str | None:
        return medal_of(self.runs[0].header, self.rules) if self.runs else None


def slots_by_mode(listing: Listing) -> dict[str, list[Slot]]:
    ridden: dict[tuple[str, str], list[ListedRun]] = defaultdict(list)
    for run in listing.runs:
        summary, marks = run.header.summary, run.header.marks
        if not ("demo" in marks or "practice" in marks or run.is_a_duel_of_players):
            ridden[summary.board.mode, summary.level].append(run)
    return {
        mode: [_slot(spec, rules, level, ridden[mode, level]) for level in rules.levels]
        for mode, spec in MODES.items()
        if (rules := spec.medal_rules())
    }


def medals_won(slots: Iterable[Slot]) -> int:
    return sum(slot.medal is not None for slot in slots)


def medal_of(header: Header, rules: MedalRules) -> str | None:
    summary = header.summary
    if rules.won_by == "time":
        return header.medal
    if rules.won_by == "rivals":
        return _FOR_A_WIN.get(summary.rivals or RIVALS[0]) if summary.place == 1 else None
    return _FOR_A_PLACE.get(summary.place)


def _slot(spec: ModeSpec[Any, Any], rules: MedalRules, level: str, runs: list[ListedRun]) -> Slot:
    """A stretch of a level, or a file that is named after one, has another title, and does not count."""

    def merit(run: ListedRun) -> tuple[int, float, float]:
        return (
            _RANKS[medal_of(run.header, rules)],
            run.time_s,
            run.header.summary.place or 1e9,
        )

    own = [run for run in runs if run.header.summary.venue == rules.levels[level]]
    return Slot(spec, rules, level, sorted(own, key=merit))
