"""A stage race on screen, in its file and on the command line."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.careers.director.session import DirectorSession
from game.careers.director.stage import briefing_for
from game.careers.stage_race.news import news_of
from game.careers.stage_race.opening import hub_of
from game.careers.stage_race.overview import overview_of
from game.careers.stage_race.time_trial import rivals_of
from game.menus.home import HomeScene
from game.modes.segment.guide import Guide
from game.modes.segment.time_trial.playback import most_speeds, playing_time_s
from game.shell.actions import Action
from levels.courses import NAMED_COURSES
from levels.files import BadInputError
from levels.stage_races import stage_races
from saves.checking import check_every_file
from saves.director_careers import DIRECTOR_CAREERS
from saves.stage_races import STAGE_RACES, stage_file
from sim.bunch.conditions import Conditions
from sim.road.invention.invented import road_of
from sim.segment.setup import Physique
from sim.stage_race.scoring import withdraw
from sim.stored import deep_copy
from sprites.jerseys import JERSEYS
from tests.careers import only_career, store
from tests.playing import Player, derny, derny_json
from tests.seasons import advance, race, small_world
from tests.stage_races import FLAT, HILLY, SUMMIT, TRIAL, small_race

pytestmark = pytest.mark.usefixtures("no_scenery")

SAMPLE = Path(__file__).parents[2] / "saves" / "samples" / "stage-race-1.json"


def at_the_hub(played):
    player = Player((640, 360))
    player.app.push(hub_of(player.app, player.app.careers.begin(STAGE_RACES, played)))
    return player


def labels(player):
    return [item.label for item in player.scene.menu.items]


def to_the_start_ramp(player):
    player.wait_for("TimeTrialBriefing")
    player.tap("return")
    player.wait_for("TimeTrialScene")
    return player.scene


def test_two_presses_begin_a_race_and_two_continue_it():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    for first in ("Start", "Continue"):
        player.choose("Stage race")
        assert labels(player)[0] == first
        player.pad("a")
        assert player.scene.played == only_career(STAGE_RACES)
        assert (player.scene.played.aim, player.scene.played.ambition().on_paper <= 6) == ("overall", True)
        player.tap("escape", "escape")


def test_the_set_up_names_a_damaged_race_that_is_older_than_the_one_to_continue():
    (damaged := store(STAGE_RACES, small_race(FLAT), "older")).write_bytes(b"{")
    os.utime(damaged, (1000, 1000))
    store(STAGE_RACES, small_race(FLAT))
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.choose("Stage race")
    assert (labels(player)[0], damaged.name in player.app.notices.text) == ("Continue", True)


def test_a_stage_that_is_left_resumes_and_from_the_car_ends_as_if_delegated():
    player, delegated = at_the_hub(small_race(FLAT, SUMMIT)), small_race(FLAT, SUMMIT, ridden=1)
    hub = player.scene
    player.tap("return")
    player.choose("Direct")
    player.wait_for("RoadScene")
    player.wait(1)
    player.tap("escape")
    player.choose("Save and leave")
    player.tap("escape")
    assert labels(player) == ["Back to the race", "Classifications", "The route"]  # the staff is no retry
    assert {finding.kind: finding.opens for finding in check_every_file()}["stage race's stage"]
    player.tap("return", "return")
    player.wait_for("RoadScene")
    player.scene.finish()
    player.wait_for("RoadResults")
    player.tap("escape")
    player.wait_for("Classifications")
    stored = only_career(STAGE_RACES)
    assert (stored.race.standings, stored.seat) == (delegated.race.standings, "car")
    assert not stage_file(hub.session.file.path).exists()


def test_a_time_trial_counts_once_with_the_riders_own_legs():
    played = small_race(TRIAL, FLAT)
    today = played.race.today(NAMED_COURSES)
    legs, field = today.segment_setup(played.rider).physique, today.time_trial()
    player = at_the_hub(played)
    player.tap("return")
    scene = to_the_start_ramp(player)
    assert scene.race.setup.physique == legs != Physique()
    assert scene.race.setup.ghost_s in [pytest.approx(splits_s[-1]) for splits_s in field.values()]
    player.wait(14)
    player.tap("r", "escape")
    assert not {"Retry", "Practise"} & {*labels(player)}
    reached_m = scene.race.rider.distance_m
    player.choose("Save and leave")
    assert labels(player) == ["Resume"]
    scene = to_the_start_ramp(player)
    assert scene.race.rider.distance_m == reached_m > 100
    scene.finish()
    player.wait_for("TimeTrialResults")
    player.tap("r", "return")
    player.wait_for("Classifications")
    times_s = {rider: int(splits_s[-1]) for rider, splits_s in field.items()}
    times_s[played.rider] = int(scene.race.result().player.time_s)
    assert only_career(STAGE_RACES).race.standings.latest_s == times_s


def test_stopping_in_a_time_trial_is_abandoning_and_the_race_goes_on_with_another():
    player = at_the_hub(played := small_race(TRIAL, FLAT))
    first = played.rider
    player.tap("return")
    scene = to_the_start_ramp(player)
    scene.race.rider.rung = 0
    scene.finish()
    player.tap("return")
    player.wait_for("Classifications")
    player.tap("return")
    assert labels(player)[:2] == ["Go on as", "Go on from the car"]
    player.tap("right", "return")
    stored = only_career(STAGE_RACES)
    assert (stored.race.standings.out, stored.rider) == ({first: "abandoned"}, stored.still_racing[1])
    assert labels(player)[0] == "Ride stage 2"


def test_a_race_with_none_of_your_riders_left_can_be_seen_out():
    played = small_race(FLAT, HILLY, SUMMIT, ridden=1)
    for rider in played.still_racing:
        withdraw(played.race.standings, rider, "ill")
    player = at_the_hub(played)
    player.choose("See the race out")
    player.wait_for("Classifications")
    player.tap("return")
    assert (player.screen, player.scene.verdict.place) == ("Podium", None)


def test_skipping_stops_at_the_next_stage_that_matters_to_the_aim():
    for aim, stops_after in (("overall", 2), ("mountains", 3)):
        played = small_race(FLAT, FLAT, TRIAL, SUMMIT)
        played.race_for(aim)
        player = at_the_hub(played)
        hub = player.scene
        player.choose("Skip to")
        player.wait_for("Classifications")
        assert len(STAGE_RACES.read(hub.session.file.path).days) == stops_after


def test_the_rider_and_his_aim_cannot_be_chosen_once_the_result_is_nearly_known():
    for ridden, offered in ((2, True), (3, False)):
        player = at_the_hub(small_race(FLAT, FLAT, FLAT, SUMMIT, ridden=ridden))
        assert ("Race for" in labels(player), "Rider" in labels(player)) == (offered, offered)


def test_at_the_end_only_a_jerseys_winner_is_shown_in_it():
    standings = (played := small_race(FLAT, FLAT, ridden=2)).race.standings
    winner = next(iter(standings.times_s))
    standings.tallies[winner] = replace(standings.tally(winner), points=999)
    overview = overview_of(played)
    assert overview.leaders["overall"] == overview.leaders["points"]
    assert all(overview.leaders[jersey] == rider for rider, jersey in overview.worn.items())
    assert overview.worn[overview.leaders["overall"]] == "overall"


def test_a_leader_rides_a_time_trial_in_his_jersey():
    played = small_race(FLAT, TRIAL, ridden=1)
    times_s = played.race.standings.times_s
    played.race.standings.times_s = {played.rider: 0} | times_s | {played.rider: min(times_s.values()) - 5}
    player = at_the_hub(played)
    player.tap("return")
    assert to_the_start_ramp(player).broadcast.kit.jersey == JERSEYS["overall"].colour


def test_a_resumed_stages_briefing_is_for_the_rider_who_began_it():
    player = at_the_hub(small_race(FLAT, SUMMIT))
    player.tap("return", "down", "down", "right")
    chosen = player.scene._outlook.rider_name
    player.choose("Ride in")
    player.wait_for("RoadScene")
    player.wait(1)
    player.tap("escape")
    player.choose("Save and leave")
    player.tap("escape", "return")
    assert player.scene._outlook.rider_name == chosen != player.app.scenes[-2].played.racer.name


def test_the_mouse_opens_a_classification_and_turns_its_pages():
    player = at_the_hub(small_race(HILLY, FLAT, ridden=1))
    player.app.draw()
    player.click(900, 560)
    assert player.scene.page == "mountains"
    player.click(100, 90)
    assert player.scene.page == "stage"
    player.scene.press(Action.SKIP)
    assert player.scene.table.focused in player.app.scenes[0].played.own


@pytest.mark.parametrize("seed", range(4))
def test_the_news_of_a_stage_agrees_with_the_standings(seed):
    played = small_race(FLAT, SUMMIT, HILLY, ridden=1, seed=seed)
    before = overview_of(played)
    played.delegate(NAMED_COURSES)
    times_s, text = (
        played.race.standings.times_s,
        " ".join(each.text for each in news_of(before, overview_of(played))),
    )
    leader, was = next(iter(times_s)), next(iter(before.standings.times_s))
    assert (
        f"{played.race.racers[leader].name} {'keeps' if leader == was else 'takes'} the gold jersey" in text
    )
    if place := re.search(r" is (\d+).. overall, (\d+):(\d\d) behind", text):
        number, minutes, seconds = map(int, place.groups())
        assert (list(times_s)[number - 1], times_s[played.rider] - times_s[leader]) == (
            played.rider,
            60 * minutes + seconds,
        )
    else:
        assert played.rider not in times_s or times_s[played.rider] == times_s[leader]


def test_the_ghost_is_a_climber_while_a_summit_is_left_and_the_leader_on_the_last_day():
    for stages, rival_leads in (((FLAT, TRIAL, SUMMIT, SUMMIT), False), ((FLAT, TRIAL), True)):
        played = small_race(*stages, ridden=1)
        racers, standings = played.race.racers, played.race.standings
        sprinter = min(
            (each for each in standings.times_s if each not in played.own),
            key=lambda each: racers[each].attributes.mountain,
        )
        others = [each for each in standings.times_s if each not in (sprinter, played.rider)]
        standings.times_s = {sprinter: 0.0, played.rider: 100.0} | dict.fromkeys(others, 400.0)
        played.race_for("overall")
        today = played.race.today(NAMED_COURSES)
        ghost = next(iter(rivals_of(overview_of(played), today, today.time_trial(), played.rider)))
        assert (ghost == sprinter, racers[ghost].attributes.mountain > 70) == (rival_leads, not rival_leads)


@pytest.mark.parametrize(
    "level",
    sorted({stage.level for each in stage_races().values() for stage in each.stages if stage.time_trial}),
)
def test_a_wet_time_trial_takes_little_over_four_minutes_with_every_braking_in_real_time(level):
    guide = Guide(road_of(NAMED_COURSES[level]), Conditions(rain=True), Physique(flat_cp_w=400.0))
    speeds = most_speeds(guide)
    assert 120 < playing_time_s(guide, speeds) <= 280
    too_fast = [
        each
        for each in guide.corners
        if guide.computer.speeds_mps[guide.index(each.tight_m - 30)] > each.safe_mps
    ]
    assert {speeds[guide.index(corner.tight_m - back_m)] for corner in too_fast for back_m in (0, 20)} <= {1}


def test_a_director_rides_a_time_trial_and_sees_the_podium_on_the_same_screens():
    fixture = replace(race("Pair", 34, stages=2), stages=("salt-marshes", TRIAL.level), time_trials=(1,))
    career = small_world((fixture,))
    advance(career, 35)
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.app.push(
        briefing_for(DirectorSession(player.app, player.app.careers.begin(DIRECTOR_CAREERS, career)), 0)
    )
    scene = to_the_start_ramp(player)
    scene.finish()
    player.wait_for("TimeTrialResults")
    player.tap("return")
    player.wait_for("Classifications")
    player.tap("return")
    assert player.screen == "Podium"
    stored, ridden = only_career(DIRECTOR_CAREERS), scene.race.result().player
    (rider,) = (number for number in stored.yours.riders if stored.riders[number].name == ridden.name)
    assert stored.classifications[0].latest_s[rider] == int(ridden.time_s)


def test_a_sample_of_the_first_format_opens_and_goes_on():
    played = STAGE_RACES.read(SAMPLE)
    assert (len(played.days), played.aim, played.seat) == (1, "points", "car")
    while not played.race.is_over:
        played.delegate(NAMED_COURSES)
    assert len(played.days) == 3


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("rider", 500, "in the player's team"), ("days", [], "a day for each"), ("seat", "bus", "seat")],
)
def test_a_sealed_file_that_makes_no_sense_is_refused(field, value, cause):
    played = STAGE_RACES.read(SAMPLE)
    setattr(played, field, value)
    with pytest.raises(BadInputError, match=cause):
        STAGE_RACES.read(store(STAGE_RACES, played))


def test_a_damaged_race_goes_on_from_its_previous_copy_and_is_kept():
    path = store(STAGE_RACES, played := STAGE_RACES.read(SAMPLE))
    shutil.copy(path, path.with_suffix(".previous"))
    path.write_bytes(damaged := path.read_bytes()[:900])
    assert [each.opens for each in check_every_file()] == [False, True]
    file, warning = STAGE_RACES.open(path)
    assert (file.career, warning.startswith("The race is restored")) == (deep_copy(played), True)
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [damaged]


def test_the_command_line_rides_a_saved_race_on_and_changes_nothing():
    path = store(STAGE_RACES, STAGE_RACES.read(SAMPLE))
    content, report = path.read_bytes(), derny_json("stage-race", "--continue", "--headless")
    overall = report["classifications"]["overall"]
    assert (len(report["stages"]), report["grade"] in "ABCD", path.read_bytes()) == (3, True, content)
    assert len(overall) + len(report["out"]) == len(
        json.loads(content)["race"]["race"]["standings"]["tallies"]
    )
    assert [each["time_s"] - overall[0]["time_s"] for each in overall] == [
        each["behind_s"] for each in overall
    ]


def test_the_command_line_lists_the_races_and_names_a_bad_option():
    assert {"name": "four-days", "mode": "stage-race"} in derny_json("levels")
    assert (
        "--seed: cannot go with --continue" in derny("stage-race", "--continue", "--seed", 1, code=2).stderr
    )
    assert "no unfinished" in derny("stage-race", "--continue", code=2).stderr
