"""No star is ever lost."""

from pathlib import Path

import pytest

from game.careers.tour.ladder import Ladder
from levels.files import BadInputError, NewerError
from levels.tour import chapters
from saves.checking import check_every_file
from saves.settings import ENVELOPE
from saves.tour import Progress, add_progress, load_progress, progress_file

RELEASED = Path(__file__).parent / "released" / "0.3.0" / "settings.toml"


def test_two_games_add_to_each_others_stars():
    add_progress(Progress({"one": (1, 3)}))
    add_progress(Progress({"one": (2,), "two": (1,)}))
    add_progress(Progress())
    assert load_progress() == (Progress({"one": (1, 2, 3), "two": (1,)}), None)
    assert [(each.file, each.opens) for each in check_every_file()] == [
        ("tour.previous", True),
        ("tour.toml", True),
    ]


@pytest.mark.parametrize(
    "spoil", [lambda text: text.replace("    1,", "    3,"), lambda text: text[:40], lambda text: ""]
)
def test_a_damaged_file_is_reported_and_kept_and_costs_no_star(home, spoil):
    add_progress(Progress({"one": (1,)}))
    progress_file().write_text(damaged := spoil(progress_file().read_text("utf-8")), "utf-8")
    progress, problem = load_progress()
    assert (progress, bool(problem)) == (Progress({"one": (1,)}), True)
    assert [each.file for each in check_every_file() if not each.opens] == ["tour.toml"]
    add_progress(Progress({"two": (1,)}))
    assert load_progress() == (Progress({"one": (1,), "two": (1,)}), None)
    assert [each.read_text("utf-8") for each in home.glob("tour.damaged-*")] == [damaged]


def test_a_newer_games_file_is_left_alone():
    add_progress(Progress({"one": (1,)}))
    progress_file().write_text(
        newer := progress_file().read_text("utf-8").replace("format = 1", "format = 99"), "utf-8"
    )
    with pytest.raises(NewerError):
        add_progress(Progress({"two": (1,)}))
    assert progress_file().read_text("utf-8") == newer


@pytest.mark.parametrize("spoil", [lambda spare: spare.write_text("format = 99", "utf-8"), Path.mkdir])
def test_retries_that_a_spare_copy_stops_do_not_pile_up_damaged_files(home, spoil):
    add_progress(Progress({"one": (1,)}))
    progress_file().write_text("damaged", "utf-8")
    (home / "tour.previous").unlink()
    spoil(home / "tour.previous")
    with pytest.raises(BadInputError, match=r"tour\.previous"):
        add_progress(Progress({"two": (1,)}))
    assert progress_file().read_text("utf-8") == "damaged"
    assert not list(home.glob("tour.damaged-*"))


def test_lessons_passed_in_the_last_release_count():
    passed = ENVELOPE.read(RELEASED).lessons_passed
    ladder = Ladder(Progress().with_lessons(passed))
    assert passed
    assert {event.name for event in ladder.events if ladder.stars(event)} == set(passed)
    five = [
        "Find the draft",
        "Time the kick",
        "Load the kilo start",
        "Brake before the bend",
        "Sit in an echelon",
    ]
    ladder = Ladder(Progress().with_lessons(five))
    assert [event.name for event in ladder.events if ladder.stars(event) == (1,)] == five


def test_stars_of_a_removed_event_still_open_chapters_and_a_players_own_never_do():
    second, last = chapters()[1], chapters()[-1]
    assert Ladder(Progress({"gone": (1, 2, 3), "also-gone": (1, 2)})).has_opened(second)
    assert not Ladder(Progress({"gone": (1, 2, 3), "also-gone": (1,)})).has_opened(second)
    assert not Ladder(Progress({"own/a": (1, 2, 3), "own/b": (1, 2, 3)})).has_opened(second)
    assert Ladder(Progress({last.events[0].id: (2,)})).has_opened(last)
