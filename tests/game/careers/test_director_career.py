import shutil
import time
from datetime import date
from pathlib import Path

import pygame
import pytest

from game.careers.director.home import DirectorsHome
from game.careers.director.programme import ProgrammeScene
from game.careers.director.session import DirectorSession
from game.careers.director.stage import SeasonRace
from game.menus.home import HomeScene
from game.modes.road.mode import resuming
from game.race.live import race_scene
from game.race.mode import Ride
from levels.season import BUILT_IN
from saves.director_careers import DIRECTOR_CAREERS
from sim.director_career import injuries
from sim.director_career.commands import Command, KeyRace, Remove, SetPlanningMode
from tests.careers import only_career
from tests.playing import Player, derny, derny_json
from tests.seasons import advance, decide, pack, small_world

pytestmark = pytest.mark.usefixtures("no_scenery")

SAMPLES = Path(__file__).parents[2] / "saves" / "samples"


def at_home(career):
    player = Player((640, 360))
    player.app.push(
        DirectorsHome(DirectorSession(player.app, player.app.careers.begin(DIRECTOR_CAREERS, career)))
    )
    return player


def wait_out(player):
    while player.screen == "AdvanceDays":
        time.sleep(0.01)
        player.wait(0.05)


def test_the_plan_has_the_promised_shape():
    plan = derny_json("season", "plan", "--seed", 3)
    races = {race["id"]: race for race in plan["races"]}
    assert {team["division"] for team in plan["teams"]} == {"top", "pro", "continental"}
    for race in races.values():
        span = (date.fromisoformat(race["last_day"]) - date.fromisoformat(race["first_day"])).days + 1
        assert span - race["race_days"] == (2 if race["race_days"] == 21 else 0)  # the rest days
    for team in plan["teams"]:
        race_days = sum(races[entry["race"]]["race_days"] for entry in team["entries"])
        assert sum(rider["target_days"] for rider in team["riders"]) == 7 * race_days
        for entry in team["entries"]:
            assert (
                len({*entry["riders"]} & {rider["id"] for rider in team["riders"]})
                == races[entry["race"]]["starters"]
            )
            assert entry["leader"] in (None, *entry["riders"])


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("calendar.toml", "month = 2\nday = 3", "month = 2\nday = 30", "day"),
        ("calendar.toml", '"vineyard-run"', '"vinyard-run"', "stages"),
        ("teams/kesto.toml", 'division = "top"', 'division = "elite"', "division"),
        ("teams/kesto.toml", "mass_kg", "weight", "weight"),
    ],
)
def test_a_pack_with_a_mistake_is_refused_with_its_file_and_field(tmp_path, file, old, new, named):
    path = Path(shutil.copytree(BUILT_IN, tmp_path / "pack")) / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    message = derny("season", "plan", "--pack", tmp_path / "pack", code=2).stderr
    assert path.name in message
    assert named in message.partition(path.name)[2]


def test_a_pack_with_twins_or_look_alikes_is_told_so(tmp_path):
    path = Path(shutil.copytree(BUILT_IN, tmp_path / "pack")) / "teams" / "kesto.toml"
    first, second, third, fourth = (rider.name for rider in pack().teams["kesto"].riders[:4])
    text = path.read_text(encoding="utf-8").replace(second, first).replace(fourth, f"{third}e")
    path.write_text(text, encoding="utf-8")
    told = derny("season", "plan", "--pack", tmp_path / "pack").stderr
    assert f"numbered: {first}-2." in told
    assert f"{third} and {third}e" in told


def test_time_stops_on_the_eve_of_a_race_that_the_staff_completed_and_the_pick_can_be_changed():
    career = small_world()
    decide(career, SetPlanningMode("own"), Remove(min(career.yours.programme.entries[0].places), 0))
    advance(career, 32)
    player = at_home(career)
    player.choose("Go on")
    wait_out(player)
    career = player.scene.career
    assert career.day == career.races[0].first - 1
    (picked,) = (
        rider for rider, why in career.yours.programme.entries[0].places.items() if why == "last resort"
    )
    player.choose("Change the pick")
    player.tap("return")
    player.choose("Leave out")
    places = only_career(DIRECTOR_CAREERS).yours.programme.entries[0].places
    assert (picked in places, len(places)) == (False, 4)


def test_objectives_are_listed_with_their_states_and_can_be_decided_on():
    career = small_world()
    decide(career, KeyRace(5, 0, "leader"), KeyRace(6, 4, "leader"))
    advance(career, 30)
    injuries.injure(career, 5, 6, "light")
    injuries.injure(career, 6, 60, "severe")
    player = at_home(career)
    player.choose("Objectives")
    table = player.scene.table
    assert {each.state for each in table.items} == {"held", "compromised", "abandoned"}
    assert (table.focused.objective.rider, table.focused.state) == (5, "compromised")
    for _ in table.items:
        player.tap("down")
        player.wait(0.02)
    table.focus = 0
    player.tap("return")
    player.choose("Leave out")
    assert (5, 0) not in [(each.objective.rider, each.objective.race) for each in table.items]


