"""The race at the flag: every rider's physique and form, and every team's plan."""

from statistics import fmean
from typing import Any, NamedTuple

from sim.bunch.body import Slot
from sim.core.events import NOBODY
from sim.core.maths import lerp
from sim.core.ranking import ranks
from sim.core.streams import Stream, draw
from sim.core.table import Table, fill_column, fill_fields, table
from sim.road import staff, tuning
from sim.road.formation import LANES, Lane
from sim.road.ledger import TASK_COUNT, Account
from sim.road.lines import Banner, Crossing, Hunt, banners_of, hunts_of
from sim.road.odds import Odds
from sim.road.physiology import physique
from sim.road.reading import CourseFeatures, read_course
from sim.road.setup import DOCTRINES, MOST_SCORERS, MOST_ZONES, ROLES, Plan, RoadSetup
from sim.road.state import (
    FEELINGS,
    NO_THREAT_S,
    Contest,
    Group,
    IndexRow,
    Rider,
    Sighting,
    Span,
    Squad,
    Stretch,
)
from sim.road.three_km_rule import BitsetWord, no_company
from sim.road.weather import stretches_of
from sim.road.wheels.state import Wheeler

SAME_ON_WHEELS = (
    *("index", "mass_kg", "drag_area_m2", "cobbles", "gravel", "sprint_w", "full_reserve_j", "recovery"),
)
_LEVEL_S = 1.0  # everyone is this far behind on the first stage, since nobody holds the jersey
_ROLLING_START_MPS = 9.0
_PAST_THE_TICKS_DRAWS = 1 << 24  # contact draws on the incident stream, from beyond any tick's draws
_SLOWEST_RACE_MPS = 0.4  # only so that every race ends


class Tables(NamedTuple):
    """Every table of a road race, in the order that `advance_road` takes them, before the road's."""

    contests: Table[Contest]
    riders: Table[Rider]
    squads: Table[Squad]
    zones: Table[Span]
    turns: Table[IndexRow]  # the order in which teams decide, which changes nothing
    stretches: Table[Stretch]
    order: Table[IndexRow]
    members: Table[IndexRow]
    groups: Table[Group]
    bulletin: Table[Group]
    view: Table[Sighting]
    lanes: Table[Lane]
    wheels: Table[Wheeler]
    file: Table[Slot]  # those who are wheel by wheel, the first one first
    ledger: Table[Account]
    company: Table[BitsetWord]
    banners: Table[Banner]
    crossings: Table[Crossing]
    hunts: Table[Hunt]


def line_up(setup: RoadSetup) -> Tables:
    reading, racers, teams = read_course(setup.course), setup.racers, len(setup.teams)
    reported = tuning.BULLETIN_GROUPS + 1
    banners = banners_of(setup.lines)
    tables = Tables(
        contests=table(Contest, 1),
        riders=table(Rider, len(racers)),
        squads=table(Squad, teams),
        zones=table(Span, teams * MOST_ZONES),
        turns=_indices(teams),
        stretches=stretches_of(setup.course, setup.weather),
        order=_indices(len(racers)),
        members=_indices(len(racers)),
        groups=table(Group, len(racers)),
        bulletin=table(Group, reported),
        view=table(Sighting, len(racers) + reported),
        lanes=table(Lane, LANES),
        wheels=table(Wheeler, len(racers)),
        file=table(Slot, len(racers)),
        ledger=table(Account, len(racers) * TASK_COUNT),
        company=no_company(len(racers)),
        banners=banners,
        crossings=table(Crossing, len(banners) * MOST_SCORERS),
        hunts=hunts_of(racers),
    )
    _set_up_contest(tables.contests[0], setup, reading)
    odds = staff.odds_of(setup)
    tables.contests[0].best_favour = max(odds.public)
    _set_up_riders(tables, setup, odds)
    first = 0
    for index, team in enumerate(setup.teams):
        plan = staff.written_plan(setup, index) or staff.staff_plan(team.riders, odds)
        _apply_plan(tables, setup, index, first, plan)
        first += len(team.riders)
    return tables


def _indices(count: int) -> Table[IndexRow]:
    slots = table(IndexRow, count)
    fill_column(slots, "index", range(count))
    return slots


