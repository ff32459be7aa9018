"""Plays the sounds. With no sound device it stays silent, and the game goes on."""

from collections.abc import Mapping

import numpy as np
import pygame

from game.shell.sound.synth import EFFECTS, LOOPS, RATE_HZ, Wave

_FADE_PER_S = 2.5
_EFFECTS_AT_ONCE = 3
_HEADROOM = 0.6  # so that the loops and an effect together do not clip


class Speaker:
    def __init__(self) -> None:
        self.effects = self.background = 0.0  # volumes
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._loops: dict[str, pygame.mixer.Sound] = {}
        self._levels = dict.fromkeys(LOOPS, 0.0)

    def open(self) -> None:
        try:
            pygame.mixer.init(RATE_HZ, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(len(LOOPS) + _EFFECTS_AT_ONCE)
        self._effects = {name: _sound(make()) for name, make in EFFECTS.items()}
        self._loops = {name: _sound(make()) for name, make in LOOPS.items()}
        for loop in self._loops.values():
            loop.set_volume(0.0)
            loop.play(loops=-1)

    def play(self, name: str, level: float = 1.0) -> None:
        if self._effects:
            self._effects[name].set_volume(level * self.effects)
            self._effects[name].play()

    def fade_loops(self, wanted: Mapping[str, float], elapsed_s: float) -> None:
        """Eases each loop towards its wanted level; one that is not named falls silent."""
        most = _FADE_PER_S * elapsed_s
        for name, loop in self._loops.items():
            self._levels[name] += max(-most, min(most, wanted.get(name, 0.0) - self._levels[name]))
            loop.set_volume(self._levels[name] * self.background)


def _sound(wave: Wave) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=(wave * _HEADROOM * 32767).astype(np.int16).tobytes())
