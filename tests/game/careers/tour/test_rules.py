"""Events as players write them: what is refused, how a try is judged, and cups."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.careers.tour.attempt import holding
from game.careers.tour.judging import Contest
from game.careers.tour.lab import ride_lazily
from game.careers.tour.proofs import find_proofs, proven, ride_event
from levels.files import BadInputError
from levels.tour import read_event
from sim.bunch.body import HANDS_OFF, Controls
from sim.track.keirin.race import Keirin
from tests.playing import derny, derny_json

HEAD = 'name = "Mine"\nstory = "A story."\n'
STARS = 'stars = ["finished", "place <= 2", "place <= 1"]\n'
KEIRIN = 'mode = "keirin"\nsetup = { level = "indoor-250", seed = 2, riders = 3 }\n'
NEAR_THE_LINE = 'opening = [{ ride = "hands-off", until = "to_go_m <= 250" }]\n'
RACE = f"[race]\n{KEIRIN}"
ROUND = f"[[race]]\n{KEIRIN}{NEAR_THE_LINE}"
KICK = [(60, [Controls(1, 1)]), (10**6, [Controls(1)])]


def elsewhere(mode, level):
    return f'[race]\nmode = "{mode}"\nsetup = {{ level = "{level}", seed = 1 }}\n'


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(HEAD + text, encoding="utf-8")
        return Contest(read_event(tmp_path / "mine.toml"))

    return write


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('stars = ["finished"]\n' + RACE, "must list 3 conditions, not 1"),
        (STARS.replace("<= 2", "< 2") + RACE, "'place < 2' is not a condition"),
        (STARS.replace("place <= 2", "plaice <= 2") + RACE, "no measure in keirin; did you mean place"),
        (STARS.replace("<= 2", ">= 2") + RACE, "cannot ask for place to be at least"),
        (STARS.replace("place <= 2", "race2.place <= 2") + RACE, "race2, which is not a race of a cup"),
        (STARS + RACE.replace("keirin", "kierin"), "no mode; did you mean keirin"),
        (STARS + RACE.replace("seed", "sead"), "race 1's setup: contains unknown field `sead`"),
        (STARS + RACE.replace("indoor", "indor"), "did you mean indoor-250"),
        (STARS + RACE + NEAR_THE_LINE.replace("hands-off", "fly"), "'fly' is no way to ride"),
        (STARS + RACE + 'ends = "to_go <= 0"', "did you mean to_go_m"),
        (STARS + ROUND * 2, "has one [race], unless it says cup"),
        (STARS + 'cup = "points"\n' + ROUND * 7, "must be from 2 to 6, not 7"),
        (STARS + 'cup = "points"\n' + ROUND * 2, "or a race's own as race1.finished"),
        (STARS + 'rival = { name = "A B", manner = "rude" }\n' + RACE, "manner must be one of"),
        (STARS + RACE.replace("seed = 2", 'rival_name = " "'), "rival_name"),
        (STARS + elsewhere("criterium", "mine.toml"), "'mine.toml' is no circuit; try "),
        (STARS + elsewhere("road", "ride.gpx"), "'ride.gpx' is no built-in or drawn course; try "),
        ("format = 2\nnew = 1\n" + STARS + RACE, "is from a newer Derny"),
    ],
)
def test_a_faulty_event_is_refused_with_its_cause(written, text, cause):
    with pytest.raises(BadInputError, match=r"mine\.toml") as refusal:
        written(text)
    assert cause in str(refusal.value)


def test_the_manuals_example_is_an_event_whose_stars_can_be_won(tmp_path):
    page = (Path(__file__).parents[4] / "docs" / "reference" / "tour.md").read_text(encoding="utf-8")
    (tmp_path / "example.toml").write_text(page.split("```")[1].removeprefix("toml"), encoding="utf-8")
    assert sorted(find_proofs(Contest(read_event(tmp_path / "example.toml")))) == [1, 2, 3]


def test_an_opening_that_never_comes_is_refused(written):
    contest = written(STARS + RACE + NEAR_THE_LINE.replace("to_go_m <= 250", "speed_kmh >= 200"))
    with pytest.raises(BadInputError, match="never comes to 'speed_kmh >= 200'"):
        contest.heats[0].begin()


def test_an_opening_and_a_try_are_one_real_race(written):
    heat = written(STARS + RACE + NEAR_THE_LINE).heats[0]
    assert 247 < heat.begin().value("to_go_m") <= 250
    attempt, whole = heat.ride(lambda attempt: KICK), Keirin(heat.setup)
    for steps, commands in [*heat.opening.recording.commands, *attempt.holds]:
        whole.ride(commands, steps)
    whole.ride_out()
    assert whole.result() == attempt.result


def test_a_try_ends_early_on_its_own_condition_on_a_failure_or_when_no_star_is_left(written):
    stars = 'stars = ["seconds <= 9", "seconds <= 6", "seconds <= 3"]\n' + RACE + NEAR_THE_LINE
    ended = ride_lazily(written(stars + 'ends = "seconds >= 5"'), "hands-off")
    assert (ended.won, ended.order, round(ended.attempts[0].seconds)) == ({1, 2}, [], 5)
    failed = ride_lazily(written(stars + 'fails = [{ when = "seconds >= 1", say = "Gone." }]'), "hands-off")
    assert (failed.won, failed.attempts[0].failure) == (set(), "Gone.")
    hopeless = ride_lazily(written(stars), "hands-off").attempts[0]
    assert (hopeless.failure, round(hopeless.seconds)) == ("Every star is out of reach.", 9)


def test_prompts_come_in_turn_and_must_hold_without_a_break(written):
    prompts = """prompts = [
        { say = "Up", until = "height_m >= 2", for_s = 2 }, { say = "Down", until = "height_m <= 1" }]"""
    heat = written(STARS + RACE + NEAR_THE_LINE + prompts).heats[0]

    def swing(attempt, steer, until):
        while not attempt.meets(until):
            attempt.hold(12, [Controls(steer=steer)])

    attempt = heat.begin()
    for _ in range(2):
        swing(attempt, 1, "height_m >= 2")
        swing(attempt, -1, "height_m <= 1.9")
    assert attempt.prompt.say == "Up"
    swing(attempt, 1, "height_m >= 2.5")
    attempt.hold(300, [HANDS_OFF])
    assert attempt.prompt.say == "Down"


def test_a_bracket_stops_at_a_loss(written):
    contest = written('cup = "bracket"\nstars = ["rounds >= 1", "wins >= 2", "place <= 1"]\n' + ROUND * 3)
    players = iter([lambda attempt: KICK, holding(HANDS_OFF)])
    outcome = ride_event(contest, lambda heat: next(players))
    assert (len(outcome.attempts), outcome.won, outcome.order) == (2, {1}, [])
    assert ride_event(contest, lambda heat: lambda attempt: KICK).won == {1, 2, 3}


def test_a_fall_with_nobody_else_on_the_road_wins_no_round(written):
    descent = '[[race]]\nmode = "descent"\nsetup = { level = "devils-stair" }\n'
    contest = written('cup = "bracket"\nstars = ["rounds >= 1", "wins >= 1", "wins >= 2"]\n' + descent * 2)
    outcome = ride_lazily(contest, "hands-off")
    assert outcome.attempts[0].value("fell")
    assert (len(outcome.attempts), outcome.won) == (1, set())


def test_a_cup_on_points_adds_up_each_riders_places(written):
    contest = written(
        'cup = "points"\nstars = ["points >= 76", "race1.place <= 1", "wins >= 2"]\n' + ROUND * 2
    )
    players = iter([lambda attempt: KICK, holding(HANDS_OFF)])
    outcome = ride_event(contest, lambda heat: next(players))
    places = [{each.name: each.place for each in race.result.riders} for race in outcome.attempts]
    expected = {name: sum(42 - 2 * race[name] for race in places) for name in places[0]}
    assert {line.rider.name: sum(line.points) for line in outcome.table} == expected
    assert [expected[each.name] for each in outcome.order] == sorted(expected.values(), reverse=True)
    assert outcome.won == {1, 2}


def test_proofs_are_found_and_one_that_no_longer_wins_is_caught_and_found_again(written):
    contest = written(STARS + RACE + NEAR_THE_LINE)
    assert sorted(find_proofs(contest)) == sorted(proven(contest)) == [1, 2, 3]
    contest.event.proofs_path.write_text(
        json.dumps([{"stars": [1, 2, 3], "races": [[[5, [[0, 0, False]]]]]}]), "utf-8"
    )
    assert "star 3: Win: NO PROOF" in derny("tour", contest.event.path, "--verify", code=1).stdout
    contest.event.proofs_path.write_text("[{", "utf-8")
    with pytest.raises(BadInputError, match="is not a file of proofs"):
        proven(contest)
    assert sorted(find_proofs(contest)) == sorted(proven(contest)) == [1, 2, 3]


def test_the_command_lists_events_and_stars_with_the_players_own(home):
    (home / "events").mkdir(parents=True)
    (home / "events" / "find-the-draft.toml").write_text(HEAD + STARS + RACE, "utf-8")
    (home / "events" / "broken.toml").write_text(HEAD, "utf-8")
    (home / "settings.toml").write_text('lessons_passed = ["Find the draft"]', "utf-8")
    first, *_, last, own = derny_json("tour")
    shown = {"id": "find-the-draft", "name": "Find the draft", "mode": "keirin", "stars": 1, "open": True}
    assert shown.items() <= first.items()
    assert (last["open"], own["id"], own["stars"], own["open"]) == (False, "own/find-the-draft", 0, True)


def test_no_discipline_imports_pygame():
    code = """import sys, game.cli.tour, game.careers.tour.lab, game.careers.tour.disciplines as d
[d.discipline_of(mode) for mode in d.TOUR_MODES]
sys.exit("pygame" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
