"""What follows a finish: the salute, the camera, the podium, the fanfares, and a verdict by the stakes."""

import math
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from game.careers.stage_race.overview import Entrant
from game.careers.stage_race.podium import jersey_taken
from game.modes.lanes.mode import LaneMode
from game.modes.lanes.verdict import verdict as lane_verdict
from game.modes.options import RaceRequest
from game.modes.road.mode import RoadMode
from game.modes.road.reading.start_list import StartList
from game.modes.road.results.goal_verdict import goal_verdict
from game.modes.track.options import TrialOptions
from game.modes.track.plan import plan_of
from game.modes.track.spec import KILO
from game.modes.track.trial.mode import TrialMode
from game.race.finish import close_in, finish_at
from game.race.live import race_scene
from game.race.mode import IN_A_CAREER, Ride
from game.race.photo import Crossing, Photo
from game.race.podium import Panel, Placed, Podium, PodiumScene, Remark, followers_of
from game.race.sources import RecordedSource
from game.race.stakes import Outcome, Stakes
from game.race.timed.honour import honour_of
from game.race.verdict import Verdict
from levels.catalogue import velodromes
from levels.rivals.lines import book
from saves.run_file import new_run
from saves.settings import DEFAULT_SETTINGS
from sim.lanes.race import LaneCommand, LaneRace
from sim.lanes.rules import LaneSetup, Rules
from sim.road.goal import goal_of
from sim.track.trial.state import TrialControls
from sprites.canvas import Canvas
from sprites.palette import RIVAL_KITS
from sprites.portraits.figure import draw_figure
from sprites.velodrome import Posture
from sprites.world.camera import Camera
from sprites.world.riders import Stance
from sprites.world.world import World
from tests.finishes import about_to_finish
from tests.lettering import Proofreader
from tests.playing import Player
from tests.roads import even_road, road_setup
from tests.told import told

HEAT = Stakes(
    Outcome(2, "Qualified", "You ride the final."), Outcome(3, "Repechage", "One more chance."), "Out"
)
MEDALS = {"derny": 10.0, "gold": 11.0, "silver": 12.0, "bronze": 13.0}
LANES = LaneSetup("", Rules("Test", 8, 300, 2, 2, 40_000, 1), ("solo", "train"), 1, player="You")


@pytest.fixture
def player():
    return Player((320, 180))


def slowly_to_the_line():
    return RecordedSource([(9, (LaneCommand(1, 0),)), (500, (LaneCommand(0, 0),))])


def screens(player):
    return [type(scene).__name__ for scene in player.app.scenes]


def lettering(player):
    player.scene.draw(page := Proofreader(player.app.window.surface))
    return " | ".join(text for text, _ in page._showing)


@pytest.mark.parametrize(
    ("place", "round_", "above_the_results"),
    [
        (1, "heat", ["Fanfare", "PodiumScene"]),
        (2, "heat", []),
        (3, "final", ["PodiumScene"]),
        (4, "final", []),
    ],
)
def test_a_podium_follows_a_win_or_a_medal_in_a_final(player, place, round_, above_the_results):
    about_to_finish(player.app, place, round_).finish()
    assert screens(player) == ["BunchResults", *above_the_results]


def test_a_promotion_is_celebrated_once_and_offered_every_time(player):
    about_to_finish(player.app, 1).finish()
    player.app.quit()
    about_to_finish(player.app, 1, "final").finish()
    assert screens(player) == ["BunchResults", "PodiumScene"]
    assert player.app.scenes[0].earned == "pro"


@pytest.mark.parametrize(
    "skip",
    [
        lambda it: it.tap("return"),
        lambda it: it.tap("escape"),
        lambda it: it.pad("a"),
        lambda it: it.click(600, 300),
    ],
)
def test_one_press_skips_each_part_at_once(player, skip):
    about_to_finish(player.app, 1).finish()
    for following in ("Fanfare", "BunchResults"):
        skip(player)
        assert player.screen == following


@pytest.mark.parametrize("skipped", [0, 1])
def test_a_retry_is_one_press_from_any_part(player, skipped):
    about_to_finish(player.app, 1).finish()
    player.tap(*["return"] * skipped, "r")
    assert screens(player) in (["LoadingScene"], ["RaceScene"])


