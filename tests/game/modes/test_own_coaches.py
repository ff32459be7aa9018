"""A person's coach runs in a process of its own: it races as it would here, and cannot hang the game."""

import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli.tournament import ride_tournament
from game.modes.lanes.coach_files import find_coach
from game.modes.lanes.mode import LaneMode
from game.modes.lanes.words import fault_words
from game.race.live import race_scene
from game.race.mode import Ride
from levels.lanes import lane_levels
from levels.lanes.coach_process import LIMITS, Limits
from sim.lanes.coaches import built_in
from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup
from sim.lanes.tournament import CoachEntry, blocks, ride_block, standings
from tests.playing import Player

DASH = lane_levels()["dash"]
EXAMPLE = Path(__file__).parents[3] / "docs" / "my_coach.py"
QUICK = Limits(orders_s=1, loading_s=LIMITS.loading_s, finish_s=1)
HANGS = {
    "a busy loop": "while True: pass",
    "a sleep": "import time; time.sleep(1e6)",
    "swallowing exceptions": "exec('while True:\\n try:\\n  while True: pass\\n except BaseException: pass')",
    "input": "input('Your orders? ')",
    "a loop in C": "import itertools; sum(itertools.repeat(0))",
}
COACH = """\
{at_import}
class Coach:
    def __init__(self):
        {constructor}
    def orders(self, race):
        if race.time_s == 8:
            {orders}
        return [(race.time_s < 9, 0)] * 4
    def finish(self, race):
        {finish}
"""


def coach_file(folder, **statements):
    path = folder / "mine.py"
    path.write_text(
        COACH.format(**dict.fromkeys(("at_import", "constructor", "orders", "finish"), "pass") | statements),
        "utf-8",
    )
    return path


def setup_of(*names, player=None):
    return LaneSetup("dash", DASH, names, 1, player, demo=player is not None)


def against_solo(coach):
    race = LaneRace(setup_of("mine.py", "solo"), [coach, built_in("solo")])
    race.ride()
    return race


def test_a_coach_races_in_its_own_process_exactly_as_it_would_in_this_one(tmp_path):
    remembering = coach_file(tmp_path)
    remembering.write_text(
        "from sim.lanes.coaches import built_in\n"
        "class Coach:\n"
        "    races, seen = 0, None\n"
        "    def orders(self, race):\n"
        "        assert (race is self.seen) == (race.time_s > 0) and not race.riders.flags.writeable\n"
        "        self.seen = race\n"
        "        return [(race.time_s < 5 + self.races + race.team, 0)] * 4\n"
        "    def finish(self, race):\n"
        "        self.races += not race.riders['racing'].any()\n",
        "utf-8",
    )
    files = (EXAMPLE, remembering)
    there = [find_coach(str(file)) for file in files]
    here = [CoachEntry(file.name, runpy.run_path(str(file))["Coach"]) for file in files]
    ridden = [[ride_block(each) for each in blocks("", DASH, both, 1, 4, 2)] for both in (there, here)]
    assert ridden[0] == ridden[1]
    assert not any(result.faults for block in ridden[0] for result in block)


@pytest.mark.parametrize("hang", HANGS)
def test_a_coach_that_never_answers_is_stopped_and_its_team_holds_its_speed(tmp_path, hang):
    race = against_solo(find_coach(str(coach_file(tmp_path, orders=HANGS[hang])), QUICK).hire())
    fault = race.result().faults["mine.py"]
    assert (fault.stopped, fault.time_s, race.result().points["solo"]) == (True, 8, 9)
    assert fault.line == 7 or hang == "a loop in C"
    assert race.riders["speed_mps"][:4].tolist() == [8] * 4


