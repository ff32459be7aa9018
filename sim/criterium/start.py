"""The race at the gun: the grid, and every rider's legs and judgement."""

from typing import NamedTuple

from sim.bunch.body import Slot
from sim.bunch.conditions import Weather
from sim.bunch.legs import altitude_share
from sim.bunch.peloton.guide import Guide, guide_to
from sim.bunch.peloton.step import join
from sim.bunch.road import Road
from sim.bunch.roadway import Point, index_at, roadway
from sim.core.events import NOBODY
from sim.core.rivals import RIVALS
from sim.core.streams import Stream
from sim.core.table import Table, fill_column, table
from sim.criterium import tuning
from sim.criterium.judge import next_prime_m
from sim.criterium.setup import ROLES, CriteriumSetup
from sim.criterium.state import Contest, Rider
from sim.memory import remembered


class Tables(NamedTuple):
    """Every table of a criterium, in the order that `advance_criterium` takes them."""

    contests: Table[Contest]
    riders: Table[Rider]
    file: Table[Slot]  # those on the road, the first one first
    road: Table[Point]
    guide: Table[Guide]


def line_up(setup: CriteriumSetup) -> Tables:
    count = len(setup.entrants)
    road, guide = _course(setup.road, setup.conditions.weather)
    tables = Tables(table(Contest, 1), table(Rider, count), table(Slot, count), road, guide)
    contest = tables.contests[0]
    contest.lap_m, contest.finish_m, contest.laps = setup.lap.length_m, setup.finish_m, setup.laps
    contest.on_road, contest.players = count, 0 if setup.demo else setup.players
    contest.prime_m, contest.end_s = next_prime_m(contest), setup.finish_m / tuning.SLOWEST_MPS
    grid = _grid(setup)
    fill_column(tables.file, "body", grid)
    contest.bunch = grid[0]
    abreast = min(
        tuning.MOST_ABREAST,
        int(2 * road[index_at(road, setup.start_m)].half_width_m / tuning.GRID_LANE_M) - 1,
    )
    for place, index in enumerate(grid):
        rider, (row, lane) = tables.riders[index], divmod(place, abreast)
        distance_m = setup.start_m - tuning.ROW_M * (row + lane / abreast / 2)
        join(rider, road, distance_m, tuning.GRID_LANE_M * (lane - (abreast - 1) / 2), tuning.START_MPS)
        rider.position = place + 1
        _enter(rider, index, setup)
    return tables


@remembered(2)
def _course(road: Road, weather: Weather) -> tuple[Table[Point], Table[Guide]]:
    points = roadway(road, weather)
    return points, guide_to(points)


def _grid(setup: CriteriumSetup) -> list[int]:
    """The order is drawn by lot, except that the players start side by side in the middle."""
    rivals = Stream(setup.seed, "grid").shuffled(range(setup.players, len(setup.entrants)))
    middle = len(setup.entrants) // 2
    return [*rivals[:middle], *range(setup.players), *rivals[middle:]]


def _enter(rider: Rider, index: int, setup: CriteriumSetup) -> None:
    entrant, stream = setup.entrants[index], Stream(setup.seed, "mind", index)
    rider.index, rider.shown, rider.marked = index, True, NOBODY
    rider.human = index < setup.players and not setup.demo
    rider.role, rider.aggression = ROLES.index(entrant.role), entrant.aggression
    rider.team = rider.sprinter = [other.team for other in setup.entrants].index(entrant.team)
    rider.mass_kg, rider.drag_area_m2 = entrant.mass_kg, entrant.drag_area_m2
    rider.cp_w = entrant.cp_w * altitude_share(max(0.0, setup.lap.start_elevation_m) / 1000, tuning.SKILL)
    rider.reserve_j = rider.full_reserve_j = entrant.reserve_j
    rider.sprint_w, rider.recovery = entrant.sprint_w, tuning.RECOVERY
    rider.cobbles = rider.gravel = tuning.SKILL
    rider.luck_key, rider.tactics_key = (Stream(setup.seed, use, index).key for use in ("luck", "tactics"))
    rider.holding_w = rider.pace_w = rider.cp_w
    rider.follows, rider.pace_mps = True, tuning.START_MPS
    rider.level = level = RIVALS.index(setup.rivals) if index >= setup.players else len(RIVALS) - 1
    rider.nerve = stream.bell(tuning.NERVE[level], tuning.NERVE_SPREAD[level] * (index >= setup.players))
    rider.kick_s = stream.bell(tuning.KICK_S[level], tuning.KICK_SPREAD_S)
    rider.throw_early_s = stream.bell(0.0, tuning.THROW_ERROR_S[level])
