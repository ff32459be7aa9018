"""The world from year to year: rankings, sponsors, promotion and the turn of the season."""

from collections.abc import Mapping, Sequence

from sim.director_career import events, staff, tuning
from sim.director_career.invitations import invitations
from sim.director_career.pack import PackTeam
from sim.director_career.programme import Programme, RaceEntry, Role
from sim.director_career.reputation import reputation
from sim.director_career.state import (
    CareerRider,
    CareerTeam,
    DirectorCareer,
    Fixture,
    InboxMessage,
    Review,
    SponsorGoal,
)
from sim.names import without_twins

_GOALS_TO_PLEASE = 2  # of three
_RACE_GOAL_PLACES = (5, 10, 20)  # for a team in the first, middle and last third of its division
_WIN_GOALS = (6, 3, 1)


def new_career(
    teams: Mapping[str, PackTeam], races: Sequence[Fixture], seed: int, team: int
) -> DirectorCareer:
    career = DirectorCareer(seed, team, sorted(races, key=lambda race: race.first), [], [])
    for team_id, pack in teams.items():
        numbers = list(range(len(career.riders), len(career.riders) + len(pack.riders)))
        career.teams.append(
            CareerTeam(team_id, pack.name, pack.division, pack.kit, numbers, Programme({}), pack.temper)
        )
        career.riders += riders_of(team_id, pack)
    for rider, name in zip(career.riders, without_twins([each.name for each in career.riders]), strict=True):
        rider.name = name
    open_season(career)
    return career


def riders_of(team_id: str, pack: PackTeam) -> list[CareerRider]:
    """A team's riders as a career begins."""
    return [
        CareerRider(
            f"{team_id}-{place}",
            each.name,
            each.age,
            each.mass_kg,
            each.attributes,
            each.attributes,
            character=each.character,
        )
        for place, each in enumerate(pack.riders, 1)
    ]


def open_season(career: DirectorCareer) -> None:
    """Invites the teams, plans their programmes and sets the sponsor's goals."""
    kept = _roles_carried_over(career)
    for team, races in zip(career.teams, invitations(career), strict=True):
        team.programme = Programme(
            {race: RaceEntry() for race in sorted(races)}, kept if team is career.yours else {}
        )
        staff.plan(career, team)
    career.goals = _sponsors_goals(career)


def points_of(career: DirectorCareer, team: CareerTeam) -> int:
    return sum(career.riders[rider].points for rider in team.riders)


def wins_of(career: DirectorCareer, team: CareerTeam) -> int:
    return sum(career.riders[rider].wins for rider in team.riders)


def ranking(career: DirectorCareer, division: str) -> list[CareerTeam]:
    return sorted(
        (team for team in career.teams if team.division == division),
        key=lambda team: -points_of(career, team),
    )


def place_of(career: DirectorCareer, team: CareerTeam) -> int:
    return [each.id for each in ranking(career, team.division)].index(team.id) + 1


def is_met(career: DirectorCareer, goal: SponsorGoal) -> bool:
    """Whether a sponsor's goal is met, as things stand."""
    if goal.kind == "wins":
        return wins_of(career, career.yours) >= goal.number
    if goal.kind == "ranking":
        return points_of(career, career.yours) > 0 and place_of(career, career.yours) <= goal.number
    standing = career.classifications.get(goal.race)
    first = (
        list(standing.times_s)[: goal.number]
        if standing and career.races[goal.race].last < career.day
        else []
    )
    return any(rider in career.yours.riders for rider in first)


def review(career: DirectorCareer) -> Review:
    team = career.yours
    goals: list[tuple[SponsorGoal | str, bool]] = [(goal, is_met(career, goal)) for goal in career.goals]
    figures = place_of(career, team), points_of(career, team), wins_of(career, team)
    return Review(team.division, *figures, goals, next_divisions(career)[team.id])


def is_pleased(verdict: Review) -> bool:
    return verdict.goals_met >= _GOALS_TO_PLEASE


def _roles_carried_over(career: DirectorCareer) -> dict[int, Role]:
    """The roles that last into a new season: the player's own, or all if he keeps the hierarchy."""
    kept = {}
    for number, role in career.yours.programme.roles.items():
        if role.yours or career.way != "staff":
            kept[number], rider = role, career.riders[number]
            if role.tier == "young" and rider.age >= tuning.YOUNG_UNDER:
                role.tier = "domestique"
                career.inbox.append(InboxMessage(0, events.NoLongerYoung(number)))
    return kept


def _sponsors_goals(career: DirectorCareer) -> list[SponsorGoal]:
    """Sets the goals from how the squad ranks in its division, by reputation."""

    def strength(team: CareerTeam) -> int:
        reputed = (reputation(career.seed, career.riders[rider]) for rider in team.riders)
        return sum(sorted(max(each.sprint, each.hills, each.mountain, each.cobbles) for each in reputed)[-5:])

    rivals = ranking(career, career.yours.division)
    stronger = sum(strength(team) > strength(career.yours) for team in rivals)
    third, entries = 3 * stronger // len(rivals), career.yours.programme.entries
    level = min(2, third + (career.yours.division != "top"))
    last = (
        career.reviews[-1]
        if career.reviews and career.reviews[-1].division == career.yours.division
        else None
    )
    wins = max(_WIN_GOALS[level], last.wins * 3 // 4 if last else 0)  # success raises the bar
    place = min(stronger, last.place if last else stronger) + 3
    key_races = [race for race, entry in entries.items() if entry.priority == "A"][:1]
    return [
        *(SponsorGoal("race", _RACE_GOAL_PLACES[level], race) for race in key_races),
        SponsorGoal("wins", wins),
        SponsorGoal("ranking", max(1, min(len(rivals) - tuning.PROMOTED, place))),
    ]


def next_divisions(career: DirectorCareer) -> dict[str, str]:
    """Returns the division that each team would ride in next year, by its id."""
    divisions = {team.id: team.division for team in career.teams}
    for upper, lower in zip(tuning.DIVISIONS, tuning.DIVISIONS[1:], strict=False):
        above, below = ranking(career, upper), ranking(career, lower)
        for place in range(min(tuning.PROMOTED, len(above) // 2, len(below) // 2)):
            divisions[above[-1 - place].id], divisions[below[place].id] = lower, upper
    return divisions
