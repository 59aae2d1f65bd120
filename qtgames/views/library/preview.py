"""The import preview: what was read from a file, and the means to have it read differently."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from qtgames.banks.choices import Role
from qtgames.banks.results import Column, Reading
from qtgames.banks.tables.table import column_name
from qtgames.conventions import list_text
from qtgames.models.item_data import plain_tip
from qtgames.rules.questions.content import Content, Emphasis, Words
from qtgames.rules.questions.question import Prompt
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.boxes import CheckBox
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.lines import LineLabel
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import Align, FitLabel, TextBlock
from qtgames.views.library.key_list import KeyList
from qtgames.views.library.sheet_area import SheetArea
from qtgames.views.library.source_view import SourceView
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
        self.samples.setText(list_text(column.samples))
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
    key_bar: QFrame
    key_hint: FitLabel
    several_box: QCheckBox
    correct_box: QCheckBox
    questions: KeyList
    asking_page: QFrame
    ambiguity: QuestionCard
    format_name: FitLabel
    encoding_row: QWidget
    encoding_label: QLabel
    encoding_box: SteadyBox
    sheet_area: SheetArea
    sheet_rows: QVBoxLayout
    tab_rows: QVBoxLayout
    tab_row: QHBoxLayout
    columns_button: Button
    source_button: Button
    passed_button: Button
    tabs: QStackedWidget
    source: SourceView
    passed_over: SourceView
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
    sheets_chosen = Signal(object)  # their names

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.columns: list[ColumnRow] = []
        self.sheet_boxes: list[CheckBox] = []
        self._sheets: Sequence[str] = ()
        self._tab_buttons = QButtonGroup(self)
        for index, button in enumerate(
            (self.columns_button, self.source_button, self.passed_button)
        ):
            self._tab_buttons.addButton(button, index)
        self._tab_buttons.idToggled.connect(self._show_tab)
        self.edit_button.make_room_for(self.tr("Mend"), self.tr("Edit"))
        self.escaped.connect(self.cancel_button.click)
        self.card_button.clicked.connect(self.questions.show_card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        option = None if event.isAutoRepeat() else option_for_key(event.key())
        if option is not None and self.ambiguity.options[option].isVisible():
            self.ambiguity.options[option].click()

    def focus_on(self, widget: QWidget) -> None:
        """The focus also comes back to it after a message, or a click on anything blank."""
        self._own_focus = widget
        widget.setFocus()

    def show_notice(self, lines: Sequence[str]) -> None:
        self.notice_text.setText("\n".join(lines))
        self.notice.setVisible(bool(lines))

    def show_mending(self, is_needed: bool) -> None:
        self.edit_button.relabel(self.tr("Mend") if is_needed else self.tr("Edit"))

    def show_key_hint(self, hint: str, *, is_picking: bool) -> None:
        self.key_hint.setText(hint)
        self.key_hint.setAlignment(Align.AlignLeft if is_picking else Align.AlignRight)
        self.several_box.setVisible(is_picking)
        set_style_property(self.key_bar, "picking", is_picking)

    def show_ambiguity(self, question: str, ways: Sequence[tuple[str, str]]) -> None:
        """Each way has a label, and perhaps an example."""
        self.pages.setCurrentWidget(self.asking_page if ways else self.questions)
        if ways:
            options = tuple(
                Content.of([Words(label, Emphasis.BOLD), Words(f"\n{example}".rstrip())])
                for label, example in ways
            )
            self.ambiguity.show_prompt(Prompt(Content(question), options))

    def show_tabs(self, reading: Reading, *, is_new: bool) -> None:
        """Only those with something to show. The one that is open stays open, if it can."""
        unused = reading.unused
        passed = len(unused)
        self.passed_button.relabel(self.tr("Unused lines: {count}").format(count=passed))
        self.passed_over.show_lines(unused)
        has_source = bool(reading.sources) and not reading.ambiguities
        buttons, offered = self._tab_buttons.buttons(), (reading.columns, has_source, passed)
        shown = [button for button, has in zip(buttons, offered, strict=True) if has]
        # Three do not fit side by side.
        (self.tab_rows if len(shown) == len(buttons) else self.tab_row).addWidget(
            self.passed_button
        )
        for button in buttons:
            button.setVisible(button in shown and shown != [self.columns_button])
        self.no_columns.setVisible(not (reading.columns or reading.sheets or reading.ambiguities))
        if is_new or self._tab_buttons.checkedButton() not in shown:
            (shown or buttons)[0].setChecked(True)

    def show_sheets(self, sheets: Sequence[str], chosen: Sequence[str]) -> None:
        self._sheets = sheets
        while len(self.sheet_boxes) < len(sheets):
            box = CheckBox(self)
            box.setProperty("kind", "row")
            box.clicked.connect(self._choose_sheets)
            self.sheet_rows.addWidget(box)
            self.setTabOrder(self.sheet_boxes[-1] if self.sheet_boxes else self.encoding_box, box)
            self.sheet_boxes.append(box)
        for at, box in enumerate(self.sheet_boxes):
            box.setVisible(at < len(sheets))
        for box, sheet in zip(self.sheet_boxes, sheets, strict=False):
            box.setText(sheet)
            box.setShortcut(QKeySequence())  # which Qt makes of the & in R&D
            box.setChecked(sheet in chosen)
        self.sheet_area.setVisible(len(sheets) > 1)

    def show_columns(self, columns: Sequence[Column]) -> None:
        """The rows are kept from one reading to the next, and with them the keyboard focus."""
        while len(self.columns) < len(columns):
            row = ColumnRow(self)
            row.role_chosen.connect(self.role_chosen)
            self.column_rows.addWidget(row)
            self.setTabOrder(
                self.columns[-1].role_box if self.columns else self.passed_button, row.role_box
            )
            self.columns.append(row)
        for at, row in enumerate(self.columns):
            row.setVisible(at < len(columns))
        for row, column in zip(self.columns, columns, strict=False):
            row.show_column(column)

    def _choose_sheets(self) -> None:
        boxes = zip(self._sheets, self.sheet_boxes, strict=False)
        self.sheets_chosen.emit(tuple(sheet for sheet, box in boxes if box.isChecked()))

    def _show_tab(self, index: int, is_checked: bool) -> None:
        if is_checked:
            self.tabs.setCurrentIndex(index)
            # Tab goes to the open one, and arrows to the others. Qt may leave it with a hidden one.
            for button in self._tab_buttons.buttons():
                policies = Qt.FocusPolicy
                button.setFocusPolicy(policies.TabFocus if button.isChecked() else policies.NoFocus)
