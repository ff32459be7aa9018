from itertools import pairwise

import pytest
from msgspec.structs import replace

from levels.catalogue import velodromes
from sim.bunch.body import Controls
from sim.lab import unpaced as lab
from sim.track.athletes import STANDARD_GEAR, among_equals, draw_field
from sim.track.setup import UnpacedSetup
from sim.track.unpaced.race import MODEL_VERSION, Unpaced

BOARDS = velodromes()["indoor-250"]


def setup_of(mode, seed=1, riders=2, gear=None, track=BOARDS):
    return UnpacedSetup("", track, "A3", draw_field(seed, "A3", riders, gear), seed, mode=mode)


def test_a_sprint_is_the_best_of_three_and_the_lead_changes_for_the_second_heat():
    results = [lab.ride(setup) for setup in lab.setups("sprint", "", BOARDS, "A3", 1, 60, "club")]
    for result in results:
        winners = [heat.won_by for heat in result.heats]
        assert (winners.count(result.riders[0].number), winners[-1]) == (2, result.riders[0].number)
        assert result.heats[0].led_by != result.heats[1].led_by
    assert {len(result.heats) for result in results} == {2, 3}
    assert lab.measure(results)[0].met


def test_sprinters_crawl_and_the_follower_climbs_and_dives():
    race, seen = Unpaced(setup_of("sprint")), []
    follower = race.riders[1 - race.contest.leader]
    while follower.distance_m < 700:
        race.ride([], 30)
        seen.append((follower.distance_m, follower.offset_m, follower.speed_mps))
    highest = max(seen, key=lambda moment: moment[1])
    assert max(speed_mps for at_m, _, speed_mps in seen if at_m < 150) < 40 / 3.6
    assert (highest[1] > 3, 380 < highest[0] < 600) == (True, True)
    assert min(offset_m for at_m, offset_m, _ in seen if at_m > highest[0]) < 1.5


def test_going_from_the_gun_seldom_wins_a_sprint():
    places = []
    for seed in range(20):
        race = Unpaced(among_equals(setup_of("sprint", seed, gear=STANDARD_GEAR)))
        race.ride_out(Controls(push=1))
        places.append(race.result().player.place)
    assert places.count(1) <= 1


@pytest.mark.parametrize(
    ("seed", "riders", "level", "laps"),
    [(1, 3, "boards-166", 3), (1, 3, "boards-200", 2), (2, 6, "garden-285", 2), (2, 9, "dome-333", 1)],
)
def test_the_last_over_the_line_goes_out_as_often_as_the_uci_says(seed, riders, level, laps):
    track = velodromes()[level]
    race, outs = Unpaced(setup_of("elimination", seed, riders, track=track)), []
    bells = 0
    while not race.done:
        for event in race.step([]):
            bells += event.kind == "bell"
            if event.kind == "out":
                line_m = laps * track.lap_m * (len(outs) + 1)
                left = [rider.distance_m for rider in race.riders if not rider.out_s]
                assert line_m <= min(left) < line_m + 0.2
                assert race.riders[event.rider].distance_m <= min(left)
                outs.append(event.rider + 1)
    result = race.result()
    assert [rider.number for rider in result.riders[2:]] == outs[::-1]
    assert [rider.status for rider in result.riders] == ["finished"] * 2 + ["eliminated"] * (riders - 2)
    assert (bells, result.distance_m) == (riders - 1, pytest.approx((riders - 1) * laps * track.lap_m))
    assert all(later.lap - earlier.lap == laps for earlier, later in pairwise(result.exits))


def test_a_rider_who_falls_takes_the_place_of_the_next_one_out():
    race = Unpaced(setup_of("elimination", riders=4))
    race.ride([], 600)
    min(race.riders, key=lambda rider: rider.distance_m).fallen = True
    race.ride_out()
    result = race.result()
    assert ([out.lap for out in result.exits], result.riders[-1].status) == ([4], "crashed")


@pytest.mark.parametrize("level", ["dome-333", "boards-166"])
def test_eliminated_riders_do_not_ride_into_each_other_on_the_apron(level):
    for seed in range(1, 9):
        race = Unpaced(setup_of("elimination", seed, riders=9, track=velodromes()[level]))
        race.ride_out()
        assert not any(rider.fallen and rider.out_s for rider in race.riders)


def test_a_dawdler_is_pulled_out_before_he_is_lapped():
    for seed in range(1, 21):
        race = Unpaced(setup_of("elimination", seed, riders=6, gear=STANDARD_GEAR))
        first = next(event for event in race.ride_out(Controls(push=-1)) if event.kind in ("out", "crash"))
        assert (first.kind, first.rider + 1) == ("out", race.result().player.number)


def test_bringing_the_rival_down_loses_the_heat():
    race = Unpaced(setup_of("sprint"))
    race.ride([], 600)
    race.riders[0].fallen, race.riders[0].blame = True, 1
    race.ride_out()
    assert (race.result().heats[0].won_by, race.result().heats[0].foul) == (1, True)


@pytest.mark.parametrize(
    ("mode", "riders", "pinned"), [("sprint", 2, "bd5d81def396"), ("elimination", 5, "e99da863c0eb")]
)
def test_step_by_step_is_the_same_race_as_in_one_go_and_this_models(mode, riders, pinned):
    stepped, whole = (Unpaced(setup_of(mode, riders=riders)) for _ in range(2))
    events = []
    while not stepped.done:
        events += stepped.ride([], 97)
    assert (events, stepped.result()) == (whole.ride_out(), whole.result())
    assert (MODEL_VERSION, whole.fingerprint()[:12]) == (3, pinned)


def test_a_sprint_is_for_two():
    with pytest.raises(ValueError, match="riders must be from 2 to 2"):
        replace(setup_of("sprint"), entrants=draw_field(1, "A3", 3, None))
