"""A race's stages within a season: who starts each, and as programmed. `sim.stage_race` has the rules."""

from collections.abc import Mapping

from msgspec.structs import replace

from sim.core.streams import MAX_SEED, Stream
from sim.director_career.dossier import brief_of
from sim.director_career.entrants import racer_of, temper_of
from sim.director_career.planner.brief import aptitude
from sim.director_career.planner.draft import Draft
from sim.director_career.state import CareerTeam, DirectorCareer
from sim.road import setup as road
from sim.road.course import Course
from sim.road.result import RoadResult
from sim.stage_race.standings import Standings
from sim.stage_race.today import Today


def stages_due(career: DirectorCareer) -> list[int]:
    """The races with a stage still to ride today."""
    return [
        index
        for index, race in enumerate(career.races)
        if race.first <= career.day <= race.last
        and race.day_of(len(classification(career, index).stages)) == career.day
        and classification(career, index).times_s
    ]


def classification(career: DirectorCareer, race: int) -> Standings:
    """Returns a race's classification. Before the start, that is its starters on no time."""
    entries = (team.programme.entries.get(race) for team in career.teams)
    return career.classifications.get(race) or Standings(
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


def today(career: DirectorCareer, race: int, courses: Mapping[str, Course]) -> Today:
    """The race's next stage, to look at. Its result goes in through the functions below."""
    squads = start_list(career, race)
    teams = [
        road.Team(
            team.name, team.kit, tuple(racer_of(career, each) for each in riders), None, temper_of(team)
        )
        for team, riders in squads
    ]
    duties = _duties(career.yours, race)
    captains = [
        each.rider
        for team, _ in squads
        for each in team.programme.objectives
        if (each.race, each.duty) == (race, "leader")
    ]
    return Today(
        career.races[race].itinerary,
        courses,
        classification(career, race),
        tuple(teams),
        [rider for _, riders in squads for rider in riders],
        stage_seed(career, race),
        next((index for index, (team, _) in enumerate(squads) if team is career.yours), None),
        chosen_aims={rider: "stage" for rider, duty in duties.items() if duty == "support"},
        captains=captains,
    )


def setup_of(career: DirectorCareer, race: int, courses: Mapping[str, Course]) -> road.RoadSetup:
    """Builds the road race for today's stage of a race."""
    return _road_setup(career, race, today(career, race, courses))


def enter_stage(career: DirectorCareer, race: int, result: RoadResult) -> None:
    """Adds a stage's result to its classification. Nothing else changes, so stages may come in any order."""
    stage = today(career, race, {})  # a road race's result needs no course
    stage.enter_road(result)
    _keep(career, race, stage)


def enter_time_trial(
    career: DirectorCareer, race: int, courses: Mapping[str, Course], ridden: Mapping[int, float | None]
) -> None:
    """`ridden` has the time of anyone whom the player rode, or None if he stopped."""
    stage = today(career, race, courses)
    stage.enter_time_trial(ridden)
    _keep(career, race, stage)


def delegate(career: DirectorCareer, race: int, courses: Mapping[str, Course]) -> None:
    """Has the computer ride today's stage of a race, and enters it."""
    stage = today(career, race, courses)
    stage.delegate(None if stage.stage.time_trial else _road_setup(career, race, stage))
    _keep(career, race, stage)


def _keep(career: DirectorCareer, race: int, stage: Today) -> None:
    career.classifications[race] = stage.standings
    career.revision += 1


def _road_setup(career: DirectorCareer, race: int, stage: Today) -> road.RoadSetup:
    setup = stage.road_setup()
    teams = [
        replace(shown, plan=_as_programmed(career, race, team, riders, shown))
        for shown, (team, riders) in zip(setup.teams, start_list(career, race), strict=True)
    ]
    return replace(setup, teams=tuple(teams))


def _duties(team: CareerTeam, race: int) -> dict[int, str]:
    """What the player has asked of each rider for whom this is a key race."""
    return {each.rider: each.duty for each in team.programme.objectives if each.yours and each.race == race}


def _as_programmed(
    career: DirectorCareer, race: int, team: CareerTeam, riders: list[int], shown: road.Team
) -> road.Plan:
    """Fits the day's plan to the programme.

    The lead goes to the player's key-race leader, or else a one-day race's planned leader, or the day's pick.
    """
    plan, duties, fixture = shown.plan, _duties(team, race), career.races[race]
    assert plan
    if fixture.days > 1 and not duties:
        return plan
    draft = Draft(brief_of(career, team, career.day), team.programme)
    roles = dict(zip(riders, plan.roles, strict=True))
    claims = [
        *(rider for rider, duty in duties.items() if duty == "leader"),
        None if fixture.days > 1 else draft.leader(race),
        riders[plan.roles.index("leader")],
        *sorted(riders, key=lambda rider: -aptitude(draft.brief.riders[rider].aptitudes, fixture)),
    ]
    starting = [rider for rider in claims if rider is not None and rider in roles]
    leader = next((rider for rider in starting if duties.get(rider, "leader") == "leader"), starting[0])
    for rider, role in roles.items():
        as_keyed = {"support": "domestique", "free": "free"}.get(duties.get(rider, ""))
        roles[rider] = (
            "leader" if rider == leader else as_keyed or ("alternate" if role == "leader" else role)
        )
    return replace(plan, roles=tuple(roles.values()))
