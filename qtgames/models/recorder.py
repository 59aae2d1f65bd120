"""Stores each action of a live game as it happens, and its clock once a second."""

from typing import Any

from PySide6.QtCore import QObject, QTimer

from qtgames.models.history import History
from qtgames.models.quiz import QuizModel
from qtgames.storage.history.journal import Journal

_CHECKPOINT_MS = 900  # a timer may run 5% late, and the promise is one second


class Recorder(QObject):
    def __init__(self, model: QuizModel[Any], journal: Journal, history: History) -> None:
        super().__init__(model)
        self.journal = journal
        self._model = model
        self._history = history
        self._timer = QTimer(self, interval=_CHECKPOINT_MS)
        self._timer.timeout.connect(self._checkpoint)
        model.acted.connect(self._write)
        model.pause_changed.connect(self._follow_pause)

    @property
    def is_all_saved(self) -> bool:
        return self._history.is_saving and not self._is_behind

    def give_up(self) -> None:
        if self._model.is_under_way:
            self._history.use(self.journal.give_up)

    @property
    def _is_behind(self) -> bool:
        return self.journal.length < len(self._model.actions)

    def _write(self) -> None:
        model = self._model
        self._history.use(self.journal.write, model.actions, model.state, self._history.now())
        self._follow_clock()

    def _follow_pause(self) -> None:
        self._checkpoint()
        self._follow_clock()

    def _follow_clock(self) -> None:
        if not self._model.is_under_way or self._model.is_paused:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _checkpoint(self) -> None:
        if self._is_behind:  # try again what failed: there may be room by now
            self._write()
        if self._model.is_under_way and not self._is_behind:
            self._history.use(self.journal.checkpoint, self._model.elapsed_ms)
