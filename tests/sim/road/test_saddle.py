from statistics import fmean

import msgspec
import numpy as np
import pytest

from levels.courses import courses
from levels.peloton import peloton
from sim.lab import road as lab
from sim.lab import road_styles
from sim.road import state
from sim.road.goal import goal_of
from sim.road.race import RoadRace
from sim.road.saddle import Effort, Saddle
from sim.road.staff import plan_for
from sim.road.view import SEEN, field_in
from tests.roads import even_road, road_setup, twin_of

SPRINTER, HELPER = 3, 0


def riding(effort, rider=HELPER, ticks=120, **changes):
    race = RoadRace(road_setup(player_team=0, incidents=False, **changes))
    race.ride((), 300)
    race.ride([Saddle(rider), effort], ticks)
    return race, race.riders[rider]


def test_each_rung_of_the_ladder_costs_more_than_the_one_below():
    fuels = [riding(Effort(rung), ticks=300)[1].glycogen for rung in ("save", "sit", "pull")]
    assert fuels[0] > fuels[1] > fuels[2] + 0.03


def test_places_are_bought_with_energy_and_can_be_given_up():
    places, fuels = zip(
        *((you.place, you.glycogen) for _, you in (riding(Effort("sit", wish), 7) for wish in (-2, 0, 2))),
        strict=True,
    )
    assert places[0] > 150 > places[1] > 25 > places[2]
    assert fuels[0] > fuels[1] > fuels[2]


def test_saving_energy_lets_the_group_go_rather_than_touch_the_reserve():
    hard = {"level": "lone-giant", "rider": SPRINTER, "ticks": 2600}
    (race, saving), (_, sitting) = (riding(Effort(rung), **hard) for rung in ("save", "sit"))
    assert sum(spent.over_cp_j for spent in race.result().team_days[SPRINTER].tasks.values()) < 5000
    assert saving.distance_m < sitting.distance_m


def test_an_attack_opens_a_gap_is_announced_once_and_ends_with_the_reserve():
    race, you = riding(Effort("pull"), ticks=30)
    attacks = [
        event
        for event in race.ride([Effort("attack")], 20)
        if (event.kind, event.rider) == ("attack", HELPER)
    ]
    assert (len(attacks), race.tables.groups[you.group].riders < 5) == (1, True)
    race.ride((), 60)
    assert you.dropped
    assert you.power_w <= you.cp_w + 1e-6


@pytest.mark.parametrize(("rung", "follows"), [("sit", False), ("follow", True)])
def test_only_a_rider_told_to_follow_attacks_does(rung, follows):
    race = RoadRace(road_setup(player_team=0))
    race.step([Saddle(HELPER), Effort(rung, 2)])
    modes = set()
    for _ in range(40):
        race.step(())
        modes.add(race.riders[HELPER].mode)
    assert (state.FOLLOW in modes) == follows


def test_handing_the_saddle_straight_back_changes_nothing():
    ridden, left = (RoadRace(road_setup(course=even_road(10), player_team=0)) for _ in range(2))
    ridden.ride([Saddle(2), Effort("attack", 2), Saddle(None)])
    left.ride()
    assert ridden.fingerprint() == left.fingerprint()


def test_the_ledger_accounts_for_every_metre_and_joule():
    race = RoadRace(road_setup(course=even_road(15), player_team=0))
    you, start_m, work_j = race.riders[1], float(race.riders[1].distance_m), 0.0
    while you.distance_m < 13_000:
        race.step(())
        work_j += 5 * you.power_w
    tasks = race.result().team_days[1].tasks.values()
    assert sum(spent.distance_m for spent in tasks) == pytest.approx(you.distance_m - start_m, abs=1)
    assert sum(spent.work_j for spent in tasks) == pytest.approx(work_j, abs=1)


def test_over_paired_seeds_using_the_train_beats_pulling_all_day_and_touching_nothing():
    flat = dict(list(courses().items())[:4])
    setups = [road_styles.as_seeded(setup, 1) for setup in lab.setups(flat, peloton(), 1, 5)]
    skilled, *_, pulling, idle = road_styles.STYLES.values()
    skilled, pulling, idle = (
        fmean(road_styles.place_in(style, setup) for setup in setups) for style in (skilled, pulling, idle)
    )
    assert skilled < min(pulling, idle)


