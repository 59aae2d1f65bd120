"""Mend my mistakes, on a sheet over a game's end sheet."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent

from qtgames.controllers.game.controller import GO_KEYS, SETTLING_SECONDS
from qtgames.controllers.questions.presenter import QuestionPresenter
from qtgames.controllers.questions.speech import Speech
from qtgames.controllers.shell import Shell
from qtgames.games.mending import MENDING
from qtgames.models.game.recorder import Recorder
from qtgames.models.mending import MendingModel
from qtgames.rules.game import GameState
from qtgames.rules.mending import MendingState, mistakes_in
from qtgames.rules.modes.places import Place
from qtgames.rules.players.seating import with_token_given
from qtgames.storage.history.journal import Journal
from qtgames.storage.records import Record
from qtgames.views.game.mending import MendingSheet
from qtgames.views.game.screen import QuizScreen


class MendingController(QObject):
    closed = Signal()

    def __init__(self, app: Shell, screen: QuizScreen, parent: QObject) -> None:
        super().__init__(parent)
        self._app = app
        self.view = view = MendingSheet(screen)
        screen.add_sheet(view)
        self.model: MendingModel | None = None
        self._settled_at = 0.0
        self.new_tokens: Mapping[int | None, str] = {}  # by profile: put on since the game ended
        self._question = QuestionPresenter(app, view, self._is_input_held, self)
        view.next_button.clicked.connect(self._go_on)
        view.stop_button.clicked.connect(self._close)
        view.escaped.connect(self._close)
        view.key_pressed.connect(self._on_key)

    def open(self, ended: GameState, journal: Journal, speech: Speech) -> None:
        """It goes on from where it was stopped, until `forget`."""
        model = self.model or self._begin(ended, journal)
        self._question.speech = speech
        self.view.set_place(getattr(ended.setup.rules, "place", Place.CAVE))
        self.view.cover()
        model.set_paused(False)
        if model.state.is_asking:
            self._show()
        model.ask()

    def forget(self) -> None:
        if self.model:
            self.model.set_paused(True)
            self.model.deleteLater()
        self.model = None

    def _begin(self, ended: GameState, journal: Journal) -> MendingModel:
        app, practice = self._app, replace(journal.origin.selection, practice=True)
        origin = replace(journal.origin, selection=practice, stop=None)  # so it has no high score
        chance = app.chance_for(origin.seed)
        self.model = model = MendingModel(ended.setup, mistakes_in(ended), chance, app.clock, self)
        Recorder(model, Journal(Record(MENDING, model.start), origin, mends=journal), app.history)
        self._question.follow(model)
        model.happened.connect(self._show)
        return model

    def _is_input_held(self) -> bool:
        return self._app.clock() < self._settled_at

    def _show(self) -> None:
        if not self.model or not (asked := self.model.state.round):
            return
        state, view = self.model.state, self.view
        self._settled_at = self._app.clock() + SETTLING_SECONDS
        self._app.voice.stop()
        players = state.setup.players
        for profile, token in self.new_tokens.items():
            players = with_token_given(players, profile, token)
        count, player = len(state.rules.seats), players[asked.seats[0]]
        mended = count - len(state.waiting)
        detail = self.tr("Mended: {mended} of {count}").format(mended=mended, count=count)
        is_alone = len(state.setup.players) == 1
        view.banner.show_turn(player, MENDING.title if is_alone else player.name, detail)
        view.show_gems([each not in state.waiting for each in range(count)], self.model.current)
        view.gems.setAccessibleName(detail)
        view.verdict.setText(self._line(state))
        view.next_button.relabel(self.tr("Done") if state.is_over else self.tr("Next question"))
        view.next_button.setVisible(not asked.is_open)
        if asked.is_open:
            self._question.open()
            self._question.read(aloud=self._question.speech is Speech.ALOUD)
        else:
            self._question.reveal()
            self._question.tell(view.verdict.text())

    def _line(self, state: MendingState) -> str:
        if state.is_asking:
            return self.tr("A right answer mends this gem.")
        if state.is_over:
            return self.tr("Every gem is whole again!")
        if state.round and state.round.right_seats:
            return self.tr("Mended!")
        return self.tr("Have a good look. It will come round again.")

    def _go_on(self) -> None:
        if self.model and not self._is_input_held():
            if self.model.state.is_over:
                self._close()
            self.model.ask()

    def _close(self) -> None:
        if self.model and not self._is_input_held():
            self._app.voice.stop()
            self.model.set_paused(True)
            self.view.uncover()
            self.closed.emit()

    def _on_key(self, event: QKeyEvent) -> None:
        if not self.model or self._question.claims(event) or event.isAutoRepeat():
            return
        if event.key() in GO_KEYS:
            self._go_on()
        else:
            self._question.take_key(event.key())
