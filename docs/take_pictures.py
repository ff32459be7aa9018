"""Takes the docs' pictures by playing the game: `python -m docs.take_pictures [SHOOT]...`, by default all.

A shoot starts at home, with an empty data folder and a fixed seed. It presses keys, and yields a
picture's name whenever the screen shows that picture.
"""

import math
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pygame
from gpxpy.gpx import GPX, GPXRoute, GPXRoutePoint
from PIL import Image

from game.menus.home import HomeScene
from game.menus.places import EVERY_PLACE
from game.modes.criterium.mode import CriteriumMode
from game.modes.options import RaceRequest
from game.modes.road.mode import RoadMode
from game.modes.segment.cues import look_ahead
from game.modes.track.options import FieldOptions
from game.modes.track.spec import KEIRIN
from game.race.live import start
from game.race.mode import Ride
from levels.circuits import criterium_setup
from levels.courses import NAMED_COURSES, course_names
from levels.peloton import peloton
from levels.stage_races import open_stage_race
from saves.folders import data_folder
from sim.segment.view import rider_in
from sim.stage_race.race import new_stage_race
from tests.playing import Player
from tests.tour import win_an_event

_FOLDER = Path(__file__).with_name("pictures")
_SIZE, _QUALITY, _SEED = (1280, 720), 70, 1
_FILM_SIZE, _FILM_QUALITY, _FILM_FPS = (640, 360), 28, 15
_FILM_FROM_M, _FILM_RESULTS_MS = 100, 2500


def _screen(player):
    player.app.draw()
    return Image.frombytes("RGB", _SIZE, pygame.image.tobytes(player.app.window.surface, "RGB"))


def _ride_until(player, reached):
    scene = player.scene
    while not reached():
        player.app.update(1 / 30)
        assert player.scene is scene, f"{player.screen} came before the moment of the picture"


def _ride_to(player, time_s):
    _ride_until(player, lambda: player.scene.time_s >= time_s)


def _let_the_scenery_in(player):
    """The world is built as frames are drawn, and a shoot rides without drawing."""
    for _ in range(300):
        player.app.draw()


def _watch(player, seconds):
    """The road race's camera moves only as it is drawn."""
    for _ in range(30 * seconds):
        player.app.update(1 / 30)
        player.app.draw()
    _let_the_scenery_in(player)


def _set(player, label, steps):
    """Moves down the menu to a value, and presses → on it, or ← for steps below zero."""
    while player.scene.menu.focused.label != label:
        player.tap("down")
    player.tap(*["right" if steps > 0 else "left"] * abs(steps))


def _ride(player, screen, label="Ride"):
    """Enter is let go only in the race, so that its clock does not depend on how many frames loading took."""
    _set(player, label, 0)
    player.hold("return")
    player.wait_for(screen)
    player.release("return")


def _leaders_to_go_m(race):
    return race.contest.distance_m - race.riders[race.contest.leader].distance_m


