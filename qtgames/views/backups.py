"""Asks which backup to restore: an automatic one, or a file."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.icon_row import IconRow
from qtgames.views.kit.overlay import Overlay
from qtgames.views.progress.row_list import RowList


class RestoreSheet(Overlay):
    form_name = "restore_sheet"

    backups: RowList
    cancel_button: Button
    file_button: Button
    restore_button: Button

    chosen = Signal(str)  # the backup's path

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._paths: list[Path] = []
        for leaving in (self.cancel_button.clicked, self.file_button.clicked, self.escaped):
            leaving.connect(self.uncover)
        self.restore_button.clicked.connect(self._report)

    def ask(self, rows: Mapping[Path, IconRow]) -> None:
        self._paths = list(rows)
        self.backups.show_rows(rows.values())
        self.backups.setCurrentRow(0)
        self.cover(self.backups)

    def _report(self) -> None:
        self.uncover()
        self.chosen.emit(str(self._paths[self.backups.currentRow()]))
