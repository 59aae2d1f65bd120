"""The Games tab: past games, and what was missed in each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QObject

from qtgames.controllers.game.results import answers_line
from qtgames.controllers.progress import terms
from qtgames.controllers.progress.live_games import Review, review_of, save_record
from qtgames.controllers.saving import Saver
from qtgames.controllers.shell import Shell
from qtgames.conventions import list_text
from qtgames.games.catalogue import recorded_games
from qtgames.games.description import QuizGame
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.operation import Operation
from qtgames.rules.game import peoples_attempts
from qtgames.rules.players.player import Player
from qtgames.rules.questions.deck import identity
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.round import Attempt
from qtgames.storage.history.games import StoredGame, UnreadableGame, load_game
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.past_games import PastGame, past_games
from qtgames.storage.history.scope import Scope
from qtgames.storage.history.wording import shown_answer
from qtgames.storage.json_files import write_document
from qtgames.storage.records import record_to_document
from qtgames.views.game.standings import Standing
from qtgames.views.kit.text import apart
from qtgames.views.progress.charts import day_text
from qtgames.views.progress.question_row import Mark, QuestionRow
from qtgames.views.progress.rows import GameRow
from qtgames.views.progress.screen import GamesTab


class GamesController(QObject):
    def __init__(self, app: Shell, view: GamesTab, shown: Callable[[bool], object]) -> None:
        """`shown` is told whether there is anything to show."""
        super().__init__(view)
        self._app, self._view, self._shown = app, view, shown
        self._scope = Scope()
        self._bank_names: Mapping[str, str] = {}
        self._games: list[PastGame] = []
        self._reading = Operation(self)  # of a live lesson
        self._reading.succeeded.connect(self._show_review)
        view.games.currentRowChanged.connect(self._load_game)
        view.games.end_reached.connect(self._list_more)
        view.continue_button.clicked.connect(self._continue)
        view.save_button.clicked.connect(self._save)

    @cached_property
    def saver(self) -> Saver:
        return Saver(self._app, self._view, {self.tr("Game record (*.json)"): "json"})

    def show(self, scope: Scope, bank_names: Mapping[str, str]) -> None:
        self._scope, self._bank_names, self._games = scope, bank_names, []
        self._app.history.read(self._show_page, past_games, scope, self._app.history.now())

    def _list_more(self) -> None:
        if self._games:
            history, last = self._app.history, self._games[-1].id
            history.read(self._show_page, past_games, self._scope, history.now(), last)

    def _show_page(self, page: list[PastGame]) -> None:
        is_first = not self._games
        self._games += page
        if is_first:
            self._view.games.show_rows(map(self._row, page))
            self._view.games.setCurrentRow(0)
            self._shown(bool(page))
        else:
            self._view.games.add_rows(map(self._row, page))

    def _row(self, game: PastGame) -> GameRow:
        day = day_text(date.fromtimestamp(game.started))
        clock = QDateTime.fromSecsSinceEpoch(int(game.started)).toString(self.tr("HH:mm"))
        if not (kind := recorded_games().get(game.game)) or not game.seats:
            return GameRow("", self.tr("This game cannot be read"), "", f"{day} {clock}")
        return GameRow(
            kind.card_name if kind.is_live else kind.name,
            list_text(apart(terms.name_of(seat.name)) for seat in game.seats),
            self._result(kind, game),
            terms.listed(f"{day} {clock}", kind.title),
        )

    def _result(self, kind: QuizGame, game: PastGame) -> str:
        winners = [apart(terms.name_of(seat.name)) for seat in game.seats if seat.is_winner]
        best = max(seat.score for seat in game.seats)
        if not game.is_over:
            outcome = self.tr("Not finished")
        elif len(game.seats) > 1 and not best:
            outcome = self.tr("Finished")
        elif len(game.seats) > 1:
            outcome = self.tr("{names} won").format(names=list_text(winners))
        else:
            outcome = kind.lone_outcome(bool(winners))
        return terms.listed(outcome, kind.score_text(best))

    @property
    def _chosen(self) -> PastGame | None:
        row = self._view.games.currentRow()
        return self._games[row] if 0 <= row < len(self._games) else None

    @property
    def _chosen_lesson(self) -> PastGame | None:
        """A live one is too long to be replayed on the history's thread."""
        kind = recorded_games().get(game.game) if (game := self._chosen) else None
        return game if kind and kind.is_live else None

    def _load(self, then: Callable[[StoredGame | UnreadableGame | None], object]) -> None:
        """Anew each time: another window may have played on."""
        if game := self._chosen:
            self._app.history.read(then, load_game, game.id)

    def _load_game(self) -> None:
        self._reading.cancel()
        if lesson := self._chosen_lesson:
            self._show_only(recorded_games()[lesson.game].title, self.tr("Reading…"))
            self._reading.start(partial(review_of, self._app, lesson))
            self._reading.wait(DiskQueue.patience / 2)
        else:
            self._load(self._show_game)

    def _show_game(self, stored: StoredGame | UnreadableGame | None) -> None:
        if self._chosen_lesson:  # it was chosen while this one was being read
            return
        if isinstance(stored, StoredGame):
            state = stored.state
            self._show_stored(
                Review(stored, state.totals, answers_line(state), peoples_attempts(state))
            )
        else:
            self._show_review(stored)

    def _show_review(self, review: Review | UnreadableGame | None) -> None:
        if isinstance(review, Review):
            self._show_stored(review)
        else:
            kept = self.tr("It is kept as it is, and the other games are not affected.")
            cause = f"{review.cause}\n{kept}" if review else ""
            self._show_only(self.tr("This game cannot be read"), cause)

    def _show_only(self, title: str, text: str) -> None:
        view = self._view
        view.title.setText(title)
        view.terms.setText(text)
        view.standings.show_rows([], None)
        view.missed_title.setText("")
        view.missed.show_rows([])
        view.continue_button.hide()
        view.save_button.hide()

    def _show_stored(self, review: Review) -> None:
        view, stored, state = self._view, review.stored, review.stored.state
        board, game = stored.record.board, stored.record.game
        view.title.setText(game.title)
        facts = terms.listed(
            terms.board_words(board.name if board else None),
            terms.rules_words(self._app.settings, game, state.setup.rules),
            terms.questions_words(stored.origin, self._bank_names),
        )
        view.terms.setText(facts)
        roster = self._app.roster  # for the names as they are now
        players = [
            replace(each, name=terms.name_of(roster.find(each.profile).name or each.name))
            for each in state.setup.players
        ]
        standings = zip(players, map(str, review.totals), strict=True)
        view.standings.show_rows([Standing(*each) for each in standings], None)
        view.missed_title.setText(review.answers_line or self.tr("No questions were answered."))
        view.missed.show_rows(self._missed(review.attempts, players))
        view.save_button.show()
        view.continue_button.setVisible(game.can_be_continued and not state.is_over)

    def _missed(self, attempts: Iterable[Attempt], players: Sequence[Player]) -> list[QuestionRow]:
        """Those who gave the same answer share a line."""
        seats: dict[Question, dict[Mark, list[int]]] = defaultdict(lambda: defaultdict(list))
        first_asked: dict[Hashable, Question] = {}
        for attempt in attempts:
            if attempt.card and (not attempt.right or _was_marked(attempt)):
                asked = attempt.card.question
                asked = first_asked.setdefault(identity(asked), asked)
                seats[asked][self._mark(attempt)].append(attempt.seat)
        return [
            QuestionRow.explaining(question, [_signed(*each, players) for each in marks.items()])
            for question, marks in seats.items()
            if any(mark.outcome is not Outcome.RIGHT for mark in marks)
        ]

    def _mark(self, attempt: Attempt) -> Mark:
        if attempt.timed_out:
            return Mark(Outcome.TIMED_OUT, note=self.tr("Timed out"))
        if answer := shown_answer(attempt):
            return Mark(Outcome.WRONG, answer)
        if attempt.right:
            return Mark(Outcome.RIGHT, note=self.tr("Marked right"))
        note = self.tr("Marked wrong") if _was_marked(attempt) else self.tr("No answer")
        return Mark(Outcome.WRONG, note=note)

    def _continue(self) -> None:
        self._load(self._take_up)

    def _take_up(self, stored: StoredGame | UnreadableGame | None) -> None:
        if not self._view.isVisible():
            return
        if isinstance(stored, StoredGame) and not stored.state.is_over:
            self._app.continue_game(stored)
        else:
            self.show(self._scope, self._bank_names)

    def _save(self) -> None:
        if game := self._chosen_lesson:
            self._ask_where(game.game, game, partial(save_record, self._app, game.id))
        else:
            self._load(self._save_record)

    def _save_record(self, stored: StoredGame | UnreadableGame | None) -> None:
        if isinstance(stored, StoredGame) and self._view.isVisible():
            write = partial(write_document, document=record_to_document(stored.record))
            self._ask_where(stored.record.game.name, stored, write)

    def _ask_where(
        self, name: str, game: PastGame | StoredGame, write: Callable[[Path], object]
    ) -> None:
        self.saver.ask(
            self.tr("Save record"),
            f"{name}-{date.fromtimestamp(game.started)}-{game.id}",
            write,
            self.tr("The command “qtgames replay” reads this file."),
        )


def _was_marked(attempt: Attempt) -> bool:
    """Teams write a typed answer on paper, and only the teacher's verdict is kept."""
    is_typed = bool(attempt.card and attempt.card.question.key.kind.is_typed)
    return is_typed and attempt.answer is None and not attempt.timed_out


def _signed(mark: Mark, seats: Sequence[int], players: Sequence[Player]) -> Mark:
    if len(players) == 1:
        return mark
    names = list_text(apart(players[seat].name) for seat in dict.fromkeys(seats))
    return mark._replace(note=f"{mark.note} ({names})".strip())
