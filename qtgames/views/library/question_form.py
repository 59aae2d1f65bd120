"""The fields of one question."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QRadioButton, QStackedWidget, QWidget

from qtgames.banks.collecting import true_or_false
from qtgames.banks.drafts import Draft
from qtgames.content.pieces import formulas_of
from qtgames.models.item_data import one_line
from qtgames.models.library.answer_kinds import AnswerKind, is_true_or_false
from qtgames.rules.questions.category import Category
from qtgames.views.kit.form import Form
from qtgames.views.library.accepted_field import AcceptedField
from qtgames.views.library.content_edit import ContentEdit
from qtgames.views.library.content_tools import ContentTools, SharedHistory
from qtgames.views.library.option_fields import OptionsField
from qtgames.views.library.steady_box import SteadyBox


class QuestionForm(Form):
    """Each kind's page keeps what it holds while another kind is chosen."""

    form_name = "question_form"

    kind_box: SteadyBox
    tools: ContentTools
    text_edit: ContentEdit
    answer_pages: QStackedWidget
    options_page: OptionsField
    truth_page: QWidget
    true_button: QRadioButton
    false_button: QRadioButton
    accepted: AcceptedField
    explanation_edit: ContentEdit
    category_box: SteadyBox
    topic_edit: QLineEdit

    edited = Signal(str)  # the field that was typed into; empty for a choice

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.options = self.options_page.fields
        self.edits: list[ContentEdit] = []
        self._kind = AnswerKind.ONE
        self._truth = Draft()
        self._history = SharedHistory(self)
        self.kind_box.offer(((kind.value, kind.label) for kind in AnswerKind), self._kind.value)
        self.kind_box.activated.connect(self._choose_kind)
        self.category_box.addItems([category.label for category in Category])
        self.category_box.activated.connect(self._choose)
        self.options_page.added.connect(self._add_option)
        self.options_page.marked.connect(self._choose)
        self.accepted.edited.connect(self.edited)
        self.topic_edit.textEdited.connect(self._type_topic)
        for button in (self.true_button, self.false_button):
            button.setAutoExclusive(False)
            button.clicked.connect(self._choose_truth)
        for edit in (self.topic_edit, self.accepted.answers_edit, self.accepted.tolerance_edit):
            edit.installEventFilter(self._history)
        self._watch(self.text_edit)
        self._watch(self.explanation_edit)

    @property
    def draft(self) -> Draft:
        return replace(
            self._key,
            body=self.text_edit.content,
            category=list(Category)[self.category_box.currentIndex()],
            topic=self.topic_edit.text().strip(),
            explanation=self.explanation_edit.content,
        )

    def show_item(self, item: Draft, set_aside: Sequence[Draft] = ()) -> None:
        """The pages of other kinds are filled from `set_aside`, where the last counts most."""

        def latest(*kinds: AnswerKind) -> Draft | None:
            drafts = (item, *reversed(set_aside))
            return next((each for each in drafts if AnswerKind.of(each) in kinds), None)

        listed = latest(AnswerKind.ONE, AnswerKind.SEVERAL) or Draft()
        self.options_page.show_options(listed.options, listed.answers)
        number, text = latest(AnswerKind.NUMBER) or Draft(), latest(AnswerKind.TEXT) or Draft()
        typed = latest(AnswerKind.NUMBER, AnswerKind.TEXT) or Draft()
        typed = replace(typed, tolerance=number.tolerance, one_form=number.one_form)
        self.accepted.show_key(replace(typed, ignores_accents=text.ignores_accents))
        self._show_truth(latest(AnswerKind.TRUTH) or Draft.plain("", true_or_false()))
        self._show_kind(AnswerKind.of(item))
        self.text_edit.show_content(item.body)
        self.explanation_edit.show_content(item.explanation)
        self.category_box.setCurrentIndex(list(Category).index(item.category))
        self.topic_edit.setText(item.topic)
        self.topic_edit.setCursorPosition(0)
        if not (self.tools.field.hasFocus() and self.tools.field.isVisible()):
            self.tools.turn_to(self.text_edit)

    @property
    def _key(self) -> Draft:
        """A draft with only the answers in it."""
        if self._kind.stored.is_typed:
            return self.accepted.key
        page = self._truth if self._kind is AnswerKind.TRUTH else self.options_page
        return Draft(options=page.options, answers=page.answers, kind=self._kind.stored)

    def _show_kind(self, kind: AnswerKind) -> None:
        self._kind = kind
        self.kind_box.setCurrentIndex(self.kind_box.findData(kind.value))
        if kind.stored.is_typed:
            self.accepted.show_kind(kind.stored)
            self.answer_pages.setCurrentWidget(self.accepted)
        elif kind is AnswerKind.TRUTH:
            self.answer_pages.setCurrentWidget(self.truth_page)
        else:
            self.options_page.take_several(kind is AnswerKind.SEVERAL)
            self.answer_pages.setCurrentWidget(self.options_page)

    def _show_truth(self, key: Draft) -> None:
        self._truth = key
        for at, button in enumerate((self.true_button, self.false_button)):
            button.setText(key.options[at].text)
            button.setChecked(at in key.answers)

    def _choose_kind(self) -> None:
        """A page that is empty starts from the answers that were there."""
        old, kind = self._key, AnswerKind(self.kind_box.currentData())
        was_listed = self._kind is not AnswerKind.TRUTH or old.answers
        if kind is AnswerKind.TRUTH:
            if not old.kind.is_typed and is_true_or_false(old.options) and len(old.answers) < 2:
                self._show_truth(old)
        elif kind.stored.is_typed:
            if not self.accepted.key.options and not old.kind.is_typed:
                right = [one_line(old.option_texts[at]) for at in old.answers if _is_words(old, at)]
                self.accepted.show_key(Draft().with_accepted(kind.stored, right))
        elif was_listed and (not (listed := self.options_page.options) or listed == old.options):
            # A second accepted answer must not become a wrong option.
            kept = 1 if old.kind.is_typed else None
            self.options_page.show_options(old.options[:kept], old.answers[:kept])
        self._show_kind(kind)
        self.tools.turn_to(self.text_edit)
        self.edited.emit("")

    def _choose_truth(self) -> None:
        self._show_truth(replace(self._truth, answers=(int(self.sender() is self.false_button),)))
        self.edited.emit("")

    def _add_option(self, edit: ContentEdit) -> None:
        self._watch(edit)
        self.options_page.order_tabs(self.text_edit)

    def _watch(self, edit: ContentEdit) -> None:
        self.edits.append(edit)
        self.tools.serve(edit)
        edit.edited.connect(self._change_content)
        edit.installEventFilter(self._history)

    def _change_content(self, is_typed: bool) -> None:
        self.edited.emit(self.sender().objectName() if is_typed else "")

    def _type_topic(self) -> None:
        self.edited.emit(self.topic_edit.objectName())

    def _choose(self) -> None:
        self.edited.emit("")


def _is_words(key: Draft, option: int) -> bool:
    """A formula or a picture would make an answer that no player could guess how to type."""
    content = key.options[option]
    return not content.pictures and not formulas_of(content)
