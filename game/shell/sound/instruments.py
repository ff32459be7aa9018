"""The instruments. Each plays one note, of a pitch in hertz and a length in seconds, and ends in silence.

All are sums of a few harmonics, which keeps them gentle and exactly in tune.
"""

from collections.abc import Callable, Sequence

import numpy as np

from game.shell.sound.waves import Wave, noise, normalised, seconds, struck, tone

Instrument = Callable[[float, float], Wave]


def _held(time_s: Wave, rise_s: float, fall_s: float) -> Wave:
    """The envelope of a note that is blown or bowed."""
    share: Wave = np.minimum(1.0, np.minimum(time_s / rise_s, (time_s[-1] - time_s) / fall_s))
    return share * share * (3 - 2 * share)


def _harmonics(time_s: Wave, hertz: float, levels: Sequence[float], dulling_per_s: float = 0.0) -> Wave:
    """With `dulling_per_s`, the higher harmonics die away first, as a string's do."""
    wave = np.zeros_like(time_s)
    for above, level in enumerate(levels):
        wave += level * tone(time_s, hertz * (above + 1)) * np.exp(-above * dulling_per_s * time_s)
    return wave / sum(levels)


def _with_vibrato(time_s: Wave) -> Wave:
    """Time that wavers, so that the pitch does: by 8 cents, once the note has settled."""
    settled: Wave = np.minimum(1.0, time_s / 0.5) ** 2
    return time_s + 1.4e-4 * settled * tone(time_s, 5.2)


def flute(hertz: float, length_s: float) -> Wave:
    time_s = seconds(length_s + 0.06)
    return _harmonics(_with_vibrato(time_s), hertz, (1, 0.3, 0.14, 0.04)) * _held(time_s, 0.035, 0.12)


def horn(hertz: float, length_s: float) -> Wave:
    time_s = seconds(length_s + 0.05)
    brass = _harmonics(_with_vibrato(time_s), hertz, (1, 0.7, 0.45, 0.25, 0.12, 0.05), 0.5)
    return brass * _held(time_s, 0.025, 0.1)


def strings(hertz: float, length_s: float) -> Wave:
    """Three players, two of them a little either side of the pitch."""
    time_s = seconds(length_s + 0.35)
    players = ((1.0, 0.6), (0.997, 0.2), (1.003, 0.2))
    section = sum(level * _harmonics(time_s, hertz * off, (1, 0.45, 0.25, 0.1)) for off, level in players)
    return section * _held(time_s, 0.3, 0.45)


def harp(hertz: float, length_s: float) -> Wave:
    time_s = seconds(length_s + 0.35)
    return _harmonics(time_s, hertz, (1, 0.5, 0.3, 0.15, 0.08), 5) * struck(time_s, 0.2)


def bass(hertz: float, length_s: float) -> Wave:
    """Its upper harmonics carry it on a laptop's speakers."""
    time_s = seconds(length_s)
    plucked = _harmonics(time_s, hertz, (1, 0.7, 0.4, 0.2, 0.08), 1.5) * np.exp(-time_s / 0.9)
    return plucked * _held(time_s, 0.008, 0.05)


def kick_drum() -> Wave:
    time_s = seconds(0.25)
    falling_s = time_s + 0.04 * (1 - np.exp(-time_s / 0.03))  # the skin slackens, and its pitch falls
    return tone(falling_s, 55) * struck(time_s, 0.07)


def brushed_snare() -> Wave:
    time_s = seconds(0.22)
    return normalised((noise(0.22, 1800, 0.8, 30) + 0.3 * tone(time_s, 185)) * struck(time_s, 0.05))


def shaker() -> Wave:
    return normalised(noise(0.08, 5000, 0.4, 31) * struck(seconds(0.08), 0.018))
