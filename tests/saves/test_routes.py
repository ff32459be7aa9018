"""The library of dropped routes."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from levels.courses import map_course, open_course
from levels.files import BadInputError
from levels.segments import find_segment
from saves.checking import check_every_file
from saves.routes import RouteLibrary, read_kept_route
from tests.routes import HILL, gpx, timed


@pytest.fixture
def keep(tmp_path):
    def kept(name, points=HILL):
        (path := tmp_path / f"{name}.gpx").write_bytes(gpx(points))
        return RouteLibrary().keep(map_course(str(path)))

    return kept


def test_a_kept_route_opens_as_it_was_read_once_its_file_has_gone(keep, tmp_path):
    read = keep("Sunday 1.5", timed(HILL))
    (tmp_path / "Sunday 1.5.gpx").unlink()
    library = RouteLibrary()
    (entry,), opened = library.entries(), library["Sunday 1.5"]
    assert (round(entry.length_m), round(entry.ascent_m, -1), entry.has_ride) == (5050, 350, True)
    assert opened[:4] == read[:4]
    assert opened.ride_s == pytest.approx(read.ride_s, abs=0.001)
    assert open_course("sunday 1.5", library).course == read.opened().course
    assert find_segment("Sunday 1.5", 1, 2, library).ride_s[-1] == pytest.approx(125, abs=1)
    library.remove("Sunday 1.5")
    assert not library
    assert not RouteLibrary()


def test_a_route_is_kept_once_and_no_two_levels_share_a_name(keep):
    assert [keep(name).level for name in ("col", "col", "copy")] == ["col"] * 3
    names = ("COL", "lone-giant", "The Ladder", "daily", "a.toml")
    assert [keep(name, HILL[n:]).level for n, name in enumerate(names, 1)] == [
        f"{name} (2)" for name in names
    ]
    assert len(RouteLibrary()) == 6


def test_the_same_shape_at_another_height_is_another_route(keep):
    higher = [point._replace(elevation_m=point.elevation_m + 1000) for point in HILL]
    assert [keep("low").level, keep("high", higher).level] == ["low", "high"]


def test_a_name_is_never_a_path(keep, home):
    route = keep("col")
    RouteLibrary().remove("col")
    RouteLibrary().keep(route._replace(course=replace(route.course, name="../../evil")))
    (file,) = home.parent.rglob("*.route")
    assert (file.parent, "evil" in file.name, list(RouteLibrary())) == (
        home / "routes",
        False,
        ["../../evil"],
    )


@pytest.mark.parametrize("at", [30, 2000], ids=["entry", "road"])
def test_a_damaged_route_is_named_and_left_and_can_be_dropped_again(keep, home, at):
    keep("col")
    (file,) = (home / "routes").glob("*.route")
    assert [(each.kind, each.opens) for each in check_every_file()] == [("route", True)]
    file.write_bytes(damaged := file.read_bytes()[:at] + b"7" + file.read_bytes()[at:])
    assert [each.opens for each in check_every_file()] == [False]
    library = RouteLibrary()
    if not library.problems():
        with pytest.raises(BadInputError, match="damaged"):
            library["col"]
    assert len(library) + len(library.problems()) == 1
    assert RouteLibrary()[keep("col").level].road.length_m > 5000
    assert file.read_bytes() == damaged


def test_a_copied_file_is_listed_under_a_name_of_its_own(keep, home):
    keep("col")
    shutil.copy(next((home / "routes").glob("*.route")), home / "routes" / "copy.route")
    assert [route.level for route in RouteLibrary().values()] == ["col", "col #2"]


def test_the_first_format_still_opens():
    route = read_kept_route(Path(__file__).with_name("samples") / "route-1.route")
    assert (route.level, round(route.road.length_m), round(route.ride_s[-1], -1)) == ("Sample", 1200, 150)
