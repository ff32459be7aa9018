import math
import os

import numpy as np
import pytest

from sprites.velodrome import TrackPlan

os.environ["SDL_VIDEODRIVER"] = "dummy"


def stadium_plan(lap_m=250, radius_m=23, width_m=7, surface="wood", setting="hall", name="Velomar Arena"):
    """Two half circles and two straights, with the finish 8 m before the first bend."""
    samples = round(lap_m * 2)
    step_m = lap_m / samples
    into_bend_m = (np.arange(samples) * step_m - 8) % (lap_m / 2)
    inside_m = np.minimum(into_bend_m, math.pi * radius_m - into_bend_m)
    inside_m = np.maximum(inside_m, into_bend_m - lap_m / 2)
    in_bend = np.clip(inside_m / step_m + 0.5, 0, 1)
    curvature = tuple((in_bend / radius_m).tolist())
    banking = tuple((0.2 + 0.5 * in_bend).tolist())
    sky = "grey" if setting == "park" else "night"
    return TrackPlan(name, lap_m, width_m, surface, setting, sky, curvature, banking)


@pytest.fixture
def make_plan():
    return stadium_plan
