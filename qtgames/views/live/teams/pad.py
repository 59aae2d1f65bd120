"""Where the teacher enters the answer of a team with no device. Only dots show on the projector."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.questions.content import NOTHING
from qtgames.rules.questions.keys import LETTERS, Kind
from qtgames.rules.questions.question import Prompt
from qtgames.rules.questions.typed_keys import LONGEST_ANSWER
from qtgames.views.kit.buttons import ENTER_KEYS, Button, keep_room, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.questions.typeset import is_mirrored


class TeamPad(Form):
    form_name = "team_pad"

    token: TokenBadge
    heading: FitLabel
    letters: QWidget
    field: QLineEdit  # it holds the letters too, where several may be right
    done_button: Button

    entered = Signal(object)  # an Answer

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._prompt = Prompt(NOTHING, ())
        self.letter_buttons = self.letters.findChildren(Button)
        for button in self.letter_buttons:
            button.clicked.connect(self._press_sender)
        self.field.setMaxLength(LONGEST_ANSWER)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.done_button.clicked.connect(self.enter)

    @property
    def is_open(self) -> bool:
        return self.isVisible() and self.field.isEnabled()

    def show_prompt(self, prompt: Prompt) -> None:
        self._prompt = prompt
        for index, button in enumerate(self.letter_buttons):
            button.setVisible(index < len(prompt.options))
        directions, is_turned = Qt.LayoutDirection, is_mirrored(prompt.body)  # as its options run
        self.letters.setLayoutDirection(
            directions.RightToLeft if is_turned else directions.LeftToRight
        )
        self.letters.setVisible(bool(prompt.options))
        for part in (self.field, self.done_button):
            part.setVisible(prompt.kind is not Kind.ONE)
        self.field.setReadOnly(not prompt.kind.is_typed)
        set_style_property(self.field, "letters", not prompt.kind.is_typed)
        self.field.clear()

    def show_team(self, team: Player | None) -> None:
        """With None, no team is waiting."""
        self.field.clear()
        for part in (self.letters, self.field, self.done_button):
            part.setEnabled(team is not None)
        if team:
            self.token.set_player(team)
            self.heading.setText(
                self.tr("{team} has no device.\nEnter its answer.").format(team=team.name)
            )
        else:
            self.heading.setText(self.tr("Click a team to change its answer."))

    def put_away(self, *, keeps_room: bool) -> None:
        keep_room(self, keeps=keeps_room)
        self.hide()

    def press_option(self, index: int) -> None:
        """Where several may be right, a second press takes it back."""
        if not (self.is_open and index < len(self._prompt.options)):
            return
        if self._prompt.kind is Kind.ONE:
            self.entered.emit(index)
        else:
            self.field.setText("".join({*self.field.text()} ^ {LETTERS[index]}))

    def enter(self) -> bool:
        """False if nothing has been begun."""
        text = self.field.text().strip()
        if text:
            is_typed = self._prompt.kind.is_typed
            self.entered.emit(text if is_typed else frozenset(map(LETTERS.index, text)))
        return bool(text)

    def refuse(self) -> None:
        self.field.clear()
        self.heading.setText(self.tr("Type a number, such as 12, 0.5 or 3/4."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The field passes Enter on, and the lesson must not take it for the reveal as well."""
        if not (event.key() in ENTER_KEYS and self.enter()):
            super().keyPressEvent(event)

    def _press_sender(self) -> None:
        self.press_option([button is self.sender() for button in self.letter_buttons].index(True))
