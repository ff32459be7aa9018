"""`derny play segment`, on a route whose shape and ride are known."""

import csv
import sys
import zlib

import numpy as np
import pytest

from game.cli.launch import open_app
from game.cli.main import main
from game.modes.catalogue import MODES
from game.modes.options import RaceRequest
from levels.courses import map_course
from levels.segments import find_segment
from saves.routes import RouteLibrary
from saves.run_file import new_run, read_run
from sim.bunch.body import HANDS_OFF
from sim.core.engine import TO_THE_END
from sim.core.recording import replay_commands
from sim.segment.race import Segment
from sim.segment.setup import SegmentSetup
from tests.playing import derny, derny_json
from tests.routes import HILL, gpx, place, timed

PLAY = ("play", "segment", "--headless")
KEYS = """
0.503 press up
6.21 press right
6.777 release right
9 tap =
11.3 press down
11.9 release down
13 tap escape
13.1 tap escape
14.01 press up
"""
COLUMNS = [
    "time_s",
    "rider",
    "distance_m",
    "speed_mps",
    "power_w",
    "x_m",
    "y_m",
    "offset_m",
    "grip",
    "reserve_j",
]


@pytest.fixture
def ride(tmp_path):
    """Due east and up 7%, at 8 m/s, from 45° north and 6° east."""
    (folder := tmp_path / "Secret Surname").mkdir()
    (folder / "hill.gpx").write_bytes(gpx(timed(HILL, 8)))
    return folder / "hill.gpx"


def table_in(file):
    rows = list(csv.DictReader(file.read_text("utf-8").splitlines()))
    assert list(rows[0])[: len(COLUMNS)] == COLUMNS
    return {name: np.array([float(row[name]) for row in rows]) for name in rows[0] if name != "rider"}


def test_keys_give_the_same_ride_at_any_frame_rate_and_its_path_never_passes_the_friction(tmp_path):
    (keys := tmp_path / "keys.txt").write_text(KEYS, "utf-8")
    run, trace, again = tmp_path / "run.derny", tmp_path / "run.csv", tmp_path / "again.csv"
    race = (*PLAY, "--level", "rain-in-the-pines", "--to", 0.5, "--keys", keys)
    first = derny_json(*race, "--fps", 7, "--save", run, "--csv", trace)
    second = derny_json(*race, "--fps", 144, "--ghost", run)
    (you,) = first["riders"]
    assert (first["ghost_s"], first["ranked"], first["friction"]) == (None, True, 0.45)
    assert second == {**first, "ghost_s": you["time_s"]}

    table = table_in(trace)
    times_s, path_m = table["time_s"], np.array([table["x_m"], table["y_m"]])
    velocities_mps = np.diff(path_m) / np.diff(times_s)
    accelerations_mps2 = np.hypot(*np.diff(velocities_mps)) / ((times_s[2:] - times_s[:-2]) / 2)
    assert np.diff(times_s).max() <= 0.1
    assert 0.9 < accelerations_mps2.max() / (9.81 * first["friction"]) <= 1
    assert you["falls"] == np.sum(np.diff(table["fallen"]) > 0) > 0
    crossed_s = np.interp([100, 200, 300, 400, 500], table["distance_m"], times_s)
    assert you["splits_s"] == pytest.approx(crossed_s, abs=0.01)

    assert "verified: its commands" in derny("replay", run, "--verify", "--csv", again).stderr
    assert again.read_text("utf-8") == trace.read_text("utf-8")


def test_a_stretch_is_ridden_beside_its_real_ride_and_leaves_no_place_or_path_in_the_run(ride, tmp_path):
    run, trace = tmp_path / "run.derny", tmp_path / "run.csv"
    stretch = ("--level", ride, "--from", 1, "--to", 1.2, "--ghost", ride)
    result = derny_json(*PLAY, *stretch, "--fps", 2, "--save", run, "--csv", trace)
    assert (result["level"], result["distance_m"]) == ("hill", pytest.approx(200, abs=3))
    assert result["ghost_s"] == pytest.approx(200 / 8, abs=1)
    table = table_in(trace)
    assert table["x_m"][[0, -1]] == pytest.approx((0, 200), abs=3)
    assert table["elevation_m"][[0, -1]] == pytest.approx((170, 184), abs=0.5)

    _, header, body = run.read_bytes().split(b"\n", 2)
    assert b"Secret" not in header + zlib.decompress(body)
    # The same road on another meridian is the same run, so the run cannot say where it was.
    ride.write_bytes(gpx([point._replace(longitude=point.longitude + 90) for point in timed(HILL, 8)]))
    assert read_run(run).setup.road == find_segment(str(ride), 1, 1.2).road


