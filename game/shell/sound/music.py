"""The music: a theme in D major, a race in B minor, and fanfares that suit both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.shell.sound.cues import RACE_MIXES
from game.shell.sound.instruments import bass, brushed_snare, flute, harp, horn, kick_drum, shaker, strings
from game.shell.sound.notation import QUAVERS_IN_A_BAR, Note, Stereo, Tape, notes_in, triad

_BASS_FROM, _STRINGS_FROM, _HARP_FROM = 40, 54, 62  # the lowest pitch of each: E2, F#3 and D4


class Piece(NamedTuple):
    beats_a_minute: float
    chords: Sequence[str]  # one for each bar
    tune: str

    def blank_tape(self) -> Tape:
        return Tape(QUAVERS_IN_A_BAR * len(self.chords), self.beats_a_minute)

    def figure(self, steps: str, lowest: int, rooted: bool = False) -> Iterator[Note]:
        """A figure that is played on every bar's chord. Each of `steps` is a note and its length in quavers.

        Note 0 is the chord's lowest, or its root if `rooted`, and 3 is that an octave up.
        """
        for bar, chord in enumerate(self.chords):
            start, pitches = float(bar * QUAVERS_IN_A_BAR), triad(chord, lowest)
            pitches = sorted(triad(chord, pitches[0]) if rooted else pitches)
            for word in steps.split():
                step, length = word.split(":")
                yield Note(start, float(length), pitches[int(step) % 3] + 12 * (int(step) // 3))
                start += float(length)

    def hold_the_chords(self, tape: Tape, level: float) -> None:
        for step, pan in enumerate((-0.6, 0.1, 0.6)):
            tape.play(strings, self.figure(f"{step}:8", _STRINGS_FROM), level, pan)


THEME = Piece(
    104,
    "D A Bm G D A G A   D A Bm G D Em A D   G A F#m Bm Em F#m G A   Bm G D A Bm G Em A".split(),  # noqa: SIM905
    """
    F#5:3 E5:1 D5:2 A4:2 | C#5:3 D5:1 E5:4 | F#5:3 E5:1 D5:2 B4:2 | B4:2 D5:2 G5:3 F#5:1 |
    F#5:3 G5:1 A5:2 F#5:2 | E5:3 D5:1 C#5:2 A4:2 | B4:2 D5:2 G5:3 F#5:1 | E5:6 -:2 |
    F#5:3 E5:1 D5:2 A4:2 | C#5:3 D5:1 E5:4 | F#5:3 E5:1 D5:2 B4:2 | B4:2 D5:2 G5:4 |
    A5:3 G5:1 F#5:2 D5:2 | G5:3 F#5:1 E5:2 B4:2 | C#5:2 E5:2 A4:2 C#5:2 | D5:6 -:2 |
    -:2 B4:1 C#5:1 D5:2 G5:2 | E5:4 C#5:2 E5:2 | -:2 A4:1 B4:1 C#5:2 F#5:2 | D5:4 B4:2 D5:2 |
    -:2 G4:1 A4:1 B4:2 E5:2 | C#5:2 A4:2 C#5:2 F#5:2 | G5:3 F#5:1 G5:2 B5:2 | A5:6 -:2 |
    -:8 | -:8 | -:4 F#4:2 A4:2 | E4:6 -:2 | -:8 | -:8 | -:4 G4:2 B4:2 | A4:4 C#5:2 E5:2
    """,
)
RACE = Piece(
    132,
    "Bm Bm G A Bm Bm G A   Em G Bm A Em G A A   G A Bm D G A Bm Bm   Em F#m G A Em F#m G A".split(),  # noqa: SIM905
    """
    B4:3 D5:3 F#5:2 | F#5:3 E5:1 D5:2 B4:2 | D5:3 B4:3 D5:2 | E5:4 C#5:2 A4:2 |
    B4:3 D5:3 F#5:2 | F#5:3 E5:1 D5:2 F#5:2 | G5:3 D5:3 G5:2 | E5:6 -:2 |
    E5:3 B4:3 E5:2 | D5:3 B4:3 D5:2 | F#5:3 E5:1 D5:2 B4:2 | C#5:6 -:2 |
    E5:3 B4:3 E5:2 | G5:3 F#5:1 G5:2 D5:2 | E5:3 C#5:3 E5:2 | A5:6 -:2 |
    G5:3 F#5:1 D5:4 | E5:3 D5:1 C#5:4 | D5:3 C#5:1 B4:2 D5:2 | F#5:6 -:2 |
    G5:3 F#5:1 D5:4 | A5:3 G5:1 E5:4 | F#5:3 E5:1 D5:3 C#5:1 | B4:6 -:2 |
    G4:3 B4:3 E5:2 | A4:3 C#5:3 F#5:2 | B4:3 D5:3 G5:2 | E5:6 -:2 |
    B4:3 E5:3 G5:2 | C#5:3 F#5:3 A5:2 | G5:3 D5:3 B4:2 | C#5:4 A4:2 C#5:2
    """,
)


def theme() -> Stereo:
    tape = THEME.blank_tape()
    THEME.hold_the_chords(tape, 0.3)
    tape.play(bass, THEME.figure("0:3 0:1 2:2 0:2", _BASS_FROM, rooted=True), 0.6)
    tape.play(harp, THEME.figure("0:1 1:1 2:1 3:1 2:1 1:1 2:1 1:1", _HARP_FROM), 0.36, -0.5)
    tape.play(flute, notes_in(THEME.tune), 0.5, 0.2)
    tape.drum(kick_drum, "X.......x.......", 0.4)
    tape.drum(brushed_snare, "....x.......X...", 0.16, -0.2)
    tape.drum(shaker, "x.X.", 0.08, 0.6)
    return 0.7 * _at_full_level(tape.in_a_room())


def race() -> dict[str, Stereo]:
    """The race's music in four mixes. Each adds players to the one before, and all keep the same time."""
    tape, mixes = RACE.blank_tape(), []

    RACE.hold_the_chords(tape, 0.3)
    tape.play(bass, RACE.figure("0:3 0:3 0:2", _BASS_FROM, rooted=True), 0.5)
    tape.drum(shaker, "..X.", 0.08, 0.6)
    mixes.append(tape.in_a_room())

    tape.play(harp, RACE.figure("0:1 2:1 3:1 0:1 2:1 3:1 1:1 2:1", _HARP_FROM), 0.5, -0.55)
    tape.drum(kick_drum, "X.......", 0.55)
    mixes.append(tape.in_a_room())

    tape.play(harp, RACE.figure("2:.5 1:.5 0:.5 1:.5 " * 4, _STRINGS_FROM), 0.34, 0.55)
    tape.drum(kick_drum, "....X...", 0.55)
    tape.drum(brushed_snare, "....X.......X..x", 0.36, -0.15)
    mixes.append(tape.in_a_room())

    tape.play(horn, notes_in(RACE.tune), 0.85, 0.15)
    tape.drum(shaker, "Xx.x", 0.12, -0.6)
    mixes.append(tape.in_a_room())

    peak = max(np.abs(mix).max() for mix in mixes)
    for mix in mixes:
        mix /= peak
    return dict(zip(RACE_MIXES, mixes, strict=True))


