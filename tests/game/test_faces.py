"""Portraits, the player's own rider, and the regulars of free play."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect, Surface

from game.modes.track.keirin.set_up import KeirinSetUp
from game.race.regulars import parting_word
from game.ui.own_rider import RiderScene
from levels.catalogue import velodromes
from levels.rivals.regulars import regulars
from saves.own_rider import CHOICES, OwnRider
from saves.rivalries import Rivalries
from saves.settings import load_settings
from sprites.cache import FACES
from sprites.canvas import Canvas
from sprites.own_style import dress_the_player
from sprites.palette import PATTERNS, PLAYER_KIT, RIVAL_KITS, OwnStyle
from sprites.photo_finish import draw_finisher
from sprites.portraits.figure import Portrait, draw_portrait, draw_portraits
from sprites.portraits.looks import looks_of
from sprites.velodrome.field import RiderPose, _model
from sprites.world.aerial.strip import straight_road
from sprites.world.kernels import tables
from sprites.world.riders import Rider, add_riders
from sprites.world.shapes import MODELS, Shapes
from tests.playing import Player


@pytest.fixture(autouse=True)
def _the_usual_style_afterwards():
    pygame.font.init()
    yield
    dress_the_player(OwnStyle().pattern, OwnStyle().skin)


def picture(draw):
    surface = Surface((240, 160))
    draw(Canvas(surface, 1))
    return pygame.image.tobytes(surface, "RGB")


def portrait_of(who, kit=PLAYER_KIT, mood=None):
    return picture(lambda canvas: draw_portrait(canvas, who, kit, FRect(0, 0, 130, 150), mood))


@pytest.mark.parametrize("given", ["Ingrid", "Nia", "Zoë", "Anne-Marie", "MARGOT", "Keiko"])
def test_a_womans_name_has_a_womans_face_and_pronouns(given):
    for name in (f"{given} {family}" for family in "ABCDEFGHIJ"):
        assert (looks_of(name).woman, looks_of(name).beard) == (True, "none")


@pytest.mark.parametrize("given", ["Bram", "Luka", "Taiga", "Gaizka", "Kofi"])
def test_a_mans_name_has_a_mans_face_and_pronouns(given):
    for name in (f"{given} {family}" for family in "ABCDEFGHIJ"):
        assert not looks_of(name).woman


@pytest.mark.parametrize("field", [field for field in CHOICES if field not in ("pronoun", "pattern")])
def test_every_choice_changes_the_portrait(field):
    plain = OwnRider(hat="none", glasses="none")
    seen = {portrait_of(replace(plain, **{field: choice}).looks) for choice in CHOICES[field]}
    assert len(seen) == len(CHOICES[field])


def test_every_mood_shows_even_on_a_rider_in_glasses():
    moods = "joy", "grin", "smile", "smirk", "grim", "glum"
    assert len({portrait_of(OwnRider().looks, mood=mood) for mood in moods}) == len(moods)


def test_a_strip_makes_one_portrait_a_frame_and_then_no_more():
    FACES.clear()
    strip = [Portrait(f"Rider {n}", RIVAL_KITS[n], FRect(60 * n, 0, 60, 60)) for n in range(4)]
    made = []
    for _ in range(6):
        shown = picture(lambda canvas: draw_portraits(canvas, strip))
        made.append(len(FACES))
    assert made == [1, 2, 3, 4, 4, 4]
    assert shown == picture(lambda canvas: [draw_portrait(canvas, *each) for each in strip])


def on_the_track(kit):
    return shapes_of(_model(RiderPose(0, 0, kit)))


def on_the_road(kit):
    add_riders(shapes := Shapes(), straight_road(), [Rider(10, 0, kit)], 1, None)
    first = shapes.chunk().things[0, tables.THING_FIRST]
    return shapes_of(np.flatnonzero(MODELS.things[:, tables.THING_FIRST] == first)[0])


def shapes_of(model):
    first, count = MODELS.things[model, [tables.THING_FIRST, tables.THING_COUNT]].astype(int)
    return MODELS.shapes[first : first + count].tobytes()


def from_the_side(kit):
    return picture(lambda canvas: draw_finisher(canvas, kit, 1, 220, 150, 200))


def face_on(kit):
    return portrait_of("Anyone", kit)


@pytest.mark.parametrize("drawn", [face_on, from_the_side, on_the_track, on_the_road])
def test_the_pattern_shows_on_the_player_and_on_no_rival(drawn):
    yours, theirs = set(), set()
    for pattern in PATTERNS:
        dress_the_player(pattern, OwnStyle().skin)
        yours.add(drawn(PLAYER_KIT))
        theirs.add(drawn(RIVAL_KITS[0]))
    assert (len(yours), len(theirs)) == (len(PATTERNS), 1)


def test_a_rider_is_made_by_keys_pad_and_mouse_and_kept():
    player = Player()
    player.app.push(scene := RiderScene(player.app))
    player.tap("down", "right")
    player.pad("dpad_down", "dpad_right")
    player.choose("Jersey")
    player.click(*scene._tiles[PATTERNS.index("sash")][0].center)
    assert load_settings().rider == OwnRider(pronoun="she", features="masculine", pattern="sash")
    assert PLAYER_KIT.pattern == "sash"
    player.choose("Surprise me")
    assert (load_settings().rider.pronoun, load_settings().rider.features) == ("she", "feminine")


def test_the_regulars_remember_a_keirin_once_and_speak_of_it():
    player = Player()
    player.app.push(KeirinSetUp(player.app))
    player.tap("return")
    player.to_the_gun()
    race = player.scene
    race.finish()
    player.app.back_to(player.app.scenes[0])
    result = race.autosave.run.recording.result
    met = [rider for rider in result.riders if rider.name in regulars()]
    assert len(met) >= 3
    for rival in met:
        history, ahead = Rivalries().with_rider(rival.name), result.player.place < rival.place
        assert (history.wins, history.losses) == (ahead, not ahead)
        assert history.last.where == velodromes()[result.level].name
    said = parting_word(race.ride, race.autosave.run)
    gaps = {rival.name: abs(rival.place - result.player.place) for rival in met}
    assert gaps[said.name] == min(gaps.values())
