"""The Progress screen: its tabs, its filters and the export."""

from datetime import date
from enum import IntEnum
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from qtgames.controllers.progress.games import GamesController
from qtgames.controllers.progress.scores import ScoresController
from qtgames.controllers.progress.writing import write_report
from qtgames.controllers.saving import Saver
from qtgames.controllers.screen import ScreenController
from qtgames.storage.history.progress import Progress, progress
from qtgames.storage.history.scope import Scope, banks_played, people
from qtgames.views.progress.screen import ProgressScreen

if TYPE_CHECKING:
    from qtgames.controllers.app import App


class Tab(IntEnum):
    LEARNING = 0
    GAMES = 1
    SCORES = 2


class ProgressController(ScreenController):
    view: ProgressScreen

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.view = view = ProgressScreen()
        self.games = GamesController(app, view.games)
        self.scores = ScoresController(app, view.scores)
        self.progress: Progress | None = None
        view.escaped.connect(app.go_home)
        view.home_button.clicked.connect(app.go_home)
        view.tabs.idClicked.connect(self._show_tab)
        view.scope_changed.connect(self._show_tab)
        view.export_button.clicked.connect(self._export)
        view.empty_button.clicked.connect(self._leave_empty)
        app.history.changed.connect(self._refresh)
        # Queued, because it is this screen's own reading that meets the damage.
        app.history.damaged.connect(self._refresh, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def saver(self) -> Saver:
        kinds = {
            self.tr("PDF to print (*.pdf)"): "pdf",
            self.tr("Excel workbook (*.xlsx)"): "xlsx",
            self.tr("CSV table (*.csv)"): "csv",
        }
        return Saver(self.app, self.view, kinds)

    def enter(self) -> None:
        self._show(self.view.scope)

    def _refresh(self) -> None:
        if self.app.current is self:
            self.enter()

    def _show(self, scope: Scope) -> None:
        history = self.app.history
        self.view.show_filters(history.use(people) or (), history.use(banks_played) or (), scope)
        self._show_tab()

    @property
    def _tab(self) -> Tab:
        return Tab(self.view.tabs.checkedId())

    @property
    def _is_narrowed(self) -> bool:
        return self._tab is not Tab.SCORES and self.view.scope != Scope()

    def _show_tab(self) -> None:
        view, tab = self.view, self._tab
        if tab is Tab.SCORES:
            has_rows = self.scores.show()
        else:
            has_rows = self.games.show(view.scope) if tab is Tab.GAMES else self._show_learning()
        view.filters.setVisible(tab is not Tab.SCORES and (has_rows or self._is_narrowed))
        view.export_button.setVisible(tab is Tab.LEARNING and has_rows)
        if has_rows:
            view.pages.setCurrentIndex(tab)
        else:
            self._show_empty()

    def _show_learning(self) -> bool:
        history = self.app.history
        self.progress = history.use(progress, self.view.scope, history.now())
        if self.progress:
            self.view.learning.show_progress(self.progress)
        return bool(self.progress and self.progress.total.answers)

    def _show_empty(self) -> None:
        art, title, text = {
            Tab.LEARNING: (
                "progress",
                self.tr("No answers yet"),
                self.tr("Play a game, and see here what is going well and what needs practice."),
            ),
            Tab.GAMES: (
                "paused",
                self.tr("No games yet"),
                self.tr("Every game is kept here, with the questions that were missed."),
            ),
            Tab.SCORES: (
                "trophy",
                self.tr("No high scores yet"),
                self.tr("Finish a game, and the top of the table is yours."),
            ),
        }[self._tab]
        if self._is_narrowed:
            text = self.tr("Try another player, bank or period.")
            self.view.show_empty(art, self.tr("Nothing here"), text)
            self.view.empty_button.relabel(self.tr("Show everything"), "search")
        else:
            self.view.show_empty(art, title, text)
            self.view.empty_button.relabel(self.tr("Choose a game"), "play")

    def _leave_empty(self) -> None:
        if self._is_narrowed:
            self._show(Scope())
        else:
            self.app.go_home()

    def _export(self) -> None:
        if self.progress:
            today = date.fromtimestamp(self.app.history.now())
            name = self.tr("Progress {whose} {day}").format(whose=self.view.scope.whose, day=today)
            self.saver.ask(self.tr("Export progress"), name, partial(write_report, self.progress))
