"""Which teams ride which races."""

from collections.abc import Sequence

from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.state import CareerTeam, DirectorCareer, Fixture


def invitations(career: DirectorCareer) -> list[list[int]]:
    """Returns each team's races.

    A major race takes every top team. Other places go to the teams with riders free and the fewest race days.
    """
    invited: list[list[int]] = [[] for _ in career.teams]
    days = [0] * len(career.teams)
    for index, race in sorted(enumerate(career.races), key=lambda item: (not item[1].major, -item[1].days)):
        turn = Stream(career.seed, "invitations", career.season, index).shuffled(range(len(career.teams)))
        for division, places in zip(tuning.DIVISIONS, race.invites, strict=True):
            teams = [team for team in turn if career.teams[team].division == division]
            if not (race.major and division == "top"):
                teams = [team for team in teams if _has_room(career, career.teams[team], invited[team], race)]
            for team in sorted(teams, key=days.__getitem__)[:places]:
                invited[team].append(index)
                days[team] += race.days
    return invited


def _has_room(career: DirectorCareer, team: CareerTeam, races: Sequence[int], race: Fixture) -> bool:
    """Whether the team has riders to spare for `race`, beside its other `races` on those days."""
    away = sum(career.races[other].starters for other in races if career.races[other].span & race.span)
    return away + race.starters + tuning.SPARE_RIDERS * bool(away) <= len(team.riders)
