"""Injuries by grade, and the eve of a race that lacks starters."""

from collections import Counter

import pytest

from sim.director_career import commands as c
from sim.director_career import events, injuries, staff, tuning
from sim.director_career.editor import DecisionRefusedError
from sim.director_career.entrants import racer_of
from sim.director_career.planner.revision import compromises
from tests.seasons import advance, decide, small_world, whole_world

EVE = 33  # of the small world's first race


def test_injuries_come_in_three_grades_each_with_its_own_lengths():
    career = whole_world()
    hurt = range(0, len(career.riders), 3)
    injuries.diagnose(career, hurt)
    found = [injuries.injury_of(career, rider) for rider in hurt]
    counts = Counter(each.grade for each in found)
    assert 10 < counts["severe"] < min(counts["light"], counts["moderate"]) / 2
    for grade, (fewest, most) in {"light": (3, 8), "moderate": (7, 24), "severe": (30, 90)}.items():
        assert all(fewest <= each.until <= most for each in found if each.grade == grade)


def test_a_light_injury_keeps_his_place_slows_him_and_spoils_his_peak():
    career = small_world()
    decide(career, c.KeyRace(5, 0, "leader"))
    advance(career, 31)
    fresh = racer_of(career, 5).form
    injuries.injure(career, 5, 5, "light")
    assert 5 in career.yours.programme.entries[0].places
    assert not career.inbox[-1].important
    assert racer_of(career, 5).form == pytest.approx(fresh - 0.03)
    assert events.Compromise("not prepared", 5, 0) in compromises(staff.draft_of(career, career.yours))
    career.day = 36
    assert (injuries.injury_of(career, 5), racer_of(career, 5).form) == (None, fresh)


def test_a_rider_comes_back_from_a_severe_injury_below_his_best():
    career = small_world()
    injuries.injure(career, 5, 30, "severe")
    advance(career, 30)
    assert injuries.injury_of(career, 5) == events.Injury(5, 40, "light")
    assert racer_of(career, 5).form < 1


def test_nobody_is_hurt_in_training_on_the_eve_of_his_race(monkeypatch):
    monkeypatch.setattr(tuning, "TRAINING_ACCIDENTS", 1.0)
    career, hurt = small_world(), set()
    career.day = EVE
    for career.season in range(1, 400):
        hurt.update(injuries.training_accidents(career))
    starters = {rider for team in career.teams for rider in team.programme.entries[0].places}
    assert hurt == {*range(len(career.riders))} - starters


def on_the_eve(*left_out):
    """A career in which the player plans everything, and has left a place open in the first race."""
    career = small_world()
    starter = min(career.yours.programme.entries[0].places)
    decide(career, c.SetPlanningMode("own"), *(c.Remove(rider, 0) for rider in (starter, *left_out)))
    advance(career, EVE - 1)
    assert len(career.yours.programme.entries[0].places) < 4
    advance(career, EVE)
    return career


def test_the_staff_completes_a_race_on_its_eve_and_the_player_can_still_change_the_pick():
    career = on_the_eve()
    message, entry = career.inbox[-1], career.yours.programme.entries[0]
    assert (type(message.report), message.day, message.important) == (events.FilledOnTheEve, EVE, True)
    (picked,) = (rider for rider, why in entry.places.items() if why == "last resort")
    kept, draft = {*entry.places} - {picked}, staff.draft_of(career, career.yours)
    instead = draft.candidates(0)[-1]
    decide(career, c.Impose(instead, 0))
    advance(career, EVE + 2)
    assert {*career.yours.programme.entries[0].places} == {*kept, instead}
    with pytest.raises(DecisionRefusedError, match="race-closed"):
        decide(career, c.Impose(picked, 0))


def test_a_starter_who_is_left_out_on_the_eve_is_replaced_in_the_preview():
    career = on_the_eve()
    leaving = min(career.yours.programme.entries[0].places)
    (change,) = (
        each for each in decide(career, c.Remove(leaving, 0)).effects if isinstance(each, events.EntryChanged)
    )
    assert (change.left, list(change.joined.values())) == ([leaving], ["last resort"])


@pytest.mark.parametrize("relents", [True, False])
def test_a_race_that_nobody_can_complete_is_forfeited_only_after_a_warning_on_its_eve(relents):
    career = on_the_eve(*range(10))
    assert (career.inbox[-1].report, career.inbox[-1].important) == (events.ShortOnTheEve(0), True)
    if relents:
        decide(career, *(c.HandBack(rider, 0) for rider in range(10)))
    advance(career, EVE + 1)
    assert career.yours.programme.entries[0].forfeit != relents
