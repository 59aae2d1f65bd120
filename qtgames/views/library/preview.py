"""The import preview: what was read from a file, and the means to have it read differently."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QLabel,
    QLineEdit,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from qtgames.banks.choices import Role
from qtgames.banks.results import Ambiguity, Column
from qtgames.banks.tables.table import column_name
from qtgames.models.item_data import plain_tip
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import MOST_OPTIONS
from qtgames.rules.questions.question import Prompt
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.lines import LineLabel
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel, TextBlock
from qtgames.views.library.question_list import QuestionList
from qtgames.views.library.steady_box import SteadyBox
from qtgames.views.questions.card import QuestionCard, option_for_key


class ColumnRow(Form):
    form_name = "import_column"

    heading: LineLabel
    samples: LineLabel
    role_box: SteadyBox

    role_chosen = Signal(int, str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._index = 0
        self.role_box.activated.connect(self._choose)

    def show_column(self, column: Column) -> None:
        self._index = column.index
        name = column_name(column.index)
        title = self.tr("{name}: {heading}") if column.heading else self.tr("Column {name}")
        self.heading.setText(title.format(name=name, heading=column.heading))
        self.samples.setText(", ".join(column.samples))
        self.setToolTip(plain_tip("\n".join((self.heading.text(), *column.samples))))
        self.role_box.setAccessibleName(self.heading.text())
        self.role_box.offer(((role.value, role.label) for role in Role), column.role.value)

    def _choose(self) -> None:
        self.role_chosen.emit(self._index, self.role_box.currentData())


class ImportPreview(Overlay):
    form_name = "import_preview"

    cancel_button: Button
    name_edit: QLineEdit
    notice: QFrame
    notice_glyph: Glyph
    notice_text: TextBlock
    flashcards_box: QCheckBox
    typed_box: QCheckBox
    without_pictures_box: QCheckBox
    pages: QStackedWidget
    questions: QuestionList
    asking_page: QFrame
    ambiguity: QuestionCard
    format_name: FitLabel
    encoding_row: QWidget
    encoding_label: QLabel
    encoding_box: SteadyBox
    sheet_row: QWidget
    sheet_box: SteadyBox
    column_rows: QVBoxLayout
    no_columns: TextBlock
    reset_button: Button
    summary: FitLabel
    problems_box: QCheckBox
    card_button: Button
    edit_button: Button
    save_button: Button
    play_button: Button

    role_chosen = Signal(int, str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.columns: list[ColumnRow] = []
        self.escaped.connect(self.cancel_button.click)
        self.card_button.clicked.connect(self.questions.show_card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        option = None if event.isAutoRepeat() else option_for_key(event.key())
        if option is not None and self.ambiguity.options[option].isVisible():
            self.ambiguity.options[option].click()

    def show_notice(self, lines: Sequence[str]) -> None:
        self.notice_text.setText("\n".join(lines))
        self.notice.setVisible(bool(lines))

    def show_ambiguity(self, ambiguity: Ambiguity | None) -> None:
        self.pages.setCurrentWidget(self.asking_page if ambiguity else self.questions)
        if ambiguity:
            ways = ambiguity.resolutions[:MOST_OPTIONS]
            labels = tuple(Content(f"{way.label}\n{way.example}".strip()) for way in ways)
            self.ambiguity.show_prompt(Prompt(Content(ambiguity.question), labels))

    def show_columns(self, columns: Sequence[Column]) -> None:
        """The rows are kept from one reading to the next, and with them the keyboard focus."""
        while len(self.columns) < len(columns):
            row = ColumnRow(self)
            row.role_chosen.connect(self.role_chosen)
            self.column_rows.addWidget(row)
            self.setTabOrder(
                self.columns[-1].role_box if self.columns else self.sheet_box, row.role_box
            )
            self.columns.append(row)
        for at, row in enumerate(self.columns):
            row.setVisible(at < len(columns))
        for row, column in zip(self.columns, columns, strict=False):
            row.show_column(column)
        self.no_columns.setVisible(not columns)
