"""Home, its card and pictures, the grid of records, and the score between two players."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from game.menus import places
from game.menus.home import HomeScene
from game.menus.pictures import Pictures
from game.menus.records.medals import slots_by_mode
from game.modes.catalogue import MODES
from game.modes.track.bunch.field import StartList
from game.modes.track.keirin.mode import KeirinMode
from game.race.live import RaceScene
from game.race.loading import LoadingScene
from game.race.mode import Ride
from game.race.two_players import score_of
from game.shell.actions import ARROWS, Action
from game.ui.posters import OnRoad, OnTrack
from levels.catalogue import velodromes
from levels.circuits import circuits
from levels.courses import courses
from levels.segments import segments
from levels.tour import chapters
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS
from saves.library import Library, ListedRun, Listing
from saves.run_file import new_run
from saves.stage_races import STAGE_RACES
from saves.tour import Progress, add_progress, progress_file
from sim.bunch.body import Controls
from sim.core.engine import TO_THE_END
from sim.core.recording import replay_commands
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import bunch_setup
from sim.track.unpaced.race import bunch_race
from sprites.cache import SurfaceCache
from sprites.canvas import Canvas
from sprites.palette import GOLD
from tests.careers import fresh, store
from tests.game.test_nothing_lost import from_0_3_0
from tests.playing import Player
from tests.races import keirin_setup, trial_run
from tests.seasons import small_world
from tests.stage_races import FLAT, HILLY, small_race

a_kilo = cache(trial_run)


def launched():
    player = Player((320, 180))
    player.app.push(HomeScene(player.app))
    player.app.draw()
    return player


def standing():
    return launched().scene.lobby.standing_now()


def test_launching_imports_no_race_career_screen_or_scenery():
    code = "import sys, game.cli.launch, game.menus.home; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    heavy = ("numba", "game.race.live", "game.menus.records", "sprites.world.world", "sprites.velodrome")
    assert [name for name in imported if name.startswith(heavy) or name.endswith(".set_up")] == []


FIRST_ENTER = """
import sys, game.cli.main
from game.cli.launch import open_home
from game.shell.actions import Action
(app := open_home()).scenes[0].lobby.standing_now()
for _ in range(12):
    app.update(1 / 60)
