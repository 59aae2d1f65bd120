"""The editor: a bank's table, and beside it the chosen question and how a game shows it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QStackedWidget, QWidget

from qtgames.banks.drafts import Draft
from qtgames.models.library.entries import Entry
from qtgames.rules.questions.question import Category
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.buttons import Button, add_shortcut, set_style_property
from qtgames.views.kit.form import Page
from qtgames.views.kit.text import FitLabel
from qtgames.views.library.question_form import QuestionForm
from qtgames.views.library.question_list import QuestionGrid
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
    search_edit: QLineEdit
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
        if self.pages.currentWidget() is self.one_page:
            self.form.text_edit.setFocus()
            self.form.text_edit.moveCursor(QTextCursor.MoveOperation.End)

    def show_verdict(self, entry: Entry) -> None:
        """The checks follow every key that is typed into the form, and the card every pause."""
        glyph, tone, verdict = "check", "good", self.tr("Ready to play")
        if entry.is_blank:
            glyph, tone = "edit", ""
            verdict = self.tr("Tick the circle beside the right option, or press Ctrl+Enter in it.")
        elif entry.problem:
            glyph, tone = ("warning", "") if entry.is_playable else ("cross", "bad")
            verdict = entry.problem
        self.verdict.setText(verdict)
        self.verdict_glyph.setProperty("glyph", glyph)
        self.verdict_glyph.update()
        for part in (self.verdict, self.verdict_glyph):
            set_style_property(part, "tone", tone)
        self._item = entry.item
        self._card_timer.start()

    def show_card(self) -> None:
        prompt, solution = self._item.preview(self.tr("Your question will show here"))
        self.card.show_prompt(prompt)
        if solution:
            self.card.reveal(solution)
