"""What the controllers of all quiz games share."""

from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from qtgames.controllers.game.controller import GameController
from qtgames.controllers.game.end import EndController, FinishedGame
from qtgames.controllers.game.loading import (
    load_lesson,
    load_new,
    load_stored,
    plan_of,
    questions_name,
)
from qtgames.controllers.questions.presenter import QuestionPresenter
from qtgames.controllers.questions.speech import Speech, speech_for
from qtgames.controllers.shell import Shell
from qtgames.games.description import QuizGame
from qtgames.models.game.quiz import QuizModel, Sources
from qtgames.models.game.recorder import Recorder
from qtgames.models.sound.effects import Sound
from qtgames.rules.game import Asked, Event, missed_questions
from qtgames.rules.journey.stops import Stop, stop_numbered
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.rules.teach.plan import LessonPlan
from qtgames.storage.history.games import Origin, StoredGame
from qtgames.storage.history.journal import Journal
from qtgames.storage.records import Record
from qtgames.views.game.end import Result
from qtgames.views.game.screen import QuizScreen, TimedScreen
from qtgames.views.kit.dialog import Choice


class QuizController(GameController):
    game: ClassVar[QuizGame]
    view: QuizScreen
    model: QuizModel[Any]
    _recorder: Recorder

    def __init__(self, app: Shell, view: QuizScreen) -> None:
        super().__init__(app, view)
        self._is_live = False
        self._journey_stop: Stop | None = None
        self._plan: LessonPlan | None = None  # of a lesson from the Teach screen
        view.questions_button.clicked.connect(self._choose_questions)
        if isinstance(view, TimedScreen):
            view.ring.ticked.connect(self._tick)
        self.end = EndController(app, view, lambda: self._is_input_held, self)
        self.end.prizes_worn.connect(self._take_new_tokens)
        self.end.uncovered.connect(self._hold_input)
        self.question = QuestionPresenter(app, view, lambda: self._is_input_held, self)
        self.question.answering.connect(self._may_act)

    @property
    def record(self) -> Record | None:
        if not self._is_live:
            return None
        return Record(self.game, self.model.start, tuple(self.model.actions))

    @property
    def _chosen_questions(self) -> str:
        return self.app.library.describe(
            questions_name(self.game, self._journey_stop), self._setup.players
        )

    def leave(self) -> None:
        self.end.close()
        super().leave()
        self.app.voice.stop()
        self.question.leave()
        if self.end.mending:
            self.end.mending.forget()
        if self._is_live:
            self._is_live = False
            self.question.keep_unsent()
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

    def start(
        self,
        setup: GameSetup,
        board: Board | None,
        stop: Stop | None = None,
        plan: LessonPlan | None = None,
    ) -> None:
        self._journey_stop, self._plan = stop, plan
        super().start(setup, board)

    def restart(self) -> None:
        if self._plan:
            load_lesson(self.app, self._plan, self._setup, self._open_new)
        else:
            load_new(self.app, self.game, self._setup, self._journey_stop, self._open_new)

    def continue_game(self, stored: StoredGame) -> None:
        load_stored(self.app, stored, partial(self._open_stored, stored))

    def _open_new(self, origin: Origin, sources: Sources, remark: str) -> None:
        if not sources.deck.questions:
            self._offer_other_rules()
            return
        if self._is_live:
            self.leave()  # first, as it stores what is left to store, and so offers the game again
            self._recorder.give_up()
        self.is_for_teachers = bool(self._plan)  # until its first move, for a look at the teams
        self._open(partial(self._begin_new, origin, sources, remark))

    def _offer_other_rules(self) -> None:
        preset = self.game.preset(self.game.for_every_kind)
        setup = replace(self._setup, rules=preset.rules.for_players(len(self._setup.players)))
        play = partial(self.app.play, self.game, setup, self._board)
        why = self.tr(
            "The classic game asks only questions with one right option, and “{bank}” has none. "
            "“{preset}” plays every kind."
        )
        self.app.alert(
            self.tr("These questions need other rules"),
            why.format(bank=self._chosen_questions, preset=preset.name),
            Choice(self.tr("Cancel")),
            Choice(self.tr("Play “{preset}”").format(preset=preset.name), play, "play"),
            Choice(self.tr("Other questions"), self._choose_questions, "library"),
        )

    def _open_stored(self, stored: StoredGame, _: Origin, sources: Sources, remark: str) -> None:
        self.is_for_teachers = False
        self._open(partial(self._begin_stored, stored, sources, remark))

    def _begin_new(self, origin: Origin, sources: Sources, remark: str) -> None:
        self._open_model(sources)
        self._record(Journal(Record(self.game, self.model.start), origin), sources)
        self.view.questions_button.relabel(
            " · ".join(filter(None, (self._chosen_questions, remark)))
        )
        # A computer would begin the game under the chooser.
        self.view.questions_button.setVisible(not (self.model.player.computer or self._plan))
        self.model.set_paused(False)
        self._show_state()

    def _begin_stored(self, stored: StoredGame, sources: Sources, remark: str) -> None:
        self._setup, self._board = stored.state.setup, stored.record.board
        self._journey_stop = stop_numbered(stored.origin.stop)
        self._plan = plan_of(stored, sources)
        self._open_model(sources)
        self.model.resume(stored.record.actions, stored.elapsed_ms)
        self._record(Journal.continuing(stored), sources)
        self.view.questions_button.hide()
        self.view.message.setText("")
        self._show_state()
        self.question.put_back_unsent()
        self._interrupt(self.tr("Welcome back"), remark, art="paused")

    def _record(self, journal: Journal, sources: Sources) -> None:
        journal.lesson, journal.banks = sources.lesson, sources.deck.banks
        self._recorder = Recorder(self.model, journal, self.app.history)
        # Queued, as it is found out in the middle of an action.
        self._recorder.taken_over.connect(self._give_way, Qt.ConnectionType.QueuedConnection)
        self.question.speech = speech_for(self.app, self._setup, journal.origin.selection)
        self.question.look_ahead()

    def _look_ahead(self, events: list[Event]) -> None:
        if any(isinstance(event, Asked) for event in events):
            self.question.look_ahead()

    def _give_way(self) -> None:
        if self._is_live and self.sender() is self._recorder:
            self.app.go_home()
            self.app.alert(
                self.tr("This game went on in another window"),
                self.tr("What was played here since then does not count."),
            )

    def _open_model(self, sources: Sources) -> None:
        self.model = self._new_model(sources)
        self._is_live = True
        self.question.follow(self.model)
        self.model.acted.connect(self.app.latch.close)  # the teacher may have walked away
        self.model.happened.connect(self.app.voice.stop)
        self.model.happened.connect(self._on_events)
        self.model.happened.connect(self.view.questions_button.hide)
        self.model.happened.connect(self._look_ahead)
        if isinstance(self.view, TimedScreen):
            self.model.countdown.changed.connect(self.view.ring.show_time)

    @property
    def _reads_aloud(self) -> bool:
        return self.question.speech is Speech.ALOUD and self.app.voice.is_available

    def _tick(self) -> None:
        self.app.sounds.play(Sound.TICK)

    def _may_act(self) -> bool:
        """Only a teacher's pause leaves the game within reach, and playing on then ends it."""
        if self.model.is_paused and not self._is_input_held:
            self._set_paused(False)
        return not self._is_input_held

    def _choose_questions(self) -> None:
        name = questions_name(self.game, self._journey_stop)
        self.app.choose_questions(name, self.restart, self._setup.players)

    def _on_key_event(self, event: QKeyEvent) -> None:
        if not (self._is_live and self.question.claims(event)):
            super()._on_key_event(event)

    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_Escape:
            self._toggle_pause()
        else:
            self.question.take_key(key)

    def _set_paused(self, is_paused: bool) -> None:
        self.model.set_paused(is_paused)
        self.app.voice.stop()

    def _has_progress_to_lose(self) -> bool:
        return self.model.is_under_way

    def _is_saved(self) -> bool:
        return not self._recorder.is_stuck

    def _end(self) -> None:
        result, state = self._result(), self.model.state
        self._finish(result, missed_questions(state))
        journal, speech = self._recorder.journal, self.question.speech
        self.end.show(FinishedGame(self.game, state, journal, speech, result.is_celebrated))

    def _take_new_tokens(self) -> None:
        self._setup = self.end.prizes.seated_again(self._setup)
