"""The house rules as a form. Each spin box and check box is named after the rule that it sets."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from qtgames.rules.house import HouseRules, Pace
from qtgames.views.kit.form import Form


class RulesForm(Form):
    form_name = "rules"

    snakes_rules: QWidget
    diamond_rules: QWidget
    pace: QComboBox
    everyone_answers: QCheckBox

    edited = Signal(object)  # the HouseRules

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.numbers = {box.objectName(): box for box in self.findChildren(QSpinBox)}
        self.switches = {box.objectName(): box for box in self.findChildren(QCheckBox)}
        for number in self.numbers.values():
            number.valueChanged.connect(self._report)
        for switch in self.switches.values():
            switch.clicked.connect(self._report)
        self.pace.activated.connect(self._report)

    def show_rules(self, game: str, rules: HouseRules) -> None:
        self.snakes_rules.setVisible(game == "snakes")
        self.diamond_rules.setVisible(game == "diamond")
        with QSignalBlocker(self):
            for name, number in self.numbers.items():
                number.setValue(getattr(rules, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(rules, name))
        self.pace.setCurrentIndex(list(Pace).index(rules.pace))
        self.everyone_answers.setEnabled(rules.answer_to_roll)

    def take_typed_numbers(self) -> None:
        """A spin box reports what was typed only on losing the focus, and buttons take none."""
        for number in self.numbers.values():
            number.interpretText()

    def _report(self) -> None:
        values: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items()}
        for name, number in self.numbers.items():
            is_off = number.specialValueText() and number.value() == number.minimum()
            values[name] = 0 if is_off else number.value()
        values["everyone_answers"] &= values["answer_to_roll"]
        self.edited.emit(HouseRules(pace=list(Pace)[self.pace.currentIndex()], **values))
