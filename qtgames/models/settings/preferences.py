"""The settings in force. A change is stored, and announced so that it applies at once."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from qtgames.storage.settings import Settings


class PreferencesModel(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.values = settings.preferences

    def change(self, **changes: Any) -> None:
        if (values := replace(self.values, **changes)) != self.values:
            self.values = values
            self._settings.set("preferences", values)
            self.changed.emit()

    def reload(self) -> None:
        self.values = self._settings.preferences
        self.changed.emit()

    def toggle_mute(self) -> None:
        self.change(is_muted=not self.values.is_muted)
