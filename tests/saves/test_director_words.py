import json
from pathlib import Path
from typing import get_args

import pytest
from msgspec.json import encode

from saves import director_words as words
from saves import migrations
from saves.director_careers import DIRECTOR_CAREERS
from sim.director_career import commands as c
from sim.director_career import events, injuries, world
from sim.director_career.editor import DecisionRefusedError, RefusalReason
from sim.director_career.previews import apply, preview
from sim.director_career.programme import PlaceReason
from sim.director_career.state import SponsorGoal
from sim.director_career.winter import Winter
from tests.seasons import advance, small_world

RELEASED = sorted((Path(__file__).parent / "released" / "0.3.0" / "directors").glob("*.json"))


def journal(career):
    return [words.journal_words(career, entry) for _, entry in career.journal]


def inbox(career):
    return [words.report_words(career, message.report) for message in career.inbox]


def test_every_cause_compromise_and_refusal_has_words():
    assert set(words._CAUSES) == set(get_args(PlaceReason))
    assert set(words._COMPROMISES) == set(get_args(events.CompromiseKind))
    assert set(words._REFUSALS) == set(get_args(RefusalReason))


def test_the_journal_says_what_was_decided_and_why_a_rider_comes_in():
    career = small_world()
    before = {*career.yours.programme.entries[0].places}
    apply(career, preview(career, [c.Remove(min(before), 0), c.Camp(9, 6), c.Camp(9, 6)]))
    (joined,) = career.yours.programme.entries[0].places.keys() - before
    out, come, camper = (career.riders[rider].name for rider in (min(before), joined, 9))
    assert journal(career)[:3] == [
        f"You: {out} does not ride Opener",
        f"You: {camper} trains at a camp for ten days from 21 Mar, to be fitter for Two Days",
        f"You: {camper}’s camp before Two Days is cancelled",
    ]
    assert f"Opener: {out} out; {come} (the staff’s choice) in" in journal(career)


def test_a_refusal_names_the_rider_and_the_day():
    career = small_world()
    injuries.injure(career, 8, 40)
    with pytest.raises(DecisionRefusedError) as refusal:
        preview(career, [c.Impose(8, 0)])
    assert words.refusal_words(career, refusal.value) == f"{career.riders[8].name} is injured until 10 Feb."


def test_a_season_stores_no_sentence_and_reads_the_same_when_reopened():
    career, envelope = small_world(), DIRECTOR_CAREERS.envelope
    apply(career, preview(career, [c.KeyRace(5, 4, "leader")]))
    injuries.injure(career, 0, 40)
    advance(career, 365)
    stored = encode([career.journal, career.inbox, world.review(career)]).decode()
    assert not any(each.name in stored for each in (*career.riders, *career.races))
    reopened = envelope.unpack(Path("career.json"), envelope.pack(career))
    assert (journal(reopened), inbox(reopened)) == (journal(career), inbox(career))


def test_the_winters_news_names_a_rider_who_is_gone():
    career = small_world()
    career.riders[0].age, retired = 45, career.riders[0].name
    career = Winter(career).next_season()
    newcomer = career.riders[0]
    assert f"{retired} retires, and {newcomer.name}, {newcomer.age}, joins." in inbox(career)[0][1]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_an_old_career_keeps_its_sentences(path):
    stored, career = json.loads(path.read_bytes())["career"], DIRECTOR_CAREERS.read(path)
    assert journal(career) == [line for _, line in stored["journal"]]
    assert inbox(career) == [(each["title"], each["lines"]) for each in stored["inbox"]]


def test_an_injury_of_format_4_becomes_moderate():
    career, envelope = small_world(), DIRECTOR_CAREERS.envelope
    injuries.injure(career, 8, 20)
    stored = json.loads(envelope.pack(career).replace(b',"grade":"moderate"', b""))
    assert "grade" not in json.dumps(stored)
    assert envelope.format.upgraded(Path("career.json"), stored["career"], 4) == json.loads(encode(career))


def test_an_old_result_stays_out_of_the_news_and_an_old_time_cut_gets_its_code():
    career = {
        "inbox": [{"title": title, "lines": []} for title in ("Result: Opener", "You win Week!")],
        "classifications": {"0": {"out": {"3": "outside the time cut", "4": "crashed"}}},
    }
    migrations.keep_a_directors_sentences_as_text(career)
    assert [message["routine"] for message in career["inbox"]] == [True, False]
    assert career["classifications"]["0"]["out"] == {"3": "time-cut", "4": "crashed"}


def test_a_goal_of_first_place_is_to_win():
    said = [words.goal_words(small_world(), SponsorGoal("ranking", place)) for place in (1, 4)]
    assert said == ["Win the division", "End the year in the division’s first 4"]
