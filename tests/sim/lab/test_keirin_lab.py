from itertools import pairwise

import pytest

from levels.catalogue import velodromes
from sim.lab import keirin, keirin_styles
from sim.lab.measure import Measure
from sim.track.setup import CLASSES


def setups(rank, races):
    return keirin.setups("outdoor-400", velodromes()["outdoor-400"], rank, 1, races)


@pytest.mark.parametrize("rank", ["A3", "SS"])
def test_a_thousand_races_meet_every_target(rank):
    measures = keirin.measure([keirin.ride(setup) for setup in setups(rank, 1000)], rank)
    assert [measure for measure in measures if not measure.met] == []


def test_the_last_200_m_is_faster_class_by_class():
    medians = [keirin.measure([keirin.ride(s) for s in setups(rank, 60)], rank)[0].value for rank in CLASSES]
    assert all(lower > higher for lower, higher in pairwise(medians))


def test_tactics_decide_among_equals():
    measures = keirin_styles.measure([keirin_styles.ride(setup) for setup in setups("A3", 400)])
    assert [measure for measure in measures if not measure.met] == []
    assert all(measure.value > 98 for measure in measures if "reached" in measure.name)


def test_a_measure_outside_its_range_or_missing_is_a_miss():
    verdicts = [Measure("", value, "s", 1, 2).verdict for value in (0.9, 1, 2, 2.1, float("nan"))]
    assert verdicts == ["MISSED", "met", "met", "MISSED", "MISSED"]
