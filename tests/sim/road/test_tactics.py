"""A staff's choices, in situations that are set up by hand."""

import pytest
from msgspec.structs import replace

from levels.courses import courses
from levels.peloton import peloton
from sim.core.events import NOBODY
from sim.core.table import by_field, table
from sim.lab import road_choices
from sim.road import saddle, staff, state, tuning
from sim.road.attacks import all_in_intensity
from sim.road.odds import Odds
from sim.road.physiology import burn
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.state import NO_THREAT_S, Public, Sighting, Squad
from sim.road.team_work import set_work
from tests.roads import finish_after, racer, rider_row, road_setup, row, stretch_row

SPEED_MPS, RACE_M = 12.0, 180e3
BREAK = {"riders": 4, "favour": 0.004, "best_favour": 0.001, "best_rank": 90}
BUNCH = {"riders": 170, "favour": 0.99, "best_favour": 0.25, "best_chaser_favour": 0.25, "best_rank": 1}


def ours(hope, own=8, **more):
    return {"own": own, "hope": hope, "own_favour": hope, "has_helper": own > 1, **more}


def effort(to_go_km, *groups, public=None, **squad):
    """What the team asks in its last group. Each group is its gap to the front, and its fields."""
    view = table(Sighting, len(groups))
    for sighting, (gap_s, fields) in zip(view, groups, strict=True):
        place = {"front_m": RACE_M - 1000 * to_go_km - gap_s * SPEED_MPS, "speed_mps": SPEED_MPS}
        for name, value in (
            {"own_behind_s": NO_THREAT_S, "least_behind_s": NO_THREAT_S} | place | fields
        ).items():
            sighting[name] = value
    race = {"distance_m": RACE_M, "finale_m": RACE_M - 30e3, "best_favour": 0.25, "break_size": 5}
    team = {"contends": True, "doctrine": state.SPRINT_DOCTRINE, "patience": 0.5, "pride": 0.5} | squad
    index = max(place for place, sighting in enumerate(view) if sighting.own)
    stretch = stretch_row(closable_s=9.0 * to_go_km, exposed_m=1000.0 * to_go_km)
    main = next(place for place, sighting in enumerate(view) if sighting.best_rank <= 6)
    set_work(row(Public, **race | (public or {})), row(Squad, **team), view, index, main, index, stretch)
    return float(view[index].intensity)


def first_gap_chased_s(hope, **changes):
    bunch = BUNCH | ours(hope)
    chased = (
        gap_s for gap_s in range(60, 900, 10) if effort(60, (0, BREAK), (gap_s, bunch), **changes) > 0.9
    )
    return next(chased, None)


def test_the_favourites_team_chases_first_a_rival_bluffs_and_an_outsider_leaves_it():
    favourite, rival, outsider = (first_gap_chased_s(hope) for hope in (0.25, 0.13, 0.01))
    assert favourite + 60 < rival < tuning.IDLE_LEASH_S < outsider


def test_a_patient_team_bluffs_for_longer_and_a_proud_one_works_for_less():
    assert first_gap_chased_s(0.15, patience=0.1) < first_gap_chased_s(0.15, patience=0.9)
    assert first_gap_chased_s(0.07, pride=1.0) < tuning.IDLE_LEASH_S < first_gap_chased_s(0.07, pride=0.0)


def test_a_chase_over_mountains_costs_more_than_it_is_worth_to_a_lesser_team():
    assert first_gap_chased_s(0.15) < tuning.IDLE_LEASH_S < first_gap_chased_s(0.15, public={"toil": 1.0})


def test_a_team_whose_best_chance_is_in_the_break_does_not_chase_it():
    bunch = BUNCH | ours(0.1, 7)
    assert effort(60, (0, BREAK), (500, bunch)) > 0.9
    assert effort(60, (0, BREAK | ours(0.001, 1)), (500, bunch)) == 0


