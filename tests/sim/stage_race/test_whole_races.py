import json
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from levels.courses import NAMED_COURSES
from levels.peloton import peloton
from sim.core.streams import Stream
from sim.lab import stages as lab
from sim.road.race import RoadRace
from sim.road.setup import AIMS, JERSEYS
from sim.segment.computer import computer_ride
from sim.segment.estimate import estimate_splits_s
from sim.stage_race import on_the_road
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.legs import Legs, hours_of_strain, next_morning
from sim.stage_race.race import StageRace, new_stage_race
from sim.stored import deep_copy
from tests.playing import derny
from tests.roads import even_road, racer

COURSES = {"flat": even_road(20), "climb": even_road(8, 0.07), "short": even_road(5)}
STAGES = (
    Stage("flat", "flat"),
    Stage("climb", "mountain"),
    Stage("short", "flat", True),
    Stage("flat", "flat"),
)
WEEK = Itinerary("Week", STAGES)


@cache
def _ridden(stages, itinerary):
    race = new_stage_race(itinerary, peloton()[:4], 1, player_team=1)
    for _ in range(stages):
        race.today(COURSES).delegate()
    return race


def ridden(stages, itinerary=WEEK):
    return deep_copy(_ridden(stages, itinerary))


def test_a_race_that_is_stored_after_each_stage_ends_as_one_that_never_was():
    race = ridden(0)
    while not race.is_over:
        race.today(COURSES).delegate()
        race = msgspec.json.decode(msgspec.json.encode(race), type=StageRace)
    assert msgspec.json.encode(race) == msgspec.json.encode(_ridden(4, WEEK))
    with pytest.raises(ValueError, match="over"):
        race.today(COURSES)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("times_s", {"99": 0}), ("out", {"0": "crashed"}), ("stages", [[]] * 5), ("stages", [[99]]),
        ("legs", {"0": {"fatigue": 7}}), ("aims", {"0": "glory"}), ("tallies", {"0": {"points": -1}}),
        ("leaders", [{"overall": 99}]), ("leaders", [{"pink": 0}]),
    ],
)  # fmt: skip
def test_a_stored_race_that_cannot_be_is_refused(field, value):
    stored = msgspec.json.decode(msgspec.json.encode(ridden(1)))
    stored["standings"][field] = value
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(msgspec.json.encode(stored), type=StageRace)


def test_a_stages_setup_and_result_alone_give_the_races_own_classifications():
    race = ridden(3)
    today = race.today(COURSES)
    setup = today.road_setup()

    def agree(shown):
        for jersey in JERSEYS:
            assert [
                (today.riders[at], value) for at, value in shown.ranking(jersey)
            ] == race.standings.ranking(jersey)

    agree(on_the_road.before(setup))
    worn = {each.jersey: rider for rider, each in today.racers.items() if each.jersey}
    assert (worn, len(worn)) == (race.standings.wearers(), 4)
    stage = RoadRace(setup)
    stage.ride()
    today.enter_road(stage.result())
    agree(on_the_road.after(setup, stage.result()))
    with pytest.raises(ValueError, match="already"):
        today.enter_road(stage.result())


def test_the_players_time_takes_the_place_of_the_computers_and_stopping_ends_his_race():
    race = ridden(2)
    today, before_s = race.today(COURSES), dict(race.standings.times_s)
    clocks_s = today.time_trial()
    assert list(clocks_s) == list(before_s)[::-1]
    you, stopped, other = today.riders[:3]
    today.enter_time_trial({you: 300.75, stopped: None})
    assert race.standings.times_s[you] == before_s[you] + 300
    assert race.standings.times_s[other] == before_s[other] + int(clocks_s[other][-1])
    assert (race.standings.stages[-1][0], race.standings.out[stopped]) == (you, "abandoned")


@pytest.mark.parametrize("level", ["time-trial-3", "hilly-time-trial-2"])
def test_the_estimate_is_within_a_percent_of_the_segments_pilot_and_a_ride_like_that_beats_delegating(level):
    trial = Itinerary("Trial", (Stage(level, "flat", True),) * 2)
    today = new_stage_race(trial, peloton(), 3).today(NAMED_COURSES)
    rider = next(rider for rider, each in today.racers.items() if each.aim == "overall")
    setup = today.segment_setup(rider)
    ride = computer_ride(setup)
    (splits_s,) = estimate_splits_s(setup.road, setup.conditions.weather, [setup.physique])
    assert 1.01 < today.time_trial()[rider][-1] / ride.time_s < 1.04
    assert splits_s[-1] == pytest.approx(ride.time_s, rel=0.01)


