"""What staffs know: dossiers of their own riders, and reputations of everyone else's."""

import random
from math import sqrt
from statistics import fmean, pstdev

import pytest
from msgspec.structs import asdict, replace

from levels.courses import courses
from sim.director_career import racing, tuning, world
from sim.director_career.dossier import estimate, take_a_test
from sim.director_career.entrants import racer_of, temper_of
from sim.director_career.reputation import note_result, reputation
from sim.director_career.winter import Winter
from sim.road.odds import rating
from sim.road.race import RoadRace
from sim.road.reading import Finishes
from sim.road.setup import Character, Temper
from sim.road.staff import odds_of
from tests.seasons import SMALL_CALENDAR, advance, pack, small_world, whole_world


def error(career, view, finish):
    """The root mean square error of a view of every rider, in one kind of finish."""
    return sqrt(
        fmean((rating(view(each), finish) - rating(each.true, finish)) ** 2 for each in career.riders)
    )


def reputations_error(career, finish):
    return error(career, lambda rider: reputation(career.seed, rider), finish)


def dossiers_error(career, finish):
    return error(career, lambda rider: estimate(career.seed, rider).attributes, finish)


def publish_a_seasons_results(career):
    """As telling as results can be: the best rider always wins."""
    for number, fixture in enumerate(career.races):
        entries = (team.programme.entries.get(number) for team in career.teams)
        starters = [rider for entry in entries if entry for rider in entry.places]
        for quality in (tuning.SHOWN_BY[terrain] for terrain in fixture.terrains):
            order = sorted(starters, key=lambda rider: -getattr(career.riders[rider].true, quality))
            note_result(career, quality, starters, order[:10])


def take_the_tests(career, days=tuning.TEST_DAYS):
    for career.day in days:
        for rider in career.riders:
            take_a_test(career, rider)


def test_a_dossier_is_better_than_a_reputation_at_both_ends_of_eight_seasons():
    career = whole_world()
    for _ in range(8):
        for finish in Finishes._fields:
            assert dossiers_error(career, finish) < 0.9 * reputations_error(career, finish)
        take_the_tests(career)
        publish_a_seasons_results(career)
        for finish in Finishes._fields:
            assert dossiers_error(career, finish) < 0.9 * reputations_error(career, finish)
            assert reputations_error(career, finish) < 6  # still worth reading
        career = Winter(career).next_season()


def test_results_mend_a_reputation_slowly_and_inflate_none():
    career = whole_world()
    before = [reputations_error(career, finish) for finish in ("sprint", "mountain")]
    starters = sorted(range(150), key=lambda rider: reputation(career.seed, career.riders[rider]).sprint)
    note_result(career, "sprint", starters, starters[:10])
    assert 0 < career.riders[starters[0]].renown["sprint"] <= 0.5
    career = whole_world()
    publish_a_seasons_results(career)
    assert all(
        reputations_error(career, each) < old
        for each, old in zip(("sprint", "mountain"), before, strict=True)
    )
    assert abs(fmean(rider.renown.get("sprint", 0) for rider in career.riders)) < 0.1


def test_a_ridden_race_changes_reputations_for_its_terrain():
    career = small_world()
    advance(career, 35)
    assert {quality for rider in career.riders for quality in rider.renown} == {"sprint"}


def test_the_first_test_only_anchors_and_later_ones_move_three_eighths_of_the_way():
    career = whole_world()
    career.riders = [rider for rider in career.riders if max(rider.true.flat, rider.true.cobbles) < 75]
    first = [estimate(career.seed, rider).attributes for rider in career.riders]

    def moved(quality):
        now = (estimate(career.seed, rider).attributes for rider in career.riders)
        return fmean(
            getattr(new, quality) - getattr(old, quality) for old, new in zip(first, now, strict=True)
        )

    take_the_tests(career, [24])
    assert [estimate(career.seed, rider).attributes for rider in career.riders] == first
    for rider in career.riders:
        rider.true = replace(rider.true, flat=rider.true.flat + 16)
    take_the_tests(career, [90])
    assert (moved("flat"), moved("hills"), moved("cobbles")) == pytest.approx((6, 0, 6 / 4), abs=0.15)
    take_the_tests(career, [151])
    assert moved("flat") == pytest.approx(6 + 10 * 3 / 8, abs=0.15)
    take_the_tests(career, range(152, 170))
    left = [rider.tested["flat"] - rider.true.flat for rider in career.riders]
    assert pstdev(left) > 2.7  # the bias of 3 points is never tested away


@pytest.mark.parametrize("race", [0, 1, 5])
def test_no_plan_odds_or_hope_changes_with_true_ratings(race):
    def knowledge(career):
        career.day = career.races[race].first
        setup = racing.setup_of(career, race, courses())
        riders = RoadRace(setup).riders
        believed = [riders[column].tolist() for column in ("favour", "kick", "paper_hope")]
        return (
            [team.plan for team in setup.teams],
            [racer.aim for racer in setup.racers],
            odds_of(setup).public,
            believed,
        )

    career, swapped = small_world(), small_world()
    for rider, other in zip(swapped.riders, random.Random(1).sample(career.riders, 30), strict=True):
        rider.true = other.true
    assert knowledge(swapped) == knowledge(career)


def test_characters_and_tempers_differ_and_are_the_same_in_every_career():
    career, other = whole_world(), whole_world()
    other.seed += 1
    characters = [racer_of(career, number).character for number in range(len(career.riders))]
    assert characters == [racer_of(other, number).character for number in range(len(other.riders))]
    assert all(12 < pstdev(asdict(each)[trait] for each in characters) < 20 for trait in asdict(Character()))
    assert len({temper_of(team) for team in career.teams}) == len(career.teams)


def test_a_packs_character_and_temper_reach_the_road():
    teams = dict(list(pack().teams.items())[:2])
    (name, team), hothead, bold = next(iter(teams.items())), Character(99, 98, 1, 2), Temper(97, 3, 96)
    riders = tuple(replace(rider, character=hothead) for rider in team.riders)
    teams[name] = replace(team, division="top", temper=bold, riders=riders)
    career = world.new_career(teams, SMALL_CALENDAR, 1, 0)
    career.day = career.races[0].first
    entered = racing.setup_of(career, 0, courses()).teams[0]
    assert (entered.temper, {racer.character for racer in entered.riders}) == (bold, {hothead})
