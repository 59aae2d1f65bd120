"""Reads a text aloud, where the system has a voice."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory, QObject, QTimer, Signal

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# An engine that never reports the end must not hold the question's clock for ever.
_PATIENCE_MS = 5000
_PATIENCE_MS_A_LETTER = 200


class Voice(QObject):
    finished = Signal()  # also when the reading fails, but not when it is stopped

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._has_begun = False
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._finish)

    @property
    def is_available(self) -> bool:
        return self._engine is not None

    @property
    def is_reading(self) -> bool:
        return self._patience.isActive()

    def prepare(self) -> None:
        _ = self._engine

    def read(self, text: str) -> None:
        self.stop()
        if engine := self._engine:
            self._has_begun = False
            self._patience.start(_PATIENCE_MS + _PATIENCE_MS_A_LETTER * len(text))
            if (
                engine.locale().language() != QLocale().language()
                and QLocale() in engine.availableLocales()
            ):
                engine.setLocale(QLocale())
            engine.say(text)
        else:
            self.finished.emit()

    def stop(self) -> None:
        if self.is_reading and self._engine:
            self._patience.stop()
            self._engine.stop()

    @cached_property
    def _engine(self) -> "QTextToSpeech | None":
        engine = self._new_engine()
        if engine is None or engine.state() == engine.State.Error:
            return None
        engine.stateChanged.connect(self._follow)
        return engine

    def _new_engine(self) -> "QTextToSpeech | None":
        QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false")
        from qtgames.models.voice_trial import answers_in_time

        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        # Left to choose, Qt falls back to "mock", its silent engine for tests.
        names = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
        if not names or (names[0] == "speechd" and not answers_in_time(names[0])):
            return None
        return QTextToSpeech(names[0], self)

    def _follow(self, state: "QTextToSpeech.State") -> None:
        # The Ready that follows stopping the last text can arrive after this one was asked for.
        self._has_begun |= state == state.Speaking
        if self.is_reading and (state == state.Error or (state == state.Ready and self._has_begun)):
            self._finish()

    def _finish(self) -> None:
        self._patience.stop()
        self.finished.emit()
