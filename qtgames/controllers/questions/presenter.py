"""Opens a question, takes its answers from the keys and the mouse, and reveals it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from qtgames.controllers.shell import Shell
from qtgames.models.game.quiz import QuizModel
from qtgames.models.sound.effects import Sound
from qtgames.rules.questions.keys import LETTERS, Answer
from qtgames.rules.questions.round import Receipt, Round
from qtgames.views.game.screen import QuizScreen
from qtgames.views.game.standings import Standing
from qtgames.views.kit.announce import announce
from qtgames.views.questions.card import option_for_key

_SCROLL_KEYS = {Qt.Key.Key_PageUp.value: -1, Qt.Key.Key_PageDown.value: 1}
_TEAM_KEYS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class QuestionPresenter(QObject):
    """When everyone answers, the teacher enters the teams' choices one after another."""

    changed = Signal()  # a team's choice, or whose is next
    answering = Signal()  # before a lone player's answer, which ends a teacher's pause

    def __init__(
        self, app: Shell, view: QuizScreen, is_input_held: Callable[[], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._app, self._view, self._is_input_held = app, view, is_input_held
        self._model: QuizModel[Any]
        self._picked_seat: int | None = None
        view.question_card.chosen.connect(self._respond)
        if view.team_list:
            view.team_list.seat_clicked.connect(self._pick_seat)

    @property
    def seat(self) -> int | None:
        """The person whose answer the next key or click gives."""
        if not (asked := self._open_round):
            return None
        if self._picked_seat is not None:
            return self._picked_seat
        return next((seat for seat in asked.waiting if seat in self._model.people), None)

    def follow(self, model: QuizModel[Any]) -> None:
        self._model = model
        model.responses_changed.connect(self._show_responses)

    def open(self) -> None:
        """Shows the question unanswered. Its options cannot be pressed if it is a computer's."""
        self._picked_seat = None
        if (asked := self._model.state.round) and asked.card:
            is_for_people = any(seat in self._model.people for seat in asked.seats)
            self._view.question_card.show_prompt(asked.card.prompt, is_answerable=is_for_people)
            self._show_teams(asked)

    def read(self, *, aloud: bool) -> None:
        if (asked := self._model.state.round) and asked.card:
            prompt = asked.card.prompt
            options = zip(LETTERS, prompt.options, strict=False)
            text = "\n".join((prompt.body.text, *(f"{key}: {each.text}." for key, each in options)))
            if aloud:
                self._app.voice.read(text)
            else:
                announce(self._view, text)

    def reveal(self) -> None:
        if (asked := self._model.state.round) and asked.card and not asked.is_open:
            given = {each.answer for each in asked.attempts if each.answer is not None}
            is_unanswered = asked.timed_out and not given
            self._view.question_card.reveal(asked.card.solution, given, timed_out=is_unanswered)
            self._show_teams(asked)

    def tell(self, verdict: str) -> None:
        """By sound, and to a screen reader."""
        if asked := self._model.state.round:
            self._app.sounds.play(Sound.RIGHT if asked.right_seats else Sound.WRONG)
            if card := asked.card:
                answer = self.tr("The answer is: {answer}.").format(answer=card.key.solution.text)
                announce(self._view, verdict, answer, card.question.explanation.text)

    def take_key(self, key: int) -> None:
        asked = self._open_round
        if key in _SCROLL_KEYS:
            self._view.question_card.scroll_page(_SCROLL_KEYS[key])
        elif (option := option_for_key(key)) is not None:
            self._respond(option)
        elif asked and asked.is_shared:
            self._take_teachers_key(key, asked)

    @property
    def _open_round(self) -> Round | None:
        asked: Round | None = self._model.state.round
        return asked if asked and asked.is_open else None

    def _take_teachers_key(self, key: int, asked: Round) -> None:
        people = self._model.people
        entered = [seat for seat in asked.responses if seat in people]
        if key == Qt.Key.Key_0:
            self._respond(None)
        elif key == Qt.Key.Key_Backspace and entered:
            self._picked_seat = entered[-1]
            self._model.withdraw(entered[-1])
        elif key in _TEAM_KEYS and people:
            step, seat = _TEAM_KEYS[key], self.seat
            place = min(step, 0) if seat is None else people.index(seat) + step
            self._pick_seat(people[place % len(people)])

    def _respond(self, answer: Answer | None) -> None:
        asked, seat = self._open_round, self.seat
        if not asked or seat is None or self._is_input_held():
            return
        if not asked.is_shared:
            self.answering.emit()
        picked, self._picked_seat = self._picked_seat, None
        # A teacher may hold the clock while typing the choices in.
        receipt = self._model.respond(seat, answer, even_if_paused=asked.is_shared)
        if receipt is Receipt.NO_SUCH_OPTION:
            self._picked_seat = picked

    def _pick_seat(self, seat: int) -> None:
        if (asked := self._open_round) and asked.is_shared and seat in self._model.people:
            self._picked_seat = seat
            self._show_responses()

    def _show_responses(self) -> None:
        if asked := self._open_round:
            self._show_teams(asked)
            self.changed.emit()

    def _show_teams(self, asked: Round) -> None:
        if not self._view.team_list:
            return
        players, people = self._model.state.setup.players, self._model.people
        verdicts = {attempt.seat: attempt.right for attempt in asked.attempts}
        shown = people if asked.is_open else asked.seats  # a computer's would be a hint
        rows = [
            Standing(players[seat], asked.label(seat) if seat in shown else "", verdicts.get(seat))
            for seat in asked.seats
        ]
        self._view.team_list.show_rows(rows, self.seat)
