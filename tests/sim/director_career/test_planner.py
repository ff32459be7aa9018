from statistics import fmean

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from levels.courses import NAMED_COURSES
from sim.director_career import commands as c
from sim.director_career import days, events, injuries, racing, staff, world
from sim.director_career.planner import outline, revision
from sim.director_career.previews import preview
from sim.director_career.programme import Role
from sim.director_career.winter import Winter
from sim.road.race import RoadRace
from sim.stored import deep_copy
from tests.seasons import advance, decide, race, small_world, whole_world


def places(career):
    return [
        {race: {*entry.places} for race, entry in team.programme.entries.items()} for team in career.teams
    ]


def test_371_days_among_18_riders_give_20_22_with_one_23_and_18():
    tiers = ["leader"] * 3 + ["lieutenant"] * 4 + ["domestique"] * 6 + ["young"] * 5
    assert (
        outline.share_out(371, [Role(tier) for tier in tiers], "top") == [20] * 3 + [23] + [22] * 9 + [18] * 5
    )


def test_upkeep_takes_15_percent_off_a_weight():
    assert outline.share_out(185, [Role("domestique"), Role("domestique", intention="upkeep")], "pro") == [
        100,
        85,
    ]


def test_the_built_in_world_is_planned_within_its_rules():
    career = whole_world()
    assert (len(career.teams), len(career.races) >= 50, sum(race.days for race in career.races) >= 130) == (
        36,
        True,
        True,
    )
    for team in career.teams:
        entries, draft = team.programme.entries, staff.draft_of(career, team)
        days_of = {
            each: [career.races[r].days for r, e in entries.items() if e.priority == each] for each in "ABC"
        }
        total = sum(map(sum, days_of.values()))
        assert 1 <= len(days_of["A"]) <= 3
        assert len(days_of["A"]) == 1 or sum(days_of["A"]) <= total / 4
        assert not any(career.races[r].major and entry.priority == "C" for r, entry in entries.items())
        assert sum(role.target for role in draft.roles.values()) == 7 * total == sum(draft.days.values())
        assert min(draft.days[rider] for rider in team.riders if career.riders[rider].age < 24) >= 10
        assert {each.kind for each in revision.compromises(draft)} <= {"over target"}
        for aim in (each for each in team.programme.objectives if entries[each.race].priority == "A"):
            first = career.races[aim.race].first
            assert not any(first - 18 <= career.races[r].last < first for r in draft.races_of(aim.rider))


def test_a_revision_with_no_problem_moves_nobody():
    career = whole_world()
    before = places(career)
    for team in career.teams:
        staff.revise(career, team)
    assert (places(career), career.inbox[-1].report.changes) == (before, [])


def test_the_planner_never_reads_true_ratings():
    career, swapped = small_world(), small_world()
    for rider, other in zip(swapped.riders, reversed(career.riders), strict=True):
        rider.true = other.true
    world.open_season(swapped)
    world.open_season(career)
    assert places(swapped) == places(career)


def test_a_month_is_the_same_day_by_day_in_one_jump_and_with_its_stages_ridden_by_hand():
    jumped, stepped = small_world(), small_world()
    advance(jumped, 62)
    while stepped.day < 62:
        for due in reversed(racing.stages_due(stepped)):
            days.delegate(NAMED_COURSES)(stepped, due)
        stepped = deep_copy(stepped)
        advance(stepped, stepped.day + 1)
    assert encode(stepped) == encode(jumped)
    assert len(jumped.classifications) == 4


def test_projected_form_is_what_happens_and_a_window_reaches_the_band():
    career = small_world()
    decide(career, c.KeyRace(5, 4, "leader"))
    projected = revision.peak_forms(staff.draft_of(career, career.yours))[5, 4]
    advance(career, 71)
    (aim,) = (each for each in career.yours.programme.objectives if each.rider == 5)
    assert aim.form == pytest.approx(projected, abs=0.004)
    assert aim.form >= 1.03


def overloaded_world():
    career = small_world(
        [race("Tour", 60, stages=21), race("Next", 81, stages=7), race("After", 88, stages=7)]
    )
    decide(career, *(c.Impose(0, each) for each in range(3)))
    return career


def test_fatigue_is_capped_and_an_imposed_overload_is_proposed_never_undone_and_refusals_are_remembered():
    career = overloaded_world()
    assert staff.draft_of(career, career.yours).projection([0]).accumulated.max() == 0.08
    staff.revise(career, career.yours)
    proposal = next(each for each in career.yours.programme.proposals if each.problem == "overload")
    assert all(0 in entry.places for entry in career.yours.programme.entries.values())
    accepted = deep_copy(career)
    decide(accepted, c.Answer(proposal, accept=True))
    assert accepted.yours.programme.entries[proposal.race].absent == [0]
    decide(career, c.Answer(proposal, accept=False))
    staff.revise(career, career.yours)
    assert proposal not in career.yours.programme.proposals
    decide(career, c.HandBack(0, proposal.race), c.Impose(0, proposal.race))
    staff.revise(career, career.yours)
    assert proposal in career.yours.programme.proposals


@pytest.mark.parametrize(("day", "filled"), [(20, True), (21, False)])
def test_a_revision_leaves_the_next_14_days_alone(day, filled):
    career = small_world()
    career.day, entry = day, career.yours.programme.entries[0]
    entry.places.popitem()
    staff.revise(career, career.yours)
    assert ("vacant place" in entry.places.values()) == filled


