"""The Progress screen: its tabs, its filters and the export."""

from dataclasses import replace
from datetime import date
from enum import IntEnum
from functools import cached_property, partial
from threading import Event

from PySide6.QtCore import QTimer

from qtgames.controllers.gradebook.tab import GradebookController
from qtgames.controllers.progress.games import GamesController
from qtgames.controllers.progress.scores import ScoresController
from qtgames.controllers.progress.writing import write_report
from qtgames.controllers.saving import Saver
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.rules.gradebook.grid import By
from qtgames.rules.players.profile import Profile
from qtgames.storage.history.database import unless_stopped
from qtgames.storage.history.facts import Facts, known_facts
from qtgames.storage.history.played_banks import banks_played
from qtgames.storage.history.progress import Progress, progress
from qtgames.storage.history.scope import Person, Scope, people
from qtgames.views.players.finder import PlayerFinder
from qtgames.views.progress.screen import ProgressScreen

_PATIENCE_MS = 400  # a quicker reading must not flash


class Tab(IntEnum):
    LEARNING = 0
    GRADEBOOK = 1
    GAMES = 2
    SCORES = 3
    FACTS = 4


class ProgressController(ScreenController):
    view: ProgressScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = ProgressScreen()
        self.games = GamesController(app, view.games, partial(self._show_page, Tab.GAMES))
        self.scores = ScoresController(app, view.scores, partial(self._show_page, Tab.SCORES))
        shown = partial(self._show_page, Tab.GRADEBOOK)
        self.gradebook = GradebookController(self, view.gradebook, shown)
        self.progress: Progress | None = None
        self._has_filters = False  # that are up to date
        self._unwanted = Event()  # stops a long reading, so that the next need not wait for it
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_waiting)
        view.escaped.connect(app.go_home)
        view.home_button.clicked.connect(app.go_home)
        view.tabs.idClicked.connect(self._show_tab)
        view.scope_changed.connect(self._show_tab)
        view.search_wanted.connect(self._find_player)
        view.export_button.clicked.connect(self._export)
        view.empty_button.clicked.connect(self._leave_empty)
        app.history.changed.connect(self._refresh)

    @cached_property
    def saver(self) -> Saver:
        kinds = {
            self.tr("PDF to print (*.pdf)"): "pdf",
            self.tr("Excel workbook (*.xlsx)"): "xlsx",
            self.tr("CSV table (*.csv)"): "csv",
        }
        return Saver(self.app, self.view, kinds)

    @cached_property
    def finder(self) -> PlayerFinder:
        finder = PlayerFinder(self.view)
        finder.picked.connect(self._turn_to_player)
        return finder

    def _find_player(self) -> None:
        self.finder.ask(self.app.roster.stored(), self.app.classes.all())

    def _turn_to_player(self, profile: Profile) -> None:
        self._show(replace(self.view.scope, person=Person(profile.id, profile.label)))

    def enter(self) -> None:
        self._has_filters = False
        self._show_tab()

    def leave(self) -> None:
        self._unwanted.set()
        self.gradebook.leave()

    def turn_to_class(self, class_id: int | None, *, by_lesson: bool = False) -> None:
        """Before the screen is entered."""
        self.view.gradebook_button.setChecked(True)
        self.gradebook.model.aim_at(class_id)
        if by_lesson:
            self.gradebook.model.by = By.LESSON

    def _refresh(self) -> None:
        if self.app.current is self:
            self.enter()

    def _show(self, scope: Scope) -> None:
        self._wait()
        self.app.roster.refresh()
        self.app.history.read(
            self._show_filters, lambda database: (people(database), banks_played(database), scope)
        )

    def _show_filters(self, found: tuple[list[Person], dict[str, str], Scope]) -> None:
        self.view.show_filters(*found)
        self._has_filters = True
        self._show_tab()

    @property
    def _tab(self) -> Tab:
        return Tab(self.view.tabs.checkedId())

    @property
    def _is_narrowed(self) -> bool:
        return self._is_filtered and self.view.scope != Scope()

    @property
    def _is_filtered(self) -> bool:
        """The gradebook has filters of its own."""
        return self._tab not in (Tab.SCORES, Tab.GRADEBOOK)

    def _show_tab(self) -> None:
        self._wait()
        history, scope = self.app.history, self.view.scope
        if self._tab is Tab.GRADEBOOK:
            self.gradebook.show()
            return
        self.gradebook.leave()
        if not self._has_filters:
            self._show(scope)
        elif self._tab is Tab.SCORES:
            self.scores.show(self.view.bank_names)
        elif self._tab is Tab.GAMES:
            self.games.show(scope, self.view.bank_names)
        elif self._tab is Tab.FACTS:
            facts = partial(known_facts, scope=scope, now=history.now())
            history.read(self._show_facts, unless_stopped, self._unwanted, facts)
        else:
            figures = partial(progress, scope=scope, now=history.now())
            history.read(self._show_learning, unless_stopped, self._unwanted, figures)

    def _wait(self) -> None:
        self.progress = None
        self._unwanted.set()
        self._unwanted = Event()
        self._patience.start()

    def _show_waiting(self) -> None:
        self.view.show_empty("progress", self.tr("Reading…"), "")
        self.view.empty_button.hide()

    def _show_learning(self, figures: Progress | None) -> None:
        if figures is None:
            return
        self.progress = figures
        self.view.learning.show_progress(figures)
        self._show_page(Tab.LEARNING, figures.total.answers > 0)

    def _show_facts(self, facts: Facts | None) -> None:
        if facts is None:
            return
        self.view.facts.show_facts(facts)
        self._show_page(Tab.FACTS, bool(facts))

    def _show_page(self, tab: Tab, has_rows: bool) -> None:
        if tab is not self._tab:  # it came late, and the user has moved on
            return
        view = self.view
        self._patience.stop()
        view.filters.setVisible(self._is_filtered and (has_rows or self._is_narrowed))
        view.export_button.setVisible(tab is Tab.LEARNING and has_rows)
        view.empty_button.show()
        if has_rows:
            view.pages.setCurrentIndex(tab)
        else:
            self._show_empty()

    def _show_empty(self) -> None:
        art, title, text = {
            Tab.LEARNING: (
                "progress",
                self.tr("No answers yet"),
                self.tr("Play a game, and see here what is going well and what needs practice."),
            ),
            Tab.GRADEBOOK: (
                "progress",
                self.tr("No classes yet"),
                self.tr("Make a class, and see here how each pupil does in each topic."),
            ),
            Tab.GAMES: (
                "paused",
                self.tr("No games yet"),
                self.tr("Every game is kept here, with the questions that were missed."),
            ),
            Tab.SCORES: (
                "trophy",
                self.tr("No high scores yet"),
                self.tr(
                    "Finish Snakes and Ladders or Earn Diamond, and the top of the table is yours. "
                    "Rival race and Treasure hunt have no table."
                ),
            ),
            Tab.FACTS: (
                "progress",
                self.tr("No number facts yet"),
                self.tr("Play First sums or Times tables, and see the grid fill up."),
            ),
        }[self._tab]
        if self._is_narrowed:
            text = self.tr("Try another player, bank or period.")
            self.view.show_empty(art, self.tr("Nothing here"), text)
            self.view.empty_button.relabel(self.tr("Show everything"), "search")
        elif self._tab is Tab.GRADEBOOK:
            self.view.show_empty(art, title, text)
            self.view.empty_button.relabel(self.tr("Make a class"), "players")
        else:
            self.view.show_empty(art, title, text)
            self.view.empty_button.relabel(self.tr("Choose a game"), "play")

    def _leave_empty(self) -> None:
        if self._is_narrowed:
            self._show(Scope())
        elif self._tab is Tab.GRADEBOOK:
            self.app.open_classes(self.app.open_progress)
        else:
            self.app.go_home()

    def _export(self) -> None:
        if self.progress:
            today = date.fromtimestamp(self.app.history.now())
            name = self.tr("Progress {whose} {day}").format(whose=self.view.scope.whose, day=today)
            self.saver.ask(self.tr("Export progress"), name, partial(write_report, self.progress))