def last_lap(player):
    """The README's animation: the end of a demo keirin, and its photo finish."""
    final = KEIRIN.from_options(RaceRequest(None, 7, demo=True), FieldOptions("SS", round="final", riders=9))
    player.app.push(start(Ride(player.app, final)))
    player.wait_for("RaceScene")
    scene, frames = player.scene, []
    while player.scene is scene:
        player.app.update(1 / _FILM_FPS)
        if _leaders_to_go_m(scene.race) < _FILM_FROM_M:
            frames.append(_screen(player).resize(_FILM_SIZE, Image.Resampling.LANCZOS))
    player.wait_for("BunchResults")
    player.wait(2)
    frames[-1] = _screen(player).resize(_FILM_SIZE, Image.Resampling.LANCZOS)
    durations_ms = [1000 // _FILM_FPS] * (len(frames) - 1) + [_FILM_RESULTS_MS]
    film = {"save_all": True, "append_images": frames[1:], "duration": durations_ms}
    frames[0].save(_FOLDER / "last-lap.webp", quality=_FILM_QUALITY, **film)
    return ()


def criterium(player):
    """A demo, in the second corner, while the bunch is still together."""
    player.app.push(start(Ride(player.app, CriteriumMode(criterium_setup("port-elm", 1, demo=True)))))
    player.wait_for("CriteriumScene")
    race, lap_m = player.scene.race, player.scene.mode.setup.lap.length_m
    _ride_until(player, lambda: race.riders[0].distance_m > lap_m + 268)
    _let_the_scenery_in(player)
    yield "criterium"


def home(player):
    pictures = player.scene.lobby.pictures
    pictures.order(place.poster for place in EVERY_PLACE)
    while pictures.painting:
        time.sleep(0.1)
    player.tap("down", "up")
    player.wait(2)
    yield "home"


def the_tour(player):
    win_an_event(player.app)
    _watch(player, 3)
    yield "tour-podium"
    player.app.back_to(player.app.scenes[0])
    player.choose("Tour")
    _watch(player, 1)
    yield "tour"


def keirin(player):
    player.choose("Keirin")
    _ride(player, "RaceScene")
    player.to_the_gun()
    race = player.scene.race
    _ride_until(player, lambda: _leaders_to_go_m(race) < 400)
    yield "keirin"
    _ride_until(player, lambda: _leaders_to_go_m(race) < 280)
    player.hold("up")
    player.wait_for("BunchResults")
    player.wait(2)
    yield "keirin-results"


def kilo(player):
    player.choose("Kilo")
    _set(player, "Ghost", 2)
    player.wait(1)
    yield "trial-set-up"
    _ride(player, "RaceScene")
    player.hold("down")
    _ride_to(player, 0)
    player.release("down")
    player.hold("up")
    _ride_to(player, 11)
    player.tap("3")
    _ride_to(player, 52.5)
    yield "kilo"
    player.wait_for("TrialResults")
    player.wait(2)
    yield "kilo-results"


def _open_the_ladder(player):
    """Against the silver medal's ghost."""
    player.choose("Segments")
    _set(player, "Segment", 1)
    _set(player, "Ghost", 2)


def hairpin(player):
    _open_the_ladder(player)
    _ride(player, "SegmentScene", "Watch the computer")
    scene = player.scene
    _ride_until(player, lambda: rider_in(scene.view).distance_m > scene.mode.guide.corners[0].apex_m - 30)
    _let_the_scenery_in(player)
    yield "segment"


def segment_results(player):
    """A ride that brakes when it is told to, and never steers."""
    _open_the_ladder(player)
    _ride(player, "SegmentScene")
    player.tap("up", "up")
    scene, braking = player.scene, False
    while player.scene is scene:
        ahead = look_ahead(scene.mode.guide, rider_in(scene.view))
        if braking != bool(ahead and ahead.brake_now):
            braking = not braking
            (player.hold if braking else player.release)("down")
        player.app.update(1 / 30)
    player.wait_for("SegmentResults")
    while not player.scene.table.items:  # they are worked out in another thread
        player.wait(0.1)
    player.wait(2)
    yield "segment-results"


def picker(player):
    player.choose("Segments")
    player.choose("All segments")
    player.tap("up")
    for _ in range(1 + list(course_names()).index("pic-des-aigles")):
        player.tap("right")
        player.wait_for("Gallery")
    player.tap("down", "return")
    player.wait(1)
    yield "segment-picker"


def descent(player):
    player.choose("Descent")
    _set(player, "Road", 5)
    player.wait(1)
    yield "descent-set-up"
    _set(player, "Ghost", 1)
    _ride(player, "DescentScene", "Watch the computer")
    _ride_to(player, 32.4)
    _let_the_scenery_in(player)
    yield "descent"


def _road_to_go(player, to_go_m):
    session = player.scene.session
    line_m = session.race.setup.course.distance_m
    _ride_until(player, lambda: line_m - session.exact.distance_m[session.you] < to_go_m)


def saddle(player):
    random.seed(2)  # a day that ends in a bunch sprint
    player.choose("Road race")
    _set(player, "Weather", 1)
    _set(player, "Length", 1)
    _ride(player, "RoadScene")
    _road_to_go(player, 14_000)
    _watch(player, 3)
    yield "road-saddle"
    _road_to_go(player, 4000)
    player.tap("right", "right")
    _road_to_go(player, 1040)
    _watch(player, 1)
    yield "road-last-km"
    _road_to_go(player, 280)
    player.hold("up")
    player.wait_for("RoadResults")
    player.wait(2)
    yield "road-results"


def team_car(player):
    player.choose("Road race")
    _set(player, "Seat", 1)
    _set(player, "Weather", 2)
    _set(player, "Length", 1)
    _ride(player, "RoadScene")
    _road_to_go(player, 20_000)
    player.tap("-", "-", "-")
    _watch(player, 4)
    yield "road-car"
    player.tap("return", "return")
    yield "road-radio"


def briefing(player):
    player.choose("Road race")
    _set(player, "Course", 9)
    player.wait(1)
    yield "road-briefing"
    _set(player, "Course", 10)
    player.choose("Rivals and chances")
    player.wait(1)
    yield "road-rivals"


def stage(player):
    """The last day in the mountains, in the saddle of the race's leader."""
    race = new_stage_race(open_stage_race("high-passes")[1], peloton(), _SEED)
    for _ in race.itinerary.stages[:-1]:
        race.today(NAMED_COURSES).delegate()
    race.player_team = race.teams.index(race.team_of(race.standings.wearers()["overall"]))
    setup = race.today(NAMED_COURSES).road_setup()
    player.app.push(start(Ride(player.app, RoadMode(setup))))
    player.wait_for("RoadScene")
    summit = next(line for line in setup.lines if line.kind == "summit" and line.at_m > 60_000)
    _road_to_go(player, setup.course.distance_m - summit.at_m + 3300)
    _watch(player, 2)
    yield "road-stage"


def route(player):
    """An invented loop over two hills, short enough to be raced as laps."""
    loop = GPXRoute()
    for index in range(401):
        turn = math.tau * index / 400
        radius_deg = 0.032 + 0.007 * math.sin(3 * turn)
        north, east = 45 + radius_deg * math.cos(turn), 5 + 1.4 * radius_deg * math.sin(turn)
        hills_m = 190 * math.exp(-10 * (turn - 4.9) ** 2) + 90 * math.exp(-5 * (turn - 2) ** 2)
        loop.points.append(GPXRoutePoint(north, east, 210 + hills_m))
    gpx, path = GPX(), data_folder() / "Sunday loop.gpx"
    gpx.routes.append(loop)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(gpx.to_xml(), encoding="utf-8")
    player.send(pygame.DROPFILE, file=str(path))
    player.wait_for("Gallery")
    player.wait(1)
    yield "route-segments"
    player.tap("tab")
    player.wait(1)
    yield "route"


def lanes(player):
    player.choose("Lane race")
    _ride(player, "LaneScene")
    for from_s, to_s in ((0, 9), (27, 31)):  # up to speed, and then onto the train as it comes past
        _ride_to(player, from_s)
        player.hold("up")
        _ride_to(player, to_s)
        player.release("up")
    _ride_to(player, 42)
    _let_the_scenery_in(player)
    yield "lanes"


def stage_race(player):
    player.choose("Stage race")
    _set(player, "Race", -1)
    player.tap("return")
    for _ in range(3):
        player.choose(
            "Skip to"
            if any(item.label.startswith("Skip") for item in player.scene.menu.items)
            else "Leave it"
        )
        player.wait_for("Classifications")
        player.tap("return")
    _let_the_scenery_in(player)
    yield "stage-race"


def keirin_career(player):
    player.choose("Keirin career")
    player.send(pygame.TEXTINPUT, text="Aki Mori")
    player.tap("return", "return")
    player.wait(1)
    yield "career-home"
    player.choose("Choose a meeting")
    player.tap("return")
    player.wait_for("MeetingScene")
    player.wait(1)
    yield "career-meeting"


def _let_the_staff_ride(player):
    """They do so in another thread. No time passes on screen, so the pictures do not depend on its speed."""
    while player.screen == "AdvanceDays":
        time.sleep(0.01)
        player.app.update(0)


def director(player):
    player.choose("Director")
    player.wait_for("TeamPicker")
    player.tap("return")
    for _ in range(7):
        player.tap("return")
        _let_the_staff_ride(player)
    player.wait(1)
    yield "director-home"
    player.choose("Season planner")
    player.tap("right", "right")
    yield "director-planner"
    player.tap("return", "down", "down")
    yield "director-decision"
    player.tap("escape", "escape")
    player.choose("Objectives")
    yield "director-objectives"
    player.tap("escape")
    player.choose("Delegate the season")
    player.choose("Delegate it")
    _let_the_staff_ride(player)
    player.tap("return", "return", "return", "up", "right", "right")
    yield "director-winter"


_RACES = (last_lap, keirin, criterium, kilo, hairpin, segment_results, descent, saddle, team_car, lanes)
_MENUS = (home, the_tour, briefing, route, picker, keirin_career, director)
_STAGES = (stage_race, stage)
SHOOTS = {shoot.__name__: shoot for shoot in (*_RACES, *_MENUS, *_STAGES)}


def take(shoot):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DERNY_HOME"] = folder
        random.seed(_SEED)  # the game draws its races' seeds from `random`
        player = Player(_SIZE)
        player.app.push(HomeScene(player.app))
        for name in shoot(player):
            for _ in range(24):  # a frame makes one portrait
                player.app.draw()
            _screen(player).save(_FOLDER / f"{name}.webp", quality=_QUALITY, method=6)
            print(f"{name}.webp")
        player.app.quit()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in sys.argv[1:] or SHOOTS:
        # A process for each, so that no picture depends on the sprites that an earlier shoot left cached
        with ProcessPoolExecutor(1) as process:
            process.submit(take, SHOOTS[name]).result()
