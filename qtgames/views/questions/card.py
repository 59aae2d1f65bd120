"""A question and the means to answer it, as both games and the editor's preview show them."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from qtgames.conventions import list_text
from qtgames.rules.questions.colour_words import names_colour
from qtgames.rules.questions.content import NOTHING, Content, Emphasis, Words
from qtgames.rules.questions.keys import LETTERS, Answer, Kind, options_in
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.rules.questions.question import Prompt, Solution
from qtgames.views.kit.buttons import Button, keep_room, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.questions.body import QuestionBody
from qtgames.views.questions.enlarged import EnlargedPicture, enlarge
from qtgames.views.questions.option_button import Mark, OptionButton
from qtgames.views.questions.option_grid import Grid, arrange
from qtgames.views.questions.sizes import Sizes, sized
from qtgames.views.questions.sparkles import Sparkles
from qtgames.views.questions.typed_entry import TypedEntry
from qtgames.views.questions.typeset import is_mirrored, with_weight_for

_OPTION_SHARE = 0.86  # of the question's size
_LONGEST_NAMED_ANSWER = 30  # in characters, so that the explanation still fits


def option_for_key(key: int) -> int | None:
    """A to F, or 1 to 6 for one hand on the number pad."""
    offsets = (key - first for first in (Qt.Key.Key_A, Qt.Key.Key_1))
    return next((offset for offset in offsets if offset in range(MOST_OPTIONS)), None)


class QuestionCard(Form):
    form_name = "question_card"

    scroll_area: QScrollArea
    content: QWidget
    parts: QVBoxLayout
    body_row: QHBoxLayout
    speaker_button: Button
    body: QuestionBody
    option_area: QWidget
    option_grid: QGridLayout
    option_1: OptionButton
    confirm_row: QWidget
    confirm_hint: FitLabel
    confirm_button: Button
    entry: TypedEntry

    chosen = Signal(object)  # an Answer

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.prompt = Prompt(NOTHING, ())
        self._is_only_shown = self._is_shared = False
        self.options = self.findChildren(OptionButton)
        for button in self.options:
            button.clicked.connect(self._press_sender)
        self.confirm_button.clicked.connect(self.confirm)
        self.entry.entered.connect(self.chosen)
        self.scroll_area.installEventFilter(self)
        keep_room(self.confirm_button)
        self.speaker_button.hide()
        self._sparkles = Sparkles(self)
        self.show_prompt(self.prompt)

    @property
    def ticked(self) -> frozenset[int]:
        return frozenset(at for at, each in enumerate(self.options) if each.mark is Mark.TICKED)

    def show_only(self) -> None:
        """For a preview, in which nothing can be answered."""
        self._is_only_shown = True
        self.confirm_hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        keep_room(self.confirm_button, keeps=False)
        for button in (*self.options, self.confirm_button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_prompt(
        self, prompt: Prompt, *, is_answerable: bool = True, is_shared: bool = False
    ) -> None:
        """When it is shared by teams, they write on paper what one player would type, and the
        options do not show what the teacher enters for them.
        """
        self.prompt, self._is_shared = prompt, is_shared
        self._sparkles.stop()
        self._dismiss_picture()
        directions = Qt.LayoutDirection
        is_turned = is_mirrored(prompt.body)
        self.setLayoutDirection(directions.RightToLeft if is_turned else directions.LeftToRight)
        is_plain = any(each.pictures or names_colour(each.text) for each in prompt.options)
        for index, button in enumerate(self.options):
            set_style_property(button, "plain", is_plain)
            button.setVisible(index < len(prompt.options))
            button.is_one_of_several = prompt.kind is Kind.SEVERAL
            button.is_discreet = is_shared
            button.set_mark(Mark.OPEN if is_answerable else Mark.WATCHED)
        for letter, button, option in zip(LETTERS, self.options, prompt.options, strict=False):
            button.show_option(letter, option, button.mark)
        self.option_area.setVisible(bool(prompt.options))
        self.confirm_row.setVisible(prompt.kind is Kind.SEVERAL)
        self.confirm_button.setVisible(is_answerable and not self._is_only_shown)
        self.confirm_button.setEnabled(False)
        self._show_hint()
        self.entry.setVisible(prompt.kind.is_typed)
        note = self.tr("Write your answer down.") if is_shared else ""
        note = self.tr("The answer is typed.") if self._is_only_shown else note
        self.entry.open(prompt.kind, is_answerable=is_answerable, note=note)
        self.body.show_question(prompt.body)
        self._fit()
        self.scroll_area.verticalScrollBar().setValue(0)

    def reveal(
        self,
        solution: Solution,
        given: Collection[Answer] = (),
        *,
        timed_out: bool = False,
        is_right: bool = False,
    ) -> None:
        """Marks what is right, and what was given in error, and gives the explanation."""
        self._dismiss_picture()
        chosen = {index for answer in given for index in options_in(answer)}
        right = Mark.MISSED if timed_out else Mark.RIGHT
        is_partial = self.prompt.kind is Kind.SEVERAL and len(given) == 1
        for index, button in enumerate(self.options):
            if index not in solution.right_options:
                button.set_mark(Mark.WRONG if index in chosen else Mark.PASSED_OVER)
            else:
                button.set_mark(Mark.LEFT_OUT if is_partial and index not in chosen else right)
        self.confirm_button.hide()
        left_out = list_text(each.letter for each in self.options if each.mark is Mark.LEFT_OUT)
        hint = self.tr("Right, but not chosen: {letters}").format(letters=left_out)
        self.confirm_hint.setText(hint if left_out else "")
        if self.prompt.kind.is_typed:
            typed = next((each for each in given if isinstance(each, str)), None)
            self.entry.close_on([each.text for each in solution.accepted], typed, is_right)
        is_missed = self.prompt.kind is Kind.ONE and bool(chosen - set(solution.right_options))
        self.body.explain(self._naming_answer(solution) if is_missed else solution.explanation)

    def _naming_answer(self, solution: Solution) -> Content:
        """Or "It holds forty countries" is read as being about the option that was chosen."""
        (right,), explanation = solution.right_options, solution.explanation
        name = self.prompt.options[right]
        if not (explanation and isinstance(explanation.parts[0], Words)):
            return explanation
        if name.rich or len(name.text) > _LONGEST_NAMED_ANSWER:
            return explanation
        return Content.of((Words(f"{name.text}: ", Emphasis.BOLD), *explanation.parts))

    def react(self, run: int) -> None:
        """To a person's answer, once it is revealed. `run` counts their right answers in a row."""
        if run:
            self._sparkles.burst_from(self._right_answer)

    @property
    def _right_answer(self) -> QWidget:
        return next((each for each in self.options if each.mark is Mark.RIGHT), self.entry.field)

    def press_option(self, index: int) -> None:
        """It chooses that option, or where several may be right, ticks or unticks it."""
        button = self.options[index]
        if self.prompt.kind is not Kind.SEVERAL:
            self.chosen.emit(index)
        elif not button.isHidden() and button.mark in (Mark.OPEN, Mark.TICKED):
            button.set_mark(Mark.TICKED if button.mark is Mark.OPEN else Mark.OPEN)
            self.confirm_button.setEnabled(bool(self.ticked))
            self._show_hint()

    def confirm(self) -> None:
        if self.ticked:
            self.chosen.emit(self.ticked)

    def untick(self) -> None:
        for index in self.ticked:
            self.press_option(index)

    def enlarge_pictures(self) -> None:
        contents = (self.prompt.body, *self.prompt.options, self.body.explanation.content)
        if pictures := [picture for content in contents for picture in content.pictures]:
            enlarge(self, *pictures)

    def scroll_page(self, pages: int) -> None:
        """The question's own area first, and at its end the whole card."""
        for area in (self.body.scroll_area, self.scroll_area):
            bar = area.verticalScrollBar()
            before = bar.value()
            bar.setValue(before + pages * bar.pageStep() // 2)
            if bar.value() != before:
                break

    def showEvent(self, _: QShowEvent) -> None:
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _show_hint(self) -> None:
        hint = self.tr("Choose all that are right.")
        if self._is_shared and self.ticked:
            hint += " " + self.tr("Entered: {count}").format(count=len(self.ticked))
        self.confirm_hint.setText(hint)

    def _press_sender(self) -> None:
        self.press_option([button is self.sender() for button in self.options].index(True))

    def _dismiss_picture(self) -> None:
        for enlarged in self.findChildren(EnlargedPicture):
            enlarged.dismiss()

    def _fit(self) -> None:
        """By the prompt alone, so that the options stay where they are when it is answered."""
        if not self.isVisible():  # it has yet to get its size
            return
        room, gap, sizes = self.scroll_area.size(), self.parts.spacing(), self.body.sizes
        shown = [part for part in (self.confirm_row, self.entry) if not part.isHidden()]
        room -= QSize(0, sum(part.sizeHint().height() + gap for part in shown))
        self.body.setMinimumHeight(0)
        speaker = self.speaker_button
        beside = 0 if speaker.isHidden() else speaker.sizeHint().width() + self.body_row.spacing()
        for pixels in sizes.steps:
            ease = max(0, pixels - sizes.readable) / max(1, sizes.largest - sizes.readable)
            taken = self._arrange_options(room, pixels, ease)
            if self.body.has_room(self._frame_body(room - QSize(beside, taken), pixels), pixels):
                break
        else:
            room -= QSize(self.scroll_area.verticalScrollBar().sizeHint().width(), 0)
            self._arrange_options(room, sizes.smallest, 0)
            self.body.setMinimumHeight(self.body.least_height(room.width() - beside))
        self.parts.activate()
        self.body.fit()

    def _frame_body(self, room: QSize, pixels: int) -> QSize:
        """Returns what is left for a question of that size, inside whatever surrounds it."""
        return room

    def _arrange_options(self, room: QSize, question_pixels: int, ease: float) -> int:
        """Returns the height that they take."""
        if not (options := self.prompt.options):
            return 0
        pixels = Sizes.of(self.option_1).beside(question_pixels, _OPTION_SHARE)
        # All in one weight, or the odd one out would look like a hint.
        font = with_weight_for(options, sized(self.option_1.font(), pixels))
        gap = self.option_grid.spacing()
        grid = arrange(options, font, room, gap, ease)
        for button in self.options:
            button.text_font, button.picture_height = font, grid.picture_height
            button.update()
        self._fill_grid(grid)
        self.option_area.setFixedHeight(grid.height(gap))
        return grid.height(gap) + self.parts.spacing()

    def _fill_grid(self, grid: Grid) -> None:
        for index, button in enumerate(self.options):
            self.option_grid.removeWidget(button)
            self.option_grid.addWidget(button, *divmod(index, grid.columns))
        for index in range(MOST_OPTIONS):
            self.option_grid.setColumnStretch(index, index < grid.columns)
            height = grid.row_heights[index] if index < len(grid.row_heights) else 0
            self.option_grid.setRowMinimumHeight(index, height)
