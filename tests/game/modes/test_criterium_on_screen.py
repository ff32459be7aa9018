"""The criterium as it is played, stored and explained. Nothing here depends on who wins a seed."""

import csv
import io
from dataclasses import replace as with_fields
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.menus.home import HomeScene
from game.modes.criterium.camera import CircuitCamera
from game.modes.criterium.commentary import callout, tip
from game.modes.criterium.mode import CriteriumMode
from game.modes.criterium.picture import Picture
from game.modes.criterium.results import CriteriumResults, pages_of
from game.modes.criterium.situation import Situation
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import venue_of
from game.modes.criterium.verdict import verdict
from game.modes.criterium.way_past import WayPast, clear_lane_m
from game.race.corner_cues import corner_ahead
from game.race.field_picture import FieldTags, Poses, bunch_of
from game.race.live import race_scene
from game.race.mode import Ride
from game.race.photo import Crossing, Photo
from levels.circuits import circuits, criterium_setup, find_circuit
from saves.routes import RouteLibrary
from saves.run_file import new_run, read_run
from saves.schemas.criterium import CRITERIUM, CriteriumChoices, StoredCriterium
from saves.verifying import why_unverified
from sim.bunch.body import Controls
from sim.bunch.road import centre_line
from sim.core.events import Event
from sim.core.recording import replay_commands
from sim.core.trace import Trace
from sim.criterium.race import Criterium
from sim.criterium.state import ATTACKING
from sim.criterium.view import COLUMNS
from sprites.canvas import Canvas
from sprites.palette import NAVY, PLAYER_KIT
from sprites.world.riders import paints_of
from sprites.world.road import Roadway
from tests.lettering import Proofreader
from tests.levels.test_circuits import BLOCK, route
from tests.playing import Player, derny, derny_json

pytestmark = pytest.mark.usefixtures("no_scenery")

LEVEL = "the-boulevard"
BRAKES, HANDS_OFF = Controls(-1, 0), Controls(0, 0)


@cache
def ridden(keys=HANDS_OFF, laps=1):
    setup = criterium_setup(LEVEL, 1, 12, laps)
    return new_run(setup, replay_commands(StoredCriterium(setup), [(100_000, (keys,))]))


def racing(setup):
    player = Player((320, 180))
    player.app.push(race_scene(Ride(player.app, CriteriumMode(setup))))
    return player


def with_distances(setup, ridden_m, time_s=50.0):
    view = Criterium(setup).view()
    view.values[:, COLUMNS.names.index("distance_m")] = setup.start_m + np.array(ridden_m)
    view.values[:, COLUMNS.names.index("position")] = np.argsort(np.argsort(ridden_m)[::-1]) + 1
    return Situation(setup, view._replace(time_s=time_s))


def test_the_command_rides_the_race_that_it_is_asked_for_and_the_run_verifies(tmp_path):
    options = "--level", "Castle Hill", "--riders", 13, "--laps", 1, "--rivals", "pro", "--seed", 4
    unseen = "--demo", "--headless", "--fps", 5
    result = derny_json("play", "criterium", *options, *unseen, "--save", tmp_path / "a.derny")
    assert (result["level"], result["laps"], result["rivals"]) == ("castle-hill", 1, "pro")
    assert [rider["place"] for rider in result["riders"] if "falls" in rider] == [*range(1, 14)]
    assert why_unverified(read_run(tmp_path / "a.derny")) is None


def test_levels_lists_the_circuits():
    listed = derny_json("levels")
    assert [each["name"] for each in listed if each["mode"] == "criterium"] == list(circuits())


def test_too_many_laps_of_a_long_loop_are_refused(tmp_path):
    loop = route(tmp_path, [0, 1000, 1000 + 1000j, 1000j, 0])
    assert (
        "--laps: must be from 1 to 7"
        in derny("play", "criterium", "--level", loop, "--laps", 8, code=2).stderr
    )