def test_a_strong_rider_gets_less_rope_than_a_weak_one():
    strong, bunch = BREAK | {"favour": 0.1, "best_favour": 0.1, "best_rank": 7}, BUNCH | ours(0.25)
    assert effort(60, (0, BREAK), (120, bunch)) == 0 < effort(60, (0, strong), (120, bunch))


def test_a_team_leaves_the_front_to_one_that_rides_much_harder():
    bunch = BUNCH | ours(0.25)
    assert effort(60, (0, BREAK), (200, bunch | {"effort": 1.03})) == 0 < effort(60, (0, BREAK), (200, bunch))


@pytest.mark.parametrize(("behind_s", "chases"), [(200, True), (1800, False)])
def test_the_jerseys_team_chases_only_a_break_that_threatens_it(behind_s, chases):
    away, bunch = BREAK | {"least_behind_s": behind_s}, BUNCH | ours(0.0001, own_behind_s=0.0)
    assert (effort(60, (0, away), (400, bunch), contends=False, public={"staged": True}) > 0.9) == chases


def test_a_team_defends_fifth_place_overall_from_a_rider_who_is_no_threat_to_the_jersey():
    away, staged = BREAK | {"least_behind_s": 800}, {"contends": False, "public": {"staged": True}}
    jersey, fifth = (BUNCH | ours(0.0001, own_behind_s=behind_s) for behind_s in (0.0, 600.0))
    assert (
        effort(60, (0, away), (400, jersey), **staged) < 0.85 < effort(60, (0, away), (400, fifth), **staged)
    )


ALONE = {"riders": 1, "favour": 0.1, "best_favour": 0.1, "best_rank": 3}
CHASERS = {"riders": 3, "favour": 0.3, "best_favour": 0.1, "best_rank": 2, "working": 3, "effort": 0.9}


def test_chasers_work_until_one_of_them_is_a_marker():
    willing = effort(10, (0, ALONE), (20, CHASERS | ours(0.1, 1)))
    marked = effort(10, (0, ALONE), (20, CHASERS | ours(0.1, 1, working=2, best_passenger_favour=0.1)))
    assert marked < 0.7 < 0.8 < willing


def test_a_rider_does_not_chase_his_own_team_mate():
    assert effort(10, (0, ALONE | ours(0.1, 1)), (20, CHASERS | ours(0.1, 1))) == 0


def test_a_rider_who_races_on_time_works_whoever_is_on_his_wheel():
    marked = CHASERS | ours(0.1, 1, working=2, best_passenger_favour=0.1)
    assert effort(10, (0, ALONE), (20, marked)) < effort(
        10, (0, ALONE), (20, marked | {"own_behind_s": 30.0})
    )


def test_a_lone_rider_spreads_his_reserve_over_the_road_that_is_left():
    rider = rider_row(cp_w=400.0, full_reserve_j=20e3, reserve_j=20e3, speed_mps=12.0)
    extra_w = 400 * (all_in_intensity(rider, 0.0, 6000.0) - 1)
    assert extra_w * 6000 / 12 == pytest.approx(20e3 * (1 - tuning.LETS_GO))


def test_the_same_work_costs_more_glycogen_in_surges():
    def left(*powers_w):
        rider = rider_row(cp_w=400.0, full_glycogen_j=3e6, glycogen=0.9)
        for rider.power_w in powers_w:
            burn(rider, 60.0)
        return rider.glycogen

    assert 0.9 - left(600, 200) > 2 * (0.9 - left(400, 400)) > 0


@pytest.mark.parametrize("level", ["salt-marshes", "lantern-coast", "pic-des-aigles", "white-roads"])
def test_the_odds_add_up_to_one(level):
    assert sum(staff.odds_of(road_setup(level)).public) == pytest.approx(1)
    assert sum(read_course(courses()[level]).finishes) == pytest.approx(1)


def test_the_road_and_not_its_label_says_who_is_favoured():
    sprinter, climber = racer(sprint=95), racer(mountain=95)
    flat, summit = (read_course(courses()[level]) for level in ("salt-marshes", "pic-des-aigles"))
    for reading, favourite in ((flat, 0), (summit, 1)):
        assert Odds([sprinter, climber], reading).public[favourite] > 0.9
        assert Odds([sprinter, climber], replace(reading, terrain="cobbles")).public[favourite] > 0.9


