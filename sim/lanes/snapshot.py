"""What a snapshot holds of a lane race."""

from typing import Annotated

from msgspec import Meta

from sim.core.checks import is_plain_text, require_between
from sim.core.events import NOBODY
from sim.core.snapshot import CLOCK_FIXED, CLOCK_RANGES, SavedTable, SavedTables, Snapshot, decode_snapshot
from sim.core.table import Table
from sim.lanes.coaching import LONGEST_MESSAGE, Fault
from sim.lanes.rules import TOP_SPEED_MPS, LaneSetup
from sim.lanes.state import Contest, Rider

_Seconds = Annotated[int, Meta(ge=-(10**12), le=10**12)]


class LaneSnapshot(Snapshot, frozen=True):
    """The dictionaries are keyed by team."""

    faults: dict[int, Fault]
    owed: dict[int, dict[str, _Seconds]]  # what each diplomat remembers from race to race


def read_snapshot(setup: LaneSetup, snapshot: bytes) -> LaneSnapshot:
    """Checks all but the tables, which are checked as they are loaded."""
    stored = decode_snapshot(snapshot, LaneSnapshot)
    for team, fault in stored.faults.items():
        require_between("the team at fault", team, 0, len(setup.coaches) - 1)
        if len(fault.message) > LONGEST_MESSAGE or not is_plain_text(fault.message):
            raise ValueError(f"a fault must be at most {LONGEST_MESSAGE} printable characters on one line")
    return stored


def saved_tables(
    setup: LaneSetup, contests: Table[Contest], riders: Table[Rider], **notes: SavedTable
) -> SavedTables:
    """`notes` are the built-in coaches' tables."""
    rules = setup.rules
    contest_fixed = (*CLOCK_FIXED, "lanes", "distance_m", "step_s", "limit_s")
    rider_ranges = {
        **dict.fromkeys(("distance_m", "from_m"), (0, rules.distance_m + 1)),
        "lane": (1, rules.lanes),
        "speed_mps": (0, TOP_SPEED_MPS),
        "energy": (0, rules.energy),
        "place": (0, setup.size),
        "ahead": (NOBODY, setup.size - 1),
    }
    return SavedTables(
        contests=SavedTable(contests, contest_fixed, {**CLOCK_RANGES, "finishers": (0, setup.size)}),
        riders=SavedTable(riders, ("index", "team"), rider_ranges, permutation="rank"),
        **notes,
    )
