"""Every sound, as samples from -1 to 1. Loops are made whole in the frequency domain, so they never click."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE_HZ = 22_050


def _seconds(length_s: float) -> Wave:
    return np.arange(round(length_s * RATE_HZ), dtype=np.float64) / RATE_HZ


def _noise(length_s: float, centre_hz: float, octaves: float, seed: int) -> Wave:
    """Noise in a bell-shaped band."""
    count = round(length_s * RATE_HZ)
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE_HZ), 1.0)
    band = np.exp(-0.5 * (np.log2(hertz / centre_hz) / octaves) ** 2) / np.sqrt(hertz)
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(hertz))
    return _normalised(np.fft.irfft(band * np.exp(1j * phases), count))


def _tone(time_s: Wave, hertz: float) -> Wave:
    return np.sin(2 * np.pi * hertz * time_s)


def _struck(time_s: Wave, decay_s: float) -> Wave:
    """A quick rise, and a decay that ends in silence."""
    fade = np.minimum(1.0, (time_s[-1] - time_s) / 0.02)
    envelope: Wave = np.minimum(1.0, time_s / 0.002) * np.exp(-time_s / decay_s) * fade
    return envelope


def _normalised(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def gun() -> Wave:
    time_s = _seconds(1.0)
    crack = _noise(1.0, 2200, 1.6, 1) * _struck(time_s, 0.03)
    thump = _tone(time_s, 85) * _struck(time_s, 0.06)
    hall = _noise(1.0, 600, 1.2, 2) * _struck(time_s, 0.25)
    return _normalised(crack + 0.5 * thump + 0.3 * hall)


def bell() -> Wave:
    """A hand bell, rung faster and faster."""
    time_s = _seconds(1.0)
    partials = ((1.0, 1.0, 0.45), (2.02, 0.55, 0.3), (2.74, 0.45, 0.2), (4.1, 0.25, 0.12), (5.43, 0.15, 0.07))
    strike = np.zeros_like(time_s)
    for ratio, level, decay_s in partials:
        strike += level * _tone(time_s, 1046 * ratio) * _struck(time_s, decay_s)
    peal = np.zeros(round(2.4 * RATE_HZ))
    for at_s in (0.0, 0.3, 0.56, 0.78, 0.97, 1.14, 1.3):
        start = round(at_s * RATE_HZ)
        peal[start : start + len(strike)] += strike
    return 0.7 * _normalised(peal)


def bump() -> Wave:
    time_s = _seconds(0.25)
    thud = _tone(time_s, 110) + 0.7 * _noise(0.25, 350, 1.0, 3)
    return 0.8 * _normalised(thud * _struck(time_s, 0.045))


def crash() -> Wave:
    time_s = _seconds(1.5)
    clatter = _noise(1.5, 1500, 1.2, 4) * np.abs(_noise(1.5, 14, 0.7, 5)) * _struck(time_s, 0.5)
    return _normalised(1.5 * clatter + _tone(time_s, 70) * _struck(time_s, 0.09))


def cheer() -> Wave:
    time_s = _seconds(3.0)
    voices = _noise(3.0, 900, 0.7, 6) + 0.4 * _noise(3.0, 2400, 0.4, 7)
    return 0.8 * _normalised(voices * np.sin(np.pi * np.sqrt(time_s / time_s[-1])) ** 2)


def tick() -> Wave:
    time_s = _seconds(0.06)
    return 0.25 * _tone(time_s, 1320) * _struck(time_s, 0.012)


def beep() -> Wave:
    time_s = _seconds(0.2)
    return 0.35 * _normalised((_tone(time_s, 880) + 0.3 * _tone(time_s, 1760)) * _struck(time_s, 0.07))


def crowd() -> Wave:
    murmur = _noise(4.0, 520, 0.8, 8) * (1 + 0.35 * _noise(4.0, 3, 1.0, 9))
    return _normalised(murmur + 0.35 * _noise(4.0, 1700, 0.5, 10) * (1 + 0.8 * _noise(4.0, 6, 1.0, 11)))


def wind() -> Wave:
    return _normalised(_noise(3.0, 330, 1.5, 12) * (1 + 0.25 * _noise(3.0, 5, 1.0, 13)))


def brakes() -> Wave:
    """Pads on a rim, rubbing a little harder once in each turn of the wheel."""
    time_s = _seconds(1.0)
    squeal = _noise(1.0, 2600, 0.35, 15) + 0.15 * _tone(time_s, 1850)
    return _normalised(squeal * (1 + 0.4 * _tone(time_s, 7)))


def rain() -> Wave:
    return _normalised(_noise(2.0, 4200, 0.9, 16) * (1 + 0.5 * _noise(2.0, 40, 0.8, 17)))


def tyres() -> Wave:
    return _normalised(_noise(1.0, 700, 0.6, 18) + 0.5 * _noise(1.0, 140, 0.4, 19))


def cobbles() -> Wave:
    """A rumble, with a rattle at each stone."""
    stones = np.abs(_noise(2.0, 22, 0.5, 20))
    return _normalised(stones * (_noise(2.0, 110, 0.7, 21) + 0.5 * stones * _noise(2.0, 1300, 0.6, 22)))


def gravel() -> Wave:
    return _normalised(_noise(2.0, 1900, 1.0, 23) * (0.15 + np.abs(_noise(2.0, 90, 1.0, 24)) ** 1.5))


def skid() -> Wave:
    """A tyre that has begun to slide."""
    return _normalised(_noise(1.0, 1050, 0.12, 25) + 0.6 * _noise(1.0, 1600, 0.8, 26))


def freewheel() -> Wave:
    """The pawls of a hub, 45 times a second."""
    return _normalised(_noise(1.0, 4300, 0.4, 27) * np.exp(-9 * (_seconds(1.0) * 45 % 1)))


def derny() -> Wave:
    """A small two-stroke: 58 firings a second, with a puff of exhaust on each."""
    time_s = _seconds(1.0)
    puff = np.exp(-5 * (time_s * 58 % 1))
    note = _tone(time_s, 116) + 0.6 * _tone(time_s, 174) + 0.4 * _tone(time_s, 348)
    engine = (note + 1.5 * _noise(1.0, 800, 0.9, 14)) * puff
    return _normalised(engine - engine.mean())


EFFECTS = {effect.__name__: effect for effect in (gun, bell, bump, crash, cheer, tick, beep)}
LOOPS = {
    loop.__name__: loop
    for loop in (crowd, wind, derny, brakes, rain, tyres, cobbles, gravel, skid, freewheel)
}
