"""Teams: joining one, founding one and taking riders on, and their standings."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sim.core.checks import require_name
from sim.keirin_career import tuning
from sim.keirin_career.state import TOP_RANK, YOU, KeirinCareer
from sim.track.names import TEAMS

RefusalReason = Literal[
    "rank-too-low", "name-taken", "not-founder", "has-team", "outranks-you", "team-full", "dropped"
]


@dataclass
class TeamRefusedError(Exception):
    """A change of teams is not possible. The career has not changed."""

    reason: RefusalReason
    team: str = ""
    rider: int = YOU


class TeamStanding(NamedTuple):
    team: str
    points: int
    riders: list[int]


def members(career: KeirinCareer, team: str) -> list[int]:
    """Lists a team's riders, the highest rank first."""
    numbers = [number for number, racer in enumerate(career.racers) if racer.team == team]
    return sorted(numbers, key=lambda number: (-career.racers[number].rank, -career.racers[number].rating))


def trains_together(career: KeirinCareer, team: str) -> bool:
    return bool(team) and [racer.team for racer in career.racers].count(team) >= tuning.TRAINING_GROUP


def standings(career: KeirinCareer) -> list[TeamStanding]:
    """Ranks the teams by their best five scorers, whose points count once in A3 and six times in SS."""
    table = []
    for team in filter(None, (*TEAMS, career.founded)):
        riders = members(career, team)
        scores = sorted(career.racers[number].points * (1 + career.racers[number].rank) for number in riders)
        table.append(TeamStanding(team, sum(scores[-tuning.TEAM_SCORERS :]), riders))
    return sorted(table, key=lambda standing: -standing.points)


def wanted_rank(team: str) -> int:
    """The rank that a team signs its riders from. Two teams sign from each."""
    return TEAMS.index(team) * (TOP_RANK + 1) // len(TEAMS)


def sign_riders(career: KeirinCareer) -> None:
    """Fills each of the circuit's teams with rivals, leaving one place for the player."""
    for team in TEAMS:
        free = [n for n in career.ranked(wanted_rank(team)) if n != YOU and not career.racers[n].team]
        room = tuning.TEAM_SIZE - 1 - len([number for number in members(career, team) if number != YOU])
        for number in career.stream(team).shuffled(free)[:room]:
            career.racers[number].team = team


def ask_to_join(career: KeirinCareer, team: str) -> None:
    if team == career.you.team:
        return
    if career.you.rank < wanted_rank(team):
        raise TeamRefusedError("rank-too-low", team, members(career, team)[0])
    if team == career.dropped_by:
        raise TeamRefusedError("dropped", team, members(career, team)[0])
    leave(career)
    career.you.team = team


def found(career: KeirinCareer, team: str) -> None:
    require_name("the team’s name", team)
    if team.casefold() in (name.casefold() for name in (*TEAMS, "Independent")):
        raise TeamRefusedError("name-taken", team)
    leave(career)
    career.you.team = career.founded = team


def leave(career: KeirinCareer) -> None:
    """Takes the player out of his team. If he founded it, it is dissolved.

    His refusals stay behind, and a team that he leaves with any will not have him back this year.
    """
    if career.refusals:
        career.dropped_by, career.refusals = career.you.team, 0
    for number in members(career, career.founded) if career.founded else [YOU]:
        career.racers[number].team = ""
    career.founded = ""


def take_on(career: KeirinCareer, number: int) -> None:
    racer = career.racers[number]
    if not career.founded:
        raise TeamRefusedError("not-founder")
    if racer.team:
        raise TeamRefusedError("has-team", racer.team, number)
    if racer.rank > career.you.rank:
        raise TeamRefusedError("outranks-you", rider=number)
    if len(members(career, career.founded)) >= tuning.TEAM_SIZE:
        raise TeamRefusedError("team-full")
    racer.team = career.founded


def let_go(career: KeirinCareer, number: int) -> None:
    if number != YOU and career.founded and career.racers[number].team == career.founded:
        career.racers[number].team = ""
