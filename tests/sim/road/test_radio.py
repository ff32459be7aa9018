import msgspec
import pytest
from msgspec.structs import replace

from levels.peloton import peloton
from sim.road import state
from sim.road.director import directors_view
from sim.road.orders import Airwaves, Order
from sim.road.race import RoadRace
from sim.road.radio import refusal_chance
from sim.road.setup import Character, Plan, Zone
from tests.roads import road_setup

PROUD = Character(ambition=80, loyalty=30, teamwork=40)
LEADER, HELPER = 0, 3
PLAN = Plan("offensive", ("leader",) + ("domestique",) * 7)


def directed(ticks=400, seed=1, character=None):
    """The first team, mid-race, with a break up the road that it has no part in."""
    first = peloton()[0]
    riders = tuple(replace(racer, character=character or Character()) for racer in first.riders)
    teams = (replace(first, riders=riders), *peloton()[1:])
    race = RoadRace(road_setup(seed=seed, teams=teams, player_team=0, player_plan=PLAN, incidents=False))
    race.ride((), ticks)
    return race


def fates(race, number=None):
    return [report.fate for report in race.radio.air.reports if number in (None, report.number)]


def last_word(race, number=None):
    *_, report = (report for report in race.radio.air.reports if number in (None, report.number))
    return report.fate, report.reason


def test_refusal_follows_character():
    assert [refusal_chance(c) for c in (Character(), PROUD, Character(50, 100, 0, 0))] == pytest.approx(
        [0, 0.45, 0.5]
    )


def test_a_proud_leader_refuses_45_percent_of_sacrifices_and_a_domestique_none():
    race = directed(character=PROUD)
    for number in range(300):
        race.ride([Order("save", (LEADER, HELPER), until_m=number)], 6)
    refused = [report.rider for report in race.radio.air.reports if report.fate == "refused"]
    assert set(refused) == {LEADER}
    assert len(refused) / 300 == pytest.approx(0.45, abs=0.07)


def test_an_order_takes_time_and_then_changes_the_riding():
    race = directed()
    race.ride([Order("chase", (HELPER,))], 1)
    assert (fates(race), race.riders[HELPER].mode) == (["sent"], state.SIT)
    race.ride((), 6)
    assert (fates(race), race.riders[HELPER].mode) == (["sent", "heard"], state.PULL)


def test_ordering_a_chase_brings_the_break_back_sooner():
    gaps_s = []
    for orders in ([], [Order("chase", tuple(range(1, 8)))]):
        race = directed()
        race.ride(orders, 200)
        gaps_s.append(directors_view(race.tables, 0).groups[1].gap_s)
    assert gaps_s[1] < gaps_s[0] - 60


def test_an_order_overtaken_by_a_later_one_for_its_slot_is_too_late():
    outcomes = set()
    for seed in range(8):
        race = directed(seed=seed)
        race.ride([Order("chase", (HELPER,)), Order("save", (HELPER,))], 7)
        assert race.riders[HELPER].effort_order == state.SAVE
        outcomes.add(last_word(race, 1))
    assert outcomes == {("ended", "replaced"), ("too-late", "overtaken")}


def test_marking_and_saving_are_separate_slots_and_resume_clears_both():
    race = directed()
    rival = directors_view(race.tables, 0).groups[1].rivals[0]
    race.ride([Order("save", (HELPER,)), Order("mark", (HELPER,), rival=rival)], 7)
    assert (race.riders[HELPER].effort_order, race.riders[HELPER].marked) == (state.SAVE, rival)
    race.ride([Order("resume", (HELPER,))], 7)
    assert (race.riders[HELPER].effort_order, race.riders[HELPER].marked, race.radio.busy) == (
        state.NO_ORDER,
        -1,
        False,
    )


def test_a_repeat_is_dropped_for_whoever_has_it_and_restarts_no_delay():
    race = directed()
    race.ride([Order("save", (HELPER,))], 0)
    (first,) = race.radio.air.in_transit
    race.ride([Order("save", (HELPER, 4)), Order("save", (HELPER, 4))], 0)
    assert (fates(race, 2), fates(race, 3)) == (["duplicate", "sent"], ["duplicate", "duplicate"])
    assert race.radio.air.in_transit[0] is first


