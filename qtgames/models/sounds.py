"""Plays the short sounds. With no audio library or device, it is silent."""

from contextlib import suppress
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from qtgames import assets
from qtgames.models.preferences import PreferencesModel

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_COPIES = 3  # of each sound, so that quick steps and pickups can overlap


class Sound(StrEnum):
    """Each is a file in resources/sounds."""

    DIE = auto()
    STEP = auto()
    LADDER = auto()
    SNAKE = auto()
    RIGHT = auto()
    WRONG = auto()
    DIAMOND = auto()
    TICK = auto()
    WIN = auto()


def output_name() -> str | None:
    """The device that sounds would go to. Raises ImportError where Qt's audio cannot load."""
    # It reports each sound server and codec that it finds or misses, none of them a fault.
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    from PySide6.QtMultimedia import QMediaDevices

    device = QMediaDevices.defaultAudioOutput()
    return None if device.isNull() else device.description()


class Sounds(QObject):
    def __init__(self, preferences: PreferencesModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[Sound, list[QSoundEffect]] | None = None

    @property
    def is_available(self) -> bool:
        return bool(self._loaded())

    def prepare(self) -> None:
        """Loading takes a moment, better spent as a game opens than at its first roll."""
        if not self._preferences.values.is_muted:
            self._loaded()

    def play(self, sound: Sound) -> None:
        # Never one that is still playing: Qt 6.12 may then free it on the audio thread, after
        # which the event loop spins for ever on a closed socket.
        values = self._preferences.values
        copies = [] if values.is_muted else self._loaded().get(sound, [])
        if effect := next((each for each in copies if not each.isPlaying()), None):
            effect.setVolume((values.volume / 100) ** 2)  # nearer to how loudness is heard
            effect.play()

    def _loaded(self) -> "dict[Sound, list[QSoundEffect]]":
        if self._effects is None:
            self._effects = {}
            with suppress(ImportError):
                for sound in Sound if output_name() else ():
                    self._effects[sound] = [self._effect(sound) for _ in range(_COPIES)]
        return self._effects

    def _effect(self, sound: Sound) -> "QSoundEffect":
        from PySide6.QtMultimedia import QSoundEffect

        effect = QSoundEffect(self)
        effect.setSource(QUrl.fromLocalFile(assets.SOUNDS / f"{sound}.wav"))
        return effect
