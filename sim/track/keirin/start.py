"""The field at the gun: start positions, legs and each computer rider's plan."""

import numpy as np

from sim.bunch import tuning as bunch
from sim.bunch.motion import place_on_lap
from sim.core.events import NOBODY
from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.core.table import Table
from sim.track import oval
from sim.track import tuning as track
from sim.track.athletes import plan_chances
from sim.track.keirin import tuning
from sim.track.keirin.judgement import Weights, draw_judgement
from sim.track.keirin.state import FOLLOWS, LEADS, Contest, Rider
from sim.track.keirin.tension import tension
from sim.track.legs import fit_legs, most_drive, pedal
from sim.track.setup import STRATEGIES, Entrant, KeirinRules, KeirinSetup

_SPACING_M = bunch.LENGTH_M + bunch.FOLLOW_GAP_M


def race_distance_m(rules: KeirinRules) -> float:
    """The distance to the line from where the first rider is at the gun."""
    paced_m = rules.pacer_s * (tuning.PACER_START_MPS + tuning.PACER_OFF_MPS) / 2
    return round(paced_m) + rules.sprint_m


def start_positions(setup: KeirinSetup) -> list[int]:
    """Each entrant's start position, drawn by lot; 1 is on the pacer's wheel.

    The follower in a pact has found his leader's wheel during the paced laps.
    """
    drawn = Stream(setup.seed, "start", setup.attempt).shuffled(range(1, len(setup.entrants) + 1))
    if not setup.pact:
        return drawn
    file = sorted({*range(len(drawn))} - {setup.pact.follower}, key=drawn.__getitem__)
    file.insert(file.index(setup.pact.leader) + 1, setup.pact.follower)
    return [file.index(index) + 1 for index in range(len(drawn))]


def line_up(setup: KeirinSetup, seeds: list[int], contest: Contest, riders: Table[Rider]) -> None:
    rules = setup.velodrome.keirin
    contest.distance_m = race_distance_m(rules)
    contest.pacer_s = rules.pacer_s
    contest.end_s = contest.distance_m / bunch.SLOWEST_MPS + tuning.TIME_LIMIT_S
    oval.lay_course(contest, setup.velodrome, contest.distance_m)

    positions = start_positions(setup)
    contest.leader = positions.index(1)
    for index, position in enumerate([*positions, 0]):
        riders[index].index = index
        put_in_line(contest, riders[index], position, tuning.PACER_START_MPS)
    for index in range(len(setup.entrants)):
        equip(riders[index], setup, index)
        _plan(riders[index], setup, index, seeds)
    if pact := setup.pact:
        leader, follower = riders[pact.leader], riders[pact.follower]
        leader.role, leader.partner, leader.loyalty = LEADS, pact.follower, pact.leaders_loyalty
        follower.role, follower.partner, follower.loyalty = FOLLOWS, pact.leader, pact.followers_loyalty
    pacer = riders[len(setup.entrants)]
    pacer.motorised = True
    pacer.wake_size = tuning.PACER_WAKE_SIZE


def put_in_line(contest: Contest, rider: Rider, position: int, speed_mps: float) -> None:
    rider.distance_m = (1 - position) * _SPACING_M
    rider.offset_m = rider.line_m = rider.home_m = tuning.LINE_M
    rider.speed_mps = rider.keep_mps = speed_mps
    rider.wheel = rider.blame = NOBODY
    rider.room_left_m = rider.room_right_m = contest.highest_m
    place_on_lap(contest, rider)


def equip(rider: Rider, setup: KeirinSetup, index: int) -> None:
    """Gives a rider's row his entrant's legs, mass and drag, and his own random stream."""
    entrant = setup.entrants[index]
    fit_legs(rider, entrant.athlete, entrant.gear)
    rider.mass_kg = entrant.athlete.mass_kg + track.KEIRIN_BIKE_KG
    rider.drag_area_m2 = entrant.athlete.drag_area_m2 * track.KEIRIN_DRAG
    rider.wake_size = 1.0
    rider.computer = setup.demo or not entrant.player
    rider.strength = entrant.athlete.mass_kg * rider.top_force_n
    luck = Stream(setup.seed, "luck", setup.attempt, index)
    rider.luck_key = luck.key
    rider.throw_early_s = Stream(luck.key, "throw").bell(0.0, tuning.THROW_ERROR_S[setup.rivals])
    rider.crank_turns = index * 0.37  # so that the field does not pedal in step
    rider.effort = tuning.ROLLING_START_EFFORT
    pedal(rider, rider.effort, rider.effort * most_drive(rider, rider.speed_mps), rider.speed_mps, 0.0)


def _plan(rider: Rider, setup: KeirinSetup, index: int, seeds: list[int]) -> None:
    entrant = setup.entrants[index]
    stream = Stream(setup.seed, "tactics", setup.attempt, index)
    rider.strategy = stream.weighted(_strategy_weights(entrant))
    rider.marked = seeds.index(2 if seeds[index] == 1 else 1)
    rider.boldness = draw_boldness(setup, entrant, stream)


def judgements(setup: KeirinSetup) -> Weights:
    streams = (Stream(setup.seed, "whims", setup.attempt, index) for index in range(len(setup.entrants)))
    return np.array([draw_judgement(setup.rivals, stream) for stream in streams])


def draw_boldness(setup: KeirinSetup, entrant: Entrant, stream: Stream) -> float:
    nervousness = tuning.BOLDNESS_PER_TENSION * tension(setup) * entrant.athlete.nerves
    return clamp(stream.uniform(*tuning.BOLDNESS) + nervousness, 0.0, 1.0)


def _strategy_weights(entrant: Entrant) -> list[float]:
    weights = plan_chances(entrant.athlete.balance)
    if entrant.habit:
        weights[STRATEGIES.index(entrant.habit)] += tuning.HABIT_WEIGHT
    return weights
