"""What the journal and the inbox store. `saves.director_words` words it when it is shown.

Riders and races are indexes into the career's lists. That is safe because a newcomer takes over a retired
rider's index only between seasons, when the journal and the inbox are emptied.
"""

from typing import Literal, get_args

from sim.director_career.commands import Command
from sim.director_career.programme import PlaceReason, Priority, Programme, Proposal
from sim.stored import Tagged

CompromiseKind = Literal[
    "forfeit",
    "incomplete",
    "not covered",
    "not prepared",
    "off form",
    "many objectives",
    "camp",
    "young",
    "overload",
    "over target",
]
InjuryGrade = Literal["light", "moderate", "severe"]
INJURY_GRADES: tuple[InjuryGrade, ...] = get_args(InjuryGrade)


class Compromise(Tagged):
    """A way in which a programme falls short of the planner's rules."""

    kind: CompromiseKind
    rider: int | None = None
    race: int | None = None


class CampCancelled(Tagged):
    rider: int
    race: int


class KeyRaceDropped(Tagged):
    rider: int
    race: int


class ObjectiveAbandoned(Tagged):
    """An injured rider has given up an objective."""

    rider: int
    race: int
    heir: int | None  # who leads in his place


class EntryChanged(Tagged):
    """A race's starters or its priority have changed."""

    race: int
    left: list[int]
    joined: dict[int, PlaceReason]
    priority: Priority | None  # None if it is unchanged


class Injury(Tagged):
    rider: int
    until: int
    grade: InjuryGrade = "moderate"


class Forfeit(Tagged):
    race: int


Decision = Command | CampCancelled
Change = ObjectiveAbandoned | KeyRaceDropped | EntryChanged
JournalEntry = Decision | Change | Compromise | Injury | Forfeit | str  # text if saved before format 4


class EmptyProgramme(Tagged):
    """The season opens with nothing planned, since the player plans everything."""


class SeasonPlanned(Tagged):
    compromises: list[Compromise]


class MonthlyRevision(Tagged):
    changes: list[Change]
    proposals: list[Proposal]
    expired: list[Proposal]
    refused: list[Proposal]
    peak_forms: list[tuple[int, int, float]]  # a rider, his A objective, and his projected form for it
    compromises: list[Compromise]


class InjuryReport(Tagged):
    injury: Injury
    changes: list[Change]


class FilledOnTheEve(Tagged):
    """The staff has completed a race that still lacked starters."""

    race: int
    changes: list[Change]


class ShortOnTheEve(Tagged):
    """Tomorrow's race lacks starters whom the staff cannot find, so it will be forfeited."""

    race: int


class RaceEnded(Tagged):
    """A race of the player's team is over. Its result is in the career's classifications."""

    race: int


class Overloaded(Tagged):
    rider: int


class PowerTests(Tagged):
    missed_by: list[int]


class Retirements(Tagged):
    replaced: list[tuple[str, int]]  # the name of a rider who has retired, and the newcomer in his place


class Transfer(Tagged):
    """The player has signed a rider, and let another go to the team that he came from."""

    signed: int
    released: int


class PastSeasons(Tagged):
    """A summary of the career's reviews."""


class NoLongerYoung(Tagged):
    """A rider has outgrown the young tier, and is now a domestique."""

    rider: int


class PlainText(Tagged):
    """A message that is already worded, such as one saved before format 4."""

    title: str
    lines: list[str]


Report = (
    EmptyProgramme
    | SeasonPlanned
    | MonthlyRevision
    | InjuryReport
    | FilledOnTheEve
    | ShortOnTheEve
    | RaceEnded
    | Forfeit
    | Overloaded
    | PowerTests
    | Retirements
    | Transfer
    | PastSeasons
    | NoLongerYoung
    | PlainText
)


def changes_between(before: Programme, after: Programme) -> list[Change]:
    """Lists the objectives that are gone, and then each race whose starters or priority differ."""
    leaders = {each.race: each.rider for each in after.objectives if each.duty == "leader"}
    abandoned = after.abandoned[len(before.abandoned) :]
    changes: list[Change] = [
        ObjectiveAbandoned(each.rider, each.race, leaders.get(each.race) if each.duty == "leader" else None)
        for each in abandoned
    ]
    kept = {(each.rider, each.race) for each in (*after.objectives, *abandoned) if each.yours}
    changes += [
        KeyRaceDropped(each.rider, each.race)
        for each in before.objectives
        if each.yours and (each.rider, each.race) not in kept
    ]
    for race, entry in after.entries.items():
        old = before.entries[race]
        left = [rider for rider in old.places if rider not in entry.places]
        joined = {rider: why for rider, why in entry.places.items() if rider not in old.places}
        priority = entry.priority if entry.priority != old.priority else None
        if left or joined or priority:
            changes.append(EntryChanged(race, left, joined, priority))
    return changes
