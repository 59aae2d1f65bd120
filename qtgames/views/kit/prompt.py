"""Asks for a name."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import TextBlock


class NamePrompt(Overlay):
    form_name = "name_prompt"

    title: TextBlock
    name_edit: QLineEdit
    ok_button: Button
    cancel_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._then: Callable[[str], object] | None = None
        self.name_edit.textChanged.connect(self._check)
        self.name_edit.returnPressed.connect(self.ok_button.click)
        self.ok_button.clicked.connect(self._accept)
        self.cancel_button.clicked.connect(self.uncover)
        self.escaped.connect(self.uncover)

    def ask(self, title: str, then: Callable[[str], object], name: str = "") -> None:
        self._then = then
        self.title.setText(title)
        self.name_edit.setText(name)
        self.name_edit.selectAll()
        self._check()
        self.cover(self.name_edit)

    def _check(self) -> None:
        self.ok_button.setEnabled(bool(self.name_edit.text().strip()))

    def _accept(self) -> None:
        self.uncover()
        if self._then:
            self._then(self.name_edit.text().strip())
