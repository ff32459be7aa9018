import pytest

from game.race import road_picture
from sprites.world import scenery
from sprites.world.streaming import Streamer
from sprites.world.world import World

_last_bare_world = {}  # kept apart, so that no other test is given it


def _bare_world(*details):
    world = World(*details)
    world.streamer = Streamer(world.land, world.light, [each for each in scenery.LAYERS if each.urgent], [()])
    return world


@pytest.fixture
def no_scenery(monkeypatch):
    """Races have their road, marks and riders, but nothing beside them, which is slow to build and paint."""
    monkeypatch.setattr(road_picture, "World", _bare_world)
    monkeypatch.setattr(road_picture, "_last_world", _last_bare_world)
