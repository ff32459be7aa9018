"""How a team's staff plans a race, from the course, its riders' dossiers and its rivals' reputations."""

from collections.abc import Sequence
from math import fsum

from sim.bunch.road import GRAVEL
from sim.core.ranking import ranks
from sim.memory import remembered
from sim.road import tuning
from sim.road.course import Course
from sim.road.odds import Odds
from sim.road.reading import CourseFeatures, read_course
from sim.road.setup import MOST_ZONES, Plan, Racer, RoadSetup, Team, Zone

_WORK = ("flat", "hills", "mountain", "cobbles", "gravel")  # what a helper needs, for each kind of finish
_FREE_RIDERS = {True: 1, False: 3}  # in a team that aims to win, and in one that does not
_LEAD_OUT_RIDERS = 2
_LAST_OF_A_LONG_CLIMB_M = 6000.0


def odds_of(setup: RoadSetup) -> Odds:
    return _odds(setup.teams, setup.course)


@remembered(8)
def _odds(teams: tuple[Team, ...], course: Course) -> Odds:
    return Odds([racer for team in teams for racer in team.riders], read_course(course))


def pecking_order(riders: Sequence[Racer], reading: CourseFeatures) -> list[int]:
    """The riders' indices, with the best worker for this road first."""

    def worth(racer: Racer) -> float:
        return fsum(
            [
                share * getattr(racer.believed, need)
                for need, share in zip(_WORK, reading.finishes, strict=True)
            ]
        )

    return sorted(range(len(riders)), key=lambda index: -worth(riders[index]))


def staff_plan(riders: Sequence[Racer], odds: Odds) -> Plan:
    chances = [odds.believed(racer) for racer in riders]
    leader, *others = sorted(range(len(riders)), key=lambda index: -chances[index].total)
    contends = odds.standing(riders[leader], riders) <= tuning.CONTENDERS
    sprints = chances[leader].sprint > chances[leader].selection
    doctrine = "offensive" if not contends else "sprint" if sprints else "finale"
    roles = {leader: "leader"}
    if doctrine == "sprint":
        fastest = sorted(others, key=lambda index: -chances[index].sprint)
        roles |= dict.fromkeys(fastest[:_LEAD_OUT_RIDERS], "lead-out")
    elif others and chances[others[0]].total > tuning.ALTERNATE_SHARE * chances[leader].total:
        if odds.standing(riders[others[0]], riders) <= tuning.ALTERNATE_WITHIN:
            roles[others[0]] = "alternate"
    if doctrine != "sprint":
        attackers = [index for index in pecking_order(riders, odds.reading) if index not in roles]
        roles |= dict.fromkeys(attackers[1 if contends else 0 :][: _FREE_RIDERS[contends]], "free")
    zones = () if sprints else attack_zones(odds.reading)
    return Plan(doctrine, tuple(roles.get(index, "domestique") for index in range(len(riders))), zones)


def seedings(setup: RoadSetup) -> list[int]:
    return ranks(odds_of(setup).public)


def written_plan(setup: RoadSetup, team: int) -> Plan | None:
    """The plan that the setup gives a team, if any: the player's own, or else the team's."""
    return (setup.player_plan if team == setup.player_team else None) or setup.teams[team].plan


def plan_for(setup: RoadSetup, team: int) -> Plan:
    return written_plan(setup, team) or staff_plan(setup.teams[team].riders, odds_of(setup))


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
