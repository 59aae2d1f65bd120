"""Asks how a board is to be printed."""

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay


class PrintSheet(Overlay):
    form_name = "print_sheet"

    paper_box: QComboBox
    bank_box: QComboBox
    cards_box: QSpinBox
    save_button: Button
    cancel_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cancel_button.clicked.connect(self.uncover)
        self.escaped.connect(self.uncover)
