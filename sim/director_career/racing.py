"""A stage on the road engine: its setup from the season, and its result into the classification."""

from collections.abc import Mapping

from msgspec.structs import replace

from sim.core.streams import MAX_SEED, Stream
from sim.director_career import tuning
from sim.director_career.dossier import brief_of, estimate
from sim.director_career.entrants import racer_of, temper_of
from sim.director_career.planner.brief import aptitude
from sim.director_career.planner.draft import Draft
from sim.director_career.state import CareerTeam, Classification, DirectorCareer
from sim.road import setup as road
from sim.road.course import Course
from sim.road.odds import Odds
from sim.road.reading import read_course
from sim.road.result import RoadResult
from sim.road.staff import staff_plan
from sim.road.tuning import SAME_TIME_S
from sim.road.weather import draw_weather

_FINISHERS_KEPT = 10  # of each stage


def stages_due(career: DirectorCareer) -> list[int]:
    """The races with a stage still to ride today."""
    return [
        index
        for index, race in enumerate(career.races)
        if race.first <= career.day <= race.last
        and len(classification(career, index).stages) == career.day - race.first
        and classification(career, index).times_s
    ]


def classification(career: DirectorCareer, race: int) -> Classification:
    """Returns a race's classification. Before the start, that is its starters on no time."""
    entries = (team.programme.entries.get(race) for team in career.teams)
    return career.classifications.get(race) or Classification(
        {rider: 0.0 for entry in entries if entry for rider in entry.places}
    )


def start_list(career: DirectorCareer, race: int) -> list[tuple[CareerTeam, list[int]]]:
    """Returns each team that is still in the race, with those of its riders who are."""
    racing = classification(career, race).times_s
    squads = [(team, [rider for rider in team.riders if rider in racing]) for team in career.teams]
    return [(team, riders) for team, riders in squads if riders]


def stage_seed(career: DirectorCareer, race: int) -> int:
    """The seed of the race's stage today."""
    return Stream(career.seed, "stage", career.season, career.day, race).below(MAX_SEED)


def setup_of(career: DirectorCareer, race: int, courses: Mapping[str, Course]) -> road.RoadSetup:
    """Builds the road race for today's stage of a race."""
    fixture, standing, squads = career.races[race], classification(career, race), start_list(career, race)
    level = fixture.stages[len(standing.stages)]
    reading = read_course(courses[level])
    seed = stage_seed(career, race)
    first_s = min(standing.times_s.values())
    # Of riders on the same time, only the first wears the jersey.
    behind_s = {
        rider: time_s - first_s + place / 1000
        for place, (rider, time_s) in enumerate(standing.times_s.items())
    }
    racers = {
        rider: _racer(career, rider, behind_s[rider] if standing.stages else None) for rider in behind_s
    }
    odds = Odds(list(racers.values()), reading)
    teams = []
    for team, riders in squads:
        plan = staff_plan([racers[rider] for rider in riders], odds)
        draft = Draft(brief_of(career, team, career.day), team.programme)
        wearer = next((rider for rider in riders if racers[rider].behind_s == 0), None)
        plan = _as_programmed(
            plan, draft, race, riders, wearer, fixture.days > 1 and reading.terrain == "flat"
        )
        teams.append(
            road.Team(team.name, team.kit, tuple(racers[rider] for rider in riders), plan, temper_of(team))
        )
    yours = next((index for index, (team, _) in enumerate(squads) if team is career.yours), None)
    weather = draw_weather(seed)
    return road.RoadSetup(level, courses[level], tuple(teams), weather, seed, yours, stage=fixture.days > 1)


def as_believed(career: DirectorCareer, race: int, setup: road.RoadSetup) -> road.RoadSetup:
    """Returns the setup for the briefing, in which the player's riders have their dossiers' ratings."""
    teams = [
        replace(shown, riders=tuple(estimate(career.seed, career.riders[rider]) for rider in riders))
        if team is career.yours
        else shown
        for shown, (team, riders) in zip(setup.teams, start_list(career, race), strict=True)
    ]
    return replace(setup, teams=tuple(teams))


def enter_stage(career: DirectorCareer, race: int, result: RoadResult) -> None:
    """Adds a stage's result to its classification. Nothing else changes, so stages may come in any order."""
    numbers = [rider for _, riders in start_list(career, race) for rider in riders]
    standing = career.classifications[race] = classification(career, race)
    times_s, order, in_stages = {}, [], career.races[race].days > 1
    given_s = _group_times_s(result)
    cut_s = (result.riders[0].time_s or 0.0) * (1 + tuning.TIME_CUT[result.terrain])
    standing.crashed = []
    for placing in result.riders:
        rider = numbers[placing.number - 1]
        timed = result.of(placing.timed_with - 1) if in_stages and placing.timed_with else placing
        if timed.time_s is None or timed.time_s > cut_s:
            standing.out[rider] = "time-cut" if placing.time_s else placing.status
            if placing.status == "crashed":
                standing.crashed.append(rider)
            continue
        bonus_s = sum(tuning.BONUSES_S[placing.place - 1 : placing.place]) if in_stages else 0
        times_s[rider] = standing.times_s[rider] + given_s[timed.number] - bonus_s
        order.append(rider)
    standing.times_s = dict(sorted(times_s.items(), key=lambda item: item[1]))
    standing.stages.append(order[:_FINISHERS_KEPT])
    career.revision += 1


def _group_times_s(result: RoadResult) -> dict[int, int]:
    """Returns the times by start number. A finisher within a second of the one ahead gets his time."""
    times_s = {}
    given_s = previous_s = result.riders[0].time_s or 0.0
    for placing in result.riders:
        if placing.time_s is not None:
            given_s = given_s if placing.time_s - previous_s <= SAME_TIME_S else placing.time_s
            times_s[placing.number], previous_s = int(given_s), placing.time_s
    return times_s


def _racer(career: DirectorCareer, number: int, behind_s: float | None) -> road.Racer:
    return replace(racer_of(career, number), behind_s=behind_s)


def _as_programmed(
    plan: road.Plan, draft: Draft, race: int, riders: list[int], wearer: int | None, sprinters_day: bool
) -> road.Plan:
    """Fits the day's plan to the programme.

    The lead goes to the player's key-race leader, or else the jersey, the planned leader or the day's pick.
    """
    duties = {
        each.rider: each.duty for each in draft.programme.objectives if each.yours and each.race == race
    }
    roles = dict(zip(riders, plan.roles, strict=True))
    claims = [
        *(rider for rider, duty in duties.items() if duty == "leader"),
        wearer,
        None if sprinters_day else draft.leader(race),
        riders[plan.roles.index("leader")],
        *sorted(riders, key=lambda rider: -aptitude(draft.brief.riders[rider].aptitudes, draft.races[race])),
    ]
    starting = [rider for rider in claims if rider is not None and rider in roles]
    leader = next((rider for rider in starting if duties.get(rider, "leader") == "leader"), starting[0])
    for rider, role in roles.items():
        as_keyed = {"support": "domestique", "free": "free"}.get(duties.get(rider, ""))
        roles[rider] = (
            "leader" if rider == leader else as_keyed or ("alternate" if role == "leader" else role)
        )
    return replace(plan, roles=tuple(roles.values()))
