"""Seeded sequences of every kind of decision, with days and injuries between, against a notebook of them."""

import random
from itertools import combinations
from typing import get_args

import pytest
from msgspec.json import encode

from sim.director_career import commands as c
from sim.director_career import days, form, injuries, tuning
from sim.director_career.editor import DecisionRefusedError
from sim.director_career.events import Compromise
from sim.director_career.programme import Duty, Intention, PlanningMode, Terrain, Tier
from sim.road.course import Course
from sim.stored import deep_copy
from tests.seasons import SMALL_CALENDAR, decide, small_world

KINDS = get_args(c.Command)
SHORT = Course("Short", 100.0, (0.0,) * 16, (0,) * 15, (0.0,) * 15, (0,) * 15)
RIDE = days.delegate({stage: SHORT for race in SMALL_CALENDAR for stage in race.stages})
WORLD = small_world()


def training(career, rider, first, end):
    out_until = {rider: career.riders[rider].out_until}
    return form.loads(career.yours.programme, career.races, out_until, first, end)[0].tolist()


class Notebook:
    """What the player has decided, and has not changed since."""

    def __init__(self, career):
        self.career = career
        self.rides, self.duties, self.priorities, self.tiers, self.intentions = {}, {}, {}, {}, {}
        self.camps, self.refused, self.way, self.started = set(), [], career.way, {}

    def note(self, command):
        match command:
            case c.Impose(rider, race):
                self.rides[rider, race] = True
            case c.KeyRace(rider, race, duty):
                self.rides[rider, race], self.duties[rider, race] = True, duty
                self.refused = [each for each in self.refused if each.rider != rider]
                if self.priorities.get(race) != "A":
                    self.priorities.pop(race, None)
            case c.Remove(rider, race):
                self.rides[rider, race] = False
                self.duties.pop((rider, race), None)
            case c.HandBack(rider, race):
                self.rides.pop((rider, race), None)
                self.duties.pop((rider, race), None)
                self.refused = [each for each in self.refused if (each.rider, each.race) != (rider, race)]
            case c.SetPriority(race, None):
                self.priorities.pop(race, None)
            case c.SetPriority(race, priority):
                self.priorities[race] = priority
                if priority != "A":
                    self.duties = {key: duty for key, duty in self.duties.items() if key[1] != race}
            case c.SetTier(rider, tier, terrain):
                self.tiers[rider] = tier, terrain
            case c.SetIntention(rider, intention):
                self.intentions[rider] = intention
            case c.Camp(rider, race):
                self.camps ^= {(rider, self.career.races[race].first - 16)}
            case c.Answer(proposal, True):
                self.note(c.Remove(proposal.rider, proposal.race))
            case c.Answer(proposal, False):
                self.refused.append(proposal)
            case c.SetPlanningMode(way):
                self.way = way
            case _:
                assert command == c.PlanTheRest()

    def check(self):
        career, programme = self.career, self.career.yours.programme
        entries = programme.entries
        assert (career.way, set(programme.camps)) == (self.way, self.camps)
        for (rider, race), rides in list(self.rides.items()):
            if rides and (entries[race].forfeit or career.riders[rider].out_until > career.races[race].first):
                del self.rides[rider, race]
            else:
                assert (rider in entries[race].places) == rides
        for each in programme.abandoned:
            assert career.riders[each.rider].out_until > career.races[each.race].first
            self.duties.pop((each.rider, each.race), None)
        assert {
            (each.rider, each.race): each.duty for each in programme.objectives if each.yours
        } == self.duties
        for race, priority in (self.priorities | {race: "A" for _, race in self.duties}).items():
            assert entries[race].priority == priority
        for rider, (tier, terrain) in self.tiers.items():
            assert programme.roles[rider].tier == tier
            assert programme.roles[rider].terrain == terrain or tier not in ("leader", "lieutenant")
        for rider, intention in self.intentions.items():
            assert programme.roles[rider].intention == intention
        assert not any(each in programme.proposals for each in self.refused)
        for rider, first in self.camps:
            fit_from = max(first, career.day, career.riders[rider].out_until)
            if fit_from < first + 10:
                assert training(career, rider, fit_from, first + 10) == list(tuning.CAMP[fit_from - first :])
            for race, entry in entries.items():
                fixture = career.races[race]
                assert rider not in entry.places or fixture.last < first or fixture.first >= first + 10
        for race, entry in entries.items():
            if career.races[race].first <= career.day:
                assert len(entry.places) == (0 if entry.forfeit else career.races[race].starters)
                assert self.started.setdefault(race, {*entry.places}) == {*entry.places}
        for one, other in combinations(entries, 2):
            if career.races[other].first <= career.races[one].last:
                assert not entries[one].places.keys() & entries[other].places.keys()


