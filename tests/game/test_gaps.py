import pytest

from game.menus.records.boards import _cells
from game.race.timed.cards import gap_colour
from game.race.timed.ghost import Ghost
from saves.run_file import new_run
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.engine import TO_THE_END
from sim.core.recording import replay_commands
from sim.segment.race import Segment
from sim.segment.setup import SegmentSetup
from sprites.palette import AMBER, GREEN
from tests.bends import arc, road_of, straight
from tests.playing import Player

pytestmark = pytest.mark.usefixtures("no_scenery")


def test_a_gap_that_reads_as_zero_is_no_loss():
    assert [gap_colour(gap_s) for gap_s in (-0.004, 0.004, 0.006)] == [GREEN, GREEN, AMBER]
    assert gap_colour(0.004, 3) == AMBER


def test_a_rider_is_level_with_his_own_ghost_while_he_is_down():
    setup = SegmentSetup("bend", road_of(straight(300), arc(10, 170), straight(100), grade=-0.08))
    run = new_run(setup, replay_commands(Segment(setup), [(TO_THE_END, [Controls(1, 0)])]))
    ghost, trace = Ghost.of(run), run.recording.trace
    down = trace.column("fallen") > 0
    times_s, distances_m = trace.times_s[down], trace.column("distance_m")[down]
    assert times_s[-1] - times_s[0] > 3
    assert list(map(ghost.gap_s, times_s, distances_m)) == pytest.approx([0] * len(times_s), abs=0.01)
    assert ghost.gap_s(times_s[-1] + 5, distances_m[-1]) == pytest.approx(5, abs=0.2)


def test_records_show_splits_as_clocks():
    player = Player((320, 180))
    setup = SegmentSetup("climb", road_of(straight(1100), grade=0.14))
    run = new_run(setup, replay_commands(Segment(setup), [(TO_THE_END, [HANDS_OFF])]))
    player.app.library.keep(run)
    for cell, split_s in zip(
        _cells(0, player.app.library.listing().runs[0])[-4:],
        run.header.summary.timing.splits_s[:4],
        strict=True,
    ):
        minutes, seconds = cell.split(":")
        assert 60 * int(minutes) + float(seconds) == pytest.approx(split_s, abs=0.001)
