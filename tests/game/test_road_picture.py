import numpy as np
import pytest

from game.race.road_picture import RoadPicture, world_of
from sim.bunch.road import centre_line, pack_road
from tests.playing import Player


def eastwards(length_m=400):
    along_m = np.arange(0, length_m + 1, 4.0)
    return centre_line(pack_road("East", 4, along_m, 0 * along_m, 0 * along_m))


def test_one_world_serves_the_same_road_in_the_same_weather():
    world = world_of(eastwards(), 1, "noon", False)
    assert world_of(eastwards()._replace(), 1, "noon", False) is world
    assert world_of(eastwards(404), 1, "noon", False) is not world
    assert world_of(eastwards(404), 1, "noon", True).light.rain


@pytest.mark.parametrize(
    ("settings", "ahead"),
    [
        ({}, -1j),
        ({"camera": "north-up"}, 1),
        ({"turning": False}, 1),
        ({"turning": False, "camera": "whole-track"}, 1),
    ],
)
def test_the_camera_obeys_the_settings_at_once(settings, ahead):
    app = Player().app
    picture = RoadPicture(app, world_of(eastwards(), 1, "noon", False))
    picture.follow(100, 10, 0)
    app.change_settings(**settings)
    way = picture.locate(app.canvas, 110) - picture.locate(app.canvas, 100)
    assert way / abs(way) == pytest.approx(ahead)
