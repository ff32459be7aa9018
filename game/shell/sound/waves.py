"""What every sound is built from: samples from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE_HZ = 22_050


def seconds(length_s: float) -> Wave:
    return np.arange(round(length_s * RATE_HZ), dtype=np.float64) / RATE_HZ


def noise(length_s: float, centre_hz: float, octaves: float, seed: int) -> Wave:
    """Noise in a bell-shaped band. It is made whole in the frequency domain, so it loops without a click."""
    count = round(length_s * RATE_HZ)
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE_HZ), 1.0)
    band = np.exp(-0.5 * (np.log2(hertz / centre_hz) / octaves) ** 2) / np.sqrt(hertz)
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(hertz))
    return normalised(np.fft.irfft(band * np.exp(1j * phases), count))


def tone(time_s: Wave, hertz: float) -> Wave:
    return np.sin(2 * np.pi * hertz * time_s)


def struck(time_s: Wave, decay_s: float) -> Wave:
    """A quick rise, and a decay that ends in silence."""
    fade = np.minimum(1.0, (time_s[-1] - time_s) / 0.02)
    envelope: Wave = np.minimum(1.0, time_s / 0.002) * np.exp(-time_s / decay_s) * fade
    return envelope


def normalised(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())
