"""The one message box: a picture, a title, plain text and up to three choices."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.announce import announce
from qtgames.views.kit.art import Illustration
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import TextBlock


@dataclass(frozen=True)
class Choice:
    text: str
    act: Callable[[], object] | None = None
    glyph: str = ""


class Dialog(Overlay):
    form_name = "dialog"

    picture: Illustration
    title: TextBlock
    body: TextBlock
    first_button: Button
    second_button: Button
    third_button: Button

    uncovered = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._buttons = (self.first_button, self.second_button, self.third_button)
        self._choices: tuple[Choice, ...] = ()
        for button in self._buttons:
            button.clicked.connect(self._choose_sender)
        self.escaped.connect(self._choose_safe)

    def ask(
        self, title: str, body: str, *choices: Choice, art: str = "", hides: bool = False
    ) -> None:
        """The first choice is the safe one: it has the focus, and ESC takes it."""
        self._choices = choices or (Choice(self.tr("OK")),)
        self.picture.show_art(art)
        self.title.setText(title)
        self.body.setText(body)
        self.body.setVisible(bool(body))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(self._choices))
        for button, choice in zip(self._buttons, self._choices, strict=False):
            button.relabel(choice.text, choice.glyph)
        set_style_property(self, "hides", hides)
        self.cover(self.first_button)
        announce(self, title, body)

    def uncover(self) -> None:
        super().uncover()
        self.uncovered.emit()

    def _choose_sender(self) -> None:
        self._choose([button is self.sender() for button in self._buttons].index(True))

    def _choose_safe(self) -> None:
        self._choose(0)

    def _choose(self, index: int) -> None:
        self.uncover()
        if act := self._choices[index].act:
            act()
