"""Opens a question, takes its answers from the keys and the mouse, and reveals it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtgames.content.reading import spoken
from qtgames.controllers.questions.look_ahead import LookAhead
from qtgames.controllers.questions.speech import Speech, prompt_words
from qtgames.controllers.shell import Shell
from qtgames.models.game.quiz import QuizModel
from qtgames.models.sound.effects import Sound
from qtgames.rules.game import Action
from qtgames.rules.questions.round import Marked, Receipt, Response, Round
from qtgames.views.game.screen import QuizScreen
from qtgames.views.game.standings import Standing
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.kit.direction import is_app_mirrored
from qtgames.views.questions.card import option_for_key
from qtgames.views.questions.enlarged import ENLARGE_KEY

if TYPE_CHECKING:
    from qtgames.views.game.mending import MendingSheet

_READ_KEY = Qt.Key.Key_F3
_SCROLL_KEYS = {Qt.Key.Key_PageUp.value: -1, Qt.Key.Key_PageDown.value: 1}
_TEAM_KEYS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_MARK_KEYS = {Qt.Key.Key_1.value: True, Qt.Key.Key_0.value: False}


class _Unsent(NamedTuple):
    """An answer that was begun. It is no action, so it is not stored with the game."""

    after: tuple[Action, ...]  # which game it was, and at what point
    seat: int | None
    text: str
    ticked: frozenset[int]


class QuestionPresenter(QObject):
    """When everyone answers, the teacher enters the teams' choices one after another.

    What one player would type, teams write on paper. The teacher shows the solution and marks them.
    """

    changed = Signal()  # a team's choice, or whose is next
    answering = Signal()  # before a lone player's answer, which ends a teacher's pause

    def __init__(
        self,
        app: Shell,
        view: "QuizScreen | MendingSheet",
        is_input_held: Callable[[], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._app, self._view, self._is_input_held = app, view, is_input_held
        self._card = view.question_card
        self._model: QuizModel[Any]
        self._picked_seat: int | None = None
        self._unsent: _Unsent | None = None
        self.speech = Speech.NONE
        self._look_ahead = LookAhead(self)
        self._card.entry.is_input_held = is_input_held
        self._card.chosen.connect(self._respond)
        self._card.speaker_button.clicked.connect(self._read_again)
        if view.team_list:
            view.team_list.seat_clicked.connect(self._pick_seat)

    @property
    def seat(self) -> int | None:
        """The person whose answer the next key or click gives."""
        if not (asked := self._open_round) or asked.can_be_marked:
            return None
        if self._picked_seat is not None:
            return self._picked_seat
        return next((seat for seat in asked.waiting if seat in self._model.people), None)

    @property
    def entered(self) -> list[int]:
        """The teams whose answers to the open question the teacher has entered."""
        asked = self._open_round
        return [seat for seat in asked.responses if seat in self._model.people] if asked else []

    def follow(self, model: QuizModel[Any]) -> None:
        self._model = model
        model.responses_changed.connect(self._show_responses)

    def look_ahead(self) -> None:
        self._look_ahead.prepare(self._model.upcoming)

    def leave(self) -> None:
        self._look_ahead.stop()

    def keep_unsent(self) -> None:
        if self._open_round:
            text, ticked = self._card.entry.field.text(), self._card.ticked
            self._unsent = _Unsent(tuple(self._model.actions), self._picked_seat, text, ticked)

    def put_back_unsent(self) -> None:
        """If this is the game that was left, and it has not gone on in another window."""
        if (unsent := self._unsent) and unsent.after == tuple(self._model.actions):
            self._card.entry.field.setText(unsent.text)
            for option in unsent.ticked:
                self._card.press_option(option)
            if unsent.seat is not None:
                self._pick_seat(unsent.seat)

    def open(self) -> None:
        """Shows the question unanswered. It cannot be answered if it is a computer's."""
        self._picked_seat = None
        if (asked := self._model.state.round) and asked.card:
            has_voice = self.speech is not Speech.NONE and self._app.voice.is_available
            self._card.speaker_button.setVisible(has_voice)
            self._card.show_prompt(
                asked.card.prompt,
                is_answerable=self._is_for_people(asked),
                is_shared=asked.is_shared,
            )
            self._show_teams(asked)
            self._view.take_focus()

    def read(self, *, aloud: bool) -> None:
        if (asked := self._model.state.round) and asked.card:
            words = prompt_words(asked.card, aloud=aloud)
            if aloud:
                self._app.voice.read(words)
            else:
                announce(self._view, words)

    def reveal(self) -> None:
        asked = self._model.state.round
        if asked and asked.card and (asked.is_being_marked or not asked.is_open):
            given = {each.answer for each in asked.attempts if each.answer is not None}
            self._view.take_focus(from_typing=True)
            self._card.reveal(
                asked.card.solution,
                given,
                timed_out=asked.timed_out and not given,
                is_right=bool(asked.right_seats),
            )
            self._show_teams(asked)

    def tell(self, verdict: str) -> None:
        """By sound, and to a screen reader."""
        if asked := self._model.state.round:
            if not asked.is_open:
                self._app.sounds.play(Sound.RIGHT if asked.right_seats else Sound.WRONG)
                self._react(asked)
            if card := asked.card:
                answer = self.tr("The answer is: {answer}.").format(
                    answer=spoken(card.key.solution)
                )
                announce(self._view, verdict, answer, spoken(card.question.explanation))

    def mark(self, is_right: bool) -> None:
        if (asked := self._open_round) and asked.is_being_marked:
            self._respond(Marked(is_right))

    def enter_no_answer(self) -> None:
        self._respond(None)

    def claims(self, event: QKeyEvent) -> bool:
        """Whether the key is part of an answer, and so not one of the game's."""
        asked: Round | None = self._model.state.round
        if not asked or not self._card.isVisible():
            return False
        if self._card.entry.is_open:
            return self._card.entry.take_key(event)
        if self._card.ticked and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                self._card.confirm()
            return True
        # When the time runs out in mid-word, the rest of the word is still on its way.
        was_typing = self._card.prompt.kind.is_typed and self._is_for_people(asked)
        return was_typing and asked.timed_out and bool(event.text()) and event.text().isprintable()

    def take_key(self, key: int) -> None:
        asked = self._open_round
        if key in _SCROLL_KEYS:
            self._card.scroll_page(_SCROLL_KEYS[key])
        elif key == _READ_KEY and self._card.speaker_button.isVisible():
            self._read_again()
        elif key == ENLARGE_KEY and self._card.isVisible():
            self._card.enlarge_pictures()
        elif asked and asked.is_being_marked and key in _MARK_KEYS:
            self.mark(_MARK_KEYS[key])
        elif asked and (option := option_for_key(key)) is not None:
            self._card.press_option(option)
        elif asked and asked.is_shared and not asked.can_be_marked:
            self._take_teachers_key(key)

    @property
    def _open_round(self) -> Round | None:
        asked: Round | None = self._model.state.round
        return asked if asked and asked.is_open else None

    def _react(self, asked: Round) -> None:
        if right := [seat for seat in asked.right_seats if seat in self._model.people]:
            own = [each.right for each in self._model.state.attempts if each.seat == right[0]]
            self._card.react([*reversed(own), False].index(False))
            self._view.banner.cheer()
        elif self._is_for_people(asked):
            self._card.react(0)

    def _read_again(self) -> None:
        self.read(aloud=True)

    def _is_for_people(self, asked: Round) -> bool:
        return any(seat in self._model.people for seat in asked.seats)

    def _take_teachers_key(self, key: int) -> None:
        people, entered = self._model.people, self.entered
        if key == Qt.Key.Key_0:
            self.enter_no_answer()
        elif key == Qt.Key.Key_Backspace and self._card.ticked:
            self._card.untick()
        elif key == Qt.Key.Key_Backspace and entered:
            self._picked_seat = entered[-1]
            self._model.withdraw(entered[-1])
        elif key in _TEAM_KEYS and people:
            step, seat = _TEAM_KEYS[key] * (-1 if is_app_mirrored() else 1), self.seat
            place = min(step, 0) if seat is None else people.index(seat) + step
            self._pick_seat(people[place % len(people)])

    def _respond(self, response: Response) -> None:
        asked, seat = self._open_round, self.seat
        if asked and seat is None:
            self._card.untick()  # every team has answered, and Enter must now reveal
        if not asked or seat is None or self._is_input_held():
            return
        if not asked.is_shared:
            self.answering.emit()
        picked, self._picked_seat = self._picked_seat, None
        # A teacher may hold the clock while typing the choices in.
        receipt = self._model.respond(seat, response, even_if_paused=asked.is_shared)
        if receipt is Receipt.NO_SUCH_OPTION:
            self._picked_seat = picked
        elif asked.is_shared:
            self._card.untick()

    def _pick_seat(self, seat: int) -> None:
        if (asked := self._open_round) and asked.is_shared and seat in self._model.people:
            self._picked_seat = None if asked.can_be_marked else seat
            self._show_responses()

    def _show_responses(self) -> None:
        if asked := self._open_round:
            self._show_teams(asked)
            self.changed.emit()

    def _show_teams(self, asked: Round) -> None:
        if not self._view.team_list:
            return
        players = self._model.state.setup.players
        # Until the reveal, the teams could copy. A typed word is too long to show.
        is_shown = not asked.is_open and not self._card.prompt.kind.is_typed
        is_secret = asked.is_open and not asked.is_typed
        rows = [
            Standing(
                players[seat],
                asked.label(seat) if is_shown else "",
                asked.mark(seat),
                is_secret and seat in asked.responses,
            )
            for seat in asked.seats
        ]
        self._view.team_list.show_rows(rows, self.seat)