@pytest.mark.parametrize("nobody_there", ["headless", "scripted"])
def test_nothing_holds_up_a_run_that_nobody_attends(player, nobody_there):
    setattr(player.app, nobody_there, True)
    scene = about_to_finish(player.app, 1)
    while not scene.race.done:
        player.app.update(1 / 20)
    assert screens(player) == ["BunchResults"]


def test_a_winner_on_the_track_salutes_close_up_and_only_after_the_line(player, monkeypatch):
    drawn = []
    monkeypatch.setattr("game.modes.track.bunch.broadcast.draw_race", lambda *args: drawn.append(args[2:4]))
    scene, seen = about_to_finish(player.app, 2), []
    while player.scene is scene:
        player.app.draw()
        shot, riders = drawn[-1]
        saluting = [each.number for each in riders if each.posture == Posture.SALUTING]
        seen.append((scene.view.time_s, saluting, shot.camera.zoom * shot.rider_size))
        player.app.update(1 / 20)
    winner = player.scene.run.recording.result.riders[0]
    assert all(saluting == [] for time_s, saluting, _ in seen if time_s <= winner.time_s)
    assert seen[-1][1] == [winner.number]
    assert seen[-1][0] > winner.time_s + 2.8
    assert seen[-1][2] > 1.5 * seen[0][2]


@pytest.mark.parametrize("mode", ["lanes", "road"])
def test_a_player_who_was_far_behind_is_shown_the_winners_salute(player, monkeypatch, mode):
    stances = []

    def draw(world, canvas, camera, riders, *_, **__):
        stances.append([*riders.stance] if mode == "road" else [rider.stance for rider in riders])

    monkeypatch.setattr(World, "draw", draw)
    monkeypatch.setattr(World, "prepare", lambda *_, **__: iter(()))
    if mode == "lanes":
        player.app.push(scene := race_scene(Ride(player.app, LaneMode(LANES))))
        scene.runner.sources = [slowly_to_the_line()]
        scene.come_to_an_end()
    else:
        ridden = told(on_the_road("domestique"))
        player.app.push(PodiumScene(player.app, Podium("", "", [])))  # for the results to replace
        ride = Ride(player.app, RoadMode(ridden.setup), was_seen_out=True)
        ride.mode.show_results(ride, new_run(ridden.setup, ridden.recording))
    assert player.screen == "FinishReplay"
    while player.screen == "FinishReplay":
        player.app.draw()
        player.app.update(1 / 5)
    assert [each.count(Stance.SALUTE) for each in (stances[0], stances[-1])] == [0, 1]


def test_a_player_who_skips_to_the_results_is_shown_no_replay(player):
    player.app.push(scene := race_scene(Ride(player.app, LaneMode(LANES))))
    scene.runner.sources = [slowly_to_the_line()]
    scene.finish()
    result = player.app.scenes[0].run.recording.result
    assert result.player.time_s > result.riders[0].time_s + 3
    assert screens(player) == ["LaneResults"]


def test_nobody_salutes_a_finish_that_is_too_close_to_call():
    assert finish_at(11.0, [10.05, 10.0, 0], [0], 0).saluting == 1
    assert finish_at(11.0, [10.01, 10.0, 0], [0], 0).saluting is None


def test_the_camera_waits_for_a_player_who_is_still_racing():
    assert finish_at(11.0, [0, 10.0], [0], to_line_s=3).closeness == 0
    assert finish_at(11.0, [10.2, 10.0, 0], [0, 2], to_line_s=3).closeness == 0


@pytest.mark.parametrize(
    ("changes", "turns", "glides"),
    [({}, True, True), ({"turning": False}, False, True), ({"shake": False}, False, False)],
)
def test_the_finish_camera_ends_on_the_winner_and_moves_only_as_the_settings_allow(changes, turns, glides):
    settings, canvas = replace(DEFAULT_SETTINGS, **changes), Canvas(pygame.Surface((1280, 720)))
    camera, places = Camera(100 + 50j, 0, 1j, 20, 0, 40 + 90j), [103 + 48j, 98 + 57j]
    finishes = [finish_at(9.5 + frame / 60, [10.3, 10.0], [0], 0.8 - frame / 60) for frame in range(150)]
    shots = [close_in(camera, finish, places.__getitem__, 1.0, settings) for finish in finishes]
    assert shots[0] == camera
    assert abs(shots[-1].see(canvas, places[1], 0) - (640 + 360j)) < 30
    assert (shots[-1].up != camera.up) == turns
    assert (len({shot.zoom for shot in shots}) > 2) == glides
    assert all(math.isclose(shot.eye_m, camera.eye_m) for shot in shots)


