import random
from functools import cache

import pytest
from msgspec.structs import replace

from levels.peloton import peloton
from sim.director_career import world
from sim.director_career.winter import Winter
from sim.names import look_alike, look_alikes, short_names, surname
from tests.seasons import SMALL_CALENDAR, pack, whole_world

PELOTON = [racer.name for team in peloton() for racer in team.riders]
PACK = [rider.name for team in pack().teams.values() for rider in team.riders]


@cache
def edit_distance(one, two):
    if not (one and two):
        return len(one + two)
    changed = edit_distance(one[1:], two[1:]) + (one[0] != two[0])
    return min(changed, edit_distance(one[1:], two) + 1, edit_distance(one, two[1:]) + 1)


def test_surnames_look_alike_within_two_edits_or_with_the_same_first_four_letters():
    draw = random.Random(1)
    for _ in range(3000):
        one, two = ("".join(draw.choices("abcdef", k=draw.randint(1, 7))) for _ in range(2))
        assert look_alike(f"Teo {one}", f"Ivo {two}") == (edit_distance(one, two) < 3 or one[:4] == two[:4])
    assert look_alike("Teo Åsén-Ö", "Ivo ASENO")


@pytest.mark.parametrize("names", [PELOTON, PACK], ids=["peloton", "pack"])
def test_no_two_built_in_riders_who_can_meet_look_alike(names):
    assert list(look_alikes(names)) == []


def test_no_built_in_surname_is_used_twice_and_three_letters_name_a_rider_of_the_peloton():
    assert len({*map(surname, PELOTON + PACK)}) == len(PELOTON + PACK)
    assert len({surname(name)[:3] for name in PELOTON}) == len(PELOTON)


def test_a_surname_is_enough_to_ask_for_any_rider_of_the_peloton():
    for asked in ("varandel", "jararuz", *(surname(name).lower() for name in PELOTON)):
        assert sum(asked in name.lower() for name in PELOTON) == 1


def test_riders_who_share_a_surname_are_shown_with_more_of_their_names():
    names = ["Ivo Maric", "Teo Maric", "Tiago Maric", "Nils Orach", "Solo"]
    assert short_names(names) == ["I. Maric", "Teo Maric", "Tiago Maric", "Orach", "Solo"]


def test_over_twenty_winters_no_name_comes_twice_and_no_two_riders_look_alike(monkeypatch):
    career = whole_world()
    monkeypatch.setattr(world, "open_season", lambda career: None)
    monkeypatch.setattr("sim.director_career.winter.deep_copy", lambda career: career)
    names = {rider.id: rider.name for rider in career.riders}
    for _ in range(20):
        for team in career.teams:
            team.programme.roles = dict.fromkeys(team.riders)
        career = Winter(career).next_season()
        names |= {rider.id: rider.name for rider in career.riders}
    assert len({*names.values()}) == len(names) > 2 * len(PACK)
    assert list(look_alikes([rider.name for rider in career.riders])) == []


def test_twins_in_a_pack_are_numbered():
    names = ["Ivo Maric", "ivo maric", "Ivo Maric-2", "Ivo Maric", "L" * 40, "L" * 40]
    name, team = next(iter(pack().teams.items()))
    riders = tuple(replace(rider, name=twin) for rider, twin in zip(team.riders, names, strict=False))
    career = world.new_career({name: replace(team, riders=riders)}, SMALL_CALENDAR, 1, 0)
    assert [rider.name for rider in career.riders] == [
        *("Ivo Maric", "ivo maric-3", "Ivo Maric-2", "Ivo Maric-4", "L" * 40, "L" * 35 + "-2")
    ]


def test_a_surname_is_the_last_word_whatever_spaces_surround_it():
    names = "Ana Vos", "Ana Vos ", "Ana\u00a0Vos", "Ana\u3000Vos", "Vos"
    assert {surname(name) for name in names} == {"Vos"}
