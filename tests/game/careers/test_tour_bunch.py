"""The criterium's and the road race's part in the Tour: measures, persons, and what the stories claim."""

from functools import cache

import numpy as np
import pytest

from game.careers.tour.judging import Contest
from game.careers.tour.proofs import read_proofs
from levels.files import BadInputError
from levels.tour import FOLDER, read_event
from sim.core.streams import Stream
from sim.criterium.view import field_in as criterium_field
from sim.lab.game_plan import Move, mistimed, rethought, verb_at
from sim.rivals.manners import criterium_manner, road_manner
from sim.road.orders import Order
from sim.road.view import field_in


@cache
def contest(name):
    return Contest(read_event(FOLDER / "events" / f"{name}.toml", ""))


def heat_of(name):
    return contest(name).heats[0]


@cache
def proof_of(name, star=3):
    return heat_of(name).ride(lambda attempt: read_proofs(contest(name))[star][0])


def lazily(name):
    return heat_of(name).ride(heat_of(name).discipline.ways["hands-off"])


def attacks_by(attempt, rider):
    return [event for event in attempt.events if (event.kind, event.rider) == ("attack", rider)]


def test_the_criteriums_rival_attacks_on_the_first_lap_and_wins_alone_if_left():
    attempt = lazily("king-of-the-castle")
    winner, rival = attempt.result.riders[0], attempt.heat.event.plan.rival
    assert (winner.name, winner.breakaway) == (rival.name, True)
    assert rival.manner == criterium_manner(attempt.setup.entrants[winner.number - 1]) == "attacker"
    assert attacks_by(attempt, winner.number - 1)[0].time_s < 20
    assert not attempt.value("beat_rival")


def test_the_roads_rival_attacks_in_the_winning_ride():
    attempt, rival = proof_of("the-last-headland"), contest("the-last-headland").plan.rival
    index = [racer.name for racer in attempt.setup.racers].index(rival.name)
    assert rival.manner == road_manner(attempt.setup.racers[index]) == "attacker"
    assert attacks_by(attempt, index)
    assert attempt.value("beat_rival")
    assert attempt.result.of(index).place > attempt.result.player.place


def test_the_jersey_goes_by_eight_seconds_plus_the_days_gap_and_bonuses():
    attempt = proof_of("eight-seconds")
    racers = {racer.name: racer for racer in attempt.setup.racers}
    assert racers["Torben Sjorud"].jersey == "overall"
    assert racers["Sven Jararuz"].behind_s == pytest.approx(8, abs=0.01)
    you, rival = attempt.result.riders[:2]
    assert you.player
    assert rival.name == "Sven Jararuz"
    assert attempt.value("overall_lead_s") == 8 + (10 - 6) + int(rival.time_s) - int(you.time_s)
    first, second = attempt.order[:2]
    assert first.player
    assert second.time_s - first.time_s == attempt.value("overall_lead_s")


def test_the_break_is_bridged_to_alone_and_not_by_the_bunch():
    before = np.sort(field_in(heat_of("bridge-to-the-break").begin().view).distance_m)[::-1]
    assert before[0] - before[4] < 30
    assert before[4] - before[5] > 100
    attempt = proof_of("bridge-to-the-break")
    at_m = field_in(attempt.view).distance_m
    assert np.count_nonzero(np.abs(at_m - at_m[attempt.race.player]) < 100) == 6
    assert attempt.value("in_break")
    assert attempt.value("group_size") == 6
    assert attempt.value("road_place") <= 6


def test_the_catch_is_measured_where_the_race_announces_it():
    attempt = proof_of("call-the-chase")
    (caught,) = (event for event in attempt.events if event.kind == "caught")
    assert attempt.race.time_s - caught.time_s <= 5
    front_m = field_in(attempt.view).distance_m.max()
    assert attempt.value("caught_to_go_m") == pytest.approx(
        attempt.setup.course.distance_m - front_m, abs=150
    )
    assert sum(isinstance(each, Order) for _, held in attempt.holds for each in held) == attempt.value(
        "orders"
    )


def test_the_break_stays_away_without_an_order():
    attempt = lazily("call-the-chase")
    assert attempt.failure
    assert not attempt.value("caught")
    assert attempt.value("behind_s") > 10


def test_a_rider_who_leads_through_a_hairpin_is_off_a_wheel():
    attempt, led_s = heat_of("the-wet-hairpin").begin(), 0.0
    person = attempt.heat.discipline.riding_to([Move(9999, "sprint")])
    for steps, commands in person(attempt):
        attempt.hold(steps, commands)
        field = criterium_field(attempt.view)
        alone = field.distance_m[0] > field.distance_m[1:].max()
        led_s += attempt.race.step_s * (alone and abs(field.across_mps2[0]) > 3)
        if attempt.over:
            break
    assert led_s > 2
    assert attempt.value("off_a_wheel_s") > led_s / 2


@pytest.mark.parametrize("name", ["move-up", "the-front-echelon"])
def test_a_person_changes_the_race_only_by_commands(name):
    heat = heat_of(name)
    ridden = heat.ride(heat.discipline.person(heat, 0))
    assert heat.ride(lambda attempt: ridden.holds).race.fingerprint() == ridden.race.fingerprint()


def test_a_plan_is_mistimed_by_little_and_rethought_within_the_event():
    plan = [Move(3000, "sit"), Move(1000, "attack"), Move(200, "sprint")]
    assert [verb_at(plan, to_go_m, "none") for to_go_m in (3001, 1500, 999, 0)] == [
        *("none", "sit", "attack", "sprint")
    ]
    for seed in range(50):
        start, attack, sprint = mistimed(plan, Stream(seed, "test"), 3000)
        assert start == plan[0]
        assert 640 <= attack.to_go_m <= 1360
        assert 128 <= sprint.to_go_m <= 272
        moves = rethought(plan, Stream(seed, "test"), 3000, 2000, ["pull"])
        assert all(2000 <= move.to_go_m <= 3000 for move in moves if move.verb == "pull")


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("eight-seconds", '"Daan Elbink"', '"Daan Elbinck"', "no rider of the peloton"),
        ("eight-seconds", '{ name = "Sven Jararuz"', '{ name = "Eirik Myrstrom"', "in your own team"),
        ("eight-seconds", 'ride = "sit"', 'ride = "staff"', "must take the saddle"),
        ("call-the-chase", 'ride = "staff"', 'ride = "bars"', "from the car"),
        ("call-the-chase", '36000, "chase"', '36000, "sprint"', "a move"),
        ("king-of-the-castle", "rival_number = 6", "rival_number = 16", "rival_number"),
    ],
)
def test_a_faulty_setup_is_declined_with_its_cause(tmp_path, name, old, new, cause):
    text = (FOLDER / "events" / f"{name}.toml").read_text("utf-8")
    assert old in text
    (path := tmp_path / "mine.toml").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(BadInputError, match=cause):
        Contest(read_event(path)).heats  # noqa: B018
