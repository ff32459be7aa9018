"""Written music, and playing it into stereo samples.

A part is words such as `F#5:3`, a note and its length in quavers. `-` is a rest, and `|` a bar line.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.shell.sound.instruments import Instrument
from game.shell.sound.waves import RATE_HZ, Wave

Stereo = NDArray[np.float32]  # a row for the left, and one for the right

QUAVERS_IN_A_BAR = 8
_SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_ROOM = ((0.023, 0.16), (0.041, 0.13), (0.067, 0.1), (0.101, 0.08))  # each reflection's delay and level
_ECHOES = ((1.5, 0.2), (3.0, 0.08))  # the same, but in quavers, so that they fall in time


class Note(NamedTuple):
    start: float  # in quavers, as its length is
    length: float
    pitch: int  # a MIDI number: 69 is the A of 440 Hz


def notes_in(part: str) -> Iterator[Note]:
    start = 0.0
    for word in part.replace("|", " ").split():
        name, length = word.split(":")
        if name != "-":
            yield Note(start, float(length), _SCALE.index(name[:-1]) + 12 * (int(name[-1]) + 1))
        start += float(length)


def triad(chord: str, lowest: int) -> list[int]:
    """The root, third and fifth of a chord such as `F#m`, each in the octave from the pitch `lowest` up."""
    root = _SCALE.index(chord.removesuffix("m"))
    third = 3 if chord.endswith("m") else 4
    return [lowest + (root + step - lowest) % 12 for step in (0, third, 7)]


class Tape:
    """A recording that parts are added to. What rings past its end comes round to its start, so it loops."""

    def __init__(self, quavers: int, beats_a_minute: float) -> None:
        self._quavers, self._quaver_s = quavers, 30 / beats_a_minute
        self.samples: Stereo = np.zeros((2, round(quavers * self._quaver_s * RATE_HZ)), np.float32)

    def play(self, instrument: Instrument, notes: Iterator[Note], level: float, pan: float = 0.0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""

        @cache
        def sound(pitch: int, length: float) -> Wave:
            return level * instrument(440 * 2 ** ((pitch - 69) / 12), length * self._quaver_s)

        for note in notes:
            self._add(sound(note.pitch, note.length), note.start, pan)

    def drum(self, drum: Callable[[], Wave], bar: str, level: float, pan: float = 0.0) -> None:
        """Repeats one bar, written in semiquavers: `X` is a stroke, `x` a lighter one and `.` none."""
        stroke = level * drum()
        for semiquaver in range(2 * self._quavers):
            if (mark := bar[semiquaver % len(bar)]) != ".":
                self._add(stroke if mark == "X" else stroke / 2, semiquaver / 2, pan)

    def in_a_room(self) -> Stereo:
        """The recording with its reflections and echoes, which come from each side in turn."""
        delays = [*_ROOM, *((quavers * self._quaver_s, level) for quavers, level in _ECHOES)]
        heard, middle = self.samples.copy(), self.samples.mean(axis=0)
        for count, (delay_s, level) in enumerate(delays):
            heard[count % 2] += level * np.roll(middle, round(delay_s * RATE_HZ))
        return heard

    def _add(self, wave: Wave, start: float, pan: float) -> None:
        first = round(start * self._quaver_s * RATE_HZ)
        fits = min(len(wave), self.samples.shape[1] - first)
        placed = np.sqrt([[1 - pan], [1 + pan]]) * wave
        self.samples[:, first : first + fits] += placed[:, :fits]
        self.samples[:, : len(wave) - fits] += placed[:, fits:]
