"""The High scores tab."""

from collections.abc import Callable, Mapping
from datetime import date

from PySide6.QtCore import QObject

from qtgames.controllers.progress import terms
from qtgames.controllers.shell import Shell
from qtgames.storage.history.high_scores import League, Score, leagues, top_scores
from qtgames.views.game.timer_ring import clock_text
from qtgames.views.progress.charts import day_text
from qtgames.views.progress.rows import GameRow, ScoreRow
from qtgames.views.progress.screen import ScoresTab


class ScoresController(QObject):
    def __init__(self, app: Shell, view: ScoresTab, shown: Callable[[bool], object]) -> None:
        """`shown` is told whether there is anything to show."""
        super().__init__(view)
        self._app, self._view, self._shown = app, view, shown
        self._bank_names: Mapping[str, str] = {}
        self._leagues: list[League] = []
        view.leagues.currentRowChanged.connect(self._show_table)

    def show(self, bank_names: Mapping[str, str]) -> None:
        self._bank_names = bank_names
        self._app.history.read(self._show_leagues, leagues)

    def _show_leagues(self, found: list[League]) -> None:
        self._leagues = found
        self._view.leagues.show_rows(map(self._row, self._leagues))
        self._view.leagues.setCurrentRow(0)
        self._shown(bool(found))

    def _row(self, league: League) -> GameRow:
        return GameRow(
            league.game.name,
            league.game.title,
            terms.listed(
                terms.questions_words(league.origin, self._bank_names),
                terms.rules_words(self._app.settings, league.game, league.rules),
            ),
            terms.listed(
                terms.players_words(league.players),
                terms.handicap_words(league.player),
                terms.board_words(league.board),
            ),
        )

    def _show_table(self, index: int) -> None:
        if index < 0:
            return
        view, league = self._view, self._leagues[index]
        row = self._row(league)
        view.title.setText(row.title)
        view.terms.setText(f"{row.detail}\n{row.tag}")
        view.scores.show_rows(())
        self._app.history.read(
            self._show_scores, lambda database: (league, top_scores(database, league))
        )

    def _show_scores(self, found: tuple[League, list[Score]]) -> None:
        league, scores = found
        self._view.scores.show_rows(
            ScoreRow(
                score.place,
                terms.name_of(score.name),
                league.game.score_text(score.score),
                "" if score.time_ms is None else clock_text(score.time_ms),
                day_text(date.fromtimestamp(score.ended)),
            )
            for score in scores
        )