def test_on_an_even_road_the_estimates_splits_are_the_pilots():
    setup = ridden(2).today(COURSES).segment_setup(0)
    (splits_s,) = estimate_splits_s(setup.road, setup.conditions.weather, [setup.physique])
    times_s = computer_ride(setup).times_s
    assert splits_s == pytest.approx([times_s[(len(times_s) - 1) * n // 5] for n in range(1, 6)], abs=6)


def fatigue(rider, work_j=4e6, rest_after=None):
    legs = Legs()
    for day in range(15):
        legs = next_morning(
            legs,
            rider,
            hours_of_strain(rider, "mountain", work_j, 18_000),
            0,
            day == rest_after,
            Stream(1, "night"),
        )
    return legs.fatigue


def test_fatigue_grows_with_work_and_falls_with_strength_recovery_endurance_and_rest():
    usual = fatigue(racer())
    assert 0.02 < usual < 0.08
    assert fatigue(racer(), 5e6) > usual > fatigue(racer(), rest_after=13)
    for better in ("recovery", "endurance", "mountain"):
        assert fatigue(racer(**{better: 90})) < usual


def test_a_fall_costs_power_for_some_days():
    fallen = next_morning(Legs(), racer(), 0, 1, False, Stream(1, "night"))
    assert 1 > next_morning(fallen, racer(), 0, 0, False, Stream(1, "night")).share > fallen.share


def test_the_more_tired_fade_against_the_field_and_a_rest_day_freshens_everyone():
    rested = replace(WEEK, stages=(replace(STAGES[0], rest_after=True), *STAGES[1:]))
    race = ridden(1)
    legs, racers = race.standings.legs, race.today(COURSES).racers
    by_form = sorted(racers, key=lambda rider: (racers[rider].form, rider))
    assert legs[by_form[0]].share < legs[by_form[-1]].share
    assert racers[by_form[0]].form < 1 < racers[by_form[-1]].form
    assert all(each.fatigue < legs[rider].fatigue for rider, each in ridden(1, rested).standings.legs.items())


@pytest.mark.parametrize("aim", ["points", "stage"])
def test_a_very_ill_rider_goes_home_unless_he_has_a_jersey_or_the_player_backs_him(aim):
    race = ridden(2)
    race.standings.times_s[next(iter(race.standings.times_s))] -= 600
    leader, *_, chosen, other = race.standings.times_s
    race.chosen_aims[chosen] = aim
    race.standings.legs |= dict.fromkeys((leader, chosen, other), Legs(illness=0.3))
    race.today(COURSES).delegate()
    assert {rider: why for rider, why in race.standings.out.items() if why == "ill"} == {other: "ill"}
    assert other not in race.today(COURSES).riders


def plan_when_backing(race, rider, aim):
    """His team's plan for the next stage, and his role in it."""
    race.chosen_aims = {rider: aim}
    today = race.today(COURSES)
    setup = today.road_setup()
    plan = setup.teams[setup.player_team].plan
    return plan, plan.roles[today.riders.index(rider) - setup.own[0]]


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize("first", STAGES[:2])
def test_whoever_the_player_backs_has_a_race_of_his_own(first, aim):
    for rider in range(32):
        race = new_stage_race(Itinerary("Two", (first, first)), peloton()[:4], 1, player_team=rider // 8)
        plan, role = plan_when_backing(race, rider, aim)
        assert role in ("leader", "alternate", "free")
        assert role == "leader" or (aim, plan.doctrine) != ("points", "sprint")


def test_a_rider_whom_the_player_backs_still_helps_a_team_mate_who_leads_the_race():
    race = ridden(1)
    leader = next(iter(race.standings.times_s))
    race.player_team = leader // 8
    mates = [rider for rider in race.standings.times_s if rider // 8 == leader // 8 and rider != leader]
    assert "free" not in {plan_when_backing(race, rider, "stage")[1] for rider in mates}


def test_the_labs_result_is_the_final_classification_and_its_measures_are_of_that():
    result = lab.ride(lab.StagesSetup("week", WEEK, COURSES, peloton()[:4], 1))
    times_s = _ridden(4, WEEK).standings.times_s
    assert {each.number - 1: each.time_s for each in result.riders if each.time_s} == times_s
    first_s, second_s, *_, last_s = times_s.values()
    speed, second, _, _, last, *_ = (measure.value for measure in lab.measure([result]))
    expected = (53 / (first_s / 3600), (second_s - first_s) / 60, (last_s - first_s) / 3600)
    assert (speed, second, last) == pytest.approx(expected)


def test_the_lab_writes_a_line_for_each_race_and_judges_only_three_weeks(tmp_path):
    (tmp_path / "two.toml").write_text('name = "Two"\nstages = ["salt-marshes", "time-trial-3"]', "utf-8")
    ran = derny(
        "lab", "stages", "--level", tmp_path / "two.toml", "--races", 1, "--results", tmp_path / "out"
    )
    (line,) = map(json.loads, (tmp_path / "out").read_text("utf-8").splitlines())
    assert (line["mode"], len(line["riders"]), "three-week" in ran.stderr) == ("stages", 176, True)
    assert line["riders"][0]["time_s"] > 3 * 3600