@pytest.mark.parametrize(
    ("where", "statement", "words"),
    [
        ("at_import", HANGS["input"], "did not load in 2 s, and was stopped (at the start)"),
        ("constructor", HANGS["a sleep"], "did not load in 2 s, and was stopped (at the start)"),
        ("finish", HANGS["a sleep"], "mine.py, line 10: did not return from finish in 1 s"),
        ("orders", "import os; os._exit(0)", "crashed, or ended its own process (8 s into a race)"),
    ],
)
def test_wherever_a_coach_hangs_or_crashes_it_is_named_and_the_race_ends(tmp_path, where, statement, words):
    limits = QUICK._replace(loading_s=2) if "load" in words else QUICK
    result = against_solo(find_coach(str(coach_file(tmp_path, **{where: statement})), limits).hire()).result()
    assert words in fault_words("mine.py", result.faults["mine.py"])
    assert result.points["solo"]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("return [(1, 2)] * 4", "orders need a finite acceleration"),
        ("return [(1, 0)]", "orders must be 4 (acceleration, lane change) pairs, not 1"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("raise ValueError('a\\ud800\\x1bb')", "ValueError: a  b"),
    ],
)
def test_a_coach_that_only_errs_is_asked_again(tmp_path, statement, message):
    fault = against_solo(find_coach(str(coach_file(tmp_path, orders=statement))).hire()).faults[0]
    assert (fault.message[: len(message)], fault.count, fault.stopped) == (message, 1, False)
    assert fault.line == (7 if "raise" in statement else 5)


def test_a_tournament_waits_once_for_a_coach_that_hangs_and_gives_one_result_whatever_its_jobs(tmp_path):
    """It errs in each block's first race, and hangs in the second."""
    log = tmp_path / "hangs"
    orders = f"1 / self.races; open({str(log)!r}, 'a').write('x'); {HANGS['a sleep']}"
    file = coach_file(tmp_path, constructor="self.races = 0", orders=orders, finish="self.races += 1")
    every_block = blocks("dash", DASH, [find_coach(str(file), QUICK), find_coach("solo")], 1, 9, 3)
    ridden = ride_tournament(every_block, 1)
    assert (len(ridden), log.read_text("utf-8")) == (9, "x")
    solo, mine = standings(("solo", "mine.py"), ridden)
    assert (solo.races, mine.fault.message) == (9, "did not return from orders in 1 s, and was stopped")
    assert ride_tournament(every_block, 2) == ridden


@pytest.mark.parametrize("statement", [HANGS["swallowing exceptions"], "self.orders = self.slowly"])
def test_a_request_to_quit_is_heeded_while_a_coach_holds_up_the_race(tmp_path, statement):
    slowly = "self.slowly = lambda race: __import__('time').sleep(0.5)"
    file = coach_file(tmp_path, constructor=slowly, orders=statement)
    player, runs = Player((640, 360)), []
    mode = LaneMode(setup_of("mine.py", player="You"), [find_coach(str(file), Limits(600, 600, 600)).hire()])
    scene = race_scene(Ride(player.app, mode, lambda run, finished: runs.append(run)))
    player.app.push(scene)
    pygame.event.post(pygame.Event(pygame.QUIT))
    scene.ride_out()
    player.app.update(1 / 60)
    assert (player.app.scenes, "could close" in runs[0].recording.result.faults["mine.py"].message) == (
        [],
        True,
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signals to send")
@pytest.mark.parametrize(
    ("command", "where", "request_"),
    [
        ("play lanes --demo --headless --coach", "orders", signal.SIGTERM),
        ("play lanes --demo --headless --coach", "orders", signal.SIGINT),
        ("play lanes --coach", "at_import", signal.SIGTERM),
        ("tournament --level dash --jobs 2", "orders", signal.SIGTERM),
    ],
)
def test_a_signal_ends_the_game_and_the_coach_with_it(tmp_path, command, where, request_):
    file = coach_file(tmp_path, **{where: f"print('stuck'); {HANGS['a loop in C']}"})
    arguments = [sys.executable, "-m", "game.cli.main", *command.split(), file]
    with subprocess.Popen(
        arguments,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as game:
        assert "stuck" in game.stderr.readline()
        game.send_signal(request_)
        said = game.communicate(timeout=60)[1]  # the pipe stays open for as long as the coach's process lives
    assert "Traceback" not in said
    assert "did not" not in said
