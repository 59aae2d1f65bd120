"""Mixes sounds into one stream for the audio device.

QSoundEffect would do this, but in Qt 6.12 sounds in quick succession make it free a socket
notifier on the audio thread, and the event loop then spins for ever.
"""

import wave
from array import array
from functools import cache
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QTimer

_RATE = 24_000  # of every file, each mono and 16-bit
_BYTES_A_SAMPLE = 2
_LOUDEST = 2**15 - 1
_BUFFER_SECONDS = 0.12  # how late a sound can join, and how long a stall can be without a gap
_FEED_MS = 20
_FEEDS_OF_SILENCE = 150  # the stream stays open this long for the next sound, and then rests


@cache
def samples_of(path: Path) -> "array[int]":
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def mixed(first: "array[int]", second: "array[int]") -> "array[int]":
    both = (max(-_LOUDEST, min(_LOUDEST, a + b)) for a, b in zip(first, second, strict=False))
    overlap = array("h", both)
    return overlap + first[len(overlap) :] + second[len(overlap) :]


class Speaker(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        from PySide6.QtMultimedia import QAudioFormat, QAudioSink

        super().__init__(parent)
        wanted = QAudioFormat()
        wanted.setSampleRate(_RATE)
        wanted.setChannelCount(1)
        wanted.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(wanted, self)
        self._sink.setBufferSize(round(_RATE * _BUFFER_SECONDS) * _BYTES_A_SAMPLE)
        self._stream: QIODevice | None = None
        self._waiting = array("h")
        self._feeds_left = 0
        self._timer = QTimer(self, interval=_FEED_MS)
        self._timer.timeout.connect(self._feed)

    def play(self, path: Path, volume: float) -> None:
        self._sink.setVolume(volume)
        self._stream = self._stream or self._sink.start()
        self._waiting = mixed(self._waiting, samples_of(path))
        self._feeds_left = _FEEDS_OF_SILENCE + len(self._waiting) * 1000 // (_RATE * _FEED_MS)
        self._timer.start()
        self._feed()

    def _feed(self) -> None:
        self._feeds_left -= 1
        has_stopped = self._sink.state().name == "StoppedState"  # its device was unplugged
        if not self._stream or has_stopped or self._feeds_left <= 0:
            self._timer.stop()
            self._sink.reset()
            self._stream, self._waiting = None, array("h")
        elif self._waiting and (room := self._sink.bytesFree() // _BYTES_A_SAMPLE):
            written = self._stream.write(self._waiting[:room].tobytes())
            del self._waiting[: max(0, written) // _BYTES_A_SAMPLE]
