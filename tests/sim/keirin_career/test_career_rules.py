from collections import Counter

import pytest
from msgspec.structs import replace

from sim.keirin_career import meetings, progress, steps, teams, training
from sim.keirin_career.offers import invitation, offers
from sim.keirin_career.ranks import move_ranks
from sim.keirin_career.state import YOU
from sim.lab.keirin_career import take_a_step
from sim.stored import deep_copy
from sim.track import oval
from tests.careers import CIRCUIT, finish, fresh, in_rank, ride_meeting


@pytest.mark.parametrize(
    ("heat", "repechage", "last_round"),
    [(1, 4, "final"), (2, 4, "final"), (3, 1, "final"), (3, 2, "repechage"), (4, 1, "heat")],
)
def test_two_go_through_and_the_third_must_win_the_repechage(heat, repechage, last_round):
    career = in_rank(1)
    assert ride_meeting(career, heat, repechage).round == last_round
    assert [len(race.riders) for race in career.current_meeting.races] == [6, 6, 6, 6, 4, 9]


@pytest.mark.parametrize(("place", "points"), [(1, 100), (2, 50), (9, 2)])
def test_a_final_is_worth_100_points_down_to_2(place, points):
    career = in_rank(1)
    ride_meeting(career, final=place)
    assert career.you.points == points
    assert {sum(career.racers[n].points for n in career.ranked(rank)) for rank in range(1, 6)} == {3 * 228}


@pytest.mark.parametrize(
    ("heat", "second", "last_round", "points"),
    [
        (1, 1, "final", 32),
        (2, 9, "final", 10),
        (3, 2, "repechage", 10),
        (4, 1, "consolation", 11),
        (6, 6, "consolation", 0),
    ],
)
def test_in_a3_everyone_rides_twice_and_both_races_score(heat, second, last_round, points):
    career = fresh()
    line = ride_meeting(career, heat, second, second, second)
    assert (line.round, line.points, career.you.points) == (last_round, points, points)
    rides = Counter(number for race in career.current_meeting.races for number in race.order)
    assert Counter(rides.values()) == {2: 23, 3: 1}
    ridden, drawn = (
        sum(career.racers[n].points for n in career.ranked(0) if (n in rides) == here)
        for here in (True, False)
    )
    assert drawn == pytest.approx(2 * ridden, rel=0.03)


def test_each_month_offers_three_cities_and_three_fields_of_your_rank():
    career = in_rank(2)
    choices = offers(career, CIRCUIT)
    rivals = [number for offer in choices for number in offer.rivals]
    assert len({offer.velodrome.city for offer in choices}) == 3
    assert (len(set(rivals)), {career.racers[number].rank for number in rivals}) == (69, {2})


def scored_year(rank, points):
    """A quarter of every rank earns promotion, and the rest score from 1 to 54."""
    career = in_rank(rank)
    for each in range(6):
        for place, number in enumerate(career.ranked(each)):
            career.racers[number].points = 190 if place >= 54 else place + 1
    career.you.points = points
    return career


@pytest.mark.parametrize(
    ("rank", "points", "next_rank"),
    [
        (1, 148, 1),
        (1, 149, 2),
        (1, 348, 2),
        (1, 349, 3),
        (4, 349, 5),
        (5, 900, 5),
        (3, 0, 2),
        (0, 0, 0),
        (0, 198, 1),
        (0, 199, 2),
    ],
)
def test_ranks_move_at_the_promised_points_and_keep_their_size(rank, points, next_rank):
    career = scored_year(rank, points)
    move_ranks(career)
    assert career.you.rank == next_rank
    assert Counter(racer.rank for racer in career.racers) == dict.fromkeys(range(6), 72)


def test_it_is_the_lowest_scorers_who_drop_and_by_one_rank():
    career = scored_year(0, 0)
    before = deep_copy(career)
    move_ranks(career)
    stayed = [
        (old, new) for old, new in zip(before.racers, career.racers, strict=True) if old.name == new.name
    ]
    assert 0 < len(career.racers) - len(stayed) < 60
    assert min(new.rank - old.rank for old, new in stayed) == -1
    assert sum(new.rank < old.rank for old, new in stayed) > 10
    for rank in range(1, 6):
        dropped = [old.points for old, new in stayed if old.rank == rank > new.rank]
        assert max(dropped, default=0) <= min(
            old.points for old, new in stayed if old.rank == rank == new.rank
        )


def test_points_count_for_the_rank_before_they_are_traded():
    career = scored_year(0, 149)
    career.month = 12
    steps.rest(career, CIRCUIT)
    assert (career.stage, career.you.rank, career.you.points) == ("trading", 1, 149)
    force, cadence, endurance = career.you.levels
    steps.trade(career, "cadence")
    assert (career.year, career.you.age, career.you.points, career.height_cm) == (2, 17, 0, 175)
    assert career.you.levels == (force, pytest.approx(cadence + 0.9 * 149 / 399), endurance)


@pytest.mark.parametrize(
    ("month", "points", "occasion"),
    [
        *((4, 19, None), (4, 20, "sprint"), (5, 999, None), (7, 49, None), (7, 50, "elimination")),
        *((10, 79, None), (10, 80, "keirin"), (12, 999, None)),
    ],
)
def test_private_invitations_need_their_points(month, points, occasion):
    career = fresh()
    career.month, career.you.points = month, points
    assert getattr(invitation(career, CIRCUIT), "occasion", None) == occasion