def test_a_run_is_small_and_replays_what_was_ridden():
    run, race = ridden(), Criterium(ridden().setup)
    assert len(run.content) < 90 * len(run.setup.entrants) * run.recording.trace.views[-1].time_s + 20_000
    for _ in range(40):
        race.ride([HANDS_OFF], 31)
        true, shown = (
            Situation(run.setup, race.view()),
            Situation(run.setup, run.recording.trace.at(race.time_s)),
        )
        assert shown.field.distance_m == pytest.approx(true.field.distance_m, abs=0.3)


@pytest.mark.parametrize("of_another_model", [False, True])
def test_the_csv_has_every_rider_every_tenth_on_the_circuits_map(of_another_model):
    run = ridden()
    run = with_fields(run, recording=with_fields(run.recording, commands=[])) if of_another_model else run
    rows = list(csv.DictReader(io.StringIO(run.csv().decode())))
    assert ",".join(rows[0]).startswith(
        "time_s,rider,distance_m,speed_mps,power_w,x_m,y_m,offset_m,grip,reserve_j"
    )
    yours = [{key: float(value) for key, value in row.items() if key != "rider"} for row in rows[::12]]
    assert {row["rider"] for row in rows[::12]} == {"You"}
    assert np.diff([row["time_s"] for row in yours]).max() < 0.1001
    road = Roadway(centre_line(run.setup.lap))
    for row in yours:
        there = road.place(row["distance_m"] % road.length_m, row["offset_m"])
        assert abs(there - complex(row["x_m"], row["y_m"])) < 0.5


def test_groups_are_named_and_their_gaps_timed():
    now = with_distances(criterium_setup(LEVEL, 1, 12), [380, 600, 598, 540, *range(480, 464, -2)])
    named = [(group.name, len(group.riders)) for group in now.groups]
    assert named == [("BREAK", 2), ("CHASE", 1), ("BUNCH", 8), ("DROPPED", 1)]
    assert now.seconds(now.groups[0].head_m - now.bunch.head_m) == pytest.approx(10)
    assert now.laps_to_go(0) == now.setup.laps


def test_a_fall_names_who_is_to_blame():
    setup = criterium_setup(LEVEL, 1, 12)
    now, names = with_distances(setup, range(12)), StartList(setup)
    surname = setup.entrants[5].name.split()[-1].upper()
    for down, culprit, words in (
        (0, 5, f"{surname} BRINGS YOU DOWN"),
        (5, 0, f"YOU BRING {surname} DOWN"),
        (5, 5, f"{surname} IS DOWN"),
    ):
        assert (
            callout(now, names, [Event(49, "crash", down, culprit), Event(49.5, "attack", 3, -1)]).text
            == words
        )
    run = ridden()
    fell = with_fields(run.recording, events=[Event(20, "crash", 0, 5)], result=as_placed(run, 12))
    assert (
        verdict(run.setup, fell).reason
        == f"{run.setup.entrants[5].name.split()[-1]} brought you down on lap 1."
    )


def test_a_player_who_stops_is_told_that_he_was_dropped_and_pulled_out():
    run = ridden(BRAKES, laps=2)
    assert run.recording.result.player.status == "eliminated"
    assert "dropped on lap 1, and then pulled out, with" in verdict(run.setup, run.recording).reason


def test_a_player_who_is_outside_the_time_limit_is_not_said_to_be_pulled_out():
    run = ridden(BRAKES, laps=2)
    *others, you = run.recording.result.riders
    late = replace(run.recording.result, riders=(*others, replace(you, status="abandoned")))
    assert "and then out of time" in verdict(run.setup, with_fields(run.recording, result=late)).reason


def test_two_players_who_are_both_pulled_out_are_told_who_got_further():
    setup = criterium_setup(LEVEL, 1, 12, 2, players=2)
    recording = replay_commands(StoredCriterium(setup), [(100_000, (BRAKES, BRAKES))])
    assert verdict(setup, recording).reason.startswith("Neither of you finished, but Player")


@pytest.mark.parametrize("place", [1, 9, 10, 12])
def test_the_results_show_the_player_at_once_and_every_rider_on_some_page(place):
    pages = pages_of(as_placed(ridden(), place).riders)
    assert any(rider.player for rider in pages[0])
    assert {rider.place for page in pages for rider in page} == {*range(1, 13)}


