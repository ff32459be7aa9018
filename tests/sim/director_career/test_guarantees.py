"""Random edits, previews, days, injuries, saves and reloads, against the six guarantees."""

from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from msgspec.json import encode

from saves.director_careers import DIRECTOR_CAREERS
from sim.director_career import commands as c
from sim.director_career import injuries
from sim.director_career.editor import DecisionRefusedError
from sim.director_career.previews import apply, preview
from tests.seasons import advance, small_world

riders, races = st.integers(0, 9), st.integers(0, 7)
command = st.one_of(
    *(st.builds(kind, riders, races) for kind in (c.Impose, c.Impose, c.Remove, c.HandBack, c.Camp)),
    st.builds(c.KeyRace, riders, races, st.sampled_from(["leader", "support", "free"])),
    st.builds(c.SetPriority, races, st.sampled_from(["A", "B", "C", None])),
    st.builds(c.SetTier, riders, st.sampled_from(["leader", "lieutenant", "young"]), st.just("hilly")),
    st.builds(c.SetIntention, riders, st.just("upkeep")),
    st.builds(c.SetPlanningMode, st.sampled_from(["staff", "key-races", "own"])),
    st.just(c.PlanTheRest()),
)


class Season(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.career = small_world()
        self.decided = {}  # by rider and race: whether he rides
        self.started = {}
        self.kept = None

    @rule(group=st.lists(command, min_size=1, max_size=3), applied=st.sampled_from([True, True, False]))
    def decide(self, group, applied):
        before = encode(self.career)
        try:
            seen = preview(self.career, group)
        except DecisionRefusedError:
            seen = None
        assert encode(self.career) == before
        if seen and applied:
            apply(self.career, seen)
            for each in group:
                if isinstance(each, c.Impose | c.KeyRace | c.Remove):
                    self.decided[each.rider, each.race] = not isinstance(each, c.Remove)
                elif isinstance(each, c.HandBack):
                    self.decided.pop((each.rider, each.race), None)
        elif seen:
            self.kept = seen, before

    @rule()
    def apply_a_stale_preview(self):
        if self.kept and self.kept[1] != (before := encode(self.career)):
            with pytest.raises(DecisionRefusedError, match="stale-preview"):
                apply(self.career, self.kept[0])
            assert encode(self.career) == before

    @rule(count=st.sampled_from([1, 6, 20, 35]))
    def pass_days(self, count):
        for _ in range(count):
            advance(self.career, self.career.day + 1)
            self.starters_are_complete_and_the_past_stands()

    @rule(rider=riders, length=st.integers(7, 45))
    def injure(self, rider, length):
        """As a day ends, which is when injuries come."""
        career = self.career
        if not any(race.first == career.day for race in career.races):
            injuries.injure(career, rider, length)
            for race, fixture in enumerate(career.races):
                if career.day < fixture.first < career.riders[rider].out_until:
                    assert rider not in career.yours.programme.entries[race].places
                    if self.decided.get((rider, race)):
                        del self.decided[rider, race]

    @rule()
    def save_and_reload(self):
        envelope = DIRECTOR_CAREERS.envelope
        reloaded = envelope.unpack(Path("career.json"), envelope.pack(self.career))
        assert reloaded == self.career
        self.career = reloaded

    @invariant()
    def starters_are_complete_and_the_past_stands(self):
        for team in self.career.teams:
            for race, entry in team.programme.entries.items():
                fixture = self.career.races[race]
                assert len(entry.places) <= fixture.starters
                if fixture.first <= self.career.day:
                    assert len(entry.places) == (0 if entry.forfeit else fixture.starters)
                    assert self.started.setdefault((team.id, race), {*entry.places}) == {*entry.places}

    @invariant()
    def nobody_is_in_two_places(self):
        for team in self.career.teams:
            for (one, first), (other, second) in combinations(team.programme.entries.items(), 2):
                if self.career.races[other].first <= self.career.races[one].last:
                    assert not first.places.keys() & second.places.keys()

    @invariant()
    def decisions_hold(self):
        career = self.career
        for (rider, race), rides in list(self.decided.items()):
            entry = career.yours.programme.entries[race]
            if rides and (entry.forfeit or career.riders[rider].out_until > career.races[race].first):
                del self.decided[rider, race]
            else:
                assert (rider in entry.places) == rides


TestSeason = Season.TestCase
TestSeason.settings = settings(max_examples=40, stateful_step_count=30)
