"""The system's file dialogs, opened without a loop of their own."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

_UNFIT_FOR_FILES = str.maketrans(dict.fromkeys('/\\:*?"<>|.', " "))


class _Chooser(QFileDialog):
    def __init__(self, parent: QWidget) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        super().__init__(parent, directory=folder if Path(folder).is_dir() else str(Path.home()))
        self._window = parent
        self.setViewMode(QFileDialog.ViewMode.List)

    def ask(self, title: str, name: str = "") -> None:
        self.setWindowTitle(title)
        if name:
            self.selectFile(" ".join(name.translate(_UNFIT_FOR_FILES).split())[:60])
        self.resize(self._window.size() * 0.8)  # Qt's own dialog has the window's scaled theme
        self.open()


class OpenChooser(_Chooser):
    """It filters nothing: a file is known by its content, whatever its name."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFileMode(QFileDialog.FileMode.ExistingFile)


class SaveChooser(_Chooser):
    def __init__(self, parent: QWidget, suffixes: Mapping[str, str]) -> None:
        """`suffixes` has each kind of file's ending, by its description. The first is offered."""
        super().__init__(parent)
        self._suffixes = suffixes
        self._first_suffix = next(iter(suffixes.values()))
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setNameFilters(list(suffixes))
        self.setDefaultSuffix(self._first_suffix)
        self.filterSelected.connect(self._follow_filter)

    def offer(self, suffix: str) -> None:
        self.selectNameFilter(next(name for name, each in self._suffixes.items() if each == suffix))
        self.setDefaultSuffix(suffix)

    def _follow_filter(self, name_filter: str) -> None:
        self.setDefaultSuffix(self._suffixes.get(name_filter, self._first_suffix))