@pytest.mark.parametrize(
    ("place", "banner", "heading", "said"),
    [
        (1, "YOU WIN!", "YOU WIN", "You ride the final."),
        (2, "2nd: QUALIFIED", "QUALIFIED", "You needed a place in the first 2, and were 2nd, with"),
        (3, "3rd: REPECHAGE", "REPECHAGE", "You missed 2nd by"),
        (4, "YOU FINISH 4th", "OUT", "You missed 2nd by"),
    ],
)
def test_a_heat_is_judged_by_the_places_that_go_through(place, banner, heading, said):
    player = Player((1280, 720))
    scene = about_to_finish(player.app, place, rules=IN_A_CAREER._replace(stakes=HEAT, introduces=False))
    player.wait(2.2)
    assert banner in lettering(player)
    scene.finish()
    words = lettering(player)
    assert screens(player) == ["BunchResults"]
    assert words.startswith(f"{heading} |")
    assert said in words
    assert "the winner" not in words
    assert "You lost by" not in words


def test_a_lane_race_that_the_team_won_is_no_defeat():
    race = LaneRace(LANES)
    while not race.done:
        race.step(())
    result = race.result()
    lost, won = (replace(result, points={"solo": ours, "train": 9 - ours}) for ours in (4, 5))
    assert "Your team won" not in lane_verdict(LANES, lost)[0]
    assert lane_verdict(LANES, won)[0].startswith("Your team won by 5 points to 4")


def on_the_road(role):
    setup = road_setup(course=even_road(3), player_team=0)
    setups = (replace(setup, player_rider=rider) for rider in range(8))
    return next(
        each for each in setups if goal_of(each).kind == {"domestique": "pull", "leader": "place"}[role]
    )


def test_a_helper_on_the_road_is_judged_by_the_job_and_a_leader_by_the_place_asked(monkeypatch):
    ridden, why = told(on_the_road("domestique")), Verdict("Dropped.", "Sit in.")
    result = ridden.recording.result

    def said(role, grade):
        monkeypatch.setattr("game.modes.road.results.goal_verdict.grade_of", lambda *_: grade)
        return goal_verdict(on_the_road(role), result, StartList(ridden.setup), (), why)

    assert "goal was to pull the bunch" in said("domestique", "B").reason
    assert "own place does not count" in said("domestique", "B").advice
    assert "Go to the front" in said("domestique", "D").advice
    assert "goal was to finish" in said("leader", "B").reason
    assert said("leader", "D") is None


@pytest.mark.parametrize(
    ("time_s", "medal", "earlier_s", "awarded", "title"),
    [
        (14.0, None, [], [], None),
        (12.5, "bronze", [], [], "bronze medal"),
        (13.5, None, [14.0], [], "New record"),
        (11.5, "silver", [12.5], ["bronze"], "silver medal"),
        (11.4, "silver", [11.5], [], "New record"),
        (11.6, "silver", [11.5], ["silver"], None),
        (11.5, "silver", [11.5], ["silver"], None),
        (12.5, "bronze", [], ["gold"], None),
    ],
)
def test_only_a_record_or_a_better_medal_has_a_fanfare(time_s, medal, earlier_s, awarded, title):
    honour = honour_of(time_s, medal, earlier_s, MEDALS, awarded)
    assert (honour or SimpleNamespace(title=None)).title == title


def test_a_first_medal_on_the_track_has_a_fanfare_and_the_same_again_has_none(player, monkeypatch):
    monkeypatch.setattr(TrialMode, "medal_times_s", {"gold": 1.0, "bronze": 500.0})
    for above_the_results in (["Fanfare"], []):
        kilo = KILO.from_options(RaceRequest(), TrialOptions())
        player.app.push(scene := race_scene(Ride(player.app, kilo)))
        scene.runner.sources = [RecordedSource([(99_999, (TrialControls(True),))])]
        scene.finish()
        assert screens(player) == ["TrialResults", *above_the_results]
        player.app.quit()


