import json
from pathlib import Path
from statistics import fmean

import pytest
from msgspec.structs import replace

from levels.courses import NAMED_COURSES
from saves.director_careers import DIRECTOR_CAREERS
from sim.director_career import days, events, form, injuries, racing, tuning
from sim.director_career.dossier import estimate
from sim.director_career.winter import Winter
from tests.roads import even_road
from tests.seasons import advance, race, small_world

COURSES = {"salt-marshes": even_road(10)}
TOUR = replace(race("Tour", 40, stages=4), time_trials=(1,), rest_after=(1,))
SAMPLES = Path(__file__).parents[2] / "saves" / "samples"
RELEASED = Path(__file__).parents[2] / "saves" / "released" / "0.3.0" / "directors"


def ride_to(career, day):
    while career.day < day:
        days.pass_day(career, days.delegate(COURSES))


@pytest.fixture
def career():
    career = small_world((TOUR, race("Closer", 60)))
    ride_to(career, 40)
    return career


def test_a_rest_day_has_no_stage_and_the_race_ends_a_day_later(career):
    kinds, points = [], []
    for day in range(40, 46):
        next_stage = len(racing.classification(career, 0).stages)
        kind = "trial" if next_stage in career.races[0].time_trials else "road"
        kinds += [kind for _ in racing.stages_due(career)] or [None]
        ride_to(career, day + 1)
        points.append(sum(rider.points for rider in career.riders))
    assert kinds == ["road", "trial", None, "road", "road", None]
    assert points[0] < points[1] == points[2] < points[3] < points[4] - TOUR.points == points[5] - TOUR.points
    assert (TOUR.last, TOUR.span, [TOUR.stage_from(day) for day in (1, 41, 42, 99)]) == (
        44,
        31 << 40,
        [0, 1, 2, 3],
    )


def test_a_rest_day_is_an_easy_one_for_form(career):
    rider = next(iter(career.yours.programme.entries[0].places))
    (loads,) = form.loads(career.yours.programme, career.races, {rider: 0}, 40, 46).tolist()
    assert [load == tuning.RACE_LOAD for load in loads] == [True, True, False, True, True, False]


def test_the_fatigue_that_form_already_has_is_not_counted_twice(career):
    ride_to(career, 44)
    racers, legs = racing.today(career, 0, COURSES).racers, career.classifications[0].legs
    shares = [
        each.form / career.riders[n].form + legs[n].bruising + legs[n].illness for n, each in racers.items()
    ]
    assert min(each.fatigue for each in legs.values()) > 0.001
    assert min(shares) < 1 < max(shares)
    assert fmean(shares) == pytest.approx(1, abs=1e-6)


def test_the_players_own_time_trial_counts(career):
    ride_to(career, 41)
    you = next(rider for rider in career.classifications[0].times_s if rider in career.yours.riders)
    best_s = min(splits_s[-1] for splits_s in racing.today(career, 0, COURSES).time_trial().values())
    racing.enter_time_trial(career, 0, COURSES, {you: best_s - 60})
    assert (career.classifications[0].wearers()["overall"], racing.stages_due(career)) == (you, [])


def test_a_season_whose_last_race_ends_on_30_december_goes_on_to_the_next():
    career = small_world((replace(race("Late", 359, stages=3), rest_after=(0, 1)),))
    ride_to(career, 364)
    assert (career.is_over, len(career.classifications[0].stages)) == (True, 3)
    career = Winter(career).next_season()
    assert career.season == 2


def test_a_one_day_time_trial_gets_the_best_on_the_flat_and_not_the_sprinters():
    career = small_world((replace(race("Chrono", 34, starters=2), time_trials=(0,)),))
    for team in career.teams:
        flat = {rider: estimate(career.seed, career.riders[rider]).attributes.flat for rider in team.riders}
        assert max(flat[rider] for rider in team.programme.entries[0].places) == max(flat.values())
    ride_to(career, 35)
    assert sum(rider.wins for rider in career.riders) == 1


def test_a_career_of_format_4_keeps_its_injuries_and_its_times_and_ends_its_stage_race():
    career = DIRECTOR_CAREERS.read(SAMPLES / "director-4.json")
    noted = [entry for _, entry in career.journal if isinstance(entry, events.Injury)]
    reports = [each.report for each in career.inbox if isinstance(each.report, events.InjuryReport)]
    assert (len(noted), noted) == (4, [report.injury for report in reports])
    assert injuries.injury_of(career, 8) == events.Injury(8, 61, "moderate") == noted[-1]
    stored = json.loads((SAMPLES / "director-4.json").read_bytes())["career"]["classifications"]["1"]
    assert [(str(n), time_s) for n, time_s in career.classifications[1].times_s.items()] == [
        *stored["times_s"].items()
    ]
    advance(career, 43)
    assert (len(stored["stages"]), len(career.classifications[1].stages)) == (2, 3)


def test_a_career_of_0_3_0_goes_on_from_the_middle_of_a_stage_race_with_the_points_that_it_had_won():
    career = DIRECTOR_CAREERS.read(RELEASED / "director-second-season.json")
    standings = career.classifications[1]
    times_s, (first, second) = dict(standings.times_s), standings.stages
    prizes = dict(enumerate((30, 25, 22, 19, 17, 15, 13, 11, 9, 7)))
    for rider in times_s:
        places = [order.index(rider) for order in (first, second) if rider in order]
        assert standings.tally(rider).points == sum(prizes[place] for place in places)
    assert {rider for rider, _ in standings.ranking("young")} == {
        n for n in times_s if career.riders[n].age < 26
    }
    setup = racing.setup_of(career, 1, NAMED_COURSES)
    assert (setup.stage_number, sum(each.jersey == "overall" for each in setup.racers)) == (3, 1)
    advance(career, 43)
    assert (len(standings.stages), len(standings.leaders)) == (3, 3)
    assert all(
        standings.times_s[rider] == pytest.approx(times_s[rider] + time_s, abs=13)
        for rider, time_s in standings.latest_s.items()
    )
