"""How to play."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.notes import Note, NoteList
from qtgames.views.kit.overlay import Overlay


class HelpSheet(Overlay):
    form_name = "help"

    notes: NoteList
    close_button: Button

    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.close_button.clicked.connect(self._close)
        self.escaped.connect(self._close)

    def explain(self, notes: Iterable[Note]) -> None:
        self.notes.show_notes(notes)
        self.cover(self.close_button)

    def _close(self) -> None:
        self.uncover()
        self.closed.emit()