def riders(count, yours):
    names = (f"Maximilian Featherston{chr(97 + index)}" for index in range(count))
    return [
        Placed(name, RIVAL_KITS[0], "Corvid Racing", "+12.345", at == yours) for at, name in enumerate(names)
    ]


def test_the_strip_always_has_the_player():
    assert [place for place, _ in followers_of(riders(26, 0))] == [*range(4, 14)]
    assert [place for place, _ in followers_of(riders(26, 20))] == [*range(4, 13), 21]


@pytest.mark.parametrize(("count", "speaker"), [(1, 0), (2, 1), (6, 2), (7, 5), (13, 0)])
def test_every_word_fits_on_a_podium_of_any_size(count, speaker):
    player, placed = Player((960, 540)), riders(count, count - 1)
    longest = max(
        (line for voice in book().values() for lines in voice["after"].values() for line in lines), key=len
    )
    note, panel = "Legend rivals  ·  A velodrome with a long name", Panel("Panel", "", lambda *_: None)
    podium = Podium("Elimination podium", note, placed, Remark(placed[speaker], longest), panel)
    player.app.push(PodiumScene(player.app, podium))
    player.app.update(3)
    player.scene.draw(page := Proofreader(player.app.window.surface, True, player.app.input.name_of))
    assert page.faults() == []


def test_a_jersey_is_celebrated_only_when_it_comes_to_the_team():
    entrants = [Entrant(name, "", ("000000",) * 3, name != "Rival") for name in ("Rival", "Leader", "Mate")]

    def taken(was, now):
        before, after = (SimpleNamespace(leaders=each, entrants=entrants, ridden=2) for each in (was, now))
        return (honour := jersey_taken(before, after)) and (honour.title, honour.what)

    assert taken({"overall": 0, "points": 0}, {"overall": 0, "points": 2}) == ("The mint jersey", "Mate")
    assert taken({}, {"overall": 1, "points": 1}) == ("The gold jersey", "Leader")
    assert taken({"overall": 1}, {"overall": 2}) is None
    assert taken({"overall": 1}, {"overall": 0}) is None


def test_the_second_player_keeps_a_whole_name_and_colour_on_a_podium():
    second, team_mate = (
        Placed("Player Two", RIVAL_KITS[0], yours=True),
        Placed("Ann Lee", RIVAL_KITS[0], yours=True),
    )
    assert (second.surname, second.highlight) == ("Player Two", RIVAL_KITS[0].jersey)
    assert team_mate.surname == "Lee"
    assert team_mate.highlight != second.highlight


def test_a_jersey_bears_the_last_letter_of_a_long_sponsor(player):
    def jersey(team):
        canvas = Canvas(pygame.Surface((300, 300)), 1)
        draw_figure(canvas, "Ann Lee", RIVAL_KITS[0], team, (150, 290), 1, False)
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert jersey("Brightwell") != jersey("Brightwelt")


@pytest.mark.parametrize("gap_s", [0.05, 0.3, 0.56])
def test_a_rivals_word_hides_nobody_in_the_photo(player, monkeypatch, gap_s):
    riders = []
    monkeypatch.setattr(
        "game.race.photo.draw_finisher",
        lambda canvas, kit, number, x, y, length, *_: riders.append((x - length, x)),
    )
    crossings = [Crossing(n + 1, n + 1, RIVAL_KITS[n], False, 50 + gap_s * n, 17, 0) for n in range(2)]
    photo = Photo(crossings, plan_of(velodromes()["indoor-250"]).surface)
    photo.draw(player.app.canvas, box := pygame.FRect(16, 72, 1248, 250))
    x, _ = photo.clearest_corner(box, 440)
    assert box.x < x < box.right - 440
    assert [right < x or x + 440 < left for left, right in riders] == [True, True]


def test_in_a_crowded_photo_a_rivals_word_lies_over_the_last(player):
    times_s = (0, 0.17, 0.24, 0.4, 0.52, 0.65, 0.76)
    crossings = [Crossing(n, n, RIVAL_KITS[0], False, 50 + s, 17, 0) for n, s in enumerate(times_s, 1)]
    photo = Photo(crossings, plan_of(velodromes()["indoor-250"]).surface)
    photo.draw(player.app.canvas, box := pygame.FRect(16, 72, 1248, 250))
    assert photo.clearest_corner(box, 440)[0] + 440 < box.centerx