def test_a_stored_trace_that_outlasts_its_race_is_refused():
    """Its CSV would have a row for every tenth of a second."""
    run = ridden()
    *views, last = run.recording.trace.views
    endless = with_fields(run.recording, trace=Trace.of([*views, last._replace(time_s=9e6)]))
    with pytest.raises(ValueError, match="lasts longer"):
        CRITERIUM.check_body(run.setup, endless)


def as_placed(run, place):
    """The run's result, had the player changed places with the rider who came there."""
    result = run.recording.result
    you, other = result.player, result.riders[place - 1]
    riders = list(result.riders)
    riders[you.place - 1] = replace(other, place=you.place, time_s=you.time_s)
    riders[place - 1] = replace(you, place=place, time_s=other.time_s)
    return replace(result, riders=tuple(riders))


@pytest.mark.parametrize(("place", "laps", "earned"), [(1, 3, "pro"), (2, 3, None), (1, 1, None)])
def test_a_win_over_half_the_distance_or_more_earns_the_next_rivals(place, laps, earned):
    run, player = ridden(laps=laps), Player((320, 180))
    run = with_fields(run, recording=with_fields(run.recording, result=as_placed(run, place)))
    ride = Ride(player.app, CriteriumMode(run.setup))
    player.app.push(results := CriteriumResults(ride, run, ride))
    assert results.earned == earned
    if earned:
        player.tap("up")
        player.wait_for("CriteriumScene")
        assert player.scene.mode.setup.rivals == player.app.settings.of(CriteriumChoices).rivals == earned


def test_results_come_soon_after_the_player_is_out_and_one_key_retries():
    player = racing(setup := criterium_setup(LEVEL, 1, 12, 4))
    scene = player.scene
    player.wait(1)
    assert scene.time_s == 0  # the countdown
    player.hold("down")
    while not scene.broadcast.player_is_out(scene.recorder.latest):
        scene.runner.step()
    player.wait(4)
    player.wait(4 * (player.screen == "FinishReplay"))
    assert player.screen == "CriteriumResults"
    assert player.scene.run.recording.result.riders[0].time_s
    player.tap("r")
    player.wait_for("CriteriumScene")
    assert player.scene.mode.setup == setup


def test_two_players_stay_in_view_however_far_apart():
    player, seen = racing(criterium_setup(LEVEL, 1, 12, 2, players=2)), set()
    broadcast, road = player.scene.broadcast, player.scene.broadcast.venue.world.road
    player.hold("s")
    for _ in range(150):
        player.app.update(0.1)
        seen.add(broadcast.parted)
        canvas = Canvas(pygame.Surface((640 if broadcast.parted else 1280, 720)), 1)
        now = Situation(player.scene.mode.setup, player.scene.view)
        for rider in np.flatnonzero(now.field.shown[:2]):
            camera = broadcast.pictures[rider * broadcast.parted].camera
            at = camera.see(
                canvas, road.place(now.round_the_lap_m(rider), now.field.offset_m[rider]), camera.z
            )
            assert 0 < at.real < canvas.surface.width
            assert 0 < at.imag < 692
    player.app.draw()
    assert seen == {False, True}


@pytest.mark.parametrize("level", circuits())
def test_the_camera_shows_60_m_ahead_and_crosses_the_line_without_a_jump(level):
    road, canvas = Roadway(centre_line(circuits()[level].lap)), Canvas(pygame.Surface((1280, 720)))
    chase, places, ahead = CircuitCamera(road), [], []
    for at_m in np.arange(0, road.length_m + 60, 1.2):
        camera = chase.follow(at_m, 0.1)
        here, far = camera.see(canvas, road.place(at_m % road.length_m + np.array([0, 60])), camera.z)
        places.append(here)
        ahead.append(0 < far.real < 1280 and 0 < far.imag < 720)
    assert np.mean(ahead) > 0.85  # the zoom eases, so it lags a little out of a corner
    assert np.abs(np.diff(places)).max() < 45
    assert all(280 < at.real < 1000 and 100 < at.imag < 650 for at in places)


