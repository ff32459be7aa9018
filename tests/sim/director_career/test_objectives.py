"""Who leads, and what becomes of an objective."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from sim.director_career import commands as c
from sim.director_career import days, events, injuries, staff, world
from sim.director_career.dossier import estimate
from sim.director_career.planner.objectives import outlooks
from sim.director_career.winter import Winter
from sim.road.odds import rating
from tests.seasons import decide, pack, race, small_world, whole_world

FINISHES = {"flat": "sprint", "hilly": "hills"}


@cache
def planned_worlds():
    """Four first seasons, and the last of them three winters later."""
    worlds = [world.new_career(*pack(), seed, 0) for seed in range(1, 5)]
    later = worlds[-1]
    for _ in range(3):
        later = Winter(later).next_season()
    return [*worlds, later]


def every_draft():
    return [(career, staff.draft_of(career, team)) for career in planned_worlds() for team in career.teams]


def believed(career, rider):
    return estimate(career.seed, career.riders[rider]).attributes


def states(career):
    found = outlooks(staff.draft_of(career, career.yours))
    return {(each.objective.rider, each.objective.race): each.state for each in found}


def most_led(programme):
    return max(Counter(each.rider for each in programme.objectives if each.duty == "leader").values())


def test_every_teams_first_grand_tour_goes_to_one_of_its_best_climbers():
    checked = 0
    for career, draft in every_draft():
        climbing = {rider: believed(career, rider).mountain for rider in draft.roles}
        tours = [number for number in draft.entries if career.races[number].is_grand_tour]
        leaders = [leader for number in tours if (leader := draft.leader(number)) is not None]
        assert bool(leaders) == bool(tours)
        if leaders:
            assert max(climbing[leader] for leader in leaders) >= max(climbing.values()) - 10
            checked += 1
    assert checked > 60


def test_nobody_leads_any_race_beside_a_starter_who_is_far_better_where_it_is_decided():
    for career, draft in every_draft():
        for number, entry in draft.entries.items():
            terrains, leader = career.races[number].terrains, draft.leader(number)
            if leader is not None and (len(terrains) == 1 or terrains.count("mountain") > 1):
                finish = FINISHES.get(terrains[0], terrains[0]) if len(terrains) == 1 else "mountain"
                ratings = {rider: rating(believed(career, rider), finish) for rider in entry.places}
                assert ratings[leader] >= max(ratings.values()) - (6 if len(terrains) == 1 else 15)


def test_a_climber_leads_a_grand_tour_over_an_all_rounder_unless_the_player_says_otherwise():
    terrains = ("flat",) * 9 + ("hilly",) * 4 + ("mountain",) * 7 + ("cobbles",)
    career = small_world([replace(race("Tour", 150, stages=21), terrains=terrains)])
    even = type(career.riders[0].paper)(*[50] * 15)
    for number in career.yours.riders:
        career.riders[number].paper = even
    career.riders[1].paper = replace(even, mountain=67, hills=95, punch=92, sprint=75, cobbles=70)
    career.riders[2].paper = replace(even, mountain=97, hills=70, sprint=25, cobbles=25)
    world.open_season(career)
    assert staff.draft_of(career, career.yours).leader(0) == 2
    decide(career, c.SetTier(2, "domestique"), c.SetTier(1, "grand-tour-leader"))
    assert staff.draft_of(career, career.yours).leader(0) == 1


def test_the_staff_gives_a_leader_two_objectives_at_most():
    assert max(most_led(draft.programme) for _, draft in every_draft()) == 2


def test_a_third_key_race_as_leader_is_named_as_a_compromise():
    career, many = small_world(), events.Compromise("many objectives", 3)
    assert many not in decide(career, c.KeyRace(3, 0, "leader"), c.KeyRace(3, 4, "leader")).effects
    assert many in decide(career, c.KeyRace(3, 7, "leader")).effects


def test_in_every_team_an_injured_leaders_objectives_pass_on_and_his_heirs_are_prepared():
    career, heirs = whole_world(), []
    for index, team in enumerate(career.teams):
        career.team = index
        leader = next(each.rider for each in team.programme.objectives if each.duty == "leader")
        his = [
            each.race for each in team.programme.objectives if (each.rider, each.duty) == (leader, "leader")
        ]
        injuries.injure(career, leader, 360, "severe")
        draft, now = staff.draft_of(career, team), states(career)
        for number in his:
            heir = draft.leader(number)
            heirs.append(heir)
            assert now[leader, number] == "abandoned"
            if heir is None:  # the best starter has two objectives already, or one too near this race
                best = next(rider for rider in draft.claims(number) if rider in draft.entries[number].places)
                assert any(each.rider == best for each in team.programme.objectives)
            else:
                assert now[heir, number] == "held"
            assert events.ObjectiveAbandoned(leader, number, heir) in [entry for _, entry in career.journal]
        assert most_led(team.programme) <= 2
        assert not any(draft.vacancies(number) for number in draft.entries)
    assert heirs.count(None) < len(heirs) / 10


@pytest.mark.parametrize("way", ["staff", "key-races", "own"])
def test_a_key_race_passes_on_unless_the_player_plans_everything_and_stays_passed_on(way):
    career = small_world()
    decide(career, c.KeyRace(5, 4, "leader"))
    decide(career, c.SetPlanningMode(way))
    injuries.injure(career, 5, 80, "severe")
    decide(career, c.SetPriority(7, "C"))  # the staff plans again
    assert states(career)[5, 4] == "abandoned"
    assert (staff.draft_of(career, career.yours).leader(4) is None) == (way == "own")


def test_an_objective_is_compromised_by_a_race_in_its_preparation_and_is_remembered_so():
    career = small_world([race("Week", 62, stages=7), race("Classic", 70), race("Closer", 110)])
    decide(career, c.KeyRace(5, 1, "leader"), c.KeyRace(5, 2, "leader"))
    assert (states(career)[5, 1], states(career)[5, 2]) == ("held", "held")
    decide(career, c.Impose(5, 0))
    assert (states(career)[5, 1], states(career)[5, 2]) == ("compromised", "held")
    while career.day < 72:
        days.pass_day(career, lambda career, race: None)
    assert states(career)[5, 1] == "compromised"
