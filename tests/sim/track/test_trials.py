import math
from itertools import cycle, islice, pairwise

import pytest

from levels.catalogue import velodromes
from sim.bunch.motion import ribbon_at
from sim.lab import trials as lab
from sim.track import oval
from sim.track.athletes import STANDARD_GEAR
from sim.track.setup import CLASSES, TRIALS
from sim.track.trial.medals import medals, time_of
from sim.track.trial.race import MODEL_VERSION, TimeTrial
from sim.track.trial.state import SEATED, STANDING, TUCKED, TrialControls
from tests.races import trial_setup

NONE, UP, DOWN = TrialControls(), TrialControls(up=True), TrialControls(down=True)
INDOOR = velodromes()["indoor-250"]


@pytest.mark.parametrize(
    ("mode", "pinned"),
    [("kilo", "628c5bba3ff806f427057972ef68ddd9"), ("200m", "2ae123d319d7eeb0d4aa3cd9ceb57e15")],
)
def test_the_model_version_pins_its_fingerprint(mode, pinned):
    trial = TimeTrial(trial_setup(mode))
    trial.ride([DOWN], 360)
    trial.ride([UP._replace(steer=1)], 200)
    trial.ride([UP], 9000)
    assert (MODEL_VERSION, trial.fingerprint()) == (1, pinned)


def started(down_steps, up_from):
    """Steps count from the gun, 120 to the second."""
    trial = TimeTrial(trial_setup())
    for step in range(-360, 60):
        trial.step([TrialControls(up=step >= up_from, down=step in down_steps)])
    return trial


@pytest.mark.parametrize(
    ("down_steps", "up_from", "start"),
    [
        (range(-60, 0), 0, "lunge"),
        (range(-12, -11), -12, "lunge"),
        (range(-300, 60), 24, "lunge"),
        (range(-60, 0), 25, "late"),
        (range(-60, 0), -13, "early"),
        (range(-60, -18), -18, "early"),
        (range(-60, -12), 0, "not-loaded"),
        (range(-11, 0), 0, "not-loaded"),
    ],
)
def test_the_lunge_needs_down_at_a_tenth_to_go_and_a_fresh_up_within_its_window(down_steps, up_from, start):
    trial = started(down_steps, up_from)
    assert trial.result().player.start == start
    assert (trial.rider.speed_mps > 1.8) == (start == "lunge")


def test_nobody_moves_before_the_gun_and_the_lunge_is_worth_1_8_mps():
    trial = TimeTrial(trial_setup())
    trial.ride([DOWN], 350)
    trial.ride([UP], 10)
    assert (trial.time_s, trial.rider.distance_m, trial.rider.speed_mps) == (0, 0, 0)
    trial.step([UP])
    assert trial.rider.speed_mps == pytest.approx(1.8, abs=0.03)


def test_letting_go_keeps_the_effort():
    trial = TimeTrial(trial_setup("200m"))
    trial.ride([UP], 30)
    trial.ride([NONE], 600)
    assert trial.rider.effort == pytest.approx(0.3 + 0.25)


def coasting(speed_mps):
    trial = TimeTrial(trial_setup("200m"))
    trial.trial.air_kg_m3 = trial.trial.rolling_coefficient = trial.rider.effort = 0
    trial.rider.pace_mps = trial.rider.speed_mps = speed_mps
    return trial


def energy_per_kg(trial):
    """Worked out from the wheels' speed, the lean and the track's shape alone."""
    rider = trial.rider
    curvature, bank_sin, bank_cos, _ = ribbon_at(trial.trial, oval.sections(INDOOR), rider.around_m)
    lean = math.atan(rider.lean_tan)
    wheels_mps = math.sqrt(rider.speed_mps**2 - rider.drift_mps**2)
    yaw_rate = wheels_mps * curvature / (1 + curvature * rider.offset_m * bank_cos)
    centre_mps = wheels_mps - yaw_rate * 0.95 * math.sin(lean)
    kinetic = (centre_mps**2 + rider.drift_mps**2 + (0.36 * yaw_rate) ** 2) / 2
    return kinetic + 9.81 * (rider.offset_m * bank_sin + 0.95 * math.cos(lean))


def test_with_friction_and_pedalling_off_a_lap_conserves_energy():
    trial, energies = coasting(19.0), []
    while trial.rider.distance_m < 250:
        trial.step([TrialControls(steer=1 if 60 < trial.rider.distance_m < 100 else 0)])
        energies.append(energy_per_kg(trial))
    assert trial.rider.offset_m > 4
    assert max(energies) - min(energies) < 0.001 * energies[0]


def at_mid_straight_and_mid_bend(trial, field):
    samples = []
    trial.trial.highest_m = trial.rider.offset_m = 0  # pinned to the measuring line
    while trial.rider.distance_m < 200:
        trial.step([NONE])
        samples.append((trial.rider.lean_tan, getattr(trial.rider, field)))
    return min(samples[120:])[1], max(samples)[1]