def test_questionable_tactics_go_out_and_are_reported_impossible():
    race = directed()
    escaped = directors_view(race.tables, 0).groups[0].rivals[0]
    orders = [
        Order("attack", (HELPER,), zone=Zone(0, 1000)),
        Order("protect", (LEADER,)),
        Order("mark", (4,), rival=escaped),
    ]
    race.ride(orders, 7)
    assert fates(race) == ["sent"] * 3 + ["impossible"] * 3
    reasons = [last_word(race, number)[1] for number in (1, 2, 3)]
    assert reasons == ["zone-passed", "is-the-leader", "rival-ahead"]


def ride_with(race, ticks, **fields):
    """Rides on, with the helper's row held at these values."""
    for _ in range(ticks):
        for name, value in fields.items():
            race.riders[HELPER][name] = value
        race.ride((), 1)


def test_a_chase_that_he_is_too_tired_for_says_so_once_and_again_when_he_is_back_at_work():
    race = directed()
    race.ride([Order("chase", (HELPER,))], 7)
    ride_with(race, 18, glycogen=0.1)
    assert (fates(race), last_word(race)) == (["sent", "heard", "held-up"], ("held-up", "tired"))
    assert race.riders[HELPER].mode != state.PULL
    ride_with(race, 13, glycogen=1.0, reserve_j=race.riders[HELPER].full_reserve_j)
    assert (last_word(race), race.riders[HELPER].mode) == (("under-way", None), state.PULL)


@pytest.mark.parametrize("reason", ["tired", "resting", "alone"])
def test_an_attack_that_never_comes_says_why_at_the_time_and_when_its_zone_has_gone(reason):
    race = directed()
    helper = race.riders[HELPER]
    helper.distance_m -= 900 * (reason == "alone")
    held = {"tired": {"reserve_j": 0.35 * helper.full_reserve_j}, "resting": {"rest_until_s": 1e5}}
    race.ride([Order("attack", (HELPER,), zone=Zone(helper.distance_m, helper.distance_m + 800))], 0)
    ride_with(race, 30, **held.get(reason, {}))
    said = [(report.fate, report.reason) for report in race.radio.air.reports[2:]]
    assert said == [("held-up", reason), ("ended", reason)]


def test_an_attack_that_was_made_is_not_held_up_by_the_rest_after_it():
    race = directed()
    at_m = float(race.riders[HELPER].distance_m)
    race.ride([Order("attack", (HELPER,), zone=Zone(at_m, at_m + 2000))], 60)
    assert fates(race) == ["sent", "heard", "under-way", "ended"]
    assert not any(report.is_a_setback for report in race.radio.air.reports)


def test_a_marker_says_when_his_rival_has_left_the_group():
    race = directed()
    rival = next(each for each in directors_view(race.tables, 0).groups if HELPER in each.own).rivals[-1]
    race.ride([Order("mark", (HELPER,), rival=rival)], 7)
    race.riders[rival].distance_m -= 900
    race.ride((), 14)
    assert last_word(race) == ("held-up", "rival-gone")


