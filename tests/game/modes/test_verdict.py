import pytest
from msgspec.structs import replace

from game.modes.track.bunch.verdict import margin_words, shed_s, verdict
from sim.bunch.body import Controls
from sim.core.recording import replay_commands
from sim.track.keirin.race import Keirin
from tests.races import keirin_setup


def ridden(held, seed=3):
    race = Keirin(keirin_setup(seed))
    race.ride_out(held)
    return race.result()


def test_the_two_ways_to_lose_without_tactics_are_named():
    reasons = [verdict(ridden(Controls(), seed)).reason for seed in range(8)]
    assert any(reason.startswith("You only followed wheels") for reason in reasons)
    result = ridden(Controls(push=1))
    assert f"You kicked {result.player.kick_to_go_m:.0f} m out" in verdict(result).reason


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"boxed_s": 4.0}, "boxed in for 4.0 s"),
        ({"wide_m": 9.1}, "3.1 m longer"),
        ({"deficit_at_200_m": 12.0}, "12 m behind the leader"),
        ({"fatigue_at_200": 0.4, "wind_m": 300.0}, "300 m in the wind"),
        ({"kick_to_go_m": 90.0, "finish_mps": 17.5}, "kicked only 90 m out"),
        ({"kick_to_go_m": 175.0, "finish_mps": 17.5}, "jumped at 220 m, and you answered at 175 m"),
        ({}, "No big mistake"),
    ],
)
def test_the_one_difference_from_the_winner_is_the_reason(mistake, named):
    result = ridden(Controls())
    winner = replace(result.riders[0], boxed_s=0.0, wide_m=6.0, deficit_at_200_m=2.0, fatigue_at_200=0.2)
    winner = replace(winner, wind_m=50.0, kick_to_go_m=220.0, finish_mps=17.0)
    you = replace(winner, player=True, place=2, time_s=winner.time_s + 0.02, **mistake)
    reason = verdict(replace(result, riders=(winner, you))).reason
    assert named in reason
    assert reason.endswith("You lost by half a wheel.")


def test_margins_are_told_in_wheels_and_lengths():
    assert [margin_words(m) for m in (0.02, 0.66, 1.8, 9.0)] == ["a tyre", "a wheel", "a length", "5 lengths"]


def test_burning_out_early_is_the_reason_even_after_a_rest_and_a_second_kick():
    race = Keirin(keirin_setup(3))
    race.ride([Controls(push=1)], 3300)
    race.ride([Controls()], 300)
    race.ride_out(Controls(push=1))
    assert verdict(race.result()).advice == "Wait on a wheel for longer."


def test_a_rider_who_follows_from_another_line_is_told_that_he_was_shed():
    def shed(steer):
        commands = [(60, [Controls(steer=steer)]), (900, [Controls()])]
        return shed_s(replay_commands(Keirin(keirin_setup(3)), commands))

    assert shed(0) < 1 < 5 < shed(1)
    result = ridden(Controls())
    winner = replace(result.riders[0], fatigue_at_200=0.1, kick_to_go_m=220.0)
    you = replace(winner, player=True, place=2, time_s=winner.time_s + 0.5, fatigue_at_200=0.3)
    assert "shift their line" in verdict(replace(result, riders=(winner, you)), shed(1)).advice
