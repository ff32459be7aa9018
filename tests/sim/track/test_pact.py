from collections import Counter

import pytest
from msgspec.structs import replace

from levels.catalogue import velodromes
from sim.bunch.body import Controls
from sim.core.trace import Trace
from sim.keirin_career.pact_verdict import judge_pact
from sim.track.athletes import among_equals, draw_field, middle_rider
from sim.track.keirin.race import Keirin
from sim.track.keirin.start import start_positions
from sim.track.setup import KeirinSetup, Pact, UnpacedSetup


def field(seed, pact, demo=True):
    entrants = draw_field(seed, "A3", 6, None)
    track = velodromes()["outdoor-400"]
    return among_equals(KeirinSetup("outdoor-400", track, "A3", entrants, seed, demo=demo, pact=pact))


def verdict(setup, keys=None):
    """`keys` gives the first rider's controls, from his metres to go."""
    race = Keirin(setup)
    views = [race.view()]
    while not race.done:
        race.ride([keys(race.contest.distance_m - race.riders[0].distance_m)] if keys else [], 60)
        views.append(race.view())
    return judge_pact(setup.pact, Trace.of(views), race.contest.distance_m)


def test_the_follower_starts_on_his_leaders_wheel_and_the_rest_keep_their_order():
    for seed in range(12):
        drawn, paired = (start_positions(field(seed, pact)) for pact in (None, Pact(4, 1)))
        assert (paired[1], sorted(paired)) == (paired[4] + 1, [1, 2, 3, 4, 5, 6])
        others = (0, 2, 3, 4, 5)
        assert sorted(others, key=drawn.__getitem__) == sorted(others, key=paired.__getitem__)


def test_a_lead_out_wins_races_for_the_follower():
    def wins(pact):
        races = [Keirin(field(seed, pact)) for seed in range(60)]
        for race in races:
            race.ride_out()
        return sum(race.result().riders[0].number == 3 for race in races)

    assert wins(Pact(1, 2)) > 1.5 * wins(None)


@pytest.mark.parametrize(
    ("loyalties", "usual"), [((1, 1), "kept"), ((0, 1), "leader-broke"), ((1, 0), "follower-broke")]
)
def test_a_rival_keeps_his_word_as_far_as_he_is_loyal(loyalties, usual):
    def strong_follower(setup):  # so that an attack gets him alongside
        entrants = list(setup.entrants)
        entrants[2] = replace(entrants[2], athlete=middle_rider("S2"))
        return replace(setup, entrants=tuple(entrants))

    verdicts = Counter(verdict(strong_follower(field(seed, Pact(1, 2, *loyalties)))) for seed in range(10))
    assert verdicts[usual] >= 6
    assert set(verdicts) <= {usual, "kept", "void"}


@pytest.mark.parametrize(
    ("pact", "kick_m", "expected"),
    [
        (Pact(0, 1), 345, "kept"),
        (Pact(0, 1), 200, "leader-broke"),
        (Pact(0, 1), 0, "leader-broke"),
        (Pact(1, 0), 140, "kept"),
        (Pact(1, 0), 0, "kept"),
        (Pact(1, 0), 560, "follower-broke"),
    ],
)
def test_a_player_is_judged_by_what_he_did(pact, kick_m, expected):
    verdicts = [
        verdict(field(seed, pact, demo=False), lambda to_go_m: Controls(int(to_go_m < kick_m)))
        for seed in range(5)
    ]
    assert verdicts.count(expected) >= 4


def test_a_partner_rides_the_same_race_whoever_is_called_the_player():
    setup = field(3, Pact(1, 0, 0.6, 0.6))
    renamed = tuple(replace(each, player=index == 4) for index, each in enumerate(setup.entrants))
    races = [Keirin(setup), Keirin(replace(setup, entrants=renamed))]
    for race in races:
        race.ride_out()
    assert races[0].fingerprint() == races[1].fingerprint()


def test_a_pact_needs_two_riders_of_a_keirin():
    setup = field(1, None)
    with pytest.raises(ValueError, match="two riders"):
        Pact(1, 1)
    with pytest.raises(ValueError, match="from 0 to 5, not 6"):
        replace(setup, pact=Pact(0, 6))
    with pytest.raises(ValueError, match="only a keirin"):
        UnpacedSetup("", setup.velodrome, "A3", setup.entrants, 1, pact=Pact(0, 1), mode="elimination")