@pytest.mark.parametrize(("month", "yours", "invited"), [(4, True, True), (5, True, False), (5, False, True)])
def test_causing_a_crash_costs_six_months_of_invitations(month, yours, invited):
    career = fresh()
    career.month = month
    steps.enter(career, offers(career, CIRCUIT)[0])
    for _ in range(3):
        finish(career)
    rival = next(number for number in meetings.next_race(career.current_meeting).riders if number != YOU)
    finish(career, felled_by=YOU if yours else rival)
    career.month, career.you.points = 10, 80
    assert (invitation(career, CIRCUIT) is not None) == invited


@pytest.mark.parametrize(("better", "occasion"), [(8, "grand-prix"), (9, None)])
def test_the_nine_best_of_ss_ride_the_grand_prix(better, occasion):
    career = in_rank(5)
    career.month, career.you.points = 12, 200
    for number in career.ranked(5)[1 : better + 1]:
        career.racers[number].points = 201
    assert getattr(invitation(career, CIRCUIT), "occasion", None) == occasion


@pytest.mark.parametrize("place", [1, 2, None])
def test_only_the_grand_prix_winner_is_called_to_the_summit(place):
    career = in_rank(5)
    career.month, career.you.points = 12, 900
    steps.rest(career, CIRCUIT)
    if place:
        steps.accept(career)
        ride_meeting(career, final=place)
    steps.go_on(career, CIRCUIT)
    assert career.stage == ("invited" if place == 1 else "trading")
    if place == 1:
        assert oval.density_kg_m3(meetings.venue(career, CIRCUIT)) == pytest.approx(0.82, abs=0.02)
        steps.accept(career)
        ride_meeting(career, final=5)
        steps.go_on(career, CIRCUIT)
    assert (career.years[-1].champion == career.you.name) == (place == 1)


@pytest.mark.parametrize(("goal", "heat", "final", "met"), [
    ("heat-5", 5, 1, True), ("heat-5", 6, 1, False), ("heat-3", 3, 9, True), ("heat-3", 4, 1, False),
    ("final", 2, 9, True), ("final", 4, 1, False), ("podium", 1, 3, True), ("podium", 1, 4, False),
])  # fmt: skip
def test_goals_are_met_at_their_edge(goal, heat, final, met):
    career = fresh()
    steps.enter(career, offers(career, CIRCUIT)[0])
    career.current_meeting.goal = goal
    assert ride_meeting(career, heat, final=final).goal_met == met


def test_a_year_of_last_places_still_pays_and_a_year_of_rest_costs():
    racing, idle = fresh(), fresh()
    for _ in range(12):
        ride_meeting(racing, heat=6)
        steps.go_on(racing, CIRCUIT)
        steps.rest(idle, CIRCUIT)
    assert idle.you.rating < fresh().you.rating < racing.you.rating
    assert sum(racer.record.losses for racer in racing.racers) >= 50


def test_gains_shrink_with_age_and_muscle_brings_weight_and_drag():
    career = fresh()
    young, old = replace(career.you), replace(career.you, age=35)
    for racer in (young, old):
        progress.train(career, racer, 1.0, (3, 0, 0))
    assert young.levels[0] > old.levels[0] > career.you.levels[0]
    before, after = progress.athlete(career.you), progress.athlete(young)
    assert (before.mass_kg, after.mass_kg > 68, after.drag_area_m2 > before.drag_area_m2) == (68, True, True)


def test_records_fall_only_to_faster_times():
    career = fresh()
    steps.enter(career, offers(career, CIRCUIT)[0])
    key, rival = training.record_key(career.current_meeting.level, "kilo"), training.favourite(career)
    training.enter_time(career, "kilo", rival, 70.0)
    for time_s in (72.0, 70.0, 75.0):
        training.enter_time(career, "kilo", YOU, time_s)
    assert (career.personal_bests_s[key], career.circuit_records[key].name) == (
        70.0,
        career.racers[rival].name,
    )
    training.enter_time(career, "kilo", YOU, 69.999)
    assert career.circuit_records[key].name == career.you.name


def test_teams_take_riders_by_rank_and_a_founder_fills_his_own():
    career = fresh()
    with pytest.raises(teams.TeamRefusedError, match="rank-too-low"):
        teams.ask_to_join(career, "Orsa Tyres")
    teams.ask_to_join(career, "Velomar")
    teams.found(career, "疾風")
    with pytest.raises(teams.TeamRefusedError, match="outranks-you"):
        teams.take_on(career, next(n for n in career.ranked(1) if not career.racers[n].team))
    *seven, eighth = [number for number in career.ranked(0) if not career.racers[number].team][:8]
    for number in seven:
        teams.take_on(career, number)
        career.racers[number].points = 10
    with pytest.raises(teams.TeamRefusedError, match="team-full"):
        teams.take_on(career, eighth)
    assert teams.standings(career)[0][:2] == ("疾風", 50)
    teams.leave(career)
    assert not any(racer.team == "疾風" for racer in career.racers)


def test_a_career_ends_after_25_years():
    career = fresh()
    career.you.age, career.stage = 40, "trading"
    take_a_step(career, CIRCUIT)
    assert career.stage == "retired"