before = set(sys.modules)
app.scenes[0].press(Action.CONFIRM)
app.draw()
print(type(app.scenes[-1]).__name__, *set(sys.modules) - before, *{"typer"} & before)
"""


def test_home_does_without_the_subcommands_and_the_first_enter_imports_nothing():
    assert subprocess.check_output([sys.executable, "-c", FIRST_ENTER]).split() == [b"EventCard"]


def test_a_newcomer_is_two_presses_from_the_tours_first_race():
    player = launched()
    player.tap("return")
    assert player.scene.event == chapters()[0].events[0]
    player.tap("return")
    while isinstance(player.scene, LoadingScene):
        player.wait(0.05)
    assert isinstance(player.scene, RaceScene)


def test_the_arrows_alone_reach_everything_on_home():
    player = launched()
    menu, reached = player.scene.menu, set()
    to_try = [menu.focus]
    while to_try:
        reached.add(start := to_try.pop())
        for button in ("dpad_up", "dpad_down", "dpad_left", "dpad_right"):
            menu.focus = start
            player.pad(button)
            to_try += {menu.focus} - reached - {*to_try}
    assert reached == set(range(len(menu.items)))


def test_help_lists_fullscreen_for_a_keyboard_and_not_for_a_pad():
    def listed():
        return Action.FULLSCREEN in [hint.cap for hint in player.scene._worded().keys]

    (player := launched()).tap("h")
    assert listed()
    player.pad("dpad_left")
    assert not listed()


def test_every_mode_has_a_tile_that_opens_its_own_set_up():
    player = launched()
    assert {*places.TRACK.within, *places.ROAD.within} == {places.MODE_PLACES[mode] for mode in MODES}
    for mode, spec in reversed(MODES.items()):
        player.choose(spec.tile.label)
        assert player.scene.mode.schema.mode == mode
        player.tap("escape")


def test_a_pointer_that_moves_chooses_the_tile_under_it_and_not_the_box_round_it():
    player = launched()
    track = player.scene.menu.boxes[1]
    player.send(pygame.MOUSEMOTION, pos=(160, 90))  # where it lay as the window opened
    assert player.scene.menu.focused.label == "Continue"
    for (x, y), label in (((track.x + 9, track.y + 9), "Tour"), ((track.x + 9, track.bottom - 9), "Track")):
        player.send(pygame.MOUSEMOTION, pos=(x / 4, y / 4))
        assert player.scene.menu.focused.label == label


def test_the_card_goes_on_with_whatever_was_written_last(home):
    from_0_3_0(home, "saved/*")
    add_progress(Progress().with_stars(chapters()[0].events[0].id, [1]))
    (saved,) = (home / "saved").glob("*.derny")
    files = {
        "CareerHome": store(KEIRIN_CAREERS, fresh()),
        "StageRaceHub": store(STAGE_RACES, small_race(FLAT, HILLY)),
        "DirectorsHome": store(DIRECTOR_CAREERS, small_world()),
        "TrialSetUp": Library().keep(a_kilo()),
        "LoadingScene": saved,
        None: progress_file(),
    }
    for later_s, (screen, file) in enumerate(files.items(), 1):
        os.utime(file, (time.time() + 100 * later_s,) * 2)
        player = launched()
        player.tap("return")
        if screen == "LoadingScene":
            assert player.scene._mode.saved.path == saved
        elif screen:
            player.wait(0.1)
            assert player.screen == screen
        else:
            assert player.scene.event == chapters()[0].events[1]
        player.app.quit()


def test_the_card_passes_over_damaged_files_and_leaves_them_alone(home):
    Library().keep(a_kilo())
    folders = KEIRIN_CAREERS, STAGE_RACES, DIRECTOR_CAREERS
    damaged = [*(folder.new_file() for folder in folders), home / "saved/a.derny", home / "runs/b.derny"]
    for file in damaged:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(b"\xff{")
    with suppress(OSError):  # Windows lets few users make links
        (KEIRIN_CAREERS.path / "keirin-gone.toml").symlink_to(home / "nowhere")
    assert standing().last.place.label == "Kilo"
    assert {file.read_bytes() for file in damaged} == {b"\xff{"}


def test_a_career_that_is_deleted_under_the_card_is_named(home):
    path, player = store(KEIRIN_CAREERS, fresh()), launched()
    player.scene.lobby.standing_now()
    path.unlink()
    player.tap("return")
    assert (player.screen, path.name in player.app.notices.text) == ("HomeScene", True)
    assert player.scene.lobby.standing_now().last.place == places.TOUR


def listed(mode, level, venue, marks=(), medal=None, **summary):
    header = a_kilo().header
    summary = replace(
        header.summary, board=replace(header.summary.board, mode=mode), level=level, venue=venue, **summary
    )
    return ListedRun("", replace(header, summary=summary, marks=marks, medal=medal))


def test_a_medal_is_the_best_that_the_player_has_won_on_that_very_level():
    track, ladder = ("indoor-250", velodromes()["indoor-250"].name), segments()["the-ladder"].road.name
    elm = "port-elm", circuits()["port-elm"].name
    runs = [
        listed("kilo", *track, medal="bronze"),
        listed("kilo", *track, medal="gold"),
        listed("kilo", *track, ("demo",), "derny"),
        listed("keirin", *track, place=1, rivals="pro"),
        listed("keirin", *track, place=2, rivals="legend"),
        listed("criterium", *elm, place=2, rivals="club"),
        listed("segment", "the-ladder", f"{ladder}, km 0.0 to 0.5", medal="gold"),
        listed("lanes", "dash", MODES["lanes"].medal_rules().levels["dash"], place=3),
    ]
    slots = slots_by_mode(Listing(runs, []))
    won = {(mode, slot.level): slot.medal for mode, row in slots.items() for slot in row if slot.medal}
    assert won == {
        ("kilo", "indoor-250"): "gold",
        ("keirin", "indoor-250"): "silver",
        ("lanes", "dash"): "bronze",
    }


def test_the_arrows_reach_every_cell_of_the_records_and_a_medal_leads_to_its_race_and_board():
    Library().keep(a_kilo(level="boards-200"))
    player = launched()
    player.tap("5")
    records, reached, to_try = player.scene, set(), {0}
    while to_try:
        reached.add(start := to_try.pop())
        for action in ARROWS:
            records.grid.focus = start
            records.press(action)
            to_try |= {records.grid.focus} - reached
    assert len(reached) == len(records.cells) > 120
    ridden = next(index for index, cell in enumerate(records.cells) if getattr(cell, "runs", None))
    player.click(*records.grid.boxes[ridden].center)
    player.choose("Its board")
    assert player.scene.table.focused.header.summary.level == "boards-200"
    player.tap("escape", "down", "return")
    assert (player.scene.mode.setup.mode, player.scene.mode.setup.level) == ("200m", "boards-200")


def test_a_levels_medal_goes_by_the_title_that_its_runs_carry():
    assert MODES["road"].medal_rules().levels == {name: course.name for name, course in courses().items()}
    assert MODES["criterium"].medal_rules().levels == {name: each.name for name, each in circuits().items()}
    assert MODES["segment"].medal_rules().levels == {
        name: each.road.name for name, each in segments().items()
    }


@pytest.mark.parametrize(("players", "runs"), [((True, False), 1), ((True, True), 0)])
def test_a_sprint_between_two_players_is_no_win_against_legends(players, runs):
    pair = zip(draw_field(1, "A3", 2, STANDARD_GEAR), players, strict=True)
    field = tuple(replace(entrant, player=player) for entrant, player in pair)
    setup = replace(
        bunch_setup("sprint", "indoor-250", velodromes()["indoor-250"], "A3", field, 1), rivals="legend"
    )
    keys = [Controls(1)] * sum(players)
    Library().keep(new_run(setup, replay_commands(bunch_race(setup), [(TO_THE_END, keys)])))
    listing = Library().listing()
    assert len(listing.runs) == 1
    assert sum(len(slot.runs) for slot in slots_by_mode(listing)["sprint"]) == runs


def test_every_poster_names_a_place_that_exists():
    roads = {name: each[1] for name, each in (circuits() | segments()).items()}
    for poster in (place.poster for place in places.EVERY_PLACE):
        if isinstance(poster, OnRoad):
            assert 0 < poster.at_m < roads[poster.level].length_m
        elif isinstance(poster, OnTrack):
            assert poster.velodrome in velodromes()


@pytest.mark.parametrize("cache_folder", ["empty", "damaged", "in the way"])
def test_a_picture_is_painted_elsewhere_and_fades_in_and_is_there_at_once_next_time(home, cache_folder):
    def cups_colour(pictures):
        canvas = Canvas(pygame.Surface((380, 356)), 1)
        pictures.draw(canvas, pygame.FRect(0, 0, 380, 356), places.RECORDS.poster, (0, 0, 255))
        return pygame.Vector3(canvas.surface.get_at((186, 100))[:3])

    launched()
    pictures = Pictures()
    if cache_folder == "damaged":
        (file := pictures._file(places.RECORDS.poster)).parent.mkdir(parents=True)
        file.write_bytes(b"\x89PNG")
    elif cache_folder == "in the way":
        home.mkdir(exist_ok=True)
        (home / "cache").touch()
    off_gold = [cups_colour(pictures).distance_to(GOLD)]
    pictures.order([places.RECORDS.poster])
    while pictures.painting:
        time.sleep(0.02)
    for _ in range(3):
        pictures.update(0.25)
        off_gold.append(cups_colour(pictures).distance_to(GOLD))
    pictures.stop()
    assert off_gold[0] == off_gold[1] > off_gold[2] > 20 > off_gold[3]
    assert (cups_colour(Pictures()).distance_to(GOLD) < 20) == (cache_folder != "in the way")


def test_two_players_score_runs_on_from_race_to_race_until_one_of_them_leaves():
    player, wins = launched(), [0, 0]
    player.choose("Keirin")
    set_up = player.scene
    set_up.choose(players=2)
    for seed in range(4):
        setup = replace(keirin_setup(seed), entrants=draw_field(seed, "A3", 4, STANDARD_GEAR, 2))
        player.app.push(race := RaceScene(Ride(player.app, KeirinMode(setup))))
        player.hold(key := "w" if seed else "up")  # whoever sprints from the gun is spent by the finish
        race.finish()
        player.release(key)
        first = next(rider for rider in race.race.result().riders if rider.player)
        wins[("P1", "P2").index(StartList.of(setup).tag(first.number - 1))] += 1
        player.app.back_to(set_up)
    player.app.push(RaceScene(Ride(player.app, KeirinMode(setup))))
    player.app.pop()  # a race that is left counts for nobody
    assert score_of(player.app) == wins
    assert all(wins)
    set_up.choose(players=1)
    assert score_of(player.app) == [0, 0]


@pytest.mark.parametrize("size", [(1280, 720), (1080, 1920), (2560, 540)])
def test_in_a_window_of_any_shape_home_makes_its_pictures_only_once(monkeypatch, size):
    player = Player(size)
    player.app.push(HomeScene(player.app))
    player.scene.lobby.standing_now()
    player.app.draw()
    player.app.draw()
    monkeypatch.setattr(SurfaceCache, "_add", lambda cache, key, _: pytest.fail(f"{key} is drawn again"))
    player.app.draw()
