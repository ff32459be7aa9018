"""After a cut, the first frame is as whole as one that was prepared."""

import numpy as np
import pygame
import pytest

from game.cli.launch import open_app
from game.race.road_picture import RoadPicture
from sim.bunch.road import centre_line
from sprites.world.world import World
from tests.bends import road_of, straight


@pytest.mark.parametrize(
    ("steps", "step_m", "step_s"), [(1, 1200, 0), (20, 30, 3)], ids=["a jump", "screenshots"]
)
def test_nothing_in_view_is_left_to_build(steps, step_m, step_s):
    app = open_app((320, 180), headless=True)
    picture = RoadPicture(app, World(centre_line(road_of(straight(1500), grade=-0.08, start_m=400))))

    def frame():
        picture.draw(app.canvas, [])
        return pygame.surfarray.array3d(app.canvas.surface)

    for step in range(steps + 1):
        picture.follow(step * step_m, 15, step_s)
        frame()
    first = frame()
    list(picture.world.prepare(app.canvas, picture.camera))
    assert np.mean(first != frame()) < 0.001