def fanfare() -> Stereo:
    """For a record or a promotion."""
    return _brass("A4:.5 A4:.5 D5:1 F#5:1 A5:5", "F#4:.5 F#4:.5 A4:1 D5:1 F#5:5", "D4:2 A3:1 D4:5")


def victory() -> Stereo:
    """For a podium. It opens as the theme does."""
    return _brass(
        "F#5:3 E5:1 D5:2 A4:2 | B4:2 D5:2 C#5:2 E5:2 | D5:8",
        "A4:3 G4:1 F#4:2 F#4:2 | G4:2 B4:2 A4:2 C#5:2 | F#4:8",
        "D3:4 D4:4 | G3:4 A3:4 | D3:8",
    )


def star() -> Stereo:
    tape = Tape(8, 150)
    tape.play(harp, notes_in("D5:.35 A5:.35 D6:2"), 1.0)
    return 0.6 * _at_full_level(tape.in_a_room())


def _brass(*parts: str) -> Stereo:
    last = list(notes_in(parts[0]))[-1]
    tape = Tape(round(last.start + last.length) + 5, 150)  # with time for the echoes to die away
    for part, level, pan in zip(parts, (1.0, 0.6, 0.7), (0.0, 0.5, -0.5), strict=True):
        tape.play(horn, notes_in(part), level, pan)
    return 0.8 * _at_full_level(tape.in_a_room())


def _at_full_level(samples: Stereo) -> Stereo:
    samples /= np.abs(samples).max()
    return samples


FANFARES = {each.__name__: each for each in (fanfare, victory, star)}
