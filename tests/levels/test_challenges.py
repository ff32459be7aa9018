import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from levels.challenges import USUAL_RULES, challenge_json, daily_road, descents, find_descent, random_road
from levels.files import BadInputError
from sim.descent.road import bends_of, with_explicit_bends

ROAD = random_road(USUAL_RULES, 5)


def loaded(tmp_path, content):
    (tmp_path / "lesson.json").write_bytes(content)
    return find_descent(str(tmp_path / "lesson.json"))[1]


def test_there_are_eight_named_roads_and_some_are_wet():
    assert len(descents()) == 8
    assert 0 < sum(road.wet for road in descents().values()) < 8


def test_each_day_has_its_own_road():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(30)]
    assert len({bends_of(daily_road(day)) for day in days + days}) == 30


def test_a_challenge_comes_back_exactly_even_from_notepad(tmp_path):
    content = challenge_json(ROAD)
    assert (
        loaded(tmp_path, content)
        == loaded(tmp_path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
        == with_explicit_bends(ROAD)
    )


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"grade": None}, "missing required field `grade`"),
        ({"frction": 0.5}, "unknown field `frction`"),
        ({"grade": 12}, "grade must be from 0.02 to 0.3, not 12"),
        ({"mass_kg": float("nan")}, "mass_kg must be from"),
        ({"mass_kg": "80"}, "Expected a number, got text in quotes - at `mass_kg`"),
        ({"length_m": 300}, "length_m is 300.0, but the bends run to"),
        ({"bends": [{"start_m": 9, "length_m": 5, "turn_deg": 180}]}, "turn_deg is too sharp"),
        ({"grade": 0.3, "friction": 0.1}, "nobody could finish this road: friction 0.1"),
        ({"format": 2}, "newer Derny"),
    ],
)
def test_a_wrong_challenge_is_named_with_its_field(tmp_path, change, named):
    fields = {
        key: value for key, value in (json.loads(challenge_json(ROAD)) | change).items() if value is not None
    }
    with pytest.raises(BadInputError, match=r"lesson\.json") as refusal:
        loaded(tmp_path, json.dumps(fields).encode())
    assert named in str(refusal.value)


def test_the_saved_sample_of_a_challenge_always_opens():
    road = find_descent(str(Path(__file__).parent.parent / "saves" / "samples" / "challenge-1.json"))[1]
    assert (road.name, road.grade, [bend.turn_deg for bend in road.bends]) == ("Lesson 1", 0.1, [-90])
