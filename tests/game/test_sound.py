"""No test can listen, so these measure pitch, loudness and spectrum."""

import time

import numpy as np
import pygame
import pytest

from game.modes.track.keirin.mode import KeirinMode
from game.race.live import RaceScene
from game.race.mode import Ride
from game.shell.sound import effects, instruments, music
from game.shell.sound.cues import RACE_MIXES, SILENCE, THEME, race_music
from game.shell.sound.notation import notes_in, triad
from game.shell.sound.speaker import Speaker
from game.shell.sound.waves import RATE_HZ
from tests.playing import Player
from tests.races import keirin_setup

D_MAJOR = {2, 4, 6, 7, 9, 11, 1}  # semitones above C


@pytest.fixture(scope="module")
def mixes():
    return {"theme": music.theme(), **music.race()}


def spectrum(wave, size):
    return np.fft.rfftfreq(size, 1 / RATE_HZ), np.abs(np.fft.rfft(wave * np.hanning(len(wave)), size)) ** 2


def cents_off(wave, hertz, lowest_hz=0):
    frequencies, power = spectrum(wave, 2**17)
    return abs(1200 * np.log2(frequencies[np.argmax(power * (frequencies > lowest_hz))] / hertz))


def loudness_db(wave):
    return 10 * np.log10(np.mean(wave**2))


@pytest.mark.parametrize("name", [*effects.EFFECTS, *effects.LOOPS])
def test_every_sound_is_audible_and_neither_clips_nor_clicks(name):
    wave = (effects.EFFECTS | effects.LOOPS)[name]()
    assert 0.1 < abs(wave).max() <= 1
    assert abs(wave[0] - wave[-1]) <= (abs(wave[1:] - wave[:-1]).max() if name in effects.LOOPS else 0.01)


@pytest.mark.parametrize("name", ["flute", "horn", "strings", "harp", "bass"])
@pytest.mark.parametrize("hertz", [110, 440, 987.77])
def test_every_instrument_is_in_tune_and_starts_and_ends_in_silence(name, hertz):
    wave = getattr(instruments, name)(hertz, 1.0)
    assert cents_off(wave, hertz) < 5
    assert abs(wave[0]) + abs(wave[-1]) < 1e-3


def test_the_theme_opens_on_its_written_notes(mixes):
    quaver = 30 / music.THEME.beats_a_minute * RATE_HZ
    for first, last, hertz in (0, 3, 739.99), (4, 6, 587.33), (8, 11, 554.37), (12, 16, 659.26):
        heard = mixes["theme"][1, round(first * quaver) : round(last * quaver)]
        assert cents_off(heard, hertz, lowest_hz=300) < 8


@pytest.mark.parametrize("piece", [music.THEME, music.RACE])
def test_a_tune_fills_its_bars_keeps_to_the_key_and_rests_on_its_chords(piece):
    bars = piece.tune.split("|")
    assert [sum(float(word.split(":")[1]) for word in bar.split()) for bar in bars] == [8] * len(piece.chords)
    assert {pitch for chord in piece.chords for pitch in triad(chord, 0)} <= D_MAJOR
    for note in notes_in(piece.tune):
        in_chord = note.pitch % 12 in triad(piece.chords[int(note.start // 8)], 0)
        assert in_chord or (note.pitch % 12 in D_MAJOR and note.length == 1 and note.start % 2 == 1)


@pytest.mark.parametrize("name", ["theme", *RACE_MIXES])
def test_a_mix_is_gentle_wide_and_even_and_loops_without_a_seam(mixes, name):
    left, right = mixes[name]
    assert abs(mixes[name]).max() <= 1
    assert -27 < loudness_db(left) < -11
    assert abs(loudness_db(left) - loudness_db(right)) < 1.5
    assert 0.5 < np.corrcoef(left, right)[0, 1] < 0.98
    hertz, power = spectrum(left[: 2**18], 2**18)
    assert power[hertz > 4000].sum() < 0.01 * power.sum()
    assert power[hertz > 200].sum() > 0.25 * power.sum()  # what a laptop can play
    across_the_seam = np.concatenate([left[-3:], left[:3]])
    assert abs(np.diff(across_the_seam, 2)).max() < np.percentile(abs(np.diff(left, 2)), 99)
    assert loudness_db(left[-2000:]) > loudness_db(left) - 9


def test_each_mix_of_the_race_is_louder_than_the_last(mixes):
    assert min(np.diff([loudness_db(mixes[name]) for name in RACE_MIXES])) > 0.7


@pytest.mark.parametrize("name", music.FANFARES)
def test_a_fanfare_ends_in_silence(name):
    wave = music.FANFARES[name]()
    assert 0.5 < abs(wave).max() <= 1
    assert abs(wave[:, [0, -1]]).max() < 1e-3


def test_a_keirins_music_builds_sinks_in_a_pause_and_drops_out_for_the_photo():
    player = Player()
    player.app.push(race := RaceScene(Ride(player.app, KeirinMode(keirin_setup(1)))))

    def heard():
        race.cut()
        return sum(index * player.app.music()[mix] for index, mix in enumerate(RACE_MIXES))

    levels = []
    while race.race.riders[race.broadcast.watched].distance_m < race.broadcast.distance_m - 150:
        levels.append(heard())
        race.runner.ride(steps=120)
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (pytest.approx(0, abs=0.05), 3)
    race.interrupt()
    assert heard() == 0
    player.app.pop()
    race.finish()
    assert player.app.music() == SILENCE
    player.app.quit()
    assert player.app.music() == THEME


def test_everything_at_once_at_full_volume_does_not_clip():
    pygame.mixer.quit()
    speaker = Speaker()
    speaker.effects = speaker.background = speaker.music = 1.0
    speaker.open()
    channels = [pygame.mixer.Channel(each) for each in range(pygame.mixer.get_num_channels())]
    while not all(channel.get_busy() for channel in channels):
        speaker.update(dict.fromkeys(effects.LOOPS, 1.0), race_music(0.9), 1.0)
        speaker.play("victory")
        time.sleep(0.005)
    sounds = [channel.get_sound() for channel in channels]
    peaks = sum(sound.get_volume() * int(abs(pygame.sndarray.samples(sound)).max()) for sound in sounds)
    pygame.mixer.quit()
    assert 16_000 < peaks <= 32_767


def test_with_no_sound_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.open()
    speaker.play("gun")
    speaker.update({"crowd": 1}, THEME, 0.1)
    assert pygame.mixer.get_init() is None
