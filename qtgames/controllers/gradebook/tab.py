"""The Gradebook tab: its filters, its grid and its files."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject

from qtgames.controllers.gradebook.answers import AnswersController
from qtgames.controllers.gradebook.doubts import DoubtsController
from qtgames.controllers.saving import Saver
from qtgames.controllers.shell import ScreenController
from qtgames.models.gradebook.book import Gradebook
from qtgames.rules.gradebook.grid import By, Grid, RowKind
from qtgames.storage.gradebook.grids import ClassGrid
from qtgames.storage.gradebook.scope import ClassScope
from qtgames.views.gradebook.tab import PERIODS, GradebookTab


class GradebookController(QObject):
    def __init__(
        self, owner: ScreenController, view: GradebookTab, shown: Callable[[bool], object]
    ) -> None:
        """`shown` is told whether there is anything to show."""
        super().__init__(owner)
        app, screen = owner.app, owner.view
        self._app, self._view, self._shown = app, view, shown
        self._is_open = False
        self.model = model = Gradebook(app.history, app.settings, self)
        self.answers = AnswersController(app, model, screen, self)
        self.doubts = DoubtsController(app, view, screen, self)
        view.grid.show_table(model.table)
        view.grid.sort_requested.connect(model.table.sort_or_reverse)
        view.grid.opened.connect(self.answers.open)
        view.search_edit.textChanged.connect(self._find)
        view.class_box.activated.connect(self._choose_class)
        view.period_box.activated.connect(self._choose_period)
        view.first_edit.chosen.connect(model.choose_first)
        view.last_edit.chosen.connect(model.choose_last)
        view.tabs.idClicked.connect(self._choose_grid)
        for choice in (view.class_box.activated, view.tabs.idClicked, view.search_edit.textChanged):
            choice.connect(view.grid.scroll_to_start)
        view.export_button.clicked.connect(self._export)
        view.parents_button.clicked.connect(self._print)
        model.reading.connect(self.doubts.model.give_way)
        model.changed.connect(self._show)

    @cached_property
    def table_saver(self) -> Saver:
        kinds = {
            self.tr("Excel workbook, with every grid and answer (*.xlsx)"): "xlsx",
            self.tr("CSV table of this grid (*.csv)"): "csv",
            self._answers_kind: "csv",
        }
        return Saver(self._app, self._view, kinds)

    @cached_property
    def pages_saver(self) -> Saver:
        return Saver(self._app, self._view, {self.tr("PDF to print (*.pdf)"): "pdf"})

    def show(self) -> None:
        self._is_open = True
        self.model.refresh()

    def leave(self) -> None:
        self._is_open = False
        self.answers.close()
        self.doubts.model.look_in(None)

    @property
    def _answers_kind(self) -> str:
        return self.tr("CSV table with a row for each answer (*.csv)")

    def _choose_class(self, row: int) -> None:
        self.model.choose_class(list(self.model.classes)[row])

    def _choose_period(self, row: int) -> None:
        self.model.choose_period(PERIODS[row])

    def _choose_grid(self, index: int) -> None:
        self.model.choose_grid(list(By)[index])

    def _find(self, text: str) -> None:
        self.model.table.find(text)
        self._show_note()

    def _show(self) -> None:
        model, view = self.model, self._view
        if found := model.found:
            chosen = list(model.classes).index(found.scope.class_id)
            view.show_filters(list(model.classes.values()), chosen, model.period, model.days)
            view.show_kind(found.grid.by)
            view.parents_button.setEnabled(bool(found.pupils))
            self._show_note()
        if self._is_open:
            self.doubts.model.look_in(found.scope if found else None)
            self._shown(found is not None)

    def _show_note(self) -> None:
        if found := self.model.found:
            self._view.note.setText(self._note(found))

    def _note(self, found: ClassGrid) -> str:
        grid = found.grid
        if not grid.columns and found.scope.has_dates:
            return self.tr("Nothing was answered on these days.")
        if not grid.columns:
            return self.tr("No answers yet. Teach a lesson, or let pupils play under their names.")
        if not self.model.table.columns:
            return self.tr("Nothing here has those words in it.")
        if keys := list(self._keys_to(grid)):
            return "\n".join(keys)
        if not grid.rows_of(RowKind.CLASS):
            return self.tr("Only teams have answered. Lessons shows who was in which.")
        return self.tr(
            "Click a heading to sort, or a mark for its answers. A flag means under half right."
        )

    def _keys_to(self, grid: Grid) -> Iterator[str]:
        if grid.by is By.LESSON and grid.rows_of(RowKind.TEAMS):
            yield self.tr("A dashed box is how a pupil's team did. It is never their own mark.")
        if any(row.unanswered for row in grid.rows_of(RowKind.CLASS)):
            yield self.tr("Unanswered questions count in their lesson's mark, and not in Overall.")

    def _export(self) -> None:
        if found := self.model.found:
            name = self.tr("Gradebook {name} {day}")
            name = name.format(name=found.scope.name, day=self.model.today)
            self.table_saver.ask_kind(
                self.tr("Export the gradebook"), name, partial(self._writer, found)
            )

    def _writer(self, found: ClassGrid, kind: str) -> Callable[[Path], None]:
        """Where decimals have a comma, a spreadsheet expects semicolons between the cells."""
        separator = ";" if QLocale.system().decimalPoint() == "," else ","
        table = "answers" if kind == self._answers_kind else found.grid.by.value
        return partial(self._write, found.scope, table=table, separator=separator)

    def _print(self) -> None:
        if found := self.model.found:
            name = self.tr("Pages for parents {name} {day}")
            name = name.format(name=found.scope.name, day=self.model.today)
            write = partial(self._write, found.scope)
            self.pages_saver.ask(self.tr("Pages for parents"), name, write)

    def _write(self, scope: ClassScope, path: Path, table: str = "", separator: str = ",") -> None:
        """On a worker. `table` is for a CSV file, which holds one."""
        from qtgames.controllers.gradebook.writing import write_gradebook
        from qtgames.storage.gradebook.tables import TABLES

        names = [table] if table and path.suffix.lower() == ".csv" else TABLES
        write_gradebook(self._app.history.fetch, scope, path, names, separator)
