from array import array
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer

from qtgames import assets
from qtgames.models.sound.speaker import Speaker, mixed, samples_of

STEP, TICK = assets.SOUNDS / "step.wav", assets.SOUNDS / "tick.wav"


class SmallSink:
    """Takes 1,000 bytes at a time."""

    def __init__(self):
        self.heard, self.starts, self.is_open = array("h"), 0, False

    def start(self):
        self.starts, self.is_open = self.starts + 1, True
        return self

    def write(self, content):
        self.heard.frombytes(content)
        return len(content)

    def reset(self):
        self.is_open = False

    def state(self):
        return SimpleNamespace(name="ActiveState" if self.is_open else "StoppedState")

    def bytesFree(self):
        return 1000

    def setVolume(self, volume):
        pass


@pytest.fixture
def speaker(qapp, monkeypatch):
    sink = SmallSink()
    sink.setBufferSize = lambda _: None
    monkeypatch.setattr("PySide6.QtMultimedia.QAudioSink", lambda *_: sink)
    return Speaker(), sink


def play_out(speaker):
    timer = speaker.findChild(QTimer)
    while timer.isActive():
        timer.timeout.emit()


def test_sounds_add_up_without_wrapping_round():
    assert list(mixed(array("h", [1, 30_000, -30_000]), array("h", [2, 30_000, -30_000, 5]))) == [
        3,
        32_767,
        -32_767,
        5,
    ]


def test_a_sound_joins_one_that_is_playing_and_then_the_stream_rests(speaker):
    speaker, sink = speaker
    speaker.play(STEP, 1)
    speaker.play(TICK, 1)
    play_out(speaker)
    step = samples_of(STEP)
    assert sink.heard == step[:500] + mixed(step[500:], samples_of(TICK))
    assert (sink.starts, sink.is_open) == (1, False)


def test_after_a_device_is_lost_the_next_sound_opens_the_stream_again(speaker):
    speaker, sink = speaker
    speaker.play(STEP, 1)
    sink.is_open = False
    play_out(speaker)
    speaker.play(STEP, 1)
    assert (sink.starts, len(sink.heard)) == (2, 1000)