def test_a_stage_races_classifications_open_from_home_and_from_the_calendar():
    career = small_world()
    advance(career, 41)
    player = at_home(career)
    player.choose("Classifications")
    assert player.screen == "Classifications"
    player.tap("escape")
    player.choose("Calendar")
    for race, screen in ((0, "Calendar"), (6, "Calendar"), (1, "Classifications")):
        player.scene.table.focus = race
        player.tap("return")
        assert player.screen == screen


def test_a_new_career_is_saved_and_opens_again():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    for screen in ("TeamPicker", "DirectorCareers"):
        player.choose("Director")
        player.wait_for(screen)
        player.tap("return")
        assert player.scene.career == only_career(DIRECTOR_CAREERS)
        player.tap("escape")


def test_enter_alone_gives_a_whole_season_and_the_next():
    player = at_home(small_world())
    session = player.scene.session
    while session.career.season == 1:
        player.tap("return")
        wait_out(player)
    (review,) = only_career(DIRECTOR_CAREERS).reviews
    assert (review.points > 0, len(review.goals)) == (True, 3)


def test_a_cell_is_decided_in_the_table_and_seen_on_the_sheet():
    player = at_home(small_world())
    player.choose("Season planner")
    table = player.scene
    player.tap("down", "right", "return")
    label = player.scene.menu.focused.label
    player.tap("return", "tab", "down", "down", "down")
    (entry,) = (
        entry
        for race, entry in player.app.scenes[0].career.yours.programme.entries.items()
        if race == table.column
    )
    assert bool(entry.absent) == (label == "Leave out") != ("imposed" in entry.places.values())
    player.tap("return")
    player.choose("Let the staff decide")
    player.tap("escape", "escape")
    for label in ("Hierarchy", "Inbox", "Calendar", "Rankings", "Who plans"):
        player.choose(label)
        player.tap("down", "right", "escape")
    assert sum(isinstance(entry, Command) for _, entry in only_career(DIRECTOR_CAREERS).journal) == 2


def test_a_stage_that_is_left_resumes_and_from_the_car_ends_as_if_delegated():
    career, delegated = small_world(), small_world()
    advance(career, 34)
    advance(delegated, 35)
    player = at_home(career)
    player.choose("Ride or direct")
    player.choose("Direct")
    player.wait_for("RoadScene")
    player.wait(1)
    player.tap("r", "escape")
    player.choose("Save and leave")
    player.choose("Resume")
    player.wait_for("RoadScene")
    player.scene.finish()
    player.wait_for("RoadResults")
    player.tap("escape")
    player.wait_for("DirectorsHome")
    assert player.scene.career.classifications == delegated.classifications


def test_a_small_sample_of_the_first_format_opens_and_goes_on():
    career = DIRECTOR_CAREERS.read(SAMPLES / "director-1.json")
    assert (career.day, career.yours.programme.entries[4].places[5]) == (41, "imposed")
    advance(career, 365)
    assert len(career.classifications) == 8


def test_a_stage_is_saved_as_it_goes_so_that_killing_the_game_is_no_retry():
    career = small_world()
    advance(career, 34)
    player = at_home(career)
    player.choose("Ride or direct")
    player.tap("return")
    player.wait_for("RoadScene")
    player.wait(16)
    saved = resuming(SeasonRace(player.app.scenes[0].session, 0).midway_file)
    assert 60 < race_scene(Ride(player.app, saved)).time_s < player.scene.time_s


def test_the_pointer_may_move_before_the_planner_is_first_drawn():
    player = at_home(small_world())
    player.app.push(planner := ProgrammeScene(player.scene.session))
    player.send(pygame.MOUSEMOTION, pos=(390, 260))
    assert (planner.row, planner.column) == (0, 0)


def test_a_rider_is_signed_in_the_winter_and_saved_only_when_the_season_begins():
    advance(career := small_world(), 365)
    player = at_home(career)
    player.tap("return", "return", "return", "up", "return")
    released, squad = player.scene.table.focused, list(career.yours.riders)
    player.tap("return", "return", "return", "return")  # signed, taken back, and signed again
    assert only_career(DIRECTOR_CAREERS).season == 1
    player.tap("down", "return")
    saved = only_career(DIRECTOR_CAREERS)
    assert (player.screen, saved.season, {*squad} - {*saved.yours.riders}) == ("DirectorsHome", 2, {released})
