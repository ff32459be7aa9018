import numpy as np
import pytest

from game.menus.home import HomeScene
from game.modes.descent.mode import FASTEST, DescentMode, descent_setup
from game.race.timed.ghost import read_ghost
from levels.challenges import descents
from levels.files import BadInputError
from saves.run_file import new_run
from saves.verifying import why_unverified
from sim.core.engine import TO_THE_END
from sim.core.recording import Recorder
from sim.descent.race import Brake, Descent
from tests.playing import Player

pytestmark = pytest.mark.usefixtures("no_scenery")

MEADOW = descents()["meadow-lane"]


def mode_on(road):
    return DescentMode(descent_setup("test", road, "You", False), FASTEST)


def ridden(mode, lever):
    recorder = Recorder(mode.new_race())
    recorder.repeat([(TO_THE_END, [Brake(lever)])])
    return recorder.recording()


def speed_at(recording, distance_m):
    return np.interp(distance_m, recording.trace.column("distance_m"), recording.trace.column("speed_mps"))


@pytest.fixture
def player():
    player = Player((320, 180))
    player.app.push(HomeScene(player.app))
    player.choose("Descent")
    return player


@pytest.mark.parametrize("name", descents())
def test_every_split_starts_near_it_with_time_to_react(player, name):
    road = descents()[name]
    for split in range(1, 5):
        race = mode_on(road).practising(player.app, split).new_race()
        assert 0.4 < race.rider.distance_m / (road.length_m / 5) - (split - 1) < 1.02
        race.ride([Brake(0.0)], 120)
        assert not race.done


def test_he_starts_at_his_own_speed_where_he_has_been_and_else_at_the_computers(player):
    mode = mode_on(MEADOW)
    computers = mode.practising(player.app, 1).new_race().rider
    dragging = ridden(mode, 0.1)
    own = mode.practising(player.app, 1, dragging.commands).new_race().rider
    assert own.speed_mps == pytest.approx(speed_at(dragging, own.distance_m))
    assert own.speed_mps < computers.speed_mps - 3

    player.app.library.keep(new_run(mode.setup, dragging))
    assert mode.practising(player.app, 1).new_race().rider.speed_mps == own.speed_mps


def test_a_speed_that_could_not_be_saved_is_never_handed_back(player):
    for road in descents().values():
        mode = mode_on(road)
        crash = ridden(mode, 0.0)
        for split in range(1, 1 + int(5 * crash.result.player.reached_m / road.length_m)):
            practice = mode.practising(player.app, split, crash.commands)
            rescue = Descent(mode.with_setup(demo=True).setup, 0.97)
            rescue.restore(practice.new_race().snapshot())
            rescue.ride([Brake(None)])
            assert rescue.result().player.status == "finished"


def test_the_ghost_sets_off_level(player):
    practice = mode_on(MEADOW).practising(player.app, 3)
    race, ghost = practice.new_race(), practice.to_beat(player.app).ghost
    assert ghost.view_at(race.time_s).values[0, 0] == pytest.approx(race.rider.distance_m, abs=0.01)
    later = ghost.view_at(race.time_s + 2).values[0, 0]
    assert ghost.gap_s(race.time_s + 2.5, later) == pytest.approx(0.5, abs=0.001)


def test_after_a_crash_two_keys_practise_it_after_a_count_and_r_retries_at_once(player):
    player.choose("Practise")
    player.choose("From split 1")
    player.wait_for("DescentResults")
    crash_m = player.scene.run.recording.result.player.reached_m
    player.tap("right")
    assert player.scene.menu.focused.label == "From before the crash"
    player.tap("return")
    player.wait_for("DescentScene")
    from_s, from_m = player.scene.time_s, float(player.scene.race.rider.distance_m)
    assert 0 < crash_m - from_m < 2 * MEADOW.length_m / 5
    player.wait(1)
    assert player.scene.time_s == from_s
    player.wait(1.5)
    assert player.scene.time_s > from_s + 0.5
    player.tap("r")
    assert from_s < player.scene.time_s < from_s + 0.1
    player.tap("escape")
    player.choose("Practise")
    player.choose("The whole ride")
    player.wait_for("DescentScene")
    assert (player.scene.time_s < 0.1, player.scene.mode.is_practice) == (True, False)


def test_a_crash_before_the_first_split_is_practised_from_just_before_it(player):
    mode = mode_on(MEADOW)
    crash = ridden(mode, 0.0)
    crash_m = MEADOW.length_m / 5 - 20
    practice = mode.practising_crash(player.app, crash_m, crash.commands)
    race = practice.new_race()
    assert 20 < crash_m - race.rider.distance_m < 125
    assert (race.time_s > 5, practice.practice.place) == (True, f"{race.rider.distance_m:.0f} m")


def test_finished_practice_is_kept_and_replayed_but_wins_nothing(player):
    player.choose("Practise")
    player.choose("From split 4")
    player.wait_for("DescentScene")
    player.wait(1.5)
    player.tap("1")
    while player.screen == "DescentScene" and player.scene.race.rider.speed_mps > 8:
        player.app.update(1 / 20)
    player.tap("left")
    player.wait_for("DescentResults")
    listing = player.app.library.listing()
    run = player.app.library.read(listing.runs[0])
    assert (run.recording.result.player.status, run.header.marks) == ("finished", ("practice",))
    assert (run.header.medal, run.recording.result.ranked, listing.boards()) == (None, False, {})
    assert "practice" in why_unverified(run)
    with pytest.raises(BadInputError, match="set no time"):
        read_ghost(next(player.app.library.folder.iterdir()), run.header.summary.board)
    player.tap("v")
    player.wait(1)
    assert player.screen == "ReplayScene"
