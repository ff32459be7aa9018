"""Playing the game from tests: through its command line, or key by key."""

import io
import json
import subprocess
import sys
from unittest import mock

import pygame
import pytest

from game.cli.launch import open_app
from game.cli.main import main
from game.menus.places import HOME
from game.menus.tile_screen import TileScreen
from game.shell.actions import Action


def derny(*arguments, code=0, apart=False):
    """Runs the command here or, at the cost of a second or two, `apart` in a process of its own."""
    done = (_run_apart if apart else _run_here)([*map(str, arguments)])
    assert done.returncode == code, done.stderr
    assert "Traceback" not in done.stderr
    return done


def derny_json(*arguments, **how):
    return json.loads(derny(*arguments, "--json", **how).stdout)


def _run_apart(arguments):
    command = [sys.executable, "-m", "game.cli.main", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


def _run_here(arguments):
    if arguments[:1] == ["play"]:
        pygame.quit()  # an earlier test's window would lose the focus, and so pause the race
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    with (
        mock.patch.multiple(sys, argv=["derny", *arguments], stdout=out, stderr=err),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    printed = (each.buffer.getvalue().decode() for each in (out, err))
    return subprocess.CompletedProcess(arguments, ending.value.code, *printed)


class Player:
    """Sends real events to an app, and draws a frame after each press."""

    def __init__(self, size=(960, 540)):
        self.app = open_app(size)
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def screen(self):
        return type(self.scene).__name__

    def send(self, kind, **details):
        self._send_unseen(kind, **details)
        self.app.draw()

    def _send_unseen(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))
        self.app.update(1 / 60)
        if self.app.scenes and isinstance(self.scene, TileScreen):
            self.scene.lobby.standing_now()  # so that no thread outlasts a test's data folder

    def hold(self, name):
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(name))

    def release(self, name):
        self.send(pygame.KEYUP, key=pygame.key.key_code(name))

    def tap(self, *names):
        for name in names:
            self._send_unseen(pygame.KEYDOWN, key=pygame.key.key_code(name))
            self.release(name)

    def click(self, x, y):
        """In canvas units."""
        scale = self.app.canvas.scale
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=(x * scale, y * scale), button=pygame.BUTTON_LEFT)

    def pad(self, *buttons):
        for name in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.send(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"))

    def choose(self, label):
        """Moves down the menu to an item, and takes it. From home, it may be behind a tile."""
        if isinstance(self.scene, TileScreen):
            return self._find_from_home(label)
        for _ in self.scene.menu.items:
            if self.scene.menu.focused.label.startswith(label):
                return self.tap("return")
            self.tap("down")
        raise AssertionError(f"{self.screen} has no {label}")

    def _find_from_home(self, label):
        while self.screen != "HomeScene":
            self.tap("escape")
        for place in HOME:
            if not any(item.label.startswith(label) for item in self.scene.menu.items) and any(
                each.label.startswith(label) for each in place.within
            ):
                self._point_at(place.label)
                return self._point_at(label)
        return self._point_at(label)

    def _point_at(self, label):
        menu = self.scene.menu
        found = [index for index, item in enumerate(menu.items) if item.label.startswith(label)]
        assert found, f"{self.screen} has no {label}"
        self.app.draw()
        self.click(*menu.boxes[found[0]].center)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.app.update(1 / 20)
        self.app.draw()

    def wait_for(self, screen):
        for frame in range(5000):
            while self.screen == "Working" != screen:  # its thread may have kernels to compile
                self.app.update(1 / 20)
            if self.screen == screen:
                return self.app.draw()
            if self.screen == "PodiumScene":  # the one part of a ceremony that waits for a press
                self.scene.press(Action.CONFIRM)
            self.app.update(1 / 20)
            if frame % 40 == 0:
                self.app.draw()
        raise AssertionError(f"never reached {screen}: still at {self.screen}")

    def wait_while(self, screen):
        """For a screen whose thread may have kernels to compile."""
        while self.screen == screen:
            self.app.update(1 / 20)
        self.app.draw()

    def to_the_gun(self, screen="RaceScene"):
        """Waits for a bunch race, and skips its introduction."""
        self.wait_for(screen)
        self.app.update(0)
        while self.screen == "Introduction":
            self.scene.press(Action.CONFIRM)