def test_a_bend_raises_the_cadence_by_the_shorter_path_and_the_drop():
    straight_rpm, bend_rpm = at_mid_straight_and_mid_bend(coasting(18.0), "cadence_rpm")
    straight_mps = straight_rpm * STANDARD_GEAR.rollout_m / 60
    lean = math.atan(straight_mps**2 / (9.81 * 21))
    centre_mps = math.sqrt(straight_mps**2 + 2 * 9.81 * 0.95 * (1 - math.cos(lean)))
    wheels_mps = centre_mps * 22 / (22 - 0.95 * math.sin(lean))
    assert bend_rpm / straight_rpm == pytest.approx(wheels_mps / straight_mps, rel=2e-3)


def test_a_bend_loads_the_tyres():
    trial = coasting(18.0)
    trial.trial.rolling_coefficient = 0.0016
    straight_n, bend_n = at_mid_straight_and_mid_bend(trial, "rolling_n")
    assert 1.7 < bend_n / straight_n < 2.0


def test_bends_push_a_fast_rider_up_the_track_more_than_a_slow_one():
    drifts_m = []
    for speed_mps in (10.0, 20.0):
        trial = coasting(speed_mps)
        while trial.rider.distance_m < 250:
            trial.ride([NONE], 6)
        drifts_m.append(trial.rider.offset_m - 0.1)
    assert drifts_m[0] < 0.25 < 0.8 < drifts_m[1]


def test_positions_trade_force_against_drag():
    forces = []
    for position in (STANDING, SEATED, TUCKED):
        trial = TimeTrial(trial_setup("200m"))
        trial.ride([TrialControls(position=position)], 120)
        forces.append((trial.rider.drive_n, trial.rider.air_n))
    assert all(more[0] > less[0] and more[1] > less[1] for more, less in pairwise(forces))


def test_flickering_between_standing_and_tucked_is_slower_than_tucking():
    times_s = []
    for pattern in ([TUCKED], [STANDING, TUCKED], [STANDING] * 30 + [TUCKED] * 30):
        trial = TimeTrial(trial_setup("200m"))
        for position in islice(cycle(pattern), 4000):
            trial.step([UP._replace(position=position)])
        times_s.append(trial.result().player.time_s)
    assert times_s[0] == min(times_s)


def test_holding_left_onto_the_blue_band_is_slower_than_not_steering():
    times_s = []
    for steer in (0, -1):
        trial = TimeTrial(trial_setup())
        trial.ride([UP._replace(steer=steer)])
        times_s.append(trial.result().player.time_s)
    assert times_s[1] > times_s[0] + 1


@pytest.mark.parametrize("level", ["boards-166", "indoor-250", "grand-500"])
def test_every_pass_from_the_200_m_line_is_timed_and_the_best_counts(level):
    trial, lap_m = TimeTrial(trial_setup("200m", level)), velodromes()[level].lap_m
    clock = []
    while trial.rider.distance_m < 3 * lap_m + 195:
        trial.step([UP if trial.rider.distance_m > 2 * lap_m - 150 else NONE])
        clock.append((float(trial.rider.distance_m), trial.time_s))

    def passed_s(line_m):
        return next(time_s for distance_m, time_s in clock if distance_m >= line_m)

    expected = [passed_s(lap * lap_m + 190) - passed_s(lap * lap_m - 10) for lap in (1, 2, 3)]
    you = trial.result().player
    assert you.passes_s == pytest.approx(expected, abs=1 / 120)
    assert you.time_s == min(you.passes_s) == you.passes_s[1]
    assert math.remainder(trial.trial.start_m + lap_m + 190, lap_m) == pytest.approx(0, abs=1e-6)


def test_a_kilo_that_never_starts_is_abandoned():
    trial = TimeTrial(trial_setup())
    trial.ride([NONE])
    assert (trial.result().player.status, trial.result().ranked) == ("abandoned", False)


@pytest.mark.parametrize("mode", TRIALS)
@pytest.mark.parametrize("rank", CLASSES)
def test_every_target_of_the_lab_is_met(mode, rank):
    results = [lab.ride(setup) for setup in lab.setups(mode, "indoor-250", INDOOR, rank, 1, 15)]
    assert [measure for measure in lab.measure(results, INDOOR, rank) if not measure.met] == []


@pytest.mark.parametrize("mode", TRIALS)
@pytest.mark.parametrize("level", velodromes())
def test_medals_are_real_rides_and_holding_up_earns_bronze_at_best(mode, level):
    for rank in ("A3", "SS"):
        four = medals(mode, velodromes()[level], rank)
        assert [medal.time_s for medal in four] == sorted({time_of(medal.setup) for medal in four})
        trial = TimeTrial(trial_setup(mode, level, rank))
        trial.ride([UP], 20_000)
        assert trial.result().player.time_s > next(medal.time_s for medal in four if medal.name == "silver")