def test_orders_have_the_same_effect_however_many_ticks_are_ridden_at_once():
    def ridden(ticks):
        race = directed()
        at_m = float(race.riders[HELPER].distance_m)
        attack = Order("attack", (HELPER,), zone=Zone(at_m + 3000, at_m + 4000))
        race.ride([attack, Order("chase", (1, 2), until_m=at_m + 7000), Order("save", (4,))], 0)
        for _ in range(200 // ticks):
            race.ride((), ticks)
        return race.fingerprint(), race.radio.air.reports

    assert ridden(1) == ridden(200)


def test_a_report_that_was_stored_without_a_reason_still_loads():
    stored = b'{"reports": [{"time_s": 5, "number": 1, "rider": 0, "fate": "refused", "order": %s}]}'
    air = msgspec.json.decode(stored % msgspec.json.encode(Order("save", (0,))), type=Airwaves)
    assert (air.reports[0].reason, air.reports[0].is_a_setback, air.progress) == (None, True, {})


@pytest.mark.parametrize(
    "order",
    [
        lambda: Order("dance", (1,)),
        lambda: Order("save", ()),
        lambda: Order("save", (8,)),
        lambda: Order("attack", (1,)),
        lambda: Order("mark", (1,), rival=2),
        lambda: Order("lead", (1, 2)),
    ],
)
def test_only_a_structural_error_is_refused_outright(order):
    race = directed(1)
    with pytest.raises(ValueError, match=r"intent|recipients|own riders|another team"):
        race.ride([order()], 1)
    assert fates(race) == []


def test_an_order_ends_at_its_point_or_its_gap():
    race = directed()
    here_m, gap_s = race.riders[HELPER].distance_m, directors_view(race.tables, 0).groups[1].gap_s
    race.ride(
        [
            Order("save", (1,), until_m=here_m + 2000),
            Order("chase", (2, 3, 4, 5), until_gap_under_s=gap_s - 40),
        ],
        25,
    )
    assert "ended" not in fates(race, 1)
    race.ride((), 300)
    assert (fates(race, 1)[-1], fates(race, 2).count("ended"), race.radio.busy) == ("ended", 4, False)


def test_an_order_can_last_until_the_break_has_its_gap():
    race = directed(1)
    race.ride([Order("save", (HELPER,), until_gap_over_s=60)], 8)
    assert fates(race)[-1] == "heard"
    race.ride((), 400)
    assert fates(race)[-1] == "ended"


def test_a_rider_attacks_in_the_zone_that_he_is_given_and_his_marker_goes_with_him():
    race = directed()
    from_m = float(race.riders[HELPER].distance_m) + 1500
    race.riders[20].marked = HELPER
    race.ride([Order("attack", (HELPER,), zone=Zone(from_m, from_m + 500))], 1)
    while race.riders[HELPER].mode != state.ATTACK:
        race.ride((), 1)
    assert from_m <= race.riders[HELPER].before_m < from_m + 100
    assert race.riders[HELPER].intensity == 1.3
    assert race.riders[HELPER].power_w > race.riders[HELPER].cp_w
    race.ride((), 1)
    assert race.riders[20].mode == state.FOLLOW


def test_a_protector_drops_back_for_his_leader():
    race = directed()
    race.riders[LEADER].distance_m -= 500
    race.ride([Order("protect", (HELPER,))], 8)
    assert race.riders[HELPER].mode == state.DROP_BACK
    while race.riders[HELPER].mode == state.DROP_BACK:
        race.ride((), 1)
    helper, leader = race.riders[HELPER], race.riders[LEADER]
    assert (helper.mode, helper.group, leader.protected) == (state.PULL, leader.group, True)


def test_the_leader_and_the_doctrine_can_be_changed_and_changed_back():
    race = directed()
    race.ride([Order("lead", (5,)), Order("doctrine", (5,), doctrine="sprint")], 7)
    squad = race.tables.squads[0]
    assert (squad.leader, squad.doctrine, race.riders[LEADER].role) == (5, state.SPRINT_DOCTRINE, state.FREE)
    race.ride([Order("resume", (HELPER,))], 7)
    assert (squad.leader, squad.doctrine) == (5, state.SPRINT_DOCTRINE)
    race.ride([Order("resume", (5,))], 7)
    assert (squad.leader, squad.doctrine, race.riders[5].role) == (LEADER, state.OFFENSIVE, state.DOMESTIQUE)


@pytest.mark.parametrize("jersey", [True, False])
def test_an_order_does_not_make_an_offensive_team_forget_its_jersey(jersey):
    first, *others = peloton()
    wearer = replace(first.riders[0], behind_s=0.0 if jersey else None)
    teams = (replace(first, riders=(wearer, *first.riders[1:])), *others)
    race = RoadRace(road_setup(teams=teams, player_team=0, player_plan=PLAN, incidents=False))
    race.ride([Order("save", (HELPER,))], 10)
    assert ("heard" in fates(race), race.riders[0].protected) == (True, jersey)
