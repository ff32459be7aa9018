"""Circuits: the named ones, files of pieces, and laps of routes."""

import random

import numpy as np
import pytest

from levels.circuits import circuits, criterium_setup, find_circuit
from levels.files import BadInputError
from sim.bunch.corners import corners_of
from sim.bunch.road import centre_line, repeat_lap
from tests.routes import gpx, place, timed

SQUARE = (
    "{ m = 60 }, "
    + "{ turn_deg = 90, radius_m = 15 }, { m = 120 }, " * 3
    + "{ turn_deg = 90, radius_m = 15 }"
)


def pieces(tmp_path, text):
    (path := tmp_path / "block.toml").write_text(f'name = "Block"\npieces = [{text}]', "utf-8")
    return str(path)


def route(tmp_path, corners, jitter_m=0.0):
    """Ridden from corner to corner, up a slope to the east, with a drifting altimeter."""
    chance, corners = random.Random(1), np.array(corners, complex)
    along_m = np.append(0, np.cumsum(np.abs(np.diff(corners))))
    points = [
        place(
            at.real + chance.gauss(0, jitter_m),
            at.imag + chance.gauss(0, jitter_m),
            50 + at.real / 50 + n / 99,
        )
        for n, at in enumerate(np.interp(np.arange(0, along_m[-1] + 1, 8), along_m, corners))
    ]
    (path := tmp_path / "club_crit.gpx").write_bytes(gpx(timed(points)))
    return str(path)


def turned_deg(lap):
    line = centre_line(repeat_lap(lap, 2))
    return np.degrees(line.curvature_per_m[1 : len(line.x_m) // 2 + 1].sum() * lap.spacing_m)


@pytest.mark.parametrize("level", circuits())
def test_a_named_circuit_is_a_short_wide_lap_with_a_tight_corner_and_a_finishing_straight(level):
    lap = circuits()[level].lap
    line, corners = centre_line(lap), corners_of(lap, rain=False)
    assert 600 <= lap.length_m <= 950
    assert 7 <= line.width_m.min() <= line.width_m.max() <= 9
    assert abs(turned_deg(lap)) == pytest.approx(360, abs=1)
    assert 11 <= 1 / np.abs(line.curvature_per_m).max() <= 17
    assert 100 <= lap.length_m - corners[-1].end_m <= 200
    assert len(criterium_setup(level, 1, 60, players=2).entrants) == 60


def test_pieces_that_nearly_meet_are_closed_in_place_and_in_height(tmp_path):
    lap = find_circuit(pieces(tmp_path, SQUARE + ", { m = 50, grade = 0.02 }")).lap
    line = centre_line(lap)
    assert (line.x_m[-1], line.y_m[-1], line.elevation_m[-1]) == (0, 0, line.elevation_m[0])
    assert [round(corner.turn_deg, -1) for corner in corners_of(lap, False)] == [90] * 4


BLOCK = [0, 250, 250 + 150j, 150j]


@pytest.mark.parametrize(
    ("corners", "jitter_m"),
    [
        ([*BLOCK, 0], 0),  # it starts in a corner
        ([100, *BLOCK[1:], 0, 60], 0),  # it stops 40 m short
        ([-400 - 300j, *BLOCK * 4, 0, -400 - 300j], 1.0),  # out from home, four laps, and back
    ],
)
def test_a_route_gives_one_smooth_lap_with_its_line_on_a_straight(tmp_path, corners, jitter_m):
    circuit = find_circuit(route(tmp_path, corners, jitter_m))
    bends_per_m = np.abs(centre_line(repeat_lap(circuit.lap, 2)).curvature_per_m)
    assert (circuit.level, circuit.name) == ("club_crit", "club crit")
    assert circuit.lap.length_m == pytest.approx(780, abs=25)
    assert turned_deg(circuit.lap) == pytest.approx(-360, abs=2)
    assert bends_per_m.max() < 1 / 6.9
    assert bends_per_m[len(bends_per_m) // 2 - 25 :][:28].max() < 1 / 50


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda folder: pieces(folder, "{ m = 500 }"), "is not a loop: it ends 500 m from where it starts"),
        (lambda folder: route(folder, BLOCK), "is not a loop: it ends 1.. m from"),
        (
            lambda folder: route(folder, [0, 200, 200 + 300j, 400 + 300j, 400 + 150j, 150j, 0]),
            "crosses itself",
        ),
        (lambda folder: route(folder, [0, 600, 0]), "both ways"),
        (lambda folder: route(folder, [0, 3000, 3000 + 3000j, 3000j, 0]), "a lap must be 300 to 10,000 m"),
        (lambda folder: "port-elk", "did you mean port-elm"),
    ],
)
def test_what_is_no_circuit_is_refused_with_the_cause(tmp_path, file, cause):
    with pytest.raises(BadInputError, match=cause):
        find_circuit(file(tmp_path))
