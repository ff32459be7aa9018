"""What gold takes, and what the advice blames."""

import pytest
from msgspec.structs import replace

from game.modes.track.trial.verdict import verdict
from levels.catalogue import velodromes
from sim.core.recording import Recording
from sim.core.trace import Trace
from sim.lab.trial_person import by_recipe
from sim.lab.trials import who_wins
from sim.track.athletes import TRIAL_GEARS
from sim.track.setup import TRIALS, Gear
from sim.track.trial.losses import RideCopy, losses_s
from sim.track.trial.medals import medals, time_of, with_gear, with_pacing
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import TrialControls
from tests.races import trial_setup

GOLD_IN_0_3_0 = 1.009  # times the computer's best, or a little more


def medals_of(mode, level="indoor-250", rank="A3"):
    return medals(mode, velodromes()[level], rank)


def test_the_recipe_that_took_gold_in_0_3_0_takes_silver():
    best, gold, silver, _ = medals_of("kilo")
    assert gold.time_s < by_recipe(trial_setup()) < GOLD_IN_0_3_0 * best.time_s < silver.time_s


@pytest.mark.parametrize("mode", TRIALS)
@pytest.mark.parametrize("level", velodromes())
def test_the_recipe_misses_gold_on_every_track(mode, level):
    for rank in ("A3", "SS"):
        setup = trial_setup(mode, level, rank, gear=TRIAL_GEARS[mode])
        assert by_recipe(setup) > medals_of(mode, level, rank)[1].time_s


@pytest.mark.parametrize("mode", TRIALS)
@pytest.mark.parametrize(("level", "rank"), [("boards-166", "SS"), ("grand-500", "A3")])
def test_a_person_wins_gold_only_with_a_good_line_and_gear_on_the_extreme_tracks(mode, level, rank):
    best, gold, _, bronze = medals_of(mode, level, rank)
    assert [each for each in who_wins(best.setup, gold.time_s, bronze.time_s) if not each.met] == []


def recorded(setup, commands):
    """A recording, made a sample at a time. Each command lasts a whole number of samples."""
    trial = TimeTrial(setup)
    views = [trial.view()]
    for steps, keys in commands:
        for _ in range(steps // 6):
            if not trial.done:
                trial.ride(keys, 6)
                views.append(trial.view())
    return Recording(trial.result(), commands, [], Trace.of(views))


def as_a_players(setup):
    """The computer's ride, as if a player had pressed the keys."""
    trial, start = TimeTrial(setup), []
    for _ in range(720):
        trial.step([])
        rider = trial.rider
        start.append((1, (TrialControls(rider.up, rider.down, rider.steer, rider.asked_position),)))
    recording = recorded(setup, [(30_000, ())])
    return replace(setup, pacing=None), Recording(recording.result, start, [], recording.trace)


@pytest.mark.parametrize(
    ("mode", "part", "spoilt", "words"),
    [
        ("kilo", "start", {"lunges": False}, "was not held"),
        ("kilo", "line", {"line_m": 0.1}, "wider"),
        ("kilo", "line", {"line_m": -0.35}, "blue band"),
        ("kilo", "position", {"automatic": True}, "sat up"),
        ("kilo", "pacing", {"last_effort": 0.7}, "averaged only"),
        ("kilo", "gear", {"gear": Gear(56, 12)}, "too big"),
        ("200m", "dive", {"dive_from_m": None}, "came to it only"),
        ("200m", "dive", {"dive_from_m": 400.0}, "came to it only"),
        ("200m", "line", {"line_m": 0.5}, "wider"),
        ("200m", "position", {"automatic": True}, "sat up"),
        ("200m", "pacing", {"last_from_m": 600.0}, "force gone"),
        ("200m", "gear", {"gear": Gear(48, 14)}, "too small"),
    ],
)
def test_the_one_thing_that_is_spoilt_is_blamed_for_what_it_cost(mode, part, spoilt, words):
    best = medals_of(mode)[0]
    ride = (with_gear if part == "gear" else with_pacing)(best.setup, **spoilt)
    cost_s = time_of(ride) - best.time_s
    setup, recording = as_a_players(ride)
    losses = losses_s(setup, recording, best.setup)
    reason, _ = verdict(setup, recording, best.setup, losses)
    assert reason.startswith(f"Your {part} cost most, {losses[part]:.2f} s")
    assert words in reason
    assert losses.pop(part) == pytest.approx(cost_s, rel=0.25)
    assert max(losses.values()) < 0.25 * cost_s


@pytest.mark.parametrize("mode", TRIALS)
def test_the_computers_own_ride_is_called_clean(mode):
    best = medals_of(mode)[0].setup
    setup, recording = as_a_players(best)
    assert "clean" in verdict(setup, recording, best, losses_s(setup, recording, best)).reason


@pytest.mark.parametrize(("mode", "steer"), [("kilo", 0), ("kilo", -1), ("200m", 1)])
def test_a_copy_with_nothing_put_right_takes_the_rides_own_time(mode, steer):
    setup = trial_setup(mode)
    recording = recorded(setup, [(600, (TrialControls(),)), (10_200, (TrialControls(up=True, steer=steer),))])
    copy_s = RideCopy(setup, recording, medals_of(mode)[0].setup).time_s()
    assert copy_s == pytest.approx(recording.result.player.time_s, rel=0.001)


def test_a_rider_who_coasts_to_a_crawl_is_told_of_his_pacing():
    up, down = (TrialControls(up=True),), (TrialControls(down=True, steer=-1),)
    setup = trial_setup()
    recording = recorded(setup, [(720, up), (7200, down), (12_000, up)])
    losses = losses_s(setup, recording, medals_of("kilo")[0].setup)
    assert max(losses, key=losses.get) == "pacing"