def test_an_enlarged_riders_tyre_is_in_its_true_place_and_no_tag_hides_another():
    road, count = Roadway(centre_line(circuits()[LEVEL].lap)), 30
    at_m, offsets_m = 112 + np.arange(count) * 0.7, np.resize([-2.0, 0.0, 2.0], count)
    poses = Poses(at_m, offsets_m, *np.zeros((9, count)))
    bunch = bunch_of(road, poses, paints_of([PLAYER_KIT] * count), 1.5)
    headings = road.heading(bunch.distance_m) * np.exp(-1j * bunch.yaw_rad)
    tyres = road.place(bunch.distance_m, bunch.offset_m) + 1.5 * 0.86 * headings
    assert np.abs(tyres - road.place(at_m, offsets_m)).max() < 0.06
    camera = CircuitCamera(road).follow(115, 0, 25)
    tags = FieldTags(Canvas(pygame.Surface((1280, 720))), camera, road, bunch, 1.5)
    tags.player(3, "YOU", PLAYER_KIT.jersey)
    for row in range(4, 16):
        tags.label(row, "VAN DER BERGHE", NAVY)
    assert len(tags.boxes) == 13
    assert not any(one.colliderect(other) for one, other in combinations(tags.boxes, 2))


@pytest.mark.parametrize("speed_mps", [1.5, 4, 7, 12, 20])
def test_the_photos_ruler_is_legible_at_any_winning_speed(speed_mps):
    page, labels = Proofreader(pygame.Surface((1280, 720)), True), []
    write = page.text
    page.text = lambda text, *place, **style: labels.append(text) or write(text, *place, **style)
    Photo([Crossing(1, 1, PLAYER_KIT, True, 50, speed_mps, 0)], "asphalt").draw(
        page, pygame.FRect(16, 72, 1248, 196)
    )
    assert page.faults() == []
    assert sum(label.startswith("+") for label in labels) >= 4


def test_a_loop_that_is_dropped_on_the_set_up_screen_is_raced_and_a_road_is_refused(tmp_path):
    player = Player((320, 180))
    player.app.push(HomeScene(player.app))
    player.choose("Criterium")
    for corners, level in ((BLOCK, "port-elm"), ([*BLOCK, 0], "club_crit")):
        player.send(pygame.DROPFILE, file=route(tmp_path, corners))
        player.wait_for("CriteriumSetUp")
        assert player.scene.mode.setup.level == level
    assert "is not a loop" in player.app.notices.text
    player.tap("return")
    player.wait_for("CriteriumScene")
    assert player.scene.mode.setup.lap.name == "club crit"


def at_the_set_up():
    """In a game that has just been opened."""
    player = Player((320, 180))
    player.app.push(HomeScene(player.app))
    player.choose("Criterium")
    player.wait_for("CriteriumSetUp")
    return player


def dropped(player, file):
    player.send(pygame.DROPFILE, file=str(file))
    player.wait_for("CriteriumSetUp")
    return player.scene.mode.setup


@pytest.mark.parametrize(("stem", "level"), [("club_crit", "club_crit"), ("port-elm", "port-elm (2)")])
def test_a_dropped_loop_stays_on_the_list_until_it_is_removed_from_the_library(tmp_path, stem, level):
    file = Path(route(tmp_path, [*BLOCK, 0])).rename(tmp_path / f"{stem}.gpx")
    player = at_the_set_up()
    lap = dropped(player, file).lap
    dropped(player, file)
    assert lap.points == find_circuit(str(file)).lap.points
    file.unlink()
    scene = at_the_set_up().scene
    assert (scene.levels, scene.mode.setup.level, scene.mode.setup.lap) == ([*circuits(), level], level, lap)
    assert find_circuit(level.upper(), RouteLibrary()).lap == lap
    RouteLibrary().remove(level)
    scene = at_the_set_up().scene
    assert (scene.levels, scene.mode.setup.level) == ([*circuits()], "port-elm")


def test_a_loop_that_the_library_refuses_can_still_be_raced(tmp_path):
    player = at_the_set_up()
    assert dropped(player, route(tmp_path, [0, 110, 110 + 80j, 80j, 0])).level == "club_crit"
    assert "The loop is not kept" in player.app.notices.text


