import os
import subprocess
import sys

import pytest

from levels.catalogue import velodromes
from levels.files import BadInputError
from saves.library import Library
from saves.run_file import new_run
from sim.core.recording import replay_commands
from sim.track.trial import race as trial
from sim.track.trial.medals import medals
from tests.races import trial_run

# Dies without cleaning up, just before the nth call that a save makes to the system.
KILLED_SAVE = """
import os, sys
from pathlib import Path
from levels.files import BadInputError
from levels.catalogue import velodromes
from saves.run_file import new_run
from sim.core.recording import replay_commands
from sim.track.trial.medals import medals
from saves.library import Library
from saves.run_file import read_run
run, left = read_run(Path(sys.argv[1])), [int(sys.argv[2])]
calls = ("mkdir", "open", "write", "flush", "fsync", "replace", "unlink")
def watch(frame, event, function):
    if event == "c_call" and function.__name__ in calls:
        left[0] -= 1
        if left[0] == 0:
            os._exit(9)
library = Library()
sys.setprofile(watch)
library.keep(run)
"""
MANY_SAVES = """
import sys
from pathlib import Path
from saves.library import Library
from saves.run_file import read_run
run, library = read_run(Path(sys.argv[1])), Library()
for _ in range(40):
    library.keep(run)
    assert not library.listing().problems
"""


def only_board():
    (runs,) = Library().listing().boards().values()
    return runs


def test_a_board_is_fastest_first_and_leaves_out_demos():
    library = Library()
    for start_steps, marks in ((480, ()), (380, ("scripted",)), (600, ("slowed",))):
        library.keep(trial_run(start_steps, marks))
    demo = medals("kilo", velodromes()["indoor-250"], "A3")[0].setup
    library.keep(new_run(demo, replay_commands(trial.TimeTrial(demo), [(10**6, ())])))
    assert [run.header.marks for run in only_board()] == [("scripted",), (), ("slowed",)]
    assert len(library.listing().runs) == 4


def test_boards_are_keyed_by_conditions_but_not_by_rider_or_gear(monkeypatch):
    library = Library()
    for details in ({}, {"name": "Zoë"}, {"rank": "SS"}, {"level": "altitude-250"}, {"mode": "200m"}):
        library.keep(trial_run(**details))
    monkeypatch.setattr(trial, "MODEL_VERSION", 99)
    library.keep(trial_run())
    assert sorted(len(runs) for runs in library.listing().boards().values()) == [1, 1, 1, 1, 2]


def test_two_games_open_at_once_both_keep_their_runs():
    first, watching = Library().keep(trial_run()), Library()
    assert len(watching.listing().runs) == 1
    games = [subprocess.Popen([sys.executable, "-c", MANY_SAVES, first]) for _ in range(2)]
    assert [game.wait() for game in games] == [0, 0]
    assert len(watching.listing(thorough=True).runs) == 81


def test_a_changed_byte_in_a_body_is_named_and_stops_ranking():
    library = Library()
    path = library.keep(trial_run())
    path.write_bytes(path.read_bytes()[:-4] + b"oops")
    assert "does not match its checksum" in Library().listing(thorough=True).problems[0]
    with pytest.raises(BadInputError):
        library.read(library.listing().runs[0])
    assert (library.listing().runs, len(library.listing().problems)) == ([], 1)


def test_a_kill_at_any_point_of_a_save_loses_no_earlier_record():
    earlier = Library().keep(trial_run())
    content, deaths = earlier.read_bytes(), 0
    while subprocess.run([sys.executable, "-c", KILLED_SAVE, earlier, str(deaths + 1)]).returncode == 9:
        deaths += 1
        listing = Library().listing()
        assert listing.problems == []
        assert all(Library().read(stored).content == content for stored in listing.runs)
        assert earlier.read_bytes() == content
    assert deaths >= 6
    assert len(only_board()) >= 2


@pytest.mark.parametrize("content", [b"DERNY RUN 7 x\n{}\n", b"DERNY RUN 1 x\n{", b"\0" * 50])
def test_a_bad_file_is_named_and_left_alone_and_the_rest_still_rank(content):
    bad = Library().keep(trial_run()).with_name("bad.derny")
    bad.write_bytes(content)
    assert [problem.split(": ")[0] for problem in Library().listing().problems] == [os.fspath(bad)]
    assert (len(only_board()), bad.read_bytes()) == (1, content)
