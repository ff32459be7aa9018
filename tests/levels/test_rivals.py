"""Rivals' manners, memory and lines."""

from itertools import pairwise, product
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from levels.catalogue import velodromes
from levels.circuits import criterium_setup
from levels.files import BadInputError
from levels.rivals.lines import book, line_after, line_before, occasion_after, occasion_before, score
from levels.rivals.regulars import criterium_regulars, regulars, track_regulars
from saves.checking import check_every_file
from saves.rivalries import Rivalries, rivalries_file
from sim.names import look_alikes
from sim.rivals.history import INCIDENTS, Encounter, HeadToHead
from sim.rivals.manners import MANNERS, criterium_manner, track_manner
from sim.rivals.pronouns import SHE
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.keirin.race import Keirin
from sim.track.setup import bunch_setup

WIN, LOSS = Encounter(True, 0.5), Encounter(False, 0.5)


def history_of(*races):
    history = HeadToHead()
    for race in races:
        history = history.after(race)
    return history


def track_race(mode, seed, gear=STANDARD_GEAR):
    level, velodrome = next(iter(velodromes().items()))
    return bunch_setup(mode, level, velodrome, "A3", draw_field(seed, "A3", 8, gear), seed)


def test_a_head_to_head_adds_up():
    history = history_of(Encounter(True, 3.0), WIN, Encounter(False, 0.2), Encounter(False), WIN)
    assert history == HeadToHead(3, 2, 1, -2, 3.0, 0.2, WIN)
    assert score(history) == "You lead 3–2"


@pytest.mark.parametrize(
    ("races", "after", "before_the_next"),
    [
        ([WIN], "lost", "lost"),
        ([LOSS], "won", "won"),
        ([Encounter(True, 0.02)], "lost-narrowly", "lost-narrowly"),
        ([Encounter(False, 0.0)], "won", "won"),  # given the same time, by a rule
        ([Encounter(False, 40.0)], "won-widely", "won"),
        ([WIN] * 3, "keeps-losing", "keeps-losing"),
        ([LOSS] * 3, "keeps-winning", "keeps-winning"),
        ([LOSS] * 3 + [WIN], "run-ended", "lost"),
        ([WIN] * 3 + [LOSS], "revenge", "won"),
        ([WIN, LOSS] * 2, "won", "level"),
        ([WIN] * 3 + [Encounter(False, incident="you-fell")], "you-fell", "you-fell"),
    ],
)
def test_a_rival_speaks_of_what_happened(races, after, before_the_next):
    assert (occasion_after(history_of(*races)), occasion_before(history_of(*races))) == (
        after,
        before_the_next,
    )


def test_a_line_quotes_the_real_margin_and_uses_the_players_pronouns():
    def said(history):
        return {line_after(f"Rider {n}", "poacher", history, SHE) for n in range(30)}

    assert "0.023 s? Show me the photo again." in said(history_of(Encounter(True, 0.0231)))
    assert "4 in a row. What do they feed her?" in said(history_of(*[WIN] * 4))
    assert "9 seconds. I only saw your back wheel once." in said(history_of(Encounter(True, 9.0)))


@pytest.mark.parametrize("manner", MANNERS)
def test_every_history_has_a_short_line_and_every_line_can_be_heard(manner):
    chance, history, heard = Random(manner), HeadToHead(), set()
    for race in range(2000):
        history, name = history if race % 7 else HeadToHead(), f"Rider {race // 7}"
        before = line_before(name, manner, history)
        incident = chance.choice(INCIDENTS) * (chance.random() < 0.2)
        margin_s, where = chance.choice((None, 0.0, 0.03, 1.0, 75.0)), chance.choice((None, "Izu", "x" * 80))
        history = history.after(Encounter(chance.random() < 0.5, margin_s, where, incident))
        after = line_after(name, manner, history)
        assert max(len(before), len(after)) <= 60
        heard |= {before, after}
    written = book()[manner]
    unheard = {line for when in written.values() for lines in when.values() for line in lines} - heard
    assert not unheard


@pytest.mark.parametrize(("manner", "race"), list(product(MANNERS, (WIN, LOSS))))
def test_the_same_result_again_brings_another_line(manner, race):
    for speak in (line_before, line_after):
        lines = [speak("Nia", manner, history_of(*[race] * races)) for races in range(1, 9)]
        assert all(one != other for one, other in pairwise(lines))


def test_keirin_riders_race_in_their_manner():
    wind_m = {manner: [] for manner in MANNERS}
    for seed in range(25):
        race = Keirin(setup := track_race("keirin", seed, gear=None))
        while not race.done:
            race.step([])
        for rider in race.result().riders:
            entrant = setup.entrants[rider.number - 1]
            wind_m[track_manner(entrant.athlete.balance, entrant.habit)].append(rider.wind_m)
    assert mean(wind_m["front-runner"]) > 1.2 * mean(wind_m["poacher"])


@pytest.mark.parametrize(("mode", "seed"), list(product(("keirin", "elimination"), range(5))))
def test_a_regular_changes_only_a_name_and_rides_in_a_known_manner(mode, seed):
    drawn = track_race(mode, seed)
    cast = track_regulars(drawn).entrants
    assert len({entrant.name for entrant in cast}) == len(cast)
    for old, new in zip(drawn.entrants, cast, strict=True):
        assert replace(new, name=old.name) == old
        if new.name != old.name:
            assert regulars()[new.name] == track_manner(new.athlete.balance, new.habit * (mode == "keirin"))


def test_a_criterium_has_regulars_in_rival_teams_only():
    setup = criterium_regulars(criterium_setup("port-elm", 3))
    guests = [entrant for entrant in setup.entrants if entrant.name in regulars()]
    assert len(guests) >= 3
    for guest in guests:
        assert (regulars()[guest.name], guest.team != setup.entrants[0].team) == (
            criterium_manner(guest),
            True,
        )


def test_no_two_regulars_can_be_mistaken():
    assert not list(look_alikes(list(regulars())))


def test_two_games_at_once_both_add_their_races():
    games = Rivalries(), Rivalries()
    for game, race in zip(games, (WIN, LOSS), strict=True):
        game.add({"Nia": race})
    for game in (*games, *games):
        game.save()
    assert Rivalries().with_rider("Nia") == history_of(WIN, LOSS)
    assert [(each.kind, each.opens) for each in check_every_file()] == [
        ("rivalries", True),
        ("spare copy of the rivalries", True),
    ]


def test_a_damaged_file_is_reported_and_kept_and_costs_no_race(home):
    (game := Rivalries()).add({"Nia": WIN})
    game.save()
    rivalries_file().write_bytes(damaged := rivalries_file().read_bytes().replace(b'"wins":1', b'"wins":9'))
    assert [each.opens for each in check_every_file()] == [False, True]
    (game := Rivalries()).add({"Nia": LOSS})
    game.save()
    assert Rivalries().with_rider("Nia") == history_of(WIN, LOSS)
    assert [each.read_bytes() for each in home.glob("rivalries.damaged-*")] == [damaged]


def test_a_newer_games_file_is_left_alone():
    (game := Rivalries()).add({"Nia": WIN})
    game.save()
    rivalries_file().write_bytes(newer := rivalries_file().read_bytes().replace(b'"format":1', b'"format":9'))
    game.add({"Nia": LOSS})
    with pytest.raises(BadInputError, match="newer Derny"):
        game.save()
    assert rivalries_file().read_bytes() == newer
