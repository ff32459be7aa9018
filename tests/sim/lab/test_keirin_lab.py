from itertools import pairwise

import pytest

from levels.catalogue import velodromes
from sim.lab import keirin, keirin_styles
from sim.lab.measure import Measure, percent
from sim.track.athletes import among_equals
from sim.track.selfplay.played import Played
from sim.track.setup import CLASSES


def setups(rank, races, rivals="club"):
    return keirin.setups("outdoor-400", velodromes()["outdoor-400"], rank, 1, races, rivals)


@pytest.mark.parametrize(("rank", "rivals"), [("A3", "club"), ("SS", "legend")])
def test_a_thousand_races_meet_every_target(rank, rivals):
    measures = keirin.measure([keirin.ride(setup) for setup in setups(rank, 1000, rivals)], rank)
    assert [measure for measure in measures if not measure.met] == []


def test_the_last_200_m_is_faster_class_by_class():
    medians = [keirin.measure([keirin.ride(s) for s in setups(rank, 60)], rank)[0].value for rank in CLASSES]
    assert all(lower > higher for lower, higher in pairwise(medians))


def wins(rivals, **way):
    played = (Played(among_equals(setup)) for setup in setups("A3", 300, rivals))
    return percent([each.what_if(**way).player.place == 1 for each in played])


def test_one_button_beats_club_riders_but_only_skill_beats_legends():
    assert wins("club", kick_m=250) >= 25
    assert wins("legend", kick_m=250) <= 15
    assert wins("legend", reacts=True) >= 20


def test_kicks_that_share_their_start_are_the_races_that_they_would_be_alone():
    (setup,) = setups("A3", 1, "legend")
    rides = keirin_styles.ride(setup)
    for kick_m in keirin_styles.KICKS_M:
        for name, steers in ("kick", False), ("wheel-kick", True):
            alone = Played(among_equals(setup)).what_if(kick_m=kick_m, steers=steers)
            assert rides[f"{name}-{kick_m}"] == alone
    assert keirin_styles.measure([rides], "legend")[4].value == 100 * (rides["reactive"].player.place == 1)


def test_a_measure_outside_its_range_or_missing_is_a_miss():
    verdicts = [Measure("", value, "s", 1, 2).verdict for value in (0.9, 1, 2, 2.1, float("nan"))]
    assert verdicts == ["MISSED", "met", "met", "MISSED", "MISSED"]
