"""Reads a text aloud, where the system has a voice. Only `wait` ever blocks."""

from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

if TYPE_CHECKING:
    from qtgames.models.sound.voice_engine import Engine

# An engine that never reports the end must not hold the question's clock for ever.
_PATIENCE_MS = 5000
_PATIENCE_MS_A_LETTER = 200
_CHECK_MS = 20


class Voice(QObject):
    loaded = Signal()  # loading has ended, with a voice or with none
    finished = Signal()  # also when the reading fails, but not when it is stopped

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._engine: Engine | None = None
        self._loading_ended = Event()
        self._is_prepared = False
        self._owes_loaded = False
        self._waiting_text: str | None = None
        self._number = 0  # of the latest text, so that the end of an earlier one is not its end
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._finish)
        # A signal from the engine's thread could meet this object as it is being deleted.
        self._checks = QTimer(self, interval=_CHECK_MS)
        self._checks.timeout.connect(self._check)

    @property
    def is_loading(self) -> bool:
        return self._is_prepared and not self._loading_ended.is_set()

    @property
    def is_available(self) -> bool:
        return not self.is_loading and self._engine is not None and self._engine.is_working

    @property
    def is_reading(self) -> bool:
        return self._waiting_text is not None or self._patience.isActive()

    def prepare(self) -> None:
        """Starts loading. Later calls do nothing, unless a voice that worked has been lost."""
        if self._is_prepared and not (self._engine and self._engine.is_lost):
            return
        self._is_prepared = self._owes_loaded = True
        self._loading_ended.clear()
        self._engine = self._new_engine()
        if self._engine:
            self.destroyed.connect(self._engine.close)
        else:
            self._loading_ended.set()
        self._checks.start()
        if self._patience.isActive():  # the lost voice was reading
            self._finish()

    def wait(self, seconds: float) -> bool:
        """Whether loading has ended by then. Any thread may call it, and it needs no event loop."""
        return self._loading_ended.wait(seconds)

    def read(self, text: str) -> None:
        self.stop()
        self.prepare()
        self._waiting_text = text
        self._checks.start()
        if not self.is_loading:
            self._say_waiting_text()

    def stop(self) -> None:
        self._waiting_text = None
        if self._patience.isActive() and self._engine:
            self._patience.stop()
            self._engine.stop()

    def _new_engine(self) -> "Engine | None":
        from qtgames.models.sound.voice_engine import Engine

        return Engine(self._loading_ended, QLocale().name())

    def _check(self) -> None:
        if self.is_loading:
            return
        if self._patience.isActive() and self._engine:
            if self._engine.last_finished == self._number or not self._engine.is_working:
                self._finish()
        else:
            self._say_waiting_text()
        if self._owes_loaded and not self.is_loading:
            self._owes_loaded = False
            self.loaded.emit()
        if not (self._owes_loaded or self.is_reading):
            self._checks.stop()

    def _say_waiting_text(self) -> None:
        text, self._waiting_text = self._waiting_text, None
        if text is None:
            return
        if self._engine and self._engine.is_working:
            self._number += 1
            self._patience.start(_PATIENCE_MS + _PATIENCE_MS_A_LETTER * len(text))
            self._engine.say(self._number, text, QLocale().name())
        else:
            self.finished.emit()

    def _finish(self) -> None:
        self._patience.stop()
        self.finished.emit()