def test_over_paired_seeds_a_chase_catches_breaks_that_would_have_won():
    hilly = {"lantern-coast": courses()["lantern-coast"]}
    setups = [road_styles.as_seeded(setup, 1) for setup in lab.setups(hilly, peloton(), 1, 24)]
    lost = [setup for setup in setups if road_styles.break_wins(setup, chasing=False)]
    assert len(lost) >= 2
    assert sum(road_styles.break_wins(setup, chasing=True) for setup in lost) <= len(lost) / 2


def test_a_teams_view_does_not_change_with_what_it_cannot_see():
    race, _ = riding(Effort(), SPRINTER, 200)
    twin = twin_of(race)
    known = field_in(race.known_view(race.view()))
    unseen = known.age_s != SEEN
    twin.riders["distance_m"][unseen] += 400
    twin.riders["mode"][unseen] = state.ATTACK
    twin.riders["reserve_j"][np.arange(176) != SPRINTER] = 1
    assert unseen.any()
    assert np.array_equal(known, field_in(twin.known_view(twin.view())), equal_nan=True)
    assert np.flatnonzero(known.power_w).tolist() == [SPRINTER]


def test_the_car_is_told_no_figure_of_any_riders_legs():
    race = RoadRace(road_setup(player_team=0))
    race.ride((), 100)
    known = field_in(race.known_view(race.view()))
    assert not np.any([known.power_w, known.reserve_j, known.glycogen, known.cp_w, known.draft])


@pytest.mark.parametrize(
    ("role", "kind"),
    [("leader", "place"), ("free", "escape"), ("lead-out", "lead-out"), ("domestique", "pull")],
)
def test_the_goal_fits_the_role(role, kind):
    setup = road_setup("seven-ridges" if role == "free" else "salt-marshes", player_team=0)
    assert (
        goal_of(msgspec.structs.replace(setup, player_rider=plan_for(setup, 0).roles.index(role))).kind
        == kind
    )


@pytest.mark.parametrize(("rung", "grade"), [("sit", "D"), ("pull", "A")])
def test_a_domestique_is_graded_on_his_work(rung, grade):
    race = RoadRace(road_setup(course=even_road(30), player_team=0, player_rider=HELPER))
    race.ride([Saddle(HELPER), Effort(rung)])
    assert goal_of(race.setup).grade(race.result()) == grade


def test_an_attack_is_a_steady_effort_though_a_team_mate_follows():
    setup = road_setup("pic-des-aigles", 2)
    rider = next(index for index, racer in enumerate(setup.racers) if "Jararuz" in racer.name)
    race = RoadRace(msgspec.structs.replace(setup, player_team=rider // 8))
    you = race.riders[rider]
    while setup.course.distance_m - you.distance_m > 3500:
        race.step(())
    race.ride([Saddle(rider % 8), Effort("attack")], 0)
    powers_w = []
    for _ in range(8):
        race.step(())
        powers_w.append(you.power_w)
    assert powers_w[0] > 1.25 * you.cp_w
    assert max(powers_w) < 1.02 * powers_w[0]


@pytest.mark.parametrize("power_w", [150, 340])
def test_he_rides_at_a_power_of_his_own_whatever_the_group_does(power_w):
    race, you = riding(Effort(power_w=power_w), ticks=0, course=even_road(80))
    for _ in range(30):
        race.step(())
        assert you.power_w == pytest.approx(power_w)
    assert race.effort.power_w == power_w


def test_he_keeps_to_a_chosen_rival_and_goes_with_his_attack():
    race, you = riding(Effort(), SPRINTER, 0)
    rival = race.riders[
        int(np.flatnonzero((race.riders["group"] == you.group) & (race.riders["team"] > 0))[0])
    ]
    race.ride([Effort(follow=int(rival.index))], 20)
    assert 0 < rival.distance_m - you.distance_m < 4
    rival.attack_until_s = race.time_s + 50
    race.ride((), 10)
    assert (rival.mode, you.mode) == (state.ATTACK, state.FOLLOW)
    assert 0 < rival.distance_m - you.distance_m < 6
