import pytest
from msgspec.structs import replace

from sim.road.setup import Attributes, Tally
from sim.stage_race.goal import Stake, stake_of
from sim.stage_race.grading import grade_of
from tests.stages import result_of, stage

SUMMIT = "pic-des-aigles"


def contender(behind_s, level=80, **more):
    attributes = replace(Attributes(*[level] * 15), sprint=10, positioning=10)
    return {"behind_s": behind_s, "aim": "overall", "attributes": attributes, "hype": 0} | more


LEADING = {0: contender(0.0, jersey="overall"), 8: contender(20.0), 16: contender(50.0)}


@pytest.mark.parametrize(
    ("late_s", "grade"), [({8: 15, 16: 15}, "A"), ({}, "B"), ({0: 19}, "B"), ({0: 21}, "C"), ({0: 60}, "D")]
)
def test_the_leader_is_graded_on_his_lead_and_not_on_his_place_in_the_stage(late_s, grade):
    setup = stage(riders=LEADING)
    assert stake_of(setup) == Stake(0, "keep", "overall", rivals=(8, 16))
    assert grade_of(setup, result_of(setup, late_s)) == grade


@pytest.mark.parametrize("seat", ["saddle", "car"])
def test_winning_the_race_overall_is_an_a_even_from_last_place_in_its_last_stage(seat):
    setup = stage(riders=LEADING, number=5, seat=seat)
    result = result_of(setup, {0: 15})
    assert (result.riders[-1].number, grade_of(setup, result)) == (1, "A")


def test_a_rivals_bonus_can_take_the_jersey_and_crashing_out_is_a_d():
    setup = stage(riders=LEADING | {8: contender(6.0)})
    assert grade_of(setup, result_of(setup, first=(8, 40, 41))) == "C"
    assert grade_of(setup, result_of(setup, out=[0])) == "D"


def test_a_jersey_that_stays_in_the_team_is_kept():
    setup = stage(riders=LEADING | {1: contender(5.0)})
    assert grade_of(setup, result_of(setup, {0: 100})) == "B"


def test_a_contender_races_his_neighbours_and_is_asked_for_time_only_where_he_is_the_stronger():
    def stake(level, his):
        field = {0: contender(60.0, his), 8: contender(0.0, 90), 16: contender(48.0, 90), 24: contender(70.0)}
        return stake_of(stage(level, riders=field))

    assert stake("salt-marshes", 99) == Stake(0, "limit", "overall", 0, (16, 24))
    assert stake(SUMMIT, 99) == Stake(0, "gain", "overall", 13, (16,))
    assert stake(SUMMIT, 80) == Stake(0, "limit", "overall", 60, (16, 24))


def test_the_goal_goes_by_his_dossier_and_not_by_his_true_ratings():
    field = {0: contender(60.0, 99, dossier=Attributes(*[80] * 15)), 8: contender(0.0, 90)}
    assert stake_of(stage(SUMMIT, riders=field)).kind == "limit"


@pytest.mark.parametrize(
    ("late_s", "grade"), [({8: 10, 16: 12}, "A"), ({8: 40}, "B"), ({0: 5, 8: 60}, "C"), ({0: 31}, "D")]
)
def test_losing_no_time_is_measured_against_the_rival_who_did_best(late_s, grade):
    setup = stage(riders={0: contender(200.0), 8: contender(190.0), 16: contender(210.0), 24: contender(0.0)})
    assert grade_of(setup, result_of(setup, late_s)) == grade


@pytest.mark.parametrize(("late_s", "grade"), [({8: 30}, "A"), ({}, "B"), ({0: 30}, "C")])
def test_on_the_last_day_his_final_place_counts(late_s, grade):
    field = {0: contender(200.0), 8: contender(190.0), 16: contender(210.0), 24: contender(0.0)}
    setup = stage(riders=field, number=5)
    assert (stake_of(setup).target, grade_of(setup, result_of(setup, late_s))) == (3, grade)


def test_a_sprinter_in_gold_is_not_asked_to_keep_it_over_the_mountains():
    sprinter = {0: contender(0.0, 5, jersey="overall"), 8: contender(20.0)}
    assert stake_of(stage(riders=sprinter)).kind == "keep"
    assert stake_of(stage(SUMMIT, riders=sprinter)) is None


def test_a_hunter_scores_at_the_summits_and_has_his_roles_goal_where_there_are_none():
    field = {0: {"aim": "mountains"}, 8: contender(0.0, tally=Tally(mountain_points=200))}
    setup = stage(SUMMIT, riders=field, role="free")
    assert stake_of(setup)[1:3] == ("score", "mountains")
    assert grade_of(setup, result_of(setup, over_the_lines=[0])) == "A"
    assert grade_of(setup, result_of(setup, over_the_lines=[9])) == "D"
    assert stake_of(stage(riders=field, role="free")) is None


def test_a_points_lead_is_defended_only_while_it_can_be_lost():
    def kind(points):
        field = {
            0: {"aim": "points", "tally": Tally(points=points)},
            8: contender(0.0, tally=Tally(points=50)),
        }
        return stake_of(stage(riders=field)).kind

    assert (kind(60), kind(200)) == ("keep", "score")


def test_a_helper_and_a_one_day_rider_have_nothing_at_stake():
    assert stake_of(stage(riders={0: contender(30.0), 8: contender(0.0)}, role="domestique")) is None
    assert stake_of(replace(stage(riders=LEADING), lines=())) is None


def test_riders_who_were_out_of_reach_at_a_takeover_are_not_held_against_him():
    gone = range(8, 48)
    late_s = dict.fromkeys(range(8), 300)
    leading, hoping = (
        stage(riders=LEADING),
        replace(stage(riders={0: {"attributes": Attributes(*[99] * 15)}}), lines=()),
    )
    result = result_of(leading, late_s | {0: 299})
    assert (grade_of(leading, result), grade_of(leading, result, gone)) == ("D", "C")
    assert grade_of(leading, result, gone[1:]) == "D"
    assert (grade_of(hoping, result), grade_of(hoping, result, gone)) == ("D", "A")


def test_the_best_climber_is_asked_to_move_up_on_a_last_day_in_the_mountains():
    field = {8 + ahead: contender(10.0 * ahead, 70) for ahead in range(15)} | {0: contender(160.0, 99)}
    assert [stake_of(stage(level, 5, field)).target for level in ("salt-marshes", SUMMIT)] == [16, 2]


def test_on_a_last_day_in_the_mountains_the_rivals_are_the_climbers_and_not_the_rouleurs_who_lead():
    rouleurs = {8 + place: contender(float(place), 30) for place in range(4)}
    climbers = {0: contender(50.0, 99), 16: contender(60.0, 98), 24: contender(60.0, 97)}
    stake = stake_of(stage(SUMMIT, 5, rouleurs | climbers))
    assert (stake.kind, stake.target, stake.rivals) == ("place", 2, (16, 24))