def test_a_staff_plans_from_its_dossiers_and_not_from_the_truth():
    star, dud = racer(sprint=95), racer(sprint=30)
    team = [replace(star, dossier=dud.attributes), replace(dud, dossier=star.attributes)]
    plan = staff.staff_plan(team, Odds([*team, racer()], read_course(courses()["salt-marshes"])))
    assert plan.roles.index("leader") == 1


def test_a_staff_learns_its_leaders_legs_as_he_rides():
    race = RoadRace(road_setup())
    race.ride((), 1)
    assert by_field(race.riders)["hope"] == pytest.approx(by_field(race.riders)["paper_hope"], rel=0.01)
    race.ride((), 420)
    riding = [rider for rider in race.riders if rider.status == state.RIDING]
    assert all((rider.hope > rider.paper_hope) == (rider.form > 1) for rider in riding)


def test_helpers_wait_for_a_stopped_leader_and_fetch_him_back():
    race = RoadRace(road_setup(incidents=False))
    race.ride((), 1000)
    leader = next(rider for rider in race.riders if rider.rank == 1)
    mates = [rider for rider in race.riders if rider.team == leader.team and rider.index != leader.index]
    leader.status, leader.speed_mps, leader.stopped_until_s = state.STOPPED, 0.0, race.time_s + 40
    leader.convoy_until_s = leader.stopped_until_s + tuning.CONVOY_FOR_S
    towed = 0
    for _ in range(120):
        race.ride((), 1)
        with_him = [mate for mate in mates if mate.group == leader.group]
        towed += leader.mode == state.SIT and [mate.mode for mate in with_him] == [state.PULL] * 2
    assert towed > 5
    assert race.tables.groups[leader.group].riders > 100
    assert not any(mate.waits for mate in mates)


def test_teams_differ_in_character():
    assert len({team.temper for team in peloton()}) == len(peloton())


@pytest.mark.parametrize(("watched_mode", "ticks"), [(NOBODY, 2), (state.ATTACK, 1)])
def test_the_player_answers_sooner_on_the_attackers_wheel_than_on_the_ladder(watched_mode, ticks):
    you = rider_row(rung=saddle.FOLLOW_ATTACKS, shadowed_mode=watched_mode)
    race, group, modes = row(Public, distance_m=RACE_M), row(Sighting, riders=9, attackers=1), []
    for _ in range(3):
        saddle.ride_as_told(race, you, group, 0, stretch_row())
        modes.append(you.mode)
    assert modes.index(state.FOLLOW) + 1 == ticks


def test_the_lab_of_choices_rides_every_way_from_the_same_race(monkeypatch):
    monkeypatch.setattr(road_choices, "ORDERS", {**road_choices.ORDERS, "None again": lambda crew: []})
    course = finish_after(12, grade=0.08)
    outcomes = [road_choices.ride(road_setup(seed=seed, course=course)) for seed in (4, 8)]
    assert all(each.orders["None again"] == each.orders[road_choices.NO_ORDERS] for each in outcomes)
    assert {measure.verdict for measure in road_choices.measure(outcomes)} == {"", "too few races"}


def test_the_best_style_is_judged_against_following_and_is_never_a_way_of_following():
    def seed(*winners):
        styles = {name: name in winners for name in road_choices.STYLES}
        return road_choices.Outcomes(styles, dict.fromkeys(road_choices.ORDERS, False))

    following, sitting_on, working, *_ = road_choices.STYLES
    outcomes = [seed(following, sitting_on, working)] * 100 + [seed(sitting_on, working)] * 50
    (gain,) = [each for each in road_choices.measure(outcomes + [seed(sitting_on)] * 150) if each.has_target]
    assert (gain.value, gain.verdict) == (50, "MISSED")
