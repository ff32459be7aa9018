import shutil
from collections import Counter

import pytest

from levels.courses import NAMED_COURSES
from levels.files import BadInputError
from levels.season import BUILT_IN, read_pack
from levels.stage_races import open_stage_race, stage_races
from sim.road.reading import read_course
from sim.stage_race.itinerary import Stage


def written(tmp_path, stages, more=""):
    path = tmp_path / "home tour.toml"
    path.write_text(f'name = "Home Tour"\nstages = {stages}\n{more}', encoding="utf-8")
    return open_stage_race(str(path))


def test_the_built_in_races_come_shortest_first_and_each_has_a_time_trial_that_is_quick_to_ride():
    assert [len(race.stages) for race in stage_races().values()] == [4, 7, 7, 21]
    for race in stage_races().values():
        assert all(read_course(NAMED_COURSES[each.level]).terrain == each.terrain for each in race.stages)
        trials_m = [NAMED_COURSES[stage.level].distance_m for stage in race.stages if stage.time_trial]
        assert max(trials_m) <= 35_000


def test_the_three_week_race_is_shaped_like_a_real_tour():
    _, tour = open_stage_race("the grand tour")
    roads = [NAMED_COURSES[stage.level] for stage in tour.stages]
    assert len({road.elevations_m for road in roads}) == len({road.name for road in roads}) == 21
    assert sum(road.distance_m for road in roads) == pytest.approx(3_300_000, rel=0.03)
    kinds = Counter("time trial" if stage.time_trial else stage.terrain for stage in tour.stages)
    assert kinds == {"flat": 6, "cobbles": 1, "hilly": 5, "mountain": 7, "time trial": 2}
    assert [number for number, stage in enumerate(tour.stages, 1) if stage.rest_after] == [9, 15]


def test_the_calendars_long_races_have_time_trials_and_its_three_week_race_repeats_no_road():
    races = read_pack().races
    assert all(race.time_trials for race in races if len(race.stages) >= 7)
    (tour,) = (race for race in races if race.is_grand_tour)
    assert (len(set(tour.stages)), len(tour.time_trials), tour.rest_after) == (21, 2, (8, 14))
    assert sum(NAMED_COURSES[level].distance_m for level in tour.stages) == pytest.approx(3_300_000, rel=0.03)


def test_a_calendars_race_may_not_run_past_the_end_of_the_year(tmp_path):
    def last_day(stages):
        days = ["flat-1", *["rest", "flat-1"] * (stages - 1)]
        late = '[[races]]\nname = "Late"\nmonth = 11\nday = 30\npoints = 9\ninvites = [2, 0, 0]\n'
        (tmp_path / "calendar.toml").write_text(f"{late}stages = {days}", encoding="utf-8")
        return read_pack(tmp_path).races[0].last

    shutil.copytree(BUILT_IN / "teams", tmp_path / "teams")
    assert last_day(16) == 363
    with pytest.raises(BadInputError, match=r"calendar.toml: a race must end by 30 December.*races\[0\]"):
        last_day(17)


def test_a_file_names_courses_rest_days_and_time_trials(tmp_path):
    level, race = written(
        tmp_path,
        """["lone-giant", "rest", "time-trial-4", { course = "hilly-2", time_trial = true },
        { course = "time-trial-4", time_trial = false }]""",
    )
    assert (level, race.name) == ("home tour", "Home Tour")
    assert race.stages == (
        Stage("lone-giant", "mountain", rest_after=True),
        Stage("time-trial-4", "flat", time_trial=True),
        Stage("hilly-2", "hilly", time_trial=True),
        Stage("time-trial-4", "flat"),
    )


@pytest.mark.parametrize(
    ("stages", "more", "cause"),
    [
        (["flat-1", "lone-gaint"], "", r"no course is named 'lone-gaint' - at `stages\[1\]`.*lone-giant\?"),
        (["flat-1", "rset", "flat-2"], "", r"did you mean rest\?"),
        (["flat-1", "hilly"], "", "such as hilly-17"),
        (["rest", "flat-1", "flat-2"], "", r"rest day must lie between two stages - at `stages\[0\]`"),
        (["flat-1", "flat-2", "rest"], "", r"rest day .* `stages\[2\]`"),
        (["flat-1", "rest", "rest", "flat-2"], "", r"rest day .* `stages\[2\]`"),
        (["flat-1"], "", "number of stages in `stages` must be from 2 to 25, not 1"),
        (["flat-1"] * 26, "", "to 25, not 26"),
        ('["flat-1", { course = "flat-2", timetrial = true }]', "", "unknown field `timetrial`"),
        (["flat-1", "flat-2"], 'about = "one\\ntwo"', "about must be 1 to 120 printable"),
    ],
)
def test_a_flawed_file_is_refused_with_the_cause(tmp_path, stages, more, cause):
    with pytest.raises(BadInputError, match=f"home tour.toml: .*{cause}"):
        written(tmp_path, stages, more)


def test_an_unknown_race_gets_a_suggestion():
    with pytest.raises(BadInputError, match="did you mean grand-tour"):
        open_stage_race("grand-tuor")
