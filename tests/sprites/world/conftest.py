import numpy as np
import pytest

from sim.bunch.road import centre_line, pack_road
from sprites.world.world import World

SPACING_M = 4.0


def _line(bends_per_m, grade=0.0, start_m=100.0, **details):
    """A centre line that starts northwards, from its curvature to the right at each point."""
    places = np.cumsum(SPACING_M * 1j * np.exp(-1j * np.cumsum(bends_per_m) * SPACING_M))
    elevation_m = start_m + np.cumsum(np.broadcast_to(grade, len(places))) * SPACING_M
    return centre_line(pack_road("Test", SPACING_M, places.real, places.imag, elevation_m, **details))


@pytest.fixture(scope="session")
def make_line():
    return _line


@pytest.fixture(scope="session")
def mountain():
    """A descent of eight hairpins, each 240 m after the last."""
    hairpin = np.r_[np.zeros(52), np.full(8, 2.9 / 8 / SPACING_M)]
    return World(_line(np.concatenate([hairpin, -hairpin] * 4), -0.09, 1400), seed=3)
