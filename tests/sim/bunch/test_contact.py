import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from sim.bunch.body import Controls
from sim.track.athletes import middle_rider
from sim.track.keirin.race import Keirin
from tests.races import keirin_setup, staged

OFF, UP, LEFT, RIGHT = Controls(), Controls(push=1), Controls(steer=-1), Controls(steer=1)
HEAVY = replace(middle_rider("A3"), mass_kg=95, force_n=1700)
LIGHT = replace(middle_rider("A3"), mass_kg=68)


def overlapping(race):
    lap_m = race.contest.lap_m
    bodies = race.view().values[:, :2].tolist()
    return [
        (one, other)
        for one, other in combinations(bodies, 2)
        if abs((one[0] - other[0] + lap_m / 2) % lap_m - lap_m / 2) < 1.8 - 1e-6
        and abs(one[1] - other[1]) < 0.62
    ]


@pytest.mark.parametrize("seed", range(12))
def test_nobody_passes_through_anyone_whatever_keys_are_pressed(seed):
    chance = random.Random(seed)
    setup = keirin_setup(seed, chance.choice(["boards-166", "indoor-250", "outdoor-400"]), riders=9)
    humans = chance.choice([1, 4, 9])
    race = Keirin(
        replace(setup, entrants=tuple(replace(e, player=i < humans) for i, e in enumerate(setup.entrants)))
    )
    pushes = [chance.choice([(-1,), (0, 1, 1), (-1, 0, 1)]) for _ in range(humans)]
    while not race.done:
        commands = [
            Controls(chance.choice(push), chance.choice((-1, -1, 0, 1)), chance.random() < 0.3)
            for push in pushes
        ]
        for _ in range(chance.randrange(1, 25)):
            race.ride(commands, 4)
            assert not overlapping(race)
        assert all(-2.51 < body.offset_m <= race.contest.highest_m + 1e-9 for body in race.riders)


def test_a_rider_cannot_cut_across_one_who_is_coming_past():
    race = staged((0, 0.3, 13), (-2.6, 1.05, 16))
    race.ride([RIGHT, Controls(lock=True)], 60)
    assert race.riders[0].offset_m < 1.05 - 0.62
    assert race.riders[1].offset_m == 1.05


def test_a_rider_about_to_hit_a_wheel_is_deflected_round_it():
    race = staged((0, 0.3, 13), (-6, 0.3, 15))
    events = race.ride([OFF, UP], 600)
    assert race.riders[1].distance_m > race.riders[0].distance_m + 2
    assert race.riders[0].offset_m == 0.3
    assert {event.kind for event in events} <= {"attack"}


def test_a_boxed_in_rider_is_held_behind_the_wheel():
    race = staged((0, 0.3, 14), (-2.1, 0.3, 14), (-1.7, 0.98, 14), at_m=400)
    race.ride([OFF, UP, OFF], 150)
    assert race.riders[1].distance_m <= race.riders[0].distance_m - 1.8
    assert race.riders[1].boxed_s == pytest.approx(1.25, abs=0.05)
    assert race.riders[1].offset_m < 0.35


@pytest.mark.parametrize(("behind_m", "kind"), [(0.1, "shoulder"), (0.7, "head")])
def test_a_bump_is_by_shoulder_when_level_and_by_head_from_behind(behind_m, kind):
    race = staged((-behind_m, 1.0, 14), (0, 1.8, 14))
    events = race.ride([RIGHT, OFF], 40)
    assert [(event.kind, event.rider, event.other) for event in events] == [(kind, 1, 0)]


def test_the_weaker_rider_comes_off_worse_whoever_starts_it():
    race = staged((0, 1.0, 14), (0, 1.68, 14), athletes=[LIGHT, HEAVY])
    race.step([RIGHT, OFF])
    light, heavy = race.riders[0], race.riders[1]
    assert light.speed_mps < heavy.speed_mps < 14
    assert light.wobble > heavy.wobble > 0


def test_the_stronger_rider_wins_a_lean():
    race = staged((0, 2.0, 14), (0, 2.68, 14), athletes=[LIGHT, HEAVY])
    race.ride([RIGHT, LEFT], 100)
    assert race.riders[0].offset_m < 1.95


def test_a_hard_bump_can_fell_a_rider_who_slides_off_the_track_and_the_bumper_is_blamed():
    crashes = []
    for seed in range(20):
        race = staged((0, 1.0, 14), (0, 2.2, 14), athletes=[HEAVY, LIGHT], seed=seed)
        race.ride([RIGHT, OFF], 60)
        race.ride_out()
        crashes += [
            (rider, race.riders[rider.number - 1]) for rider in race.result().riders if rider.time_s is None
        ]
    assert 0 < len(crashes) < 20
    for placing, body in crashes:
        assert (placing.status, placing.number, placing.blame, placing.place) == ("crashed", 2, 1, 2)
        assert (body.speed_mps, body.offset_m < -0.5) == (0, True)


def test_riding_into_a_fallen_rider_is_blamed_on_whoever_felled_him():
    race = staged((0, 0.3, 3), (-3, 0.3, 17), (-40, 0.3, 14))
    race.riders[0].fallen, race.riders[0].blame = True, 2
    events = race.ride([OFF] * 3, 60)
    assert ("crash", 1, 2) in [event[1:] for event in events]
