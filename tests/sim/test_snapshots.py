"""Any race can be saved at any step, and restored later or earlier, with no effect on how it goes."""

import json
import random
from functools import cache

import pytest
from msgspec.structs import replace

from levels.catalogue import velodromes
from levels.lanes import lane_levels
from levels.peloton import peloton
from sim.bunch.body import Controls
from sim.bunch.conditions import Weather
from sim.core import engine
from sim.descent.race import Brake, Descent
from sim.descent.setup import Challenge, DescentSetup
from sim.lanes import race as lanes
from sim.lanes.coaches import BUILT_IN, built_in
from sim.lanes.rules import LaneSetup, Rules
from sim.road.orders import Order
from sim.road.race import RoadRace, check_snapshot
from sim.road.saddle import RUNGS, Bars, Effort, Saddle
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import bunch_setup
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import TrialControls
from sim.track.unpaced.race import bunch_race
from tests.lanes import Puppet
from tests.races import trial_setup
from tests.roads import even_road, road_setup, to_the_finish

HILL = Challenge(grade=0.08, friction=0.9, mass_kg=80, length_m=600, twistiness=0.2, seed=3)
LANES = Rules("Test", 25, 1500, len(BUILT_IN), 4, 45_000)


def on_the_track(mode, riders, seed):
    entrants = draw_field(seed, "A1", riders, STANDARD_GEAR)
    return bunch_race(bunch_setup(mode, "test", velodromes()["indoor-250"], "A1", entrants, seed))


def on_the_road(seed):
    changes = {"course": even_road(7), "teams": peloton()[:4], "player_team": 1}
    return RoadRace(road_setup(seed=seed, weather=Weather(5, 90, rain=True), **changes))


def bunch_commands(race, chance):
    return [Controls(chance.choice((1, 1, 0, 0, -1)), chance.randint(-1, 1), chance.random() < 0.2)]


def trial_commands(race, chance):
    up, down = chance.random() < 0.7, chance.random() < 0.3
    return [TrialControls(up, down, chance.randint(-1, 1), chance.randrange(4), race.time_s > 70)]


def road_commands(race, chance):
    if race.saddled is None:
        return [Saddle(chance.randrange(8))]
    if race.contest.handed:
        return [Bars(chance.random() < 0.8), *bunch_commands(race, chance)]
    order = Order(chance.choice(("chase", "save", "protect", "lead", "resume")), (chance.randrange(8),))
    return [chance.choice((order, order, Effort(chance.choice(RUNGS[1:]), chance.randint(0, 2))))]


# For each: a new race from a seed, random commands for it, and the most steps that they are held for
MODES = {
    "keirin": (lambda seed: on_the_track("keirin", 7, seed), bunch_commands, 200),
    "sprint": (lambda seed: on_the_track("sprint", 2, seed), bunch_commands, 500),
    "elimination": (lambda seed: on_the_track("elimination", 4, seed), bunch_commands, 400),
    "kilo": (lambda seed: TimeTrial(trial_setup("kilo")), trial_commands, 200),
    "200m": (lambda seed: TimeTrial(trial_setup("200m")), trial_commands, 200),
    "descent": (
        lambda seed: Descent(DescentSetup("test", HILL, "You", demo=True)),
        lambda race, chance: [Brake(chance.choice((None, None, 0.3 * chance.random())))],
        200,
    ),
    "lanes": (
        lambda seed: lanes.LaneRace(LaneSetup("test", LANES, tuple(BUILT_IN), seed, "You")),
        lambda race, chance: [lanes.LaneCommand(chance.choice((1, 0, 0, -1)), chance.randint(-1, 1))],
        6,
    ),
    "road": (on_the_road, road_commands, 12),
}


def seen(race):
    view = race.view()
    return race.time_s, race.step_s, race.done, view.time_s, view.values.tobytes(), race.fingerprint()


@cache
def ridden_straight(mode, seed):
    """Returns each leg's commands and steps, the snapshot before it, what it showed, and the result."""
    new_race, commands_for, most_steps = MODES[mode]
    race, chance = new_race(seed), random.Random(seed)
    legs, snapshots, shown = [], [], []
    while not race.done:
        legs.append((commands_for(race, chance), chance.randint(1, most_steps)))
        snapshots.append(race.snapshot())
        shown.append((seen(race), race.ride(*legs[-1])))
    return legs, [*snapshots, race.snapshot()], shown, race.result()