@pytest.mark.parametrize("level", ["port-elm", "canal-street", "the-boulevard"])
def test_no_tip_says_to_sprint_into_the_last_corner(level):
    setup = criterium_setup(level, 1, 12, 2)
    venue = venue_of(setup.lap, setup.conditions)

    def tip_at(to_go_m):
        now = with_distances(setup, setup.finish_m - setup.start_m - to_go_m - np.arange(12))
        return tip(now, venue, None)

    to_apex_m = venue.lap_m - venue.own_corners[-1].apex_m
    assert to_apex_m < 200
    assert "last corner on a wheel" in tip_at(300) == tip_at(to_apex_m)
    assert tip_at(venue.sprint_m).startswith("Sprint!")


def staged(level, ridden_m, **columns):
    """Twelve riders, with the player first in each list."""
    setup = criterium_setup(level, 1, 12, 4)
    now = with_distances(setup, ridden_m)
    for name, values in columns.items():
        getattr(now.field, name)[:] = values
    return now, venue_of(setup.lap, setup.conditions)


@pytest.mark.parametrize(("speed_mps", "attack_m", "seen_m"), [(8, 0, 24), (16, 0, 40), (8, 40, 42)])
def test_in_the_wheels_the_camera_shows_what_is_seconds_away_and_an_attack(speed_mps, attack_m, seen_m):
    ridden_m = [0, 3, attack_m or 6, *range(-9, 0)]
    now, venue = staged("market-square", ridden_m, speed_mps=speed_mps)
    now.field.task[2] = ATTACKING * bool(attack_m)
    picture, canvas = Picture(venue, StartList(now.setup)), Canvas(pygame.Surface((1280, 720)))
    picture.follow(now, [0], 0.0, False)
    spots = venue.world.road.place(now.round_the_lap_m(0) + np.array([seen_m, seen_m + 15]))
    near, far = picture.camera.see(canvas, spots, picture.camera.z)
    assert near.imag > 0 > far.imag


@pytest.mark.parametrize("side", [-1, 1])
def test_the_way_past_is_on_the_open_side_and_never_through_a_corner(side):
    offsets_m = -side * np.resize([1.5, 0.5, 2.5, 3.5], 12)
    now, venue = staged("market-square", np.arange(12), offset_m=offsets_m, aim_m=offsets_m, boxed=1)
    assert 0.2 < side * clear_lane_m(now, venue.world.road, 0) < 0.6
    assert "green arrows" in tip(now, venue, None)
    now.field.grip_across[0] = 0.6
    assert clear_lane_m(now, venue.world.road, 0) is None
    assert "Follow for now" in tip(now, venue, None)


def place_after_moving_up(level, seed, steers):
    """A newcomer holds ↑ on the straights for 30 s, and brakes when told. His keys act 0.3 s late."""
    setup = criterium_setup(level, seed)
    race, venue = Criterium(setup), venue_of(setup.lap, setup.conditions)
    way, keys = WayPast(venue.world.road, 0), [HANDS_OFF] * 3
    for _ in range(300):
        now = Situation(setup, race.view())
        way.follow(now, 0.1)
        corner = corner_ahead(venue.corners, you := now.cockpit(0))
        nearing = corner and corner.corner.tight_m - you.distance_m < 3 * you.speed_mps
        push = not nearing and abs(you.grip_across) < 0.5 and now.field.position[0] > 5
        if corner and corner.brake_now and not now.field.following[0]:
            push = -1
        across_m = 0 if way.lane_m is None else way.lane_m - now.field.aim_m[0]
        taps = steers and abs(across_m) > 0.2 and not any(each.steer for each in keys[-3:])
        keys.append(Controls(int(push), int(np.sign(across_m)) * taps))
        race.ride([keys[-4]], 3)
    assert not race.riders[0].falls
    return race.riders[0].position


def test_a_newcomer_who_taps_towards_the_green_arrows_moves_up():
    steering, only_pedalling = (
        np.mean([place_after_moving_up(level, seed, steers) for level in circuits() for seed in (1, 2)])
        for steers in (True, False)
    )
    assert steering < min(8, only_pedalling - 2)  # from 15th