def any_command(draw, career, riders):
    """About few riders and the next races, so that decisions meet."""
    ahead = [race for race, fixture in enumerate(career.races) if fixture.first > career.day] or [0]
    rider, race = draw.choice(riders), draw.choice(ahead[: draw.choice((3, 8))])
    proposals = career.yours.programme.proposals
    kind = c.Answer if proposals and draw.random() < 0.3 else draw.choice([*KINDS, c.Camp, c.Impose])
    if kind is c.Answer and not proposals:
        return any_command(draw, career, riders)
    arguments = {
        c.KeyRace: (rider, race, draw.choice(get_args(Duty))),
        c.SetPriority: (race, draw.choice(("A", "A", "B", "C", None))),
        c.SetTier: (rider, draw.choice(get_args(Tier)), draw.choice(get_args(Terrain))),
        c.SetIntention: (rider, draw.choice(get_args(Intention))),
        c.Answer: (draw.choice(proposals or [None]), draw.random() < 0.5),
        c.SetPlanningMode: (draw.choice(get_args(PlanningMode)),),
        c.PlanTheRest: (),
    }
    return kind(*arguments.get(kind, (rider, race)))


def play(seed):
    """Returns the kinds of decision that were applied."""
    draw, career, applied = random.Random(seed), deep_copy(WORLD), set()
    notebook, riders = Notebook(career), draw.sample(career.yours.riders, 3)
    while not career.is_over:
        for _ in range(draw.randrange(12)):
            group = [any_command(draw, career, riders) for _ in range(draw.choice((1, 1, 2, 3)))]
            before = encode(career)
            try:
                decide(career, *group)
            except DecisionRefusedError:
                assert encode(career) == before
                continue
            for command in group:
                notebook.note(command)
                applied.add(type(command))
            notebook.check()
        for _ in range(draw.randrange(20)):
            days.pass_day(career, RIDE)
            notebook.check()
        if draw.random() < 0.15 and all(race.first != career.day for race in career.races):
            injuries.injure(career, draw.choice(riders), draw.randrange(7, 30))
    return applied


def test_every_kind_of_decision_stands_until_it_is_changed():
    assert set().union(*map(play, range(20))) == set(KINDS)


@pytest.mark.parametrize("way", get_args(PlanningMode))
def test_a_camp_stands_when_its_race_becomes_a_key_race_and_the_preview_says_so(way):
    career, rider, race = deep_copy(WORLD), 9, 6
    decide(career, c.SetPlanningMode(way), c.Camp(rider, race))
    seen, first = decide(career, c.KeyRace(rider, race, "free")), career.races[race].first
    assert training(career, rider, first - 16, first) == [*tuning.CAMP, *tuning.PREPARATION[-6:]]
    assert Compromise("camp", rider, race) in seen.effects


def test_a_priority_that_was_set_outlives_a_key_race_and_one_that_was_not_goes_back_to_the_staff():
    career = deep_copy(WORLD)
    entries = career.yours.programme.entries
    chosen, left = [race for race, entry in entries.items() if entry.priority != "A"][-2:]
    decide(career, c.SetPriority(chosen, "A"))
    for race in (chosen, left):
        decide(career, c.KeyRace(9, race, "free"))
        decide(career, c.HandBack(9, race))
    entries = career.yours.programme.entries
    assert (entries[chosen].priority, entries[chosen].own_priority) == ("A", True)
    assert (entries[left].priority != "A", entries[left].own_priority) == (True, False)


def test_a_camp_is_refused_during_another_or_an_injury():
    career = deep_copy(WORLD)
    decide(career, c.Camp(9, 1))
    with pytest.raises(DecisionRefusedError, match="at-camp"):
        decide(career, c.Camp(9, 2))
    injuries.injure(career, 8, 30)
    with pytest.raises(DecisionRefusedError, match="injured"):
        decide(career, c.Camp(8, 1))
