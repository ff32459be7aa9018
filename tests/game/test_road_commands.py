import csv

from tests.playing import derny, derny_json

DEMO = ("play", "road", "--demo", "--headless", "--seed", 4, "--level", "lantern-coast")


def test_a_demo_gives_the_promised_result_with_or_without_its_csv(tmp_path):
    result = derny_json(*DEMO)
    assert result == derny_json(*DEMO, "--csv", tmp_path / "race.csv")
    assert (result["terrain"], result["ranked"], {"wind_mps", "rain"} <= result.keys()) == (
        "hilly",
        False,
        True,
    )
    assert sorted(rider["seeding"] for rider in result["riders"]) == list(range(1, 177))
    assert [rider["player"] for rider in result["riders"]].count(True) == 1
    rows = list(csv.DictReader((tmp_path / "race.csv").read_text().splitlines()))
    assert list(rows[0])[:5] == ["time_s", "rider", "distance_m", "speed_mps", "power_w"]
    assert max(float(row["distance_m"]) for row in rows) >= result["distance_m"]


def test_a_road_race_in_a_window_is_refused_with_the_way_to_ride_one():
    assert "--demo --headless" in derny("play", "road", code=2).stderr


def test_an_option_that_the_road_has_no_use_for_is_refused_by_name():
    assert "--class" in derny(*DEMO, "--class", "SS", code=2).stderr


def test_the_table_gives_the_winners_time_and_the_others_gaps():
    result, table = derny_json(*DEMO), derny(*DEMO).stdout
    first_s, last_s = (pick(r["time_s"] for r in result["riders"] if r["time_s"]) for pick in (min, max))
    assert f"at {3.6 * result['distance_m'] / first_s:.1f} km/h" in table
    assert f"+{(last_s - first_s) // 60:.0f}:{int(last_s - first_s) % 60:02}" in table


def test_the_labs_results_do_not_depend_on_its_jobs(tmp_path):
    for jobs in (1, 2):
        files = ("--results", tmp_path / f"{jobs}", "--report", tmp_path / "report.html")
        done = derny("lab", "road", "--level", "flat", "--races", 5, "--jobs", jobs, *files)
    assert "too few" in done.stdout
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count("<svg") == 4
