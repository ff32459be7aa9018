"""The decisions that shape a season: priorities, the hierarchy and race-day targets."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import fmean
from typing import Literal, NamedTuple, get_args

from sim.director_career import tuning
from sim.director_career.planner.draft import Draft, window_before
from sim.director_career.programme import Role, Terrain

_BEST_FEW = 3


class HierarchyWarning(NamedTuple):
    kind: Literal["many-leaders", "few-leaders", "no-lieutenant", "nobody-leads", "no-grand-tour-leader"]
    terrain: Terrain | None = None


def interests(draft: Draft) -> dict[int, float]:
    """Scores each race by its field, its points, and how well it suits the squad against its other races."""
    suited = {race: fmean(sorted(apt.values())[-_BEST_FEW:]) for race, apt in draft.aptitudes.items()}
    least, most = min(suited.values(), default=0), max(suited.values(), default=0)
    richest = max((draft.races[race].points for race in suited), default=1)
    field, stakes, affinity = tuning.INTEREST
    return {
        race: field * min(1.0, draft.races[race].invites[0] / draft.brief.top_teams)
        + stakes * draft.races[race].points / richest
        + affinity * (suited[race] - least) / (most - least or 1.0)
        for race in suited
    }


def by_interest(draft: Draft) -> list[int]:
    interest = interests(draft)
    return sorted(interest, key=lambda race: (-interest[race], race))


def set_priorities(draft: Draft) -> None:
    """Ranks the races A, B or C. The player's choices and frozen races stand, and count towards the caps."""
    entries, all_days = draft.entries, sum(draft.races[race].days for race in draft.entries)
    free = [
        race
        for race in by_interest(draft)
        if draft.is_open(race) and not entries[race].own_priority and not draft.is_key_race(race)
    ]

    def days_of(*priorities: str) -> list[int]:
        return [draft.races[race].days for race, entry in entries.items() if entry.priority in priorities]

    for race in free:
        entries[race].priority = "C"
    for race in free:
        chosen = days_of("A")
        fits = sum(chosen) + draft.races[race].days <= tuning.A_SHARE * all_days
        if not chosen or (len(chosen) < tuning.MOST_A_RACES and fits and not _crowds_a_peak(draft, race)):
            entries[race].priority = "A"
        elif draft.races[race].major:
            entries[race].priority = "B"
    for race in free:
        fits = sum(days_of("A", "B")) + draft.races[race].days < tuning.A_AND_B_SHARE * all_days
        if entries[race].priority == "C" and fits:
            entries[race].priority = "B"


def _crowds_a_peak(draft: Draft, race: int) -> bool:
    """Whether the race is too near an A race for one rider to prepare for both."""
    fixture = draft.races[race]
    peaks = [draft.races[other] for other, entry in draft.entries.items() if entry.priority == "A"]
    return any(
        (window_before(a.first) | a.span) & b.span
        for peak in peaks
        for a, b in ((peak, fixture), (fixture, peak))
    )


def terrain_claims(draft: Draft, terrain: Terrain, grand_tours: bool = False) -> dict[int, float]:
    """Returns each rider's mean claim to lead the team's races of a terrain, or only its grand tours."""
    races = [race for race in draft.entries if draft.races[race].terrain == terrain]
    claims = [draft.claims(race) for race in races if draft.races[race].is_grand_tour or not grand_tours]
    return {rider: fmean([each[rider] for each in claims] or [0.0]) for rider in draft.brief.riders}


