"""What a quiz game's end sheet adds to the result: prizes, mending, stars and the score's place."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, cast

from PySide6.QtCore import QObject, Signal

from qtgames.controllers.game.mending import MendingController
from qtgames.controllers.game.results import rank_line
from qtgames.controllers.journey.ending import Ending
from qtgames.controllers.prizes import PrizeAnnouncer
from qtgames.controllers.questions.speech import Speech
from qtgames.controllers.shell import Shell
from qtgames.games.description import Mode, QuizGame
from qtgames.models.sound.effects import Sound
from qtgames.rules.game import GameState
from qtgames.rules.mending import mistakes_in
from qtgames.rules.modes.learner import ModeState
from qtgames.storage.history.high_scores import Rank, rank_of
from qtgames.storage.history.journal import Journal
from qtgames.views.game.screen import QuizScreen


class FinishedGame(NamedTuple):
    game: QuizGame
    state: GameState
    journal: Journal
    speech: Speech
    is_won: bool


class EndController(QObject):
    prizes_worn = Signal()
    uncovered = Signal()  # by the mending sheet, or by the last new look

    def __init__(
        self, app: Shell, screen: QuizScreen, is_input_held: Callable[[], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._app, self._screen, self._view = app, screen, screen.end
        self._is_input_held = is_input_held
        self._finished: FinishedGame | None = None
        self.prizes = PrizeAnnouncer(app, self._view.rewards, screen, self)
        self.prizes.presented.connect(self.prizes_worn)
        self.prizes.presented.connect(self.uncovered)
        self._tokens_at_end: dict[int | None, str] = {}
        self.mending: MendingController | None = None
        self._view.rewards.choose_button.clicked.connect(self._present_prizes)
        self._view.mend_button.clicked.connect(self._mend)

    @cached_property
    def ending(self) -> Ending:
        ending = Ending(self._app, self._view, self.prizes, self._is_input_held, self)
        self.uncovered.connect(ending.read_stars)
        return ending

    def show(self, finished: FinishedGame) -> None:
        self._finished, journal = finished, finished.journal
        self._tokens_at_end = self._tokens(finished)
        self._view.show_mending(len(mistakes_in(finished.state)))
        self._announce_prizes(finished)
        if isinstance(finished.game, Mode):
            self.ending.show(cast(ModeState, finished.state), journal)
        self._app.history.read(
            self._show_rank, lambda database: (finished, rank_of(database, journal.game_id))
        )

    def close(self) -> None:
        """Call while the sheet still shows."""
        self._finished = None
        self.prizes.close()

    def _announce_prizes(self, finished: FinishedGame) -> None:
        """A team's answers are not the guest's. A stop of the Journey keeps its prizes for last."""
        origin = finished.journal.origin
        people = self._app.roster.people_at(finished.state.setup)
        people = [each for each in people if each.id or not origin.has_teams]
        self.prizes.open(people, has_strip=not origin.stop)

    def _present_prizes(self) -> None:
        if not self._is_input_held():
            self.prizes.show_all()

    def _mend(self) -> None:
        if self._is_input_held() or not (finished := self._finished):
            return
        if not self.mending:
            self.mending = MendingController(self._app, self._screen, self)
            self.mending.closed.connect(self._after_mending)
        self.mending.new_tokens = dict(self._tokens(finished).items() - self._tokens_at_end.items())
        self.mending.open(finished.state, finished.journal, finished.speech)

    def _tokens(self, finished: FinishedGame) -> dict[int | None, str]:
        return {each.id: each.token for each in self._app.roster.people_at(finished.state.setup)}

    def _after_mending(self) -> None:
        if self._finished and self.mending and (model := self.mending.model):
            if model.state.is_over:
                self._app.sounds.play(Sound.WIN)
            self._view.show_mending(len(model.state.waiting), celebrates=True)
            self._announce_prizes(self._finished)
            self.uncovered.emit()

    def _show_rank(self, found: tuple[FinishedGame, Rank | None]) -> None:
        finished, rank = found
        if finished is self._finished:
            seats = len(finished.state.setup.players)
            self._view.show_rank(rank_line(rank, seats, finished.is_won))
