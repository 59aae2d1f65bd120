"""A game's house rules as a form. Each control is named after the rule that it sets."""

from enum import Enum
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QVBoxLayout, QWidget

from qtgames.games.description import QuizGame
from qtgames.rules.house import HouseRules
from qtgames.views.kit.form import Form


class RulesForm(Form):
    """A combo box lists the members of its rule's Enum, in order."""

    edited = Signal(object)  # the HouseRules

    def __init__(self, game: QuizGame, parent: QWidget) -> None:
        self.form_name = game.rules_form
        super().__init__(parent)
        self._classic = game.house_rules()
        self.numbers = {box.objectName(): box for box in self.findChildren(QSpinBox)}
        self.switches = {box.objectName(): box for box in self.findChildren(QCheckBox)}
        self.lists = {box.objectName(): box for box in self.findChildren(QComboBox)}
        for number in self.numbers.values():
            number.valueChanged.connect(self._report)
        for switch in self.switches.values():
            switch.clicked.connect(self._report)
        for box in self.lists.values():
            box.activated.connect(self._report)

    def show_rules(self, rules: HouseRules) -> None:
        with QSignalBlocker(self):
            for name, number in self.numbers.items():
                number.setValue(getattr(rules, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(rules, name))
        for name, box in self.lists.items():
            box.setCurrentIndex(self._members(name).index(getattr(rules, name)))
        for name, needed in rules.needs.items():
            self.switches[name].setEnabled(getattr(rules, needed))

    def take_typed_numbers(self) -> None:
        """A spin box reports what was typed only on losing the focus, and buttons take none."""
        for number in self.numbers.values():
            number.interpretText()

    def _members(self, name: str) -> list[object]:
        kind: type[Enum] = type(getattr(self._classic, name))
        return list(kind)

    def _report(self) -> None:
        values: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items()}
        for name, number in self.numbers.items():
            is_off = number.specialValueText() and number.value() == number.minimum()
            values[name] = 0 if is_off else number.value()
        for name, box in self.lists.items():
            values[name] = self._members(name)[box.currentIndex()]
        for name, needed in self._classic.needs.items():
            values[name] &= values[needed]
        self.edited.emit(type(self._classic)(**values))


class RulesPanel(QWidget):
    """Shows the form of whichever game it is given."""

    edited = Signal(object)  # the HouseRules

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.forms: dict[str, RulesForm] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addStretch()

    def add_game(self, game: QuizGame) -> None:
        """Before the screen is shown, so that Tab comes to the form in its turn."""
        self.forms[game.name] = self.form = RulesForm(game, self)
        self._layout.insertWidget(0, self.form)
        self.form.edited.connect(self.edited)

    def show_rules(self, game: QuizGame, rules: HouseRules) -> None:
        self.form = self.forms[game.name]
        for form in self.forms.values():
            form.setVisible(form is self.form)
        self.form.show_rules(rules)

    def take_typed_numbers(self) -> None:
        self.form.take_typed_numbers()
