import msgspec
import numpy as np
import pytest

from sim.bunch.road import Road, centre_line, cut_road, pack_road


def arc(radius_m=50.0, **changes):
    """200 m of a right-hand bend that climbs at 5%."""
    along_m = np.arange(101) * 2.0
    x_m, y_m = radius_m * (1 - np.cos(along_m / radius_m)), radius_m * np.sin(along_m / radius_m)
    return pack_road(
        **{"name": "Arc", "spacing_m": 2.0, "x_m": x_m, "y_m": y_m, "elevation_m": along_m / 20} | changes
    )


def test_a_stretch_ridden_backwards_falls_and_bends_the_other_way():
    stretch = cut_road(arc(), 160, 40)
    line = centre_line(stretch)
    assert (stretch.length_m, line.x_m[0], line.y_m[0]) == (120, 0, 0)
    assert line.elevation_m[[0, -1]] == pytest.approx([8, 2])
    assert line.curvature_per_m == pytest.approx(-1 / 50, abs=0.001)
    with pytest.raises(ValueError, match="each end"):
        cut_road(arc(), 0, 300)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"radius_m": 4}, "radius of 5 m"),
        ({"radius_m": 8, "width_m": 16}, "radius of 9 m"),
        ({"spacing_m": 3}, "each step"),
        ({"x_m": np.zeros(101), "y_m": np.arange(101) % 2 * 2}, "turn back"),
        ({"elevation_m": np.arange(101)}, "grade"),
        ({"elevation_m": 5999 + np.arange(101) / 10}, "elevation"),
        ({"width_m": 0}, "width"),
        ({"surface": 7}, "surface"),
        ({"setting": 3}, "setting"),
    ],
)
def test_a_road_that_cannot_be_ridden_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        arc(**changes)


@pytest.mark.parametrize(("kept", "cause"), [(slice(-1), "bytes for each"), (slice(9, None), "first point")])
def test_a_stored_road_is_checked_as_it_is_read(kept, cause):
    stored = msgspec.structs.asdict(arc()) | {"points": arc().points[kept]}
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.json.decode(msgspec.json.encode(stored), type=Road)