def _set_up_contest(contest: Contest, setup: RoadSetup, reading: CourseFeatures) -> None:
    contest.distance_m, contest.stretch_m = setup.course.distance_m, setup.course.stretch_m
    contest.finale_m = reading.finale_from_m
    contest.toil = reading.toil
    for_nothing, for_toil, for_a_selection = tuning.BREAK_RIDERS
    contest.break_size = round(
        for_nothing + for_toil * contest.toil + for_a_selection * (1 - reading.finishes.sprint)
    )
    contest.usual_form = fmean(racer.form for racer in setup.racers)
    contest.staged = setup.stage and not 0 < setup.stage_number == setup.stage_count
    contest.rain, contest.tactics, contest.incidents = setup.weather.rain, setup.tactics, setup.incidents
    contest.saddled = NOBODY
    contest.racing = len(setup.racers)
    contest.end_s = setup.course.distance_m / _SLOWEST_RACE_MPS


def _set_up_riders(tables: Tables, setup: RoadSetup, odds: Odds) -> None:
    racers = setup.racers
    numbers, hopes = range(len(racers)), [odds.believed(racer).total for racer in racers]
    physiques = [
        physique(racer, Stream(setup.seed, "form", index), setup.weather.rain)
        for index, racer in enumerate(setup.racers)
    ]
    fields: dict[str, Any] = {name: [each[name] for each in physiques] for name in physiques[0]}
    for purpose in ("tactics", "luck", "incident"):
        fields[f"{purpose}_key"] = [Stream(setup.seed, purpose, index).key for index in numbers]
    unclassified_s = _LEVEL_S if setup.stage else NO_THREAT_S
    grid = Stream(setup.seed, "grid").shuffled(numbers)
    fields |= {
        "index": numbers,
        "team": [index for index, team in enumerate(setup.teams) for _ in team.riders],
        "rank": ranks(odds.public),
        "favour": odds.public,
        "kick": [(racer.reputed.sprint + racer.hype) / 100 for racer in racers],
        "paper_hope": hopes,
        "hope": hopes,
        "felt_form": 1.0,
        "races_on_time": [racer.aim == "overall" or racer.behind_s == 0 for racer in racers],
        "is_a_rouleur": [racer.believed.flat >= tuning.ROULEUR for racer in racers],
        "hunts_points": [racer.aim in ("points", "mountains") for racer in racers],
        "behind_s": [unclassified_s if racer.behind_s is None else racer.behind_s for racer in racers],
        "distance_m": [-tuning.BUNCH_M[1] * place for place in grid],
        "speed_mps": _ROLLING_START_MPS,
        "reserve_j": fields["full_reserve_j"],
        "glycogen": 1.0,
        **dict.fromkeys(("marked", "shadowing", "shadowed_mode", "car_ahead"), NOBODY),
        "feeling": FEELINGS.index("comfortable"),
    }
    fill_fields(tables.riders, fields)
    his_own = {
        "luck_key": fields["incident_key"],
        "luck_draws": _PAST_THE_TICKS_DRAWS,
        "nerve": [lerp(tuning.NERVE, skill) for skill in fields["descending"]],
        "launch_s": [lerp(tuning.LAUNCH_S, draw(key, -1)) for key in fields["luck_key"]],
        "throw_early_s": [tuning.THROW_ERROR_S * (2 * draw(key, -2) - 1) for key in fields["luck_key"]],
    }
    fill_fields(tables.wheels, {name: fields[name] for name in SAME_ON_WHEELS} | his_own)


def _apply_plan(tables: Tables, setup: RoadSetup, index: int, first: int, plan: Plan) -> None:
    racers, squad = setup.teams[index].riders, tables.squads[index]
    squad.first, squad.riders = first, len(racers)
    squad.doctrine, squad.leader = DOCTRINES.index(plan.doctrine), plan.roles.index("leader")
    squad.contends = plan.doctrine != "offensive"
    temper = setup.teams[index].temper
    squad.daring, squad.patience, squad.pride = temper.daring / 100, temper.patience / 100, temper.pride / 100
    squad.zones = len(plan.zones)
    for span, zone in zip(tables.zones[index * MOST_ZONES :], plan.zones, strict=False):
        span.from_m, span.to_m = zone.from_m, zone.to_m
    roles = [ROLES.index(role) for role in plan.roles]
    fill_fields(
        tables.riders[first : first + squad.riders],
        {"role": roles, "pecking": staff.pecking_order(racers, read_course(setup.course))},
    )
