"""The editor: a bank's list, and beside it the chosen question and how a game shows it."""

from functools import cached_property

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QStackedWidget, QWidget

from qtgames.banks.checking import lacks_pictures
from qtgames.banks.drafts import Draft
from qtgames.models.library.entries import Entry
from qtgames.rules.questions.category import Category
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.buttons import Button, add_shortcut, set_style_property
from qtgames.views.kit.form import Page
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.search_edit import SearchEdit
from qtgames.views.kit.shortcuts import with_own_keys
from qtgames.views.kit.text import FitLabel
from qtgames.views.library.card_sheet import CardSheet, show_draft
from qtgames.views.library.formula_sheet import FormulaSheet
from qtgames.views.library.question_form import QuestionForm
from qtgames.views.library.question_grid import QuestionGrid
from qtgames.views.questions.card import QuestionCard

_Key = QKeySequence.StandardKey
_CARD_DELAY_MS = 120  # fitting the card costs more than all else that a key does


class EditorScreen(Page):
    form_name = "editor"

    back_button: Button
    name_edit: QLineEdit
    undo_button: Button
    redo_button: Button
    save_button: Button
    play_button: Button
    search_edit: SearchEdit
    problems_box: QCheckBox
    grid: QuestionGrid
    summary: FitLabel
    add_button: Button
    duplicate_button: Button
    delete_button: Button
    pages: QStackedWidget
    one_page: QWidget
    form: QuestionForm
    verdict_glyph: Glyph
    verdict: FitLabel
    card: QuestionCard
    find_button: Button
    without_button: Button
    confirm_button: Button
    enlarge_button: Button
    several_page: QFrame
    several_title: FitLabel
    easy_button: Button
    moderate_button: Button
    difficult_button: Button
    shared_topic_edit: QLineEdit
    topic_button: Button
    none_page: QFrame

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        buttons = (self.easy_button, self.moderate_button, self.difficult_button)
        self.category_buttons = dict(zip(buttons, Category, strict=True))
        self._item: Draft = Draft()
        self._card_timer = QTimer(self, singleShot=True, interval=_CARD_DELAY_MS)
        self._card_timer.timeout.connect(self.show_card)
        self.card.show_only()
        self.form.tools.formula_button.clicked.connect(self._build_formula)
        self.enlarge_button.clicked.connect(self._enlarge)
        for key, button in {
            _Key.Undo: self.undo_button,
            _Key.Redo: self.redo_button,
            _Key.Save: self.save_button,
            _Key.New: self.add_button,
        }.items():
            add_shortcut(self, key, button)
        add_shortcut(self.grid, _Key.Delete, self.delete_button)
        self.escaped.connect(self.back_button.click)
        self.shared_topic_edit.returnPressed.connect(self.topic_button.click)
        self.grid.activated.connect(self.focus_form)

    def focus_form(self) -> None:
        # Qt gives the focus to a hidden field too, and typing there would edit no question.
        if self.pages.currentWidget() is self.one_page and not self.covers:
            self.form.text_edit.setFocus()
            self.form.text_edit.moveCursor(QTextCursor.MoveOperation.End)

    def show_verdict(self, entry: Entry) -> None:
        """The checks follow every key that is typed into the form, and the card every pause."""
        glyph, tone, verdict = "check", "good", self.tr("Ready to play")
        item = entry.item
        is_unsure = item.kind.is_typed and bool(item.options) and not item.answers
        if entry.is_blank and not item.kind.is_typed:
            glyph, tone = "edit", ""
            verdict = self.tr("Tick the circle beside the right option, or press Ctrl+Enter in it.")
            verdict = with_own_keys(verdict)
        elif is_unsure:
            glyph, tone = "cross", "bad"
            verdict = self.tr("The file left its answers in doubt. Check them.")
        elif entry.problem:
            glyph, tone = ("warning", "") if entry.is_playable else ("cross", "bad")
            verdict = entry.problem
        elif not all(picture.description for picture in item.pictures):
            verdict = self.tr("Ready to play. Double-click a picture to describe it.")
        self.verdict.setText(verdict)
        self.verdict_glyph.setProperty("glyph", glyph)
        self.verdict_glyph.update()
        for part in (self.verdict, self.verdict_glyph):
            set_style_property(part, "tone", tone)
        for button in (self.find_button, self.without_button):
            button.setVisible(lacks_pictures(item))
        self.confirm_button.setVisible(is_unsure)
        self._item = item
        self._card_timer.start()

    def show_card(self) -> None:
        show_draft(self.card, self._item)

    def aim_at(self, point: QPoint) -> None:
        """Puts the cursor in the field under a picture that is being dragged over the window."""
        for edit in self.form.edits:
            inner = edit.viewport().mapFrom(self.window(), point)
            if edit.isVisible() and edit.viewport().rect().contains(inner):
                edit.setFocus()
                edit.setTextCursor(edit.cursorForPosition(inner))
                self.form.tools.turn_to(edit)

    @property
    def covers(self) -> list[Overlay]:
        """The sheets and messages that lie over it."""
        others = self.window().children()
        return [each for each in others if isinstance(each, Overlay) and each.isVisible()]

    @cached_property
    def formula_sheet(self) -> FormulaSheet:
        return FormulaSheet(self.window())

    @cached_property
    def card_sheet(self) -> CardSheet:
        return CardSheet(self.window(), self.grid)

    def _build_formula(self) -> None:
        self.formula_sheet.open_for(self.form.tools.field)

    def _enlarge(self) -> None:
        self.card_sheet.open()
