"""Nobody listens in a test run, so these measure what would make a sound unpleasant."""

import wave

import numpy as np
import pytest

from tools import make_sounds
from tools.make_sounds import FOLDER, FULL_SCALE, RATE

SECONDS = {
    "die": (0.9, 1.1),
    "step": (0.03, 0.089),
    "ladder": (0.6, 1.3),
    "snake": (0.6, 1.3),
    "right": (0.3, 0.8),
    "wrong": (0.3, 0.8),
    "diamond": (0.2, 0.6),
    "chain": (0.2, 0.6),
    "gem_1": (0.2, 0.6),
    "gem_2": (0.2, 0.6),
    "gem_3": (0.2, 0.6),
    "riches": (0.5, 1),
    "back": (0.1, 0.3),
    "bat": (0.1, 0.3),
    "cackle": (0.3, 0.6),
    "shield": (0.6, 1.2),
    "tick": (0.03, 0.2),
    "win": (1.2, 2.5),
}
every_sound = pytest.mark.parametrize("name", SECONDS)


def read(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / FULL_SCALE


def spectrum(samples):
    return np.fft.rfftfreq(RATE * 4, 1 / RATE), np.abs(np.fft.rfft(samples, RATE * 4)) ** 2


def strongest_pitch(samples):
    hertz, power = spectrum(samples)
    return hertz[power.argmax()]


def pitches(name, starts):
    samples = read(name)
    return [strongest_pitch(samples[int(start * RATE) :][: RATE // 12]) for start in starts]


def test_the_files_are_what_the_script_makes(tmp_path):
    make_sounds.write_all(tmp_path)
    assert {path.stem for path in FOLDER.iterdir()} == SECONDS.keys()
    for name in SECONDS:
        np.testing.assert_allclose(read(name), read(name, tmp_path), rtol=0, atol=1.5 / FULL_SCALE)


def test_together_they_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 600_000


@every_sound
def test_a_sound_is_as_long_as_its_moment(name):
    least, most = SECONDS[name]
    assert least <= len(read(name)) / RATE <= most


@every_sound
def test_a_sound_leaves_room_for_another_on_top(name):
    assert np.abs(read(name)).max() < 0.6


@every_sound
def test_a_sound_starts_and_ends_without_a_click(name):
    samples = read(name)
    assert samples[0] == samples[-1] == 0
    assert np.abs(samples[:4]).max() < 0.01
    assert np.abs(samples[-RATE // 500 :]).max() < 0.002
    assert abs(samples.mean()) < 0.002


@every_sound
def test_a_sound_is_not_shrill_and_a_small_speaker_can_play_it(name):
    hertz, power = spectrum(read(name))
    assert power[hertz > 5000].sum() < 0.002 * power.sum()
    assert power[hertz > 250].sum() > 0.5 * power.sum()


def test_they_are_evenly_loud():
    def decibels(samples):
        tenth = RATE // 10
        return 10 * np.log10(np.convolve(samples**2, np.ones(tenth)).max() / tenth)

    levels = [decibels(read(name)) for name in SECONDS]
    assert -24 < min(levels) <= max(levels) < -19
    assert max(levels) - min(levels) < 3.1


@pytest.mark.parametrize("name", ["ladder", "right", "wrong", "diamond", "tick", "win"])
def test_the_tunes_are_in_c_major(name):
    above_c = 12 * np.log2(strongest_pitch(read(name)) / 261.63) % 12
    assert min(abs(above_c - degree) for degree in (0, 2, 4, 7, 9, 12)) < 0.1


def test_good_news_rises_and_bad_news_falls():
    assert all(np.diff(pitches("ladder", np.arange(0, 0.65, 0.1))) > 0)
    assert all(np.diff(pitches("right", [0, 0.15])) > 0)
    assert all(np.diff(pitches("snake", np.arange(0.2, 0.75, 0.1))) < 0)
    assert all(np.diff(pitches("wrong", [0, 0.2])) < 0)
