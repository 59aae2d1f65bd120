"""Plays the short sounds. With no audio library or device, it is silent."""

from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject

from qtgames import assets
from qtgames.models.settings.preferences import PreferencesModel

if TYPE_CHECKING:
    from qtgames.models.sound.speaker import Speaker


class Sound(StrEnum):
    """Each is a file in resources/sounds."""

    DIE = auto()
    STEP = auto()
    LADDER = auto()
    SNAKE = auto()
    RIGHT = auto()
    WRONG = auto()
    DIAMOND = auto()
    CHAIN = auto()
    GEM_1 = auto()
    GEM_2 = auto()
    GEM_3 = auto()
    RICHES = auto()
    BACK = auto()
    BAT = auto()
    CACKLE = auto()
    SHIELD = auto()
    TICK = auto()
    WIN = auto()


def _quieten_qt() -> None:
    # It reports each sound server and codec that it finds or misses, none of them a fault.
    # A second call anywhere in the app would replace these rules.
    QLoggingCategory.setFilterRules("qt.multimedia*=false")


def output_name() -> str | None:
    """The device that sounds would go to. Raises ImportError where Qt's audio cannot load."""
    _quieten_qt()
    from PySide6.QtMultimedia import QMediaDevices

    device = QMediaDevices.defaultAudioOutput()
    return None if device.isNull() else device.description()


class Sounds(QObject):
    def __init__(self, preferences: PreferencesModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences

    @property
    def is_available(self) -> bool:
        return self.speaker is not None and self.speaker.has_output

    def prepare(self) -> None:
        """Loading takes a moment, better spent as a game opens than at its first roll."""
        if not self._preferences.values.is_muted:
            _ = self.speaker

    def play(self, sound: Sound) -> None:
        values = self._preferences.values
        if not values.is_muted and self.speaker:
            volume = (values.volume / 100) ** 2  # nearer to how loudness is heard
            self.speaker.play(assets.SOUNDS / f"{sound}.wav", volume)

    @cached_property
    def speaker(self) -> "Speaker | None":
        from qtgames.models.sound.speaker import Speaker

        _quieten_qt()
        try:
            return Speaker(self)  # even with no device, as one may be plugged in later
        except ImportError:
            return None
