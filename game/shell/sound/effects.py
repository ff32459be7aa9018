"""The sounds of a race: effects that play once, and loops whose level follows the riding."""

import numpy as np

from game.shell.sound.waves import RATE_HZ, Wave, noise, normalised, seconds, struck, tone


def gun() -> Wave:
    time_s = seconds(1.0)
    crack = noise(1.0, 2200, 1.6, 1) * struck(time_s, 0.03)
    thump = tone(time_s, 85) * struck(time_s, 0.06)
    hall = noise(1.0, 600, 1.2, 2) * struck(time_s, 0.25)
    return normalised(crack + 0.5 * thump + 0.3 * hall)


def bell() -> Wave:
    """A hand bell, rung faster and faster."""
    time_s = seconds(1.0)
    partials = ((1.0, 1.0, 0.45), (2.02, 0.55, 0.3), (2.74, 0.45, 0.2), (4.1, 0.25, 0.12), (5.43, 0.15, 0.07))
    strike = np.zeros_like(time_s)
    for ratio, level, decay_s in partials:
        strike += level * tone(time_s, 1046 * ratio) * struck(time_s, decay_s)
    peal = np.zeros(round(2.4 * RATE_HZ))
    for at_s in (0.0, 0.3, 0.56, 0.78, 0.97, 1.14, 1.3):
        start = round(at_s * RATE_HZ)
        peal[start : start + len(strike)] += strike
    return 0.7 * normalised(peal)


def bump() -> Wave:
    time_s = seconds(0.25)
    thud = tone(time_s, 110) + 0.7 * noise(0.25, 350, 1.0, 3)
    return 0.8 * normalised(thud * struck(time_s, 0.045))


def crash() -> Wave:
    time_s = seconds(1.5)
    clatter = noise(1.5, 1500, 1.2, 4) * np.abs(noise(1.5, 14, 0.7, 5)) * struck(time_s, 0.5)
    return normalised(1.5 * clatter + tone(time_s, 70) * struck(time_s, 0.09))


def cheer() -> Wave:
    time_s = seconds(3.0)
    voices = noise(3.0, 900, 0.7, 6) + 0.4 * noise(3.0, 2400, 0.4, 7)
    return 0.8 * normalised(voices * np.sin(np.pi * np.sqrt(time_s / time_s[-1])) ** 2)


def tick() -> Wave:
    time_s = seconds(0.06)
    return 0.25 * tone(time_s, 1320) * struck(time_s, 0.012)


def beep() -> Wave:
    time_s = seconds(0.2)
    return 0.35 * normalised((tone(time_s, 880) + 0.3 * tone(time_s, 1760)) * struck(time_s, 0.07))


def crowd() -> Wave:
    murmur = noise(4.0, 520, 0.8, 8) * (1 + 0.35 * noise(4.0, 3, 1.0, 9))
    return normalised(murmur + 0.35 * noise(4.0, 1700, 0.5, 10) * (1 + 0.8 * noise(4.0, 6, 1.0, 11)))


def wind() -> Wave:
    return normalised(noise(3.0, 330, 1.5, 12) * (1 + 0.25 * noise(3.0, 5, 1.0, 13)))


def brakes() -> Wave:
    """Pads on a rim, rubbing a little harder once in each turn of the wheel."""
    time_s = seconds(1.0)
    squeal = noise(1.0, 2600, 0.35, 15) + 0.15 * tone(time_s, 1850)
    return normalised(squeal * (1 + 0.4 * tone(time_s, 7)))


def rain() -> Wave:
    return normalised(noise(2.0, 4200, 0.9, 16) * (1 + 0.5 * noise(2.0, 40, 0.8, 17)))


def tyres() -> Wave:
    return normalised(noise(1.0, 700, 0.6, 18) + 0.5 * noise(1.0, 140, 0.4, 19))


def cobbles() -> Wave:
    """A rumble, with a rattle at each stone."""
    stones = np.abs(noise(2.0, 22, 0.5, 20))
    return normalised(stones * (noise(2.0, 110, 0.7, 21) + 0.5 * stones * noise(2.0, 1300, 0.6, 22)))


def gravel() -> Wave:
    return normalised(noise(2.0, 1900, 1.0, 23) * (0.15 + np.abs(noise(2.0, 90, 1.0, 24)) ** 1.5))


def skid() -> Wave:
    """A tyre that has begun to slide."""
    return normalised(noise(1.0, 1050, 0.12, 25) + 0.6 * noise(1.0, 1600, 0.8, 26))


def freewheel() -> Wave:
    """The pawls of a hub, 45 times a second."""
    return normalised(noise(1.0, 4300, 0.4, 27) * np.exp(-9 * (seconds(1.0) * 45 % 1)))


def derny() -> Wave:
    """A small two-stroke: 58 firings a second, with a puff of exhaust on each."""
    time_s = seconds(1.0)
    puff = np.exp(-5 * (time_s * 58 % 1))
    note = tone(time_s, 116) + 0.6 * tone(time_s, 174) + 0.4 * tone(time_s, 348)
    engine = (note + 1.5 * noise(1.0, 800, 0.9, 14)) * puff
    return normalised(engine - engine.mean())


EFFECTS = {effect.__name__: effect for effect in (gun, bell, bump, crash, cheer, tick, beep)}
LOOPS = {
    loop.__name__: loop
    for loop in (crowd, wind, derny, brakes, rain, tyres, cobbles, gravel, skid, freewheel)
}
