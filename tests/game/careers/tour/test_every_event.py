"""What every built-in event must live up to."""

from functools import partial

import pytest

from game.careers.tour.disciplines import TOUR_MODES
from game.careers.tour.judging import Contest
from game.careers.tour.lab import LAZY_PLAYS, ride_lazily
from game.careers.tour.proofs import TRIES, person, proven, ride_event
from game.modes.catalogue import MODES
from levels.finding import toml_files
from levels.tour import FOLDER, chapters

EVENTS = [event for chapter in chapters() for event in chapter.events]


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.id)
def test_every_star_is_proven_a_person_wins_the_first_and_laziness_never_the_third(event):
    contest = Contest(event)
    assert sorted(proven(contest)) == [1, 2, 3]
    assert any(1 in ride_event(contest, partial(person, number=number)).won for number in range(TRIES))
    assert [way for way in LAZY_PLAYS if 3 in ride_lazily(contest, way).won] == []


def test_the_tour_has_forty_events_and_a_lesson_for_every_mode():
    assert len(EVENTS) == len(toml_files(FOLDER / "events")) >= 40
    assert {event.mode for event in EVENTS if event.is_lesson} == set(TOUR_MODES) == set(MODES)


def test_each_chapter_ends_with_a_rival_or_a_cup_and_first_stars_alone_open_the_next():
    before = 0
    for chapter in chapters():
        places, last = [event.plan.place for event in chapter.events], chapter.events[-1].plan
        assert len(set(places)) == len(places), chapter.name
        assert last.rival or last.cup, chapter.name
        assert chapter.opens_at <= before, chapter.name
        before += len(chapter.events)
