"""The world from year to year: invitations, rankings, sponsors, promotion, ageing and new riders."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.road.setup import Attributes
from sim.season import staff, tuning, words
from sim.season.dossier import stream_of
from sim.season.pack import PackTeam
from sim.season.state import (
    FRESH,
    Director,
    Entry,
    Message,
    Programme,
    Race,
    Review,
    Rider,
    Role,
    SponsorGoal,
    Team,
)

_PLEASED = 2  # goals met, of three
_RACE_GOAL_PLACES = (5, 10, 20)  # for a team in the first, middle and last third of its division
_WIN_GOALS = (6, 3, 1)


def new_career(teams: Mapping[str, PackTeam], races: Sequence[Race], seed: int, team: int) -> Director:
    career = Director(seed, team, sorted(races, key=lambda race: race.first), [], [])
    for team_id, pack in teams.items():
        numbers = list(range(len(career.riders), len(career.riders) + len(pack.riders)))
        career.teams.append(Team(team_id, pack.name, pack.division, pack.kit, numbers, Programme({})))
        career.riders += [
            Rider(f"{team_id}-{place}", each.name, each.age, each.mass_kg, each.attributes, each.attributes)
            for place, each in enumerate(pack.riders, 1)
        ]
    open_season(career)
    return career


def open_season(career: Director) -> None:
    kept = _roles_carried_over(career)
    for team, races in zip(career.teams, _invitations(career), strict=True):
        team.programme = Programme(
            {race: Entry() for race in sorted(races)}, kept if team is career.yours else {}
        )
        staff.plan(career, team)
    career.goals = _sponsors_goals(career)


def points_of(career: Director, team: Team) -> int:
    return sum(career.riders[rider].points for rider in team.riders)


def wins_of(career: Director, team: Team) -> int:
    return sum(career.riders[rider].wins for rider in team.riders)


def ranking(career: Director, division: str) -> list[Team]:
    return sorted(
        (team for team in career.teams if team.division == division),
        key=lambda team: -points_of(career, team),
    )


def place_of(career: Director, team: Team) -> int:
    return [each.id for each in ranking(career, team.division)].index(team.id) + 1


def is_met(career: Director, goal: SponsorGoal) -> bool:
    """As things stand."""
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


def review(career: Director) -> Review:
    team = career.yours
    goals = [(words.goal_words(career, goal), is_met(career, goal)) for goal in career.goals]
    figures = place_of(career, team), points_of(career, team), wins_of(career, team)
    return Review(team.division, *figures, goals, next_divisions(career)[team.id])


def is_pleased(verdict: Review) -> bool:
    return sum(met for _, met in verdict.goals) >= _PLEASED


def next_season(career: Director) -> None:
    verdict, divisions = review(career), next_divisions(career)
    career.reviews.append(verdict)
    career.inbox, career.journal, career.classifications = [], [], {}
    career.season, career.day = career.season + 1, 0
    news = []
    for team in career.teams:
        team.division = divisions[team.id]
    for team in career.teams:
        swing = tuning.SPONSOR_SWING * (1 if is_pleased(verdict) else -1) * (team is career.yours)
        for number in team.riders:
            rider = career.riders[number] = _a_year_older(career, career.riders[number])
            retiring = (
                stream_of(career.seed, "retiring", rider, career.season).uniform() < tuning.RETIRING_SHARE
            )
            if rider.age >= tuning.LAST_AGE or (rider.age >= tuning.RETIRING_FROM and retiring):
                career.riders[number] = new = _newcomer(career, team, number, swing)
                del team.programme.roles[number]
                news += [f"{rider.name} retires, and {new.name}, {new.age}, joins."] * (team is career.yours)
    career.inbox.append(Message(0, "The winter’s news", news or ["Everyone rides on."]))
    past = [
        f"Season {season}: place {each.place} in the {each.division} division, with "
        f"{each.points:,} points and "
        f"{each.wins} won. Goals met: {sum(met for _, met in each.goals)} of {len(each.goals)}."
        for season, each in enumerate(career.reviews, 1)
    ]
    career.inbox.append(Message(0, "Your past seasons", past[::-1], read=True))
    open_season(career)
    career.revision += 1


def _invitations(career: Director) -> list[list[int]]:
    """A major race takes every top team. Other places go to those with room and the fewest days."""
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


def _has_room(career: Director, team: Team, races: Sequence[int], race: Race) -> bool:
    away = sum(career.races[other].starters for other in races if career.races[other].span & race.span)
    return away + race.starters + tuning.SPARE_RIDERS * bool(away) <= len(team.riders)


def _roles_carried_over(career: Director) -> dict[int, Role]:
    kept = {}
    for number, role in career.yours.programme.roles.items():
        if role.yours or career.way != "staff":
            kept[number], rider = role, career.riders[number]
            if role.tier == "young" and rider.age >= tuning.YOUNG_UNDER:
                role.tier = "domestique"
                career.inbox.append(Message(0, f"{rider.name} is {rider.age}", ["He is now a domestique."]))
    return kept


def _sponsors_goals(career: Director) -> list[SponsorGoal]:
    """They follow from where the squad stands in its division, on paper."""

    def strength(team: Team) -> int:
        papers = (career.riders[rider].paper for rider in team.riders)
        return sum(sorted(max(each.sprint, each.hills, each.mountain, each.cobbles) for each in papers)[-5:])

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


def next_divisions(career: Director) -> dict[str, str]:
    divisions = {team.id: team.division for team in career.teams}
    for upper, lower in zip(tuning.DIVISIONS, tuning.DIVISIONS[1:], strict=False):
        above, below = ranking(career, upper), ranking(career, lower)
        for place in range(min(tuning.PROMOTED, len(above) // 2, len(below) // 2)):
            divisions[above[-1 - place].id], divisions[below[place].id] = lower, upper
    return divisions


def _a_year_older(career: Director, rider: Rider) -> Rider:
    stream = stream_of(career.seed, "progress", rider, career.season)
    change = stream.bell(
        next(points for age, points in tuning.PROGRESS if rider.age <= age), tuning.PROGRESS_SPREAD
    )
    rested = replace(rider, body=FRESH, form=1.0, overloaded_days=0, out_until=0, points=0, wins=0)
    return replace(rested, age=rider.age + 1, true=_shifted(rider.true, change, stream))


def _newcomer(career: Director, team: Team, number: int, swing: float) -> Rider:
    """He takes after a rider of the division."""
    stream = Stream(career.seed, "newcomer", career.season, number)
    peers = [
        career.riders[rider]
        for each in career.teams
        if each.division == team.division
        for rider in each.riders
    ]
    model, given, family = (peers[stream.below(len(peers))] for _ in range(3))
    taken = {career.riders[rider].name.split()[-1] for rider in team.riders}
    family = next(
        (each for each in (family, *stream.shuffled(peers)) if each.name.split()[-1] not in taken), family
    )
    name = f"{given.name.split()[0][:15]} {family.name.split()[-1][:24]}"
    attributes = _shifted(model.true, tuning.NEWCOMER_GAP + swing, stream)
    age = int(stream.uniform(*tuning.NEWCOMER_AGES))
    return Rider(f"{team.id}-{career.season}-{number}", name, age, model.mass_kg, attributes, attributes)


def _shifted(attributes: Attributes, change: float, stream: Stream) -> Attributes:
    return Attributes(
        **{
            name: round(clamp(stream.bell(value + change, 1.0), 1, 99))
            for name, value in asdict(attributes).items()
        }
    )