def propose_hierarchy(draft: Draft) -> None:
    """Gives a role to every rider who has none yet."""
    roles, riders, interest = draft.roles, draft.brief.riders, interests(draft)
    importance = {
        terrain: max(
            (interest[race] for race in interest if draft.races[race].terrain == terrain), default=0.0
        )
        for terrain in get_args(Terrain)
    }

    def most_apt(terrain: Terrain, grand_tours: bool = False) -> int | None:
        free = [rider for rider in riders if rider not in roles]
        return max(free, key=terrain_claims(draft, terrain, grand_tours).__getitem__, default=None)

    def led(terrain: Terrain | None, lieutenants: bool = False) -> int:
        return sum(
            r.terrain == terrain and (r.tier == "lieutenant" if lieutenants else r.leads)
            for r in roles.values()
        )

    wanted = max(1, min(tuning.MOST_LEADERS, len(riders) // tuning.RIDERS_A_LEADER))
    has_grand_tour = any(draft.races[race].is_grand_tour for race in draft.entries)
    importance["gc"] += sum(tuning.INTEREST) * has_grand_tour
    for _ in range(wanted - sum(role.leads for role in roles.values())):
        terrain = min(importance, key=lambda each: (importance[each] == 0, led(each), -importance[each]))
        grand = terrain == "gc" and has_grand_tour and not led("gc")
        if (rider := most_apt(terrain, grand)) is not None:
            roles[rider] = Role("grand-tour-leader" if grand else "leader", terrain)
    for terrain in [role.terrain for role in roles.values() if role.leads and role.terrain]:
        if led(terrain, lieutenants=True) < led(terrain) and (rider := most_apt(terrain)) is not None:
            roles[rider] = Role("lieutenant", terrain)
    for rider, known in riders.items():
        roles.setdefault(rider, Role("young" if known.age < tuning.YOUNG_UNDER else "domestique"))


def hierarchy_warnings(draft: Draft) -> list[HierarchyWarning]:
    roles, warnings = list(draft.roles.values()), []
    leaders, usual = [role for role in roles if role.leads], len(roles) // tuning.RIDERS_A_LEADER
    if len(leaders) > usual + 1:
        warnings.append(HierarchyWarning("many-leaders"))
    if len(leaders) < max(1, usual - 1):
        warnings.append(HierarchyWarning("few-leaders"))
    for terrain in get_args(Terrain):
        tiers = {role.tier for role in roles if role.terrain == terrain}
        if tiers and "lieutenant" not in tiers:
            warnings.append(HierarchyWarning("no-lieutenant", terrain))
        if not tiers and any(draft.races[race].terrain == terrain for race in draft.entries):
            warnings.append(HierarchyWarning("nobody-leads", terrain))
    has_grand_tour = any(draft.races[race].is_grand_tour for race in draft.entries)
    if has_grand_tour and not any(role.tier == "grand-tour-leader" for role in roles):
        warnings.append(HierarchyWarning("no-grand-tour-leader"))
    return warnings


def capacity(draft: Draft) -> int:
    """The rider-days that the team's races need in all."""
    return sum(draft.races[race].starters * draft.races[race].days for race in draft.entries)


def share_out(days: int, roles: Sequence[Role], division: str) -> list[int]:
    """Shares race days among roles by the largest remainders, so that the targets add up to `days`."""
    column, upkeep = tuning.DIVISIONS.index(division), Fraction(str(tuning.UPKEEP))
    weights = [
        tuning.WEIGHTS[role.tier][column] * (upkeep if role.intention == "upkeep" else 1) for role in roles
    ]
    shares = [divmod(days * weight, sum(weights)) for weight in weights]
    targets = [int(whole) for whole, _ in shares]
    for index in sorted(range(len(roles)), key=lambda index: -shares[index][1])[: days - sum(targets)]:
        targets[index] += 1
    return targets


def set_targets(draft: Draft) -> None:
    roles = [draft.roles[rider] for rider in draft.brief.riders]
    for role, target in zip(roles, share_out(capacity(draft), roles, draft.brief.division), strict=True):
        role.target = target


def set_intentions(draft: Draft) -> None:
    leading = {draft.leader(race) for race, entry in draft.entries.items() if entry.priority == "A"}
    for rider, role in draft.roles.items():
        if not role.own_intention:
            young = draft.brief.riders[rider].age < tuning.YOUNG_UNDER and rider not in leading
            role.intention = "development" if young else "performance"


def young_deficits(draft: Draft) -> dict[int, int]:
    """The days that each rider under 24 is short of his minimum."""
    least = min(tuning.YOUNG_DAYS, capacity(draft) // (2 * len(draft.brief.riders)))
    young = [rider for rider, known in draft.brief.riders.items() if known.age < tuning.YOUNG_UNDER]
    return {rider: least - draft.days[rider] for rider in young if draft.days[rider] < least}
