"""What the controllers of both quiz games share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import Qt

from qtgames.controllers.game import GameController
from qtgames.controllers.origins import new_origin, sources_of, stored_deck
from qtgames.controllers.progress.ranking import with_rank
from qtgames.models.quiz import QuizModel, Sources
from qtgames.models.recorder import Recorder
from qtgames.models.sounds import Sound
from qtgames.rules.game import Attempt, Event, missed_questions
from qtgames.rules.questions import MOST_OPTIONS, Card
from qtgames.storage.history.games import StoredGame
from qtgames.storage.history.journal import Journal
from qtgames.storage.records import Record
from qtgames.views.end import Result
from qtgames.views.kit.announce import announce
from qtgames.views.quiz import QuizScreen

if TYPE_CHECKING:
    from qtgames.controllers.app import App

NUMBER_KEYS = range(Qt.Key.Key_1, Qt.Key.Key_1 + MOST_OPTIONS)
_SCROLL_KEYS = {Qt.Key.Key_PageUp.value: -1, Qt.Key.Key_PageDown.value: 1}


class QuizController(GameController):
    name: ClassVar[str]
    view: QuizScreen
    model: QuizModel[Any]
    _recorder: Recorder

    def __init__(self, app: "App", view: QuizScreen) -> None:
        super().__init__(app, view)
        self._is_live = False
        view.questions_button.clicked.connect(self._choose_questions)
        view.ring.ticked.connect(self._tick)
        view.end.rewards.choose_button.clicked.connect(self._try_on)
        view.question_card.chosen.connect(self._choose)

    @property
    def record(self) -> Record | None:
        return self.model.record if self._is_live else None

    def enter(self) -> None:
        super().enter()
        # A speech engine can take seconds to list its voices, so not with a game's clock running.
        if self.app.preferences.values.reads_aloud:
            self.app.voice.prepare()

    def leave(self) -> None:
        super().leave()
        self.app.voice.stop()
        if self._is_live:
            self._is_live = False
            self.model.set_paused(True)
            self.model.deleteLater()

    def _new_model(self, sources: Sources) -> QuizModel[Any]:
        raise NotImplementedError

    def _on_events(self, events: list[Event]) -> None:
        raise NotImplementedError

    def _show_state(self) -> None:
        """Shows all of the game as it stands, with no animation."""
        raise NotImplementedError

    def _result(self) -> Result:
        raise NotImplementedError

    def _begin(self) -> None:
        origin, deck = new_origin(self.app, self.name)
        self._open_model(sources_of(self.app, origin, deck))
        self._recorder = Recorder(self.model, Journal(self.model.state, origin), self.app.history)
        self.view.questions_button.relabel(self.app.library.describe(self.name))
        # A computer would begin the game under the chooser.
        self.view.questions_button.setVisible(not self.model.player.computer)
        self.model.set_paused(False)
        self._show_state()

    def continue_game(self, stored: StoredGame) -> None:
        self.leave()
        start = stored.record.start
        self._table, self._board = start.table, getattr(start, "board", None)
        deck, fault = stored_deck(self.app.library, stored.origin)
        self._open_model(sources_of(self.app, stored.origin, deck))
        self.model.resume(stored.record.actions, stored.elapsed_ms)
        self._recorder = Recorder(self.model, Journal.continuing(stored), self.app.history)
        self.view.questions_button.hide()
        self.view.message.setText("")
        self._show_state()
        self._interrupt(self.tr("Welcome back"), fault, art="paused")

    def restart(self) -> None:
        if self._is_live:
            self.leave()  # first, as it stores what is left to store, and so offers the game again
            self._recorder.give_up()
        super().restart()

    def _open_model(self, sources: Sources) -> None:
        self.model = self._new_model(sources)
        self._is_live = True
        self.model.happened.connect(self.app.voice.stop)
        self.model.happened.connect(self._on_events)
        self.model.happened.connect(self.view.questions_button.hide)
        self.model.countdown.changed.connect(self.view.ring.show_time)

    @property
    def _reads_aloud(self) -> bool:
        return self.app.preferences.values.reads_aloud and self.app.voice.is_available

    def _present(self, card: Card, aloud: bool) -> None:
        options = (f"{number}: {option}." for number, option in enumerate(card.options, start=1))
        text = "\n".join((card.question.text, *options))
        if aloud:
            self.app.voice.read(text)
        else:
            announce(self.view, text)

    def _present_verdict(self, verdict: str, attempts: Sequence[Attempt]) -> None:
        self.app.sounds.play(Sound.RIGHT if any(each.right for each in attempts) else Sound.WRONG)
        if card := attempts[0].card:
            answer = self.tr("The answer is: {answer}.").format(answer=card.question.right_option)
            announce(self.view, verdict, answer, card.question.explanation)

    def _tick(self) -> None:
        self.app.sounds.play(Sound.TICK)

    def _may_act(self) -> bool:
        """Only a teacher's pause leaves the game within reach, and playing on then ends it."""
        if self.model.is_paused and not self._is_input_held:
            self._set_paused(False)
        return not self._is_input_held

    def _choose(self, choice: int) -> None:
        if not self.model.player.computer and self._may_act():
            self.model.answer(choice)

    def _choose_questions(self) -> None:
        self.app.controller("questions").open(self.name, self.restart)

    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_Escape:
            self._toggle_pause()
        elif key in _SCROLL_KEYS:
            self.view.question_card.scroll_page(_SCROLL_KEYS[key])
        elif key in NUMBER_KEYS:
            self._choose(NUMBER_KEYS.index(key))

    def _set_paused(self, is_paused: bool) -> None:
        self.model.set_paused(is_paused)
        self.app.voice.stop()

    def _has_progress_to_lose(self) -> bool:
        return self.model.is_under_way

    def _is_saved(self) -> bool:
        return self._recorder.is_all_saved

    def _try_on(self) -> None:
        if not self._is_input_held:
            self.app.show("players")

    def _end(self) -> None:
        table, game_id = self.model.state.table, self._recorder.journal.game_id
        self.view.end.rewards.show_earnings(self.app.roster.earnings(table, game_id))
        result = with_rank(self._result(), self.app.history, game_id)
        self._finish(result, missed_questions(self.model.state))
