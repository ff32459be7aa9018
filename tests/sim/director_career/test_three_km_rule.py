import pytest
from msgspec.structs import replace

from levels.courses import NAMED_COURSES
from sim.director_career import racing
from sim.road.race import RoadRace
from tests.seasons import small_world

ONE_DAY, STAGE_RACE = 0, 1


def entered(race, fallen_s):
    """Three riders sprint for the win, and one who fell in their company comes in after two others."""
    career = small_world()
    career.day = career.races[race].first
    setup = racing.setup_of(career, race, NAMED_COURSES)
    assert setup.stage == (race == STAGE_RACE)
    result = RoadRace(setup).result()
    times_s = [1000.2, 1000.9, 1001.7, 1030.0, 1031.0, fallen_s]
    riders = [
        replace(each, time_s=time_s, status="finished")
        for each, time_s in zip(result.riders, times_s, strict=False)
    ]
    riders[-1] = replace(riders[-1], timed_with=riders[1].number)
    fallen = [rider for _, team in racing.start_list(career, race) for rider in team][riders[-1].number - 1]
    racing.enter_stage(career, race, replace(result, riders=tuple(riders)))
    return career.classifications[race], fallen


@pytest.mark.parametrize("fallen_s", [1080.0, 1500.0])
def test_a_rider_who_fell_late_keeps_his_place_on_the_stage_and_has_his_groups_time_overall(fallen_s):
    standing, fallen = entered(STAGE_RACE, fallen_s)
    assert list(standing.times_s.values()) == [990, 994, 996, 1000, 1030, 1030]
    assert (standing.times_s[fallen], standing.stages[0].index(fallen)) == (1000, 5)


def test_a_one_day_race_has_no_such_rule():
    standing, fallen = entered(ONE_DAY, 1080.0)
    assert list(standing.times_s.items())[-1] == (fallen, 1080)
