"""What must hold on every screen, checked along a walk through them all."""

import random
from copy import copy

import pygame
import pytest

from game.menus.home import HomeScene
from game.shell import pads
from game.shell.actions import Action
from game.shell.hints import SECOND_ARROWS, actions_of
from tests import tour
from tests.lettering import Proofreader
from tests.playing import Player


@pytest.mark.usefixtures("no_scenery")
def test_every_word_fits_and_every_screen_names_a_way_out_that_a_pad_has(monkeypatch):
    monkeypatch.setattr("sprites.cache._LEAST_ROOM", 9.0)  # so that the caches have room for both sizes
    random.seed(1)
    tour.stock_the_data_folder()
    player, seen, wide = Player((960, 540)), set(), pygame.Surface((2560, 1080))
    wide.set_clip(0, 0, 1, 1)  # only where its words fall is checked
    player.app.push(HomeScene(player.app))
    player.app.change_settings(larger_text=True)
    for _ in tour.tour(player):
        seen.add(player.screen)
        # A screen remembers where it drew things, and how many pages they took, so the wide one is a copy.
        layouts = (copy(player.scene), wide, False), (player.scene, player.app.window.surface, True)
        for scene, surface, larger in layouts:
            scene.draw(page := Proofreader(surface, larger, player.app.input.name_of))
            assert page.faults() == [], (player.screen, surface.size)
        offered = {action for hint in page.hinted for action in actions_of(hint.cap)}
        assert offered & {Action.BACK, Action.CONFIRM}, player.screen
        assert all(actions_of(hint.cap) or hint.cap == SECOND_ARROWS for hint in page.hinted), player.screen
        assert offered - {Action.FULLSCREEN} <= pads.NAMES.keys(), player.screen
        assert len(offered & {*pads.ON_X}) <= 1, player.screen
    assert seen | tour.WAITS == tour.every_screen()


def test_the_proofreader_sees_each_kind_of_fault():
    page = Proofreader(pygame.Surface((1280, 720)))
    page.text("Derny and the keirin", 0, 20, max_width=30)
    page.text("one", 100, 100)
    page.digits("22", 105, 100, 20)
    page.text("edge", 1270, 300)
    page.card(400, 400, 60, 60)
    page.text("far too long for it", 430, 430, align=0.5)
    assert [fault.split()[0] for fault in page.faults()] == ["Derny", "edge", "far", "one"]
