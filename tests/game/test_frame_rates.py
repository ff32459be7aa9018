"""What is spread over frames takes the same time at any frame rate."""

from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.race.runner import Runner
from game.shell.pads import Pads
from sprites.frame_time import budget_s

RATES = (30, 60, 144, 240, 360)


def steps_in_a_second(fps, speed):
    race, steps = SimpleNamespace(step_s=1 / 120, time_s=0.0, done=False), count()
    runner = Runner(race)
    runner.step = lambda: next(steps)
    for _ in range(fps):
        runner.allow(240, 1 / fps)
        runner.play(speed / fps, lambda: True, lambda events: True)
    return next(steps)


@pytest.mark.parametrize("fps", RATES)
def test_playback_is_limited_by_the_second_and_only_past_the_limit(fps, monkeypatch):
    monkeypatch.setattr("game.race.runner.Recorder", lambda *_: None)
    assert steps_in_a_second(fps, 1) == pytest.approx(120, abs=1)
    assert steps_in_a_second(fps, 50) == pytest.approx(240, abs=4)


def test_a_pads_arrow_repeats_as_often_at_any_rate():
    def repeats_in_ten_seconds(fps):
        pads = Pads()
        down = pygame.Event(
            pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP
        )
        pads.changes(down, False, [])
        return sum(len(pads.repeats(1 / fps)) for _ in range(10 * fps))

    repeats = [repeats_in_ten_seconds(fps) for fps in RATES]
    assert 50 < max(repeats) <= min(repeats) + 1


def test_building_takes_the_same_share_of_a_second_but_no_more_after_a_stall():
    assert [fps * budget_s(0.005, 1 / fps) for fps in RATES] == pytest.approx([0.3] * len(RATES))
    assert budget_s(0.005, 1.0) == 0.01
