"""The field as it rolls away, and each computer rider's plan."""

from sim.bunch.motion import place_on_lap
from sim.bunch.tuning import SLOWEST_MPS
from sim.core.kernel import kernel
from sim.core.streams import Stream
from sim.core.table import Table
from sim.track import oval
from sim.track.keirin.start import draw_boldness, equip, put_in_line, start_positions
from sim.track.keirin.state import LEAD_OUT, WHEEL
from sim.track.keirin.tuning import TIME_LIMIT_S
from sim.track.setup import UnpacedSetup
from sim.track.unpaced import tuning
from sim.track.unpaced.judgement import LEVELS, draw_judgement
from sim.track.unpaced.state import Contest, Rider


@kernel
def laps_between(lap_m: float) -> int:
    """The laps from one of an elimination's sprints to the next, by the UCI's rule."""
    return 1 if lap_m >= tuning.EVERY_LAP_FROM_M else 2 if lap_m >= tuning.EVERY_SECOND_LAP_FROM_M else 3


def laps_of(setup: UnpacedSetup) -> int:
    if setup.mode == "sprint":
        return max(2, round(tuning.SPRINT_M / setup.velodrome.lap_m))
    return laps_between(setup.velodrome.lap_m) * (len(setup.entrants) - 1)


def positions_in(setup: UnpacedSetup, heat: int) -> list[int]:
    """Start positions for a heat, counted from 0: drawn for the first, then swapped, then drawn again."""
    drawn = start_positions(setup)
    if heat == 2:
        return Stream(setup.seed, "decider", setup.attempt).shuffled(drawn)
    return drawn[::-1] if heat == 1 else drawn


def line_up(setup: UnpacedSetup, heat: int, contest: Contest, riders: Table[Rider]) -> None:
    """Puts the riders at the start of a heat. The rows must be zeroed, except for the clock."""
    lap_m, sprinting = setup.velodrome.lap_m, setup.mode == "sprint"
    contest.distance_m = laps_of(setup) * lap_m
    contest.next_line_m = contest.distance_m if sprinting else laps_between(lap_m) * lap_m
    contest.places_left = len(riders)
    contest.pacer_off = True
    contest.end_s = contest.time_s + 1.5 * contest.distance_m / SLOWEST_MPS + TIME_LIMIT_S
    oval.lay_course(contest, setup.velodrome, contest.distance_m)
    for index, position in enumerate(positions_in(setup, heat)):
        rider = riders[index]
        rider.index = index
        put_in_line(contest, rider, position, tuning.ROLL_AWAY_MPS if sprinting else tuning.CRUISE_MPS)
        if position == 1:
            contest.leader = index
        elif sprinting:
            rider.distance_m = -tuning.FOLLOWER_BEHIND_M
            rider.offset_m = rider.line_m = rider.offset_m + tuning.FOLLOWER_ABOVE_M
            place_on_lap(contest, rider)
        equip(rider, setup, index)
        rider.luck_draws = 1000 * heat
        rider.strategy = LEAD_OUT if position == 1 else WHEEL
        _plan(rider, setup, Stream(setup.seed, "tactics", setup.attempt, index, heat))


def _plan(rider: Rider, setup: UnpacedSetup, stream: Stream) -> None:
    rider.boldness = draw_boldness(setup, setup.entrants[rider.index], stream)
    rider.wheel_worth_s = tuning.WHEEL_WORTH_S if rider.strategy == WHEEL else 0.0
    rider.crawl_mps = stream.uniform(*tuning.CRAWL_MPS)
    draw_judgement(rider, LEVELS[setup.rivals], rider.boldness, stream)
