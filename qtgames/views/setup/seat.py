"""One player's row on the set-up screen."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from qtgames.rules.players.player import RIVAL_TOKENS, Computer, Player
from qtgames.rules.players.profile import Profile
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.players.filter import MOST_IN_A_BOX
from qtgames.views.players.tokens import token_icon
from qtgames.views.setup.boxes import AnswerTimeBox, DifficultyBox
from qtgames.views.setup.remove_button import RemoveButton

_KINDS = (None, *Computer)  # the form's own items, which the stored players follow


class SeatRow(Form):
    form_name = "seat"

    token_button: Button
    name_edit: QLineEdit
    kind_box: QComboBox
    difficulty_box: DifficultyBox
    time_box: AnswerTimeBox
    remove_button: RemoveButton

    edited = Signal(int, object)  # the seat, and its Player
    given = Signal(int, object)  # the seat, and a Profile, a Computer or None for a guest
    search_wanted = Signal(int)
    token_pressed = Signal(int)
    remove_pressed = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._seat = 0
        self._player = self._seated = Player()
        self._profiles: Sequence[Profile] = ()
        self._has_more = False
        self.name_edit.textEdited.connect(self._report_edit)
        for box in (self.difficulty_box, self.time_box):
            box.activated.connect(self._report_edit)
        self.kind_box.activated.connect(self._report_kind)
        self.token_button.clicked.connect(self._report_token)
        self.remove_button.clicked.connect(self._report_removal)

    def offer(self, profiles: Sequence[Profile], players: Sequence[Player]) -> None:
        """Of a whole school, only those who have a seat."""
        if has_more := len(profiles) > MOST_IN_A_BOX:
            seated = {each.profile for each in players}
            profiles = [each for each in profiles if each.id in seated]
        if (profiles, has_more) != (self._profiles, self._has_more):
            self._profiles, self._has_more = profiles, has_more
            self.kind_box.model().removeRows(len(_KINDS), self.kind_box.count() - len(_KINDS))
            for each in profiles:
                self.kind_box.addItem(token_icon(each.token, each.colour), each.label)
            if has_more:
                self.kind_box.addItem(self.tr("Find a player…"))

    def show_player(self, seat: int, player: Player, seated: Player) -> None:
        """`seated` is who the game will show. A rival's name and face cannot be changed."""
        self._seat, self._player, self._seated = seat, player, seated
        is_rival = seated.token in RIVAL_TOKENS
        shown = seated if is_rival else player
        self.token_button.setIcon(token_icon(shown.token, shown.colour))
        for part in (self.token_button, self.name_edit):
            part.setEnabled(not is_rival)
        if self.name_edit.text() != shown.name:  # or the cursor would jump while typing
            self.name_edit.setText(shown.name)
            self.name_edit.setCursorPosition(0)
        is_stored = player.profile is not None
        self.name_edit.setReadOnly(is_stored)
        set_style_property(self.name_edit, "stored", is_stored)
        kinds = [*_KINDS, *(each.id for each in self._profiles)]
        self.kind_box.setCurrentIndex(kinds.index(player.profile or player.computer))
        self.difficulty_box.show_difficulty(player.difficulty)
        self.time_box.show_seconds(player.answer_seconds)
        for box in (self.difficulty_box, self.time_box):
            box.setEnabled(player.computer is None)

    def _report_edit(self) -> None:
        player = replace(
            self._player,
            name=self.name_edit.text(),
            difficulty=self.difficulty_box.difficulty,
            answer_seconds=self.time_box.seconds,
        )
        self.edited.emit(self._seat, player)

    def _report_kind(self, index: int) -> None:
        if index < len(kinds := [*_KINDS, *self._profiles]):
            self.given.emit(self._seat, kinds[index])
        else:
            self.show_player(self._seat, self._player, self._seated)
            self.search_wanted.emit(self._seat)

    def _report_token(self) -> None:
        self.token_pressed.emit(self._seat)

    def _report_removal(self) -> None:
        self.remove_pressed.emit(self._seat)
