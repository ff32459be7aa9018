"""Plays the sounds and the music. With no sound device it stays silent, and the game goes on."""

import math
from collections.abc import Iterator, Mapping
from queue import SimpleQueue
from threading import Thread

import numpy as np
import pygame
from numpy.typing import NDArray

from game.shell.sound import music
from game.shell.sound.cues import RACE_MIXES, THEME, Cue
from game.shell.sound.effects import EFFECTS, LOOPS
from game.shell.sound.notation import Stereo
from game.shell.sound.waves import RATE_HZ, Wave

_MIXES = (*THEME, *RACE_MIXES)
_LOOP_FADE_S, _MUSIC_IN_S, _MUSIC_OUT_S, _RECOVERY_S = 0.2, 0.7, 0.12, 0.5  # time constants
_EFFECTS_AT_ONCE = 3
_PEAK = 0.6  # of any one sound, as a share of all that the mixer can hold


class Speaker:
    """Every loop and mix runs all the time, and only its volume changes, so the race's mixes stay in step."""

    def __init__(self) -> None:
        self.effects = self.background = self.music = 0.0  # volumes
        self._made: SimpleQueue[tuple[str, NDArray[np.int16]]] = SimpleQueue()
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._levels = dict.fromkeys((*LOOPS, *_MIXES), 0.0)
        self._effect_levels: dict[str, float] = {}
        self._limit = 1.0  # turns everything down while the sounds' peaks together could clip

    def open(self) -> None:
        """Starts to make the sounds, in a thread. Each can be heard from the frame in which it is ready."""
        try:
            pygame.mixer.init(RATE_HZ, -16, 2, 512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(len(self._levels) + _EFFECTS_AT_ONCE)
        pygame.mixer.set_reserved(len(self._levels))
        Thread(target=self._make_sounds, daemon=True).start()

    def play(self, name: str, level: float = 1.0) -> None:
        if sound := self._sounds.get(name):
            self._effect_levels[name] = level
            self._set_volumes(starting=name)
            sound.play()

    def update(self, loops: Mapping[str, float], cue: Cue, elapsed_s: float) -> None:
        """Eases each loop and mix towards its wanted level; one that is not named falls silent."""
        if not self._made.empty():
            self._load(*self._made.get())
        music_fade_s = _MUSIC_IN_S if cue else _MUSIC_OUT_S
        for name, level in self._levels.items():
            wanted, fade_s = (loops, _LOOP_FADE_S) if name in LOOPS else (cue, music_fade_s)
            if name in self._sounds:
                self._levels[name] = _eased(level, wanted.get(name, 0.0), elapsed_s / fade_s)
        self._limit = _eased(self._limit, 1.0, elapsed_s / _RECOVERY_S)
        self._set_volumes()

    def _set_volumes(self, starting: str = "") -> None:
        volumes = {name: level * self.effects for name, level in self._effect_levels.items()}
        for name, level in self._levels.items():
            if name in self._sounds:
                volumes[name] = level * (self.background if name in LOOPS else self.music)
        total = sum(
            volume * (self._sounds[name].get_num_channels() + (name == starting))
            for name, volume in volumes.items()
        )
        self._limit = min(self._limit, 1 / max(1.0, _PEAK * total))
        for name, volume in volumes.items():
            self._sounds[name].set_volume(volume * self._limit)

    def _load(self, name: str, samples: NDArray[np.int16]) -> None:
        sound = pygame.mixer.Sound(buffer=samples.data)
        sound.set_volume(0.0)
        self._sounds[name] = sound
        together = RACE_MIXES if name in RACE_MIXES else (name,)  # the mixes start at once, to stay in step
        for channel, looping in enumerate(self._levels):
            if looping in together and all(each in self._sounds for each in together):
                pygame.mixer.Channel(channel).play(self._sounds[looping], loops=-1)

    def _make_sounds(self) -> None:
        for name, wave in _every_sound():
            both_sides = np.broadcast_to(wave * (_PEAK * 32767), (2, wave.shape[-1]))
            self._made.put((name, both_sides.T.astype(np.int16, order="C")))


def _every_sound() -> Iterator[tuple[str, Wave | Stereo]]:
    """In the order in which they are likely to be wanted."""
    yield from ((name, make()) for name, make in (EFFECTS | LOOPS).items())
    yield "theme", music.theme()
    yield from music.race().items()
    yield from ((name, make()) for name, make in music.FANFARES.items())


def _eased(level: float, wanted: float, time_constants: float) -> float:
    return wanted + (level - wanted) * math.exp(-time_constants)
