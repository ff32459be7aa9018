"""Repairs a programme by a limited number of swaps. One is kept only if it helps and harms nobody."""

from collections import Counter
from collections.abc import Iterator

from sim.director_career import tuning
from sim.director_career.planner import outline
from sim.director_career.planner.draft import Draft
from sim.director_career.programme import PlaceReason

Swap = tuple[int, int, int]  # in a race, the rider who leaves and the one who comes in


def repair(draft: Draft, even_out: bool = False) -> None:
    """Swaps riders to relieve overloads and to give young riders their days.

    `even_out` also relieves riders who are over their limit. The monthly revision leaves those alone.
    """
    moves: Counter[int] = Counter()

    def mend(rider: int, swaps: Iterator[Swap], why: PlaceReason) -> bool:
        if moves[rider] >= tuning.MOVES_A_RIDER or moves.total() >= tuning.MOVES_A_TEAM:
            return False
        done = any(try_swap(draft, swap, why) for swap in swaps)
        moves[rider] += done
        return done

    for rider in draft.overloads(draft.brief.riders):
        while draft.overloads([rider]) and mend(rider, _reliefs(draft, rider), "overload"):
            pass
    for rider in outline.young_deficits(draft):
        while rider in outline.young_deficits(draft) and mend(rider, _openings(draft, rider), "exposure"):
            pass
    for rider in draft.brief.riders if even_out else ():
        while draft.days[rider] > draft.limit(rider) and mend(rider, _reliefs(draft, rider, "BC"), "fill"):
            pass


def try_swap(draft: Draft, swap: Swap, why: PlaceReason) -> bool:
    """Makes a swap unless it fails to help or causes another problem. Returns whether it did."""
    race, leaving, coming = swap
    short, overloads = outline.young_deficits(draft), draft.overloads((leaving, coming))
    places = dict(draft.entries[race].places)
    draft.take(leaving, race)
    draft.put(coming, race, why)
    after = draft.overloads((leaving, coming))
    eased = why != "overload" or after.get(leaving, 0) < overloads[leaving]
    if (
        eased
        and coming not in after
        and outline.young_deficits(draft).get(leaving, 0) <= short.get(leaving, 0)
    ):
        return True
    draft.take(coming, race)
    draft.put(leaving, race, places[leaving])
    draft.entries[race].places = places  # in their old order
    return False


def _reliefs(draft: Draft, rider: int, priorities: str = "ABC") -> Iterator[Swap]:
    """Yields swaps that take the rider out of a race, the least important and longest races first."""
    races = [
        r
        for r in draft.races_of(rider)
        if draft.is_movable(rider, r) and draft.entries[r].priority in priorities
    ]
    for race in sorted(
        races, key=lambda race: (draft.entries[race].priority, draft.races[race].days), reverse=True
    ):
        for other in [other for other in draft.candidates(race) if draft.suits(other, race)][:2]:
            yield race, rider, other


def _openings(draft: Draft, young: int) -> Iterator[Swap]:
    """Yields swaps that put a young rider in. In an A race he replaces only a domestique near his level."""
    for race in sorted(draft.open_races, key=lambda race: draft.entries[race].priority, reverse=True):
        if draft.suits(young, race):
            entry, aptitudes = draft.entries[race], draft.aptitudes[race]
            for other in reversed(draft.best_first(entry.places, race)):
                level = aptitudes[young] >= aptitudes[other] - tuning.YOUNG_WITHIN
                allowed = entry.priority != "A" or (draft.roles[other].tier == "domestique" and level)
                if allowed and draft.is_movable(other, race):
                    yield race, other, young