def midway(mode):
    snapshots = ridden_straight(mode, 1)[1]
    return snapshots[len(snapshots) * 2 // 3]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("mode", MODES)
def test_a_restored_race_goes_on_as_if_it_had_been_ridden_straight(mode, seed):
    legs, snapshots, shown, result = ridden_straight(mode, seed)
    new_race, chance = MODES[mode][0], random.Random(seed)
    never_saved, reused = new_race(seed), new_race(seed)
    assert [(seen(never_saved), never_saved.ride(*leg)) for leg in legs] == shown
    for point in (*chance.sample(range(len(legs)), 4), 0, len(legs)):
        reused.restore(chance.choice(snapshots))  # so that it comes from earlier as well as from later
        for race in (new_race(seed), reused):
            race.restore(snapshots[point])
            assert [(seen(race), race.ride(*leg)) for leg in legs[point:]] == shown[point:]
            assert race.result() == result


@pytest.mark.parametrize("mode", MODES)
def test_every_state_that_a_race_reaches_is_accepted(mode):
    race = MODES[mode][0](1)
    _, snapshots, shown, _ = ridden_straight(mode, 1)
    for snapshot, (expected, _) in zip(snapshots, shown, strict=False):
        race.restore(snapshot)
        assert seen(race) == expected


def test_the_road_is_restored_at_every_step_of_a_tick_in_its_last_kilometre():
    straight, hopping = to_the_finish(on_the_road(3)), on_the_road(3)
    assert straight.contest.handed
    for step in range(90):
        hopping.restore(straight.snapshot())
        commands = [Saddle(0), Order("save", (1, 2))] if step == 40 else []
        assert (hopping.step(commands), seen(hopping)) == (straight.step(commands), seen(straight))
    assert (hopping.ride(), hopping.result()) == (straight.ride(), straight.result())


def test_a_rewound_road_race_forgets_what_its_team_knew():
    race, other = on_the_road(1), on_the_road(1)
    race.ride((), 30)
    other.ride([Saddle(0), Effort("attack")], 30)
    race.known_view(race.view())
    race.restore(other.snapshot())
    assert race.known_view(race.view()).values.tobytes() == other.known_view(other.view()).values.tobytes()


def test_a_diplomat_learns_from_a_rewound_race_only_once():
    setup = LaneSetup("test", lane_levels()["dash"], ("diplomat", "wheelsucker"), 1)
    diplomat = built_in("diplomat")
    race = lanes.LaneRace(setup, [diplomat, built_in("wheelsucker")])
    start = race.snapshot()
    race.ride()
    learnt = dict(diplomat.owed)
    race.restore(start)
    race.ride()
    assert diplomat.owed == learnt
    assert learnt["wheelsucker"] > 0


def test_a_persons_coach_is_shown_the_restored_race_and_its_faults_are_rewound():
    puppet = Puppet([(1, 0)] * 4)
    race = lanes.LaneRace(LaneSetup("test", LANES, ("mine",), 1), [puppet])
    race.ride((), 3)
    faultless, puppet.given = race.snapshot(), "nonsense"
    race.ride((), 2)
    faulty = race.snapshot()
    race.restore(faultless)
    assert (race.views[0].time_s, race.views[0].own[0].distance_m, race.result().faults) == (3, 4.5, {})
    race.restore(faulty)
    assert race.result().faults["mine"].count == 2


@pytest.mark.parametrize("mode", MODES)
def test_a_snapshot_outlives_the_adding_and_removing_of_fields(mode):
    stored = json.loads(midway(mode))
    stored["tables"]["riders"]["since_removed"] = ["anything"]
    del stored["tables"]["riders"]["finish_s"]
    race, expected = MODES[mode][0](1), MODES[mode][0](1)
    race.restore(ridden_straight(mode, 1)[1][-1])
    for each in (race, expected):
        each.restore(json.dumps(stored).encode())
    assert seen(race) == seen(expected)
    assert race.time_s > 0


def refuses(mode, snapshot):
    race = MODES[mode][0](1)
    race.ride(*ridden_straight(mode, 1)[0][0])
    before = race.snapshot()
    with pytest.raises(ValueError, match=r"must |its |wrong kind|only "):
        race.restore(snapshot)
    assert race.snapshot() == before


@pytest.mark.parametrize("mode", MODES)
def test_what_is_no_snapshot_of_this_race_is_refused(mode):
    nested = b'{"x":' + b"[" * 100_000 + b"]" * 100_000 + b"}"
    for snapshot in (b"", b"\xff", b"[]", b'{"tables":{}}', nested, midway(mode)[:-9]):
        refuses(mode, snapshot)
    for other in MODES.keys() - {mode}:
        refuses(mode, midway(other))


def damaged(snapshot, path, value):
    stored = part = json.loads(snapshot)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        part = part[key]
    part[last] = value
    return json.dumps(stored).encode()


@pytest.mark.parametrize(
    ("mode", "path", "value"),
    [
        ("keirin", "tables.riders.marked.0", 8),
        ("keirin", "tables.riders.strategy.0", 4),
        ("keirin", "tables.riders.around_m.0", -1.0),
        ("keirin", "tables.riders.distance_m.0", 1e300),
        ("keirin", "tables.riders.speed_mps.0", None),
        ("keirin", "tables.riders.wheel.0", 1.5),
        ("keirin", "tables.riders.luck_key.0", 2**70),
        ("keirin", "tables.riders.effort", [0.5]),
        ("keirin", "tables.order.body", [0] * 8),
        ("elimination", "tables.contests.leader.0", -1),
        ("sprint", "heats.0.won_by", 3),
        ("kilo", "tables.trials.next_gate.0", 9),
        ("200m", "tables.riders.posture.0", 0.0),
        ("descent", "tables.riders.distance_m.0", -1.0),
        ("descent", "splits_s", [1.0] * 6),
        ("lanes", "tables.riders.rank", [0] * 24),
        ("lanes", "tables.riders.lane.0", 26),
        ("lanes", "tables.notes 1.front.0", 4),
        ("lanes", "faults", {"6": {"message": "", "line": 1, "time_s": 0}}),
        ("road", "tables.riders.marked.0", 999),
        ("road", "tables.contests.racing.0", 3),
        ("road", "tables.riders.form.0", "x"),
        ("road", "tables.order.index.0", -7),
        ("road", "tables.squads.leader.0", 8),
        ("road", "tables.contests.saddled.0", 0),
        ("road", "last_saddled", -1),
        ("road", "radio.reports.0.rider", 8),
    ],
)
def test_a_damaged_snapshot_is_refused_and_the_race_is_left_as_it_was(mode, path, value):
    refuses(mode, damaged(midway(mode), path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("contests.handed.0", 0),
        ("contests.groups.0", 0),
        ("contests.fine_steps.0", 160),
        ("file.body", [0] * 32),
        ("members.index", [0] * 32),
        ("groups.riders.0", 0),
        ("groups.seen_by.0", 0),
        ("riders.group", [5] * 32),
        ("wheels.pacer.0", 32),
    ],
)
def test_a_damaged_snapshot_of_the_last_kilometre_is_refused(path, value):
    race = to_the_finish(on_the_road(1))
    race.ride((), 10)
    refuses("road", damaged(race.snapshot(), f"tables.{path}", value))


def test_a_road_snapshot_is_checked_with_its_waiting_commands_and_without_kernels(monkeypatch):
    race = on_the_road(1)
    in_the_car = race.snapshot()
    race.step([Saddle(0)])
    in_the_saddle, setup = to_the_finish(race).snapshot(), race.setup
    monkeypatch.delattr(engine, "compiled")
    check_snapshot(setup, in_the_car, [Saddle(1), Effort()])
    check_snapshot(setup, in_the_saddle, [Controls(1)])
    with pytest.raises(ValueError, match="not in the saddle"):
        check_snapshot(setup, in_the_car, [Effort()])
    with pytest.raises(ValueError, match="must be from 0 to 24"):
        check_snapshot(replace(setup, teams=setup.teams[:3]), in_the_car, [])
