import numpy as np
import pytest

from game.modes.road.mode import RoadMode
from game.modes.road.picture.flock import Flock
from game.modes.road.picture.markers import Names
from game.modes.road.reading.start_list import StartList
from game.modes.road.showing.playback import REAL_TIME
from game.race.live import start
from game.race.mode import Ride
from sim.bunch.road import centre_line, pack_road
from sim.road import state
from sim.road.view import SEEN, UPRIGHT, RoadColumns
from sprites.world.kernels.crowd import SPINE_M, WIDTH_M
from sprites.world.road import Roadway
from tests.playing import Player
from tests.roads import even_road, road_setup

RIDERS, HALF_WIDTH_M, FRAME_S = 120, 3.5, 1 / 60
ROAD = Roadway(centre_line(pack_road("Test", 4.0, np.zeros(9000), 4.0 * np.arange(9000), np.zeros(9000))))


def field_of(distances_m, offsets_m, **columns):
    field = RoadColumns(*np.zeros((len(RoadColumns._fields), len(distances_m))))
    given = {"distance_m": distances_m, "offset_m": offsets_m, "speed_mps": 12, "age_s": SEEN} | columns
    for name, values in given.items():
        getattr(field, name)[:] = values
    return field


def shuffling(time_s):
    """Five abreast, and at each tick every rider has moved a row or two."""
    tick, share = divmod(time_s / 5, 1)
    slots = (
        np.argsort(np.argsort(np.arange(RIDERS) + np.random.default_rng(int(each)).normal(0, 5, RIDERS)))
        for each in (tick, tick + 1)
    )
    before, after = (np.array([-2.2 * (slot // 5), 1.1 * (slot % 5 - 2)]) for slot in slots)
    along_m, across_m = before + share * (after - before)
    return field_of(200 + 12 * time_s + along_m, across_m)


def least_gap_m(flock):
    along_m, across_m = flock.along_m, flock.across_m
    gaps_m = np.hypot(np.maximum(0, abs(along_m - along_m[:, None]) - SPINE_M), across_m - across_m[:, None])
    return (gaps_m + 9 * np.eye(len(along_m))).min()


@pytest.mark.parametrize(("rate", "aloft"), [(1, 0), (4, 0), (60, 1), (360, 1)])
def test_riders_in_ticks_stay_solid_and_on_the_road_and_never_jump(rate, aloft):
    flock = Flock(ROAD, RIDERS)
    flock.cut_to(shuffling(0), 60, aloft, HALF_WIDTH_M)
    for frame in range(1, 300):
        before_m, field = flock.along_m, shuffling(frame * rate * FRAME_S)
        flock.follow(field, 60, aloft, HALF_WIDTH_M, rate * FRAME_S, FRAME_S)
        assert least_gap_m(flock) > 0.8 * WIDTH_M
        assert np.abs(flock.across_m).max() < HALF_WIDTH_M
        assert np.ptp(flock.along_m - before_m) < 0.6
    assert np.abs(flock.along_m - field.distance_m).mean() < (3 if aloft else 1)


def test_a_rider_who_goes_wheel_by_wheel_glides_to_exactly_where_he_is():
    flock, field = Flock(ROAD, RIDERS), shuffling(0)
    flock.cut_to(shuffling(5)._replace(distance_m=shuffling(5).distance_m - 60), 60, 0, HALF_WIDTH_M)
    for frame in range(120):
        before_m = flock.along_m
        exact = field_of(field.distance_m + 12 * frame * FRAME_S, field.offset_m, wheel_by_wheel=UPRIGHT)
        exact.aim_m[:] = exact.offset_m
        flock.follow(exact, 60, 0, HALF_WIDTH_M, FRAME_S, FRAME_S)
        assert np.abs(flock.along_m - before_m).max() < 0.6
    assert flock.along_m == pytest.approx(exact.distance_m, abs=0.01)
    assert flock.across_m == pytest.approx(exact.offset_m, abs=0.01)


@pytest.mark.parametrize("age_s", [SEEN, 40], ids=["an older run", "a report"])
def test_riders_whom_a_view_heaps_up_are_given_room(age_s):
    flock = Flock(ROAD, RIDERS)
    flock.cut_to(field_of(np.full(RIDERS, 500.0), 0, age_s=age_s), 0, 0, HALF_WIDTH_M)
    assert least_gap_m(flock) > 0.8 * WIDTH_M
    assert 30 < np.ptp(flock.along_m) < 60


def test_an_older_runs_sprint_is_fitted_from_its_wider_road():
    flock = Flock(ROAD, 2)
    flock.cut_to(field_of([500, 501], [-4.3, 4.3], wheel_by_wheel=UPRIGHT), 0, 0, HALF_WIDTH_M)
    assert -HALF_WIDTH_M < flock.across_m[0] < -3 < 3 < flock.across_m[1] < HALF_WIDTH_M


def test_the_player_his_rival_an_attacker_and_the_favourite_are_named_but_not_from_a_report():
    names = StartList(road_setup(player_team=0))
    rival, attacker, favourite = np.flatnonzero(names.teams > 0)[np.argsort(-names.seedings[8:])[[0, 1, -1]]]
    field, shown = field_of(np.zeros(names.size), 0), np.arange(names.size)
    field.saddled[2], field.mode[attacker] = 1, state.ATTACK

    def named():
        return {name.row: name.words for name in Names(names, ()).among(field, 2, rival, 0, shown)}

    assert (named()[2], named()[attacker]) == ("YOU", f"{names.surnames[attacker].upper()} ATTACKS")
    assert {rival, favourite} < named().keys()
    field.age_s[[attacker, favourite]] = 30
    assert not {attacker, favourite} & named().keys()


def test_the_camera_climbs_with_playback_and_lands_again_without_a_cut():
    player = Player((640, 360))
    player.app.push(start(Ride(player.app, RoadMode(road_setup(course=even_road(100), player_team=0)))))
    player.wait_for("RoadScene")
    scene, picture = player.scene, player.scene.broadcast.picture

    def fly_until(reached):
        for _ in range(300):
            before = picture.camera
            player.app.update(1 / 30)
            player.app.draw()
            assert 0.7 < picture.camera.zoom / before.zoom < 1.4
            assert abs(picture.camera.place - before.place) * picture.camera.zoom < 70
            if reached():
                return
        raise AssertionError("it never got there")

    assert picture.landed
    fly_until(lambda: picture.aloft == 1 and picture.camera.zoom < 0.4)
    assert scene.session.you in picture.shown
    scene.playback.setting = REAL_TIME
    fly_until(lambda: picture.landed and picture.camera.zoom > 15)
    assert (picture.aloft, scene.session.you in picture.shown) == (0, True)
