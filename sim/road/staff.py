"""How a team's staff plans a race, from the course, its riders' attributes and its rivals' reputations."""

from collections.abc import Sequence

from sim.core.ranking import ranks
from sim.road import tuning
from sim.road.course import GRAVEL
from sim.road.reading import CourseFeatures, read_course
from sim.road.setup import MOST_ZONES, Plan, Racer, RoadSetup, Zone

# What wins on each terrain
_WEIGHTS = {
    "flat": {"sprint": 0.72, "positioning": 0.16, "flat": 0.06, "punch": 0.06},
    "hilly": {"hills": 0.5, "punch": 0.22, "sprint": 0.18, "endurance": 0.1},
    "mountain": {"mountain": 0.8, "endurance": 0.1, "altitude": 0.05, "punch": 0.05},
    "cobbles": {"cobbles": 0.45, "flat": 0.25, "endurance": 0.12, "sprint": 0.1, "punch": 0.08},
    "gravel": {"gravel": 0.5, "hills": 0.18, "flat": 0.14, "endurance": 0.08, "punch": 0.1},
}
_WORK = {"flat": "flat", "hilly": "hills", "mountain": "mountain", "cobbles": "cobbles", "gravel": "gravel"}
_FREE_RIDERS = {True: 1, False: 3}  # in a team that aims to win, and in one that does not
_LEAD_OUT_RIDERS = 2
_LAST_OF_A_LONG_CLIMB_M = 6000.0


def rating(racer: Racer, terrain: str) -> float:
    total = 0.0
    for attribute, weight in _WEIGHTS[terrain].items():
        total += weight * getattr(racer.attributes, attribute)
    return total


def reputations(racers: Sequence[Racer], terrain: str) -> list[float]:
    return [rating(racer, terrain) + racer.hype for racer in racers]


def standing(racer: Racer, terrain: str, rivals_reputed: Sequence[float]) -> int:
    """His rank among the other teams' riders, by his true rating against their reputations."""
    worth = rating(racer, terrain)
    return 1 + sum(reputation > worth for reputation in rivals_reputed)


def pecking_order(riders: Sequence[Racer], terrain: str) -> list[int]:
    """The riders' indices, with the best worker on this terrain first."""
    return sorted(range(len(riders)), key=lambda index: -getattr(riders[index].attributes, _WORK[terrain]))


def staff_plan(riders: Sequence[Racer], reading: CourseFeatures, rivals_reputed: Sequence[float]) -> Plan:
    terrain = reading.terrain
    leader, *others = sorted(range(len(riders)), key=lambda index: -rating(riders[index], terrain))
    contends = standing(riders[leader], terrain, rivals_reputed) <= tuning.CONTENDERS
    doctrine = "offensive" if not contends else "sprint" if terrain == "flat" else "finale"
    roles = {leader: "leader"}
    if doctrine == "sprint":
        roles |= dict.fromkeys(others[:_LEAD_OUT_RIDERS], "lead-out")
    elif others and standing(riders[others[0]], terrain, rivals_reputed) <= tuning.ALTERNATE_WITHIN:
        roles[others[0]] = "alternate"
    if doctrine != "sprint":
        attackers = [index for index in pecking_order(riders, terrain) if index not in roles]
        roles |= dict.fromkeys(attackers[1 if contends else 0 :][: _FREE_RIDERS[contends]], "free")
    zones = () if terrain == "flat" else attack_zones(reading)
    return Plan(doctrine, tuple(roles.get(index, "domestique") for index in range(len(riders))), zones)


def seedings(setup: RoadSetup) -> list[int]:
    return ranks(reputations(setup.racers, read_course(setup.course).terrain))


def rivals_of(setup: RoadSetup, team: int) -> list[float]:
    """The reputation of every rider of the other teams."""
    others = [racer for index, other in enumerate(setup.teams) if index != team for racer in other.riders]
    return reputations(others, read_course(setup.course).terrain)


def written_plan(setup: RoadSetup, team: int) -> Plan | None:
    """The plan that the setup gives a team, if any: the player's own, or else the team's."""
    return (setup.player_plan if team == setup.player_team else None) or setup.teams[team].plan


def plan_for(setup: RoadSetup, team: int) -> Plan:
    return written_plan(setup, team) or staff_plan(
        setup.teams[team].riders, read_course(setup.course), rivals_of(setup, team)
    )


def attack_zones(reading: CourseFeatures) -> tuple[Zone, ...]:
    """The last few hard places of the finale."""
    return tuple([zone for zone in hard_places(reading) if zone.to_m > reading.finale_from_m][-MOST_ZONES:])


def hard_places(reading: CourseFeatures) -> list[Zone]:
    """The climbs and walls, and the hardest sectors."""
    spans = {
        (max(climb.from_m, climb.to_m - _LAST_OF_A_LONG_CLIMB_M), climb.to_m) for climb in reading.climbs
    }
    for wall in reading.walls:
        if not any(climb.from_m < wall.to_m and wall.from_m < climb.to_m for climb in reading.climbs):
            spans.add((wall.from_m, wall.to_m))
    for sector in reading.sectors:
        if sector.surface == GRAVEL or sector.surface >= tuning.HARD_SECTOR_STARS:
            spans.add((sector.from_m, sector.to_m))
    return [Zone(*span) for span in sorted(spans)]
