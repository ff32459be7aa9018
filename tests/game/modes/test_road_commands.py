import csv
import json
from functools import cache

import pytest

from tests.playing import derny, derny_json
from tests.roads import short_course

DEMO = ("play", "road", "--demo", "--headless", "--seed", 4, "--level", "lantern-coast", "--fps", 2)


@cache
def demos_result():
    return derny_json(*DEMO)


def test_a_demo_gives_the_promised_result_with_or_without_its_csv(tmp_path):
    result = demos_result()
    assert result == derny_json(*DEMO, "--csv", tmp_path / "race.csv")
    assert (result["terrain"], result["ranked"], {"wind_mps", "rain"} <= result.keys()) == (
        "hilly",
        False,
        True,
    )
    assert sorted(rider["seeding"] for rider in result["riders"]) == list(range(1, 177))
    assert [rider["player"] for rider in result["riders"]].count(True) == 1
    rows = list(csv.DictReader((tmp_path / "race.csv").read_text("utf-8").splitlines()))
    assert list(rows[0])[:5] == ["time_s", "rider", "distance_m", "speed_mps", "power_w"]
    assert max(float(row["distance_m"]) for row in rows) >= result["distance_m"]


def test_a_scripted_ride_is_the_same_at_any_frame_rate_and_its_file_verifies(tmp_path):
    keys, run = tmp_path / "keys.txt", tmp_path / "ride.derny"
    keys.write_text("60 tap up\n65 tap up\n70 press up\n100 release up\n120 tap right\n", "utf-8")
    ride = (
        "play",
        "road",
        "--headless",
        "--seed",
        4,
        "--level",
        short_course(tmp_path),
        "--rider",
        "nevandel",
    )
    result = derny_json(
        *ride, "--keys", keys, "--fps", 24, "--save", run, "--shot", f"90:{tmp_path / 'a.png'}"
    )
    assert result == derny_json(*ride, "--keys", keys, "--fps", 7) == derny_json("replay", run, "--verify")
    (you,) = (rider for rider in result["riders"] if rider["player"])
    day = next(day for day in result["team_days"] if day["number"] == you["number"])
    assert you["name"] == "Elio Nevandel"
    assert 30 * 12 < day["tasks"]["attacking"]["distance_m"] < 30 * 20
    assert (tmp_path / "a.png").stat().st_size > 50_000


def test_the_car_with_no_orders_sees_the_race_that_the_demo_and_the_lab_ride(tmp_path):
    level = ("road", "--seed", 4, "--level", short_course(tmp_path))
    derny("lab", *level, "--races", 1, "--results", tmp_path / "lab.jsonl")
    played = [
        derny_json("play", *level, "--headless", "--fps", 2, *how) for how in (["--seat", "car"], ["--demo"])
    ]
    assert (
        len(
            {
                each["fingerprint"]
                for each in (*played, json.loads((tmp_path / "lab.jsonl").read_text("utf-8")))
            }
        )
        == 1
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--team", "nobody"), "fits no name; try Aokaze Cycling"),
        (("--rider", "piet"), "fits several"),
        (("--seat", "car", "--rider", "nevandel"), "is for the saddle"),
        (("--resume", __file__), "is not a Derny run"),
        (("--resume", __file__, "--seed", 1), "--seed: cannot go with --resume"),
    ],
)
def test_a_wrong_road_option_is_refused_with_its_cause(options, words):
    assert words in derny("play", "road", "--headless", *options, code=2).stderr


def test_an_option_that_the_road_has_no_use_for_is_refused_by_name():
    assert "--class" in derny(*DEMO, "--class", "SS", code=2).stderr


def test_the_table_gives_the_winners_time_and_the_others_gaps():
    result, table = demos_result(), derny(*DEMO).stdout
    first_s, last_s = (pick(r["time_s"] for r in result["riders"] if r["time_s"]) for pick in (min, max))
    assert f"at {3.6 * result['distance_m'] / first_s:.1f} km/h" in table
    assert f"+{(last_s - first_s) // 60:.0f}:{int(last_s - first_s) % 60:02}" in table


def test_the_labs_results_do_not_depend_on_its_jobs(tmp_path):
    for jobs in (1, 2):
        files = ("--results", tmp_path / f"{jobs}", "--report", tmp_path / "report.html")
        done = derny("lab", "road", "--level", "flat", "--races", 5, "--jobs", jobs, *files, apart=jobs > 1)
    assert "too few" in done.stdout
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count("<svg") == 4
