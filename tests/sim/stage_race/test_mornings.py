"""What riders race for, and how their teams plan it."""

import pytest
from msgspec.structs import replace

from levels.courses import courses
from sim.road.odds import Odds
from sim.road.reading import read_course
from sim.road.setup import Tally
from sim.stage_race.aims import choose_aims, efforts_in_a_trial
from sim.stage_race.itinerary import Stage
from sim.stage_race.plans import stage_plan
from tests.roads import racer

FLAT, MOUNTAIN = Stage("salt-marshes", "flat"), Stage("lone-giant", "mountain")
LEFT = [FLAT, MOUNTAIN] * 4
CLIMBER, SPRINTER, HELPER = racer(mountain=88), racer(mountain=25, sprint=90), racer(45, mountain=35)
RIVALS = [
    [
        replace(racer(mountain=86 - n), behind_s=10.0 * n),
        replace(racer(mountain=25, sprint=85 - n), behind_s=900.0),
        replace(HELPER, behind_s=900.0),
    ]
    for n in range(21)
]


def team(climber_s=30.0, climber=CLIMBER, sprinter=SPRINTER):
    others = [sprinter, *[HELPER] * 4]
    return [replace(climber, behind_s=climber_s), *(replace(each, behind_s=900.0) for each in others)]


def aims(own, left=LEFT, rivals=RIVALS, chosen=None, captains=()):
    return choose_aims([own, *rivals], left, chosen or {}, captains)[:3]


def plan(own, stage, hard_tomorrow=False):
    own = [replace(each, aim=aim) for each, aim in zip(own, [*aims(own), *["stage"] * 3], strict=True)]
    field = [*own, *(each for rival in RIVALS for each in rival)]
    return stage_plan(own, Odds(field, read_course(courses()[stage.level])), hard_tomorrow)


def test_a_contender_who_has_lost_too_much_turns_to_the_mountains_and_then_to_stages():
    assert aims(team()) == ["overall", "points", "stage"]
    assert aims(team(2400.0))[0] == "mountains"
    king = [replace(CLIMBER, behind_s=3000.0, tally=Tally(mountain_points=90))]
    assert aims(team(2400.0), [FLAT, MOUNTAIN], [*RIVALS, king])[0] == "stage"


def test_a_deficit_is_worth_fighting_only_while_there_is_road_to_make_it_up():
    assert [aims(team(300.0), left)[0] == "overall" for left in (LEFT, [FLAT])] == [True, False]


def test_a_sprinter_gives_up_points_that_he_cannot_win():
    leader = [replace(SPRINTER, behind_s=900.0, tally=Tally(points=300))]
    assert aims(team(), [FLAT], [*RIVALS, leader])[1] == "stage"


def test_the_races_leader_defends_it_however_weak_but_a_sprinter_goes_on_hunting_points():
    rivals = [[replace(each, behind_s=each.behind_s + 1) for each in rival] for rival in RIVALS]
    leaders = [replace(each, behind_s=0.0) for each in (HELPER, SPRINTER)]
    assert [aims([each], rivals=rivals)[0] for each in leaders] == ["overall", "points"]


def test_a_staff_reads_its_dossiers_and_its_rivals_reputations_and_never_the_truth():
    def disguised(each):
        return replace(
            each, attributes=racer(3).attributes, dossier=each.attributes, reputation=each.attributes
        )

    teams = [team(), *RIVALS]
    assert choose_aims([list(map(disguised, each)) for each in teams], LEFT, {}) == choose_aims(
        teams, LEFT, {}
    )
    assert aims(team(climber=replace(CLIMBER, dossier=HELPER.attributes)))[0] == "stage"


def test_the_players_aims_stand_and_a_captain_leads_while_he_is_in_contention():
    assert aims(team(), chosen={0: "mountains", 2: "overall"}) == ["mountains", "points", "overall"]
    pair = [replace(racer(mountain=mountain), behind_s=70.0) for mountain in (80, 79, 40)]
    assert [aims(pair, captains=[each]).index("overall") for each in range(3)] == [0, 1, 0]


def test_the_sprinter_is_led_out_on_the_flat_and_the_overall_man_leads_in_the_mountains():
    flat, mountain = plan(team(), FLAT), plan(team(), MOUNTAIN)
    assert (flat.doctrine, flat.roles[:2], "lead-out" in flat.roles) == (
        "sprint",
        ("alternate", "leader"),
        True,
    )
    assert (mountain.doctrine, mountain.roles[:2]) == ("finale", ("leader", "free"))


def test_a_contenders_team_chases_a_stage_only_if_he_needs_time_and_tomorrow_is_easy():
    plans = [
        plan(team(behind_s), MOUNTAIN, hard) for behind_s, hard in ((30.0, False), (30.0, True), (0.0, False))
    ]
    assert [each.doctrine for each in plans] == ["finale", "offensive", "offensive"]
    assert all(each.roles[0] == "leader" and each.zones for each in plans)


def test_a_hunter_of_summits_seeks_the_break_and_the_jerseys_team_keeps_everyone_at_home():
    assert plan(team(2400.0), MOUNTAIN).roles[0] == "free"
    assert set(plan(team(0.0), MOUNTAIN).roles) == {"leader", "domestique"}


@pytest.mark.parametrize(
    ("aim", "flat", "effort"), [("overall", 30, 1), ("stage", 90, 1), ("points", 30, 0.9)]
)
def test_only_those_with_something_to_gain_ride_a_time_trial_flat_out(aim, flat, effort):
    field = [replace(racer(flat=flat), aim=aim), *[racer()] * 30]
    assert efforts_in_a_trial(field, replace(FLAT, time_trial=True))[0] == effort
