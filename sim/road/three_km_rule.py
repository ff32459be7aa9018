"""The 3 km rule: a rider who falls or punctures near the line is given the time of the group he was in.

That group is his "company": a set of riders, stored as a bitset. It includes him, so it is empty only if he
had no such mishap.
"""

from math import ceil

from sim.core.kernel import kernel
from sim.core.table import Table, by_field, table
from sim.road import tuning
from sim.road.reading import CourseFeatures
from sim.road.state import Contest, Group, IndexRow, Rider

_BITS = 32  # of a word


class BitsetWord:
    """32 bits of a company's bitset."""

    bits: int


def no_company(riders: int) -> Table[BitsetWord]:
    """An empty company for each of so many riders."""
    return table(BitsetWord, riders * ceil(riders / _BITS))


@kernel
def note_company(
    contest: Contest,
    riders: Table[Rider],
    members: Table[IndexRow],
    groups: Table[Group],
    company: Table[BitsetWord],
) -> None:
    """Records the company of each rider who had his first late mishap in this tick.

    It runs after the tick, while the groups are still those that began it.
    """
    words = len(company) // len(riders)
    for rider in riders:
        if rider.stricken and contest.distance_m - rider.distance_m <= tuning.SAME_TIME_WITHIN_M:
            own = company[rider.index * words : (rider.index + 1) * words]
            if not own[rider.index // _BITS].bits >> rider.index % _BITS & 1:
                group = groups[rider.group]
                for member in members[group.first : group.first + group.riders]:
                    own[member.index // _BITS].bits |= 1 << member.index % _BITS
        rider.stricken = False


def ends_at_a_summit(reading: CourseFeatures) -> bool:
    return any(reading.distance_m - climb.to_m < tuning.SUMMIT_WITHIN_M for climb in reading.climbs)


def timekeepers(company: Table[BitsetWord], finishes_s: list[float]) -> dict[int, int]:
    """Maps each finisher who lost time to a late mishap to the rider whose time he is given.

    If his group split afterwards, he gets the time of its largest part. Riders are start-list indices, and
    the finish time of one who has not finished is 0.
    """
    bits, everyone = by_field(company)["bits"], range(len(finishes_s))
    words = len(bits) // len(finishes_s)

    def were_together(rider: int, other: int) -> bool:
        return bool(bits[rider * words + other // _BITS] >> other % _BITS & 1)

    stricken = [rider for rider in everyone if were_together(rider, rider)]
    unharmed = sorted(set(everyone) - set(stricken), key=lambda rider: (finishes_s[rider], rider))
    keepers = {}
    for rider in stricken:
        companions = [other for other in unharmed if finishes_s[other] and were_together(rider, other)]
        if companions:
            keeper = max(_parts(companions, finishes_s), key=len)[0]
            if finishes_s[keeper] < finishes_s[rider]:
                keepers[rider] = keeper
    return keepers


def _parts(finishers: list[int], finishes_s: list[float]) -> list[list[int]]:
    """Splits riders, given in their finishing order, wherever the judges would see a gap."""
    parts: list[list[int]] = []
    for rider in finishers:
        if not parts or finishes_s[rider] - finishes_s[parts[-1][-1]] > tuning.SAME_TIME_S:
            parts.append([])
        parts[-1].append(rider)
    return parts