@pytest.mark.parametrize(("way", "cause"), [("staff", "unavailable"), ("own", "last resort")])
def test_an_injured_rider_leaves_even_if_imposed_and_the_race_still_starts_complete(way, cause):
    career = small_world()
    decide(career, c.Impose(0, 0), c.SetPlanningMode(way))
    career.day = 30
    injuries.injure(career, 0, 5)
    assert len(career.yours.programme.entries[0].places) == (3 if way == "own" else 4)
    advance(career, 34)
    entry = career.yours.programme.entries[0]
    assert (0 in entry.places, len(entry.places), cause in entry.places.values()) == (False, 4, True)


def test_a_race_that_cannot_be_covered_is_forfeited_with_a_message():
    career = small_world([race("One", 50, starters=6), race("Two", 50, starters=6)])
    assert sorted(entry.forfeit for entry in career.yours.programme.entries.values()) == [False, True]
    assert any(message.important and isinstance(message.report, events.Forfeit) for message in career.inbox)
    advance(career, 60)
    assert career.is_over


def test_giving_up_an_impossible_race_saves_the_one_beside_it():
    career = small_world(
        [race("Too Big", 50, stages=2, starters=10), race("Small", 50), race("Small Too", 50)], seniors=5
    )
    assert [entry.forfeit for entry in career.yours.programme.entries.values()] == [True, False, False]


def test_a_decision_that_overloads_says_so_before_it_is_made():
    career = small_world(
        [race("Tour", 60, stages=21), race("Next", 81, stages=7), race("After", 88, stages=7)]
    )
    seen = preview(career, [c.Impose(0, each) for each in range(3)])
    assert events.Compromise("overload", 0) in seen.effects


@pytest.mark.parametrize(
    ("duty", "role"), [("leader", "leader"), ("support", "domestique"), ("free", "free")]
)
@pytest.mark.parametrize("rider", [0, 8])
def test_a_key_races_duty_reaches_even_a_flat_stage(duty, role, rider):
    career = small_world()
    decide(career, c.KeyRace(rider, 6, duty))
    career.day = 95
    team = racing.setup_of(career, 6, NAMED_COURSES).teams[0]
    assert team.plan.roles[[each.name for each in team.riders].index(career.riders[rider].name)] == role


def test_a_key_race_becomes_a_and_a_lower_priority_removes_it():
    career = small_world()
    decide(career, c.KeyRace(6, 5, "leader"))
    draft = staff.draft_of(career, career.yours)
    assert (draft.entries[5].priority, draft.leader(5), 4 in draft.races_of(6)) == ("A", 6, False)
    career.day = 80
    setup = racing.setup_of(career, 5, NAMED_COURSES)
    team = setup.teams[setup.player_team]
    assert team.riders[team.plan.roles.index("leader")].name == career.riders[6].name
    career.day = 0
    decide(career, c.SetPriority(5, "C"))
    assert not any(each.yours for each in career.yours.programme.objectives)


def test_a_stage_gives_bonuses_and_bunch_times_and_only_survivors_go_on():
    career = small_world()
    career.day = 40
    stage = RoadRace(racing.setup_of(career, 1, NAMED_COURSES))
    stage.ride()
    result = stage.result()
    times_s = [1000.2, 1000.9, 1001.7, 1002.5, 1010.0, 1199.0, 1201.0, *[None] * 5]
    riders = [
        replace(each, time_s=time_s, status="finished" if time_s else "crashed", timed_with=None, work_j=3e5)
        for each, time_s in zip(result.riders, times_s, strict=True)
    ]
    racing.enter_stage(career, 1, replace(result, riders=tuple(riders), lines=result.lines[-1:]))
    assert list(career.classifications[1].times_s.values()) == [990, 994, 996, 1000, 1010, 1199]
    career.day = 41
    behind_s = sorted(racer.behind_s for racer in racing.setup_of(career, 1, NAMED_COURSES).racers)
    assert behind_s == pytest.approx([0, 4, 6, 10, 20, 209], abs=0.01)


@pytest.mark.parametrize(
    ("way", "kept", "filled"), [("staff", 1, True), ("key-races", 10, True), ("own", 10, False)]
)
def test_what_each_way_carries_into_a_new_season(way, kept, filled, monkeypatch):
    monkeypatch.setattr("sim.director_career.winter.deep_copy", lambda career: career)  # to know roles again
    career = small_world()
    for number in career.yours.riders:
        career.riders[number].age = min(career.riders[number].age, 30)
    decide(career, c.SetTier(4, "leader", "cobbles"), c.SetPlanningMode(way))
    before = career.yours.programme.roles
    career = Winter(career).next_season()
    after = career.yours.programme
    assert (after.roles[4].tier, after.roles[4].terrain) == ("leader", "cobbles")
    assert sum(after.roles[rider] is before[rider] for rider in before) == kept
    assert all(bool(entry.places) == filled for entry in after.entries.values())


def test_between_seasons_teams_change_division_and_riders_age_retire_and_arrive():
    career = whole_world()
    for number, rider in enumerate(career.riders):
        rider.points = number
    before = deep_copy(career)
    career = Winter(career).next_season()
    for name, size in (("top", 14), ("pro", 12), ("continental", 10)):
        assert len(world.ranking(career, name)) == size
    moved = {
        new.id: new.division
        for old, new in zip(before.teams, career.teams, strict=True)
        if old.division != new.division
    }
    assert (
        len(moved),
        moved[world.ranking(before, "top")[-1].id],
        moved[world.ranking(before, "pro")[0].id],
    ) == (8, "pro", "top")
    pairs = list(zip(before.riders, career.riders, strict=True))
    assert {(old.age >= 33, new.age < 24) for old, new in pairs if old.id != new.id} == {(True, True)}
    gains = [
        [new.true.flat - old.true.flat for old, new in pairs if old.id == new.id and old.age in ages]
        for ages in (range(24), range(34, 40))
    ]
    assert fmean(gains[0]) > 1 > -1 > fmean(gains[1])