def test_in_a_window_a_recorded_route_is_its_own_ghost(ride):
    spec, app = MODES["segment"], open_app((320, 180), headless=True)
    options = spec.options(from_=1, to=1.2)
    seen, unseen = (
        spec.from_options(RaceRequest(str(ride), in_a_window=each), options) for each in (True, False)
    )
    assert seen.to_beat(app).ghost.timing.time_s == pytest.approx(200 / 8, abs=1)
    assert unseen.to_beat(app).ghost is None


def test_from_greater_than_to_rides_a_kept_route_backwards(ride, tmp_path):
    RouteLibrary().keep(map_course(str(ride)))
    ride.unlink()
    trace = tmp_path / "run.csv"
    printed = derny(*PLAY, "--level", "hill", "--from", 1.2, "--to", 1, "--fps", 2, "--csv", trace).stdout
    table = table_in(trace)
    assert table["x_m"][[0, -1]] == pytest.approx((0, -200), abs=3)
    assert table["elevation_m"][[0, -1]] == pytest.approx((184, 170), abs=0.5)
    assert "segment, hill: 0.20 km" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--level the-lader", "no such segment, course or route; did you mean the-ladder?"),
        ("--level missing.gpx", "missing.gpx: "),
        ("--level hill.gpx --to 9", "--to 9: must be from 0 to 5.05, the length of hill in km"),
        ("--level hill.gpx --from -1", "--from -1: must be from 0 to 5.05"),
        ("--level hill.gpx --from nan", "--from nan: must be from 0 to 5.05"),
        ("--level hill.gpx --from 1 --to 1.05", "m of road, and a segment needs 100 m"),
        ("--level hill.gpx --from 5.1", "--from 5.1: leaves 0 m of road"),
        ("--level hill.gpx --ghost plan.gpx", "plan.gpx: is declined as a ghost: it has no rider's times"),
        ("--level hill.gpx --from 2 --to 1 --ghost hill.gpx", "km 2.0 to 1.0 in that direction"),
        ("--level hill.gpx --to 0.5 --ghost fen.gpx", "fen.gpx: is declined as a ghost: it does not ride"),
        ("--level hill.gpx --to 0.5 --ghost alp.gpx", "alp.gpx: is declined as a ghost: it does not ride"),
        ("--ghost dry.derny --level wet.toml", "or in other conditions"),
        ("--ghost dry.derny --level dry.toml --to 0.15", "it was ridden on another course"),
        ("--ghost dry.toml", "dry.toml: is not a Derny run"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, monkeypatch, capsys, home, arguments, message):
    monkeypatch.chdir(tmp_path)
    road = 'name = "Lane"\npieces = [{ m = 200, grade = -0.1 }]\n'
    (tmp_path / "dry.toml").write_text(road, "utf-8")
    (tmp_path / "wet.toml").write_text(road + "conditions = { rain = true }\n", "utf-8")
    # The fen and the alp have the hill's shape on the map, but not its slope or its height.
    routes = {
        "hill": timed(HILL),
        "plan": HILL,
        "fen": timed([place(east_m, 0, 100 + east_m / 500) for east_m in range(0, 1500, 10)]),
        "alp": timed([point._replace(elevation_m=point.elevation_m + 1000) for point in HILL[:150]]),
    }
    for name, points in routes.items():
        (tmp_path / f"{name}.gpx").write_bytes(gpx(points))
    if "dry.derny" in arguments:
        setup = SegmentSetup("dry", find_segment("dry.toml").road)
        (tmp_path / "dry.derny").write_bytes(
            new_run(setup, replay_commands(Segment(setup), [(TO_THE_END, [HANDS_OFF])])).content
        )
    monkeypatch.setattr(sys, "argv", ["derny", *PLAY, *arguments.split()])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert message in capsys.readouterr().err
    assert not home.exists()


def test_a_named_segment_has_a_centre_line_and_its_medals_are_ghosts(tmp_path):
    facts = derny_json("course", "the-ladder", "--csv", str(tmp_path / "line.csv"))
    line = np.loadtxt(tmp_path / "line.csv", delimiter=",", skiprows=1)
    assert np.hypot(*np.diff(line[:, 1:3], axis=0).T).sum() == pytest.approx(facts["road_length_m"], rel=0.01)
    result = derny_json(*PLAY, "--level", "the-ladder", "--demo", "--ghost", "gold", "--fps", 2)
    assert 1 < result["ghost_s"] / result["riders"][0]["time_s"] < 1.07
