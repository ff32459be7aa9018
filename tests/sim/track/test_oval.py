import numpy as np
import pytest

from levels.catalogue import velodromes
from sim.track import oval
from sim.track.setup import Velodrome


@pytest.mark.parametrize(("radius_m", "degrees"), [(22, 53), (18, 56)])
def test_banking_is_16_degrees_under_the_lean_at_85_kmh(radius_m, degrees):
    assert oval.banking_deg(Velodrome("Test", 250, radius_m, "wood")) == pytest.approx(degrees, abs=0.5)


def test_a_level_may_give_its_own_banking():
    sections = oval.sections(Velodrome("Test", 250, 22, "wood", banking_deg=45))
    banks = np.degrees(np.arcsin([section.bank_sin for section in sections]))
    assert (banks.min(), banks.max()) == pytest.approx((12.6, 45))


@pytest.mark.parametrize("level", velodromes())
def test_a_lap_turns_once_and_closes_with_no_jump_in_curvature(level):
    velodrome = velodromes()[level]
    curvature = np.array(oval.profile(velodrome).curvature_per_m)
    step_m = velodrome.lap_m / len(curvature)
    headings = np.cumsum(curvature) * step_m
    assert headings[-1] == pytest.approx(2 * np.pi, rel=1e-4)
    assert abs(np.exp(1j * headings).sum() * step_m) < 0.05
    assert np.abs(curvature - np.roll(curvature, 1)).max() < 0.06 * curvature.max()
