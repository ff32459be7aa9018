import math

import numpy as np
import pytest
from msgspec.structs import replace

from sim.track.athletes import STANDARD_GEAR, middle_rider
from sim.track.legs import Legs, best_cadence, fit_legs, most_drive, pedal, pedal_force
from sim.track.setup import Gear


def legs_of(rank="S2", gear=STANDARD_GEAR, **changes):
    legs = Legs()
    fit_legs(legs, replace(middle_rider(rank), **changes), gear)
    return legs


def worked(legs, effort, seconds, speed_mps=17.0):
    for _ in range(round(seconds * 20)):
        pedal(legs, effort, effort * most_drive(legs, speed_mps), speed_mps, 0.05)
    return legs


def power_w(legs, rpm):
    return pedal_force(legs, rpm) * 0.165 * rpm * math.tau / 60


def test_50_by_10_rolls_out_10_398_m():
    assert Gear(50, 10).rollout_m == pytest.approx(10.398, abs=1e-3)


def test_the_top_class_matches_the_elite_sprinters_of_gardner_2007():
    legs = legs_of("SS")
    assert pedal_force(legs, 0) * 0.165 == pytest.approx(266, rel=0.05)
    assert power_w(legs, best_cadence(legs)) == pytest.approx(1792, abs=156)
    assert best_cadence(legs) == pytest.approx(129, abs=6)


def test_the_chain_passes_on_99_6_percent_of_the_power():
    legs = legs_of()
    assert most_drive(legs, 17) * 17 == pytest.approx(0.996 * power_w(legs, STANDARD_GEAR.cadence_rpm(17)))


def test_the_curve_is_convex_in_a_beginner_and_concave_with_training():
    def above_the_chord(legs):
        return pedal_force(legs, legs.top_cadence_rpm / 2) - pedal_force(legs, 0) / 2

    assert above_the_chord(legs_of(training=0)) < 0 < above_the_chord(legs_of(training=1))


@pytest.mark.parametrize("training", [0, 0.5, 1])
def test_best_cadence_is_where_power_peaks_and_it_falls_with_fatigue(training):
    fresh, tired = legs_of(training=training), worked(legs_of(training=training), 1, 20)
    for legs in (fresh, tired):
        cadences = np.arange(50, 200, 0.1)
        assert legs.best_cadence_rpm == pytest.approx(
            max(cadences, key=lambda rpm: power_w(legs, rpm)), abs=0.1
        )
    assert tired.best_cadence_rpm < 0.9 * fresh.best_cadence_rpm


def test_the_same_work_tires_more_when_done_hard():
    assert worked(legs_of(), 1, 10).force_fatigue > 2 * worked(legs_of(), 0.5, 20).force_fatigue


def test_a_big_gear_tires_force_and_a_small_one_cadence():
    big, small = worked(legs_of(gear=Gear(58, 12)), 1, 10), worked(legs_of(gear=Gear(48, 15)), 1, 10)
    assert big.force_fatigue > small.force_fatigue
    assert big.cadence_fatigue < small.cadence_fatigue


def test_endurance_slows_both_fatigues_and_speeds_recovery():
    weak, strong = (worked(legs_of(endurance=endurance), 1, 12) for endurance in (0.9, 1.3))
    assert strong.force_fatigue < weak.force_fatigue
    assert strong.cadence_fatigue < weak.cadence_fatigue
    weak.force_fatigue = strong.force_fatigue = 0.3
    assert worked(strong, 0.1, 15).force_fatigue < worked(weak, 0.1, 15).force_fatigue < 0.25


def test_a_sprinter_has_more_at_first_and_a_stayer_more_later():
    sprinter, stayer = legs_of(balance=1), legs_of(balance=0)
    assert most_drive(sprinter, 17) > most_drive(stayer, 17)
    assert most_drive(worked(sprinter, 1, 20), 17) < most_drive(worked(stayer, 1, 20), 17)
