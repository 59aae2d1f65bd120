"""A question and its options, as both games and the editor's preview show them."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from qtgames.rules.questions.keys import LETTERS, MOST_OPTIONS
from qtgames.rules.questions.question import Prompt, Solution
from qtgames.views.kit.form import Form
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import TextBlock, is_right_to_left
from qtgames.views.questions.option_button import Mark, OptionButton

_SMALLEST_TEXT = 12  # pixels, before scaling; a question that needs less scrolls instead
_ZOOM_STEPS = 6
_EXPLANATION_SHARE = 0.1  # of the card's height


class QuestionArea(QScrollArea):
    """Asks for no more than the height that is set aside for it, whatever it holds."""

    def sizeHint(self) -> QSize:
        return self.minimumSize()


def option_for_key(key: int) -> int | None:
    """A to F, or 1 to 6 for one hand on the number pad."""
    offsets = (key - first for first in (Qt.Key.Key_A, Qt.Key.Key_1))
    return next((offset for offset in offsets if offset in range(MOST_OPTIONS)), None)


class QuestionCard(Form):
    form_name = "question_card"

    scroll_area: QScrollArea
    content: QWidget
    question_area: QuestionArea
    question_layout: QVBoxLayout
    question_text: TextBlock
    explanation: TextBlock
    option_1: OptionButton

    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.prompt: Prompt | None = None
        self.options = self.findChildren(OptionButton)
        for button in self.options:
            button.clicked.connect(self._choose_sender)
        self.scroll_area.installEventFilter(self)
        self.question_area.installEventFilter(self)
        self.question_area.verticalScrollBar().rangeChanged.connect(self._scroll_to_explanation)

    def show_prompt(self, prompt: Prompt, *, is_answerable: bool = True) -> None:
        self.prompt = prompt
        is_mirrored = is_right_to_left(prompt.body.text)
        directions = Qt.LayoutDirection
        self.setLayoutDirection(directions.RightToLeft if is_mirrored else directions.LeftToRight)
        self.question_text.setText(prompt.body.text)
        self.explanation.hide()
        for index, button in enumerate(self.options):
            button.setVisible(index < len(prompt.options))
        for letter, button, option in zip(LETTERS, self.options, prompt.options, strict=False):
            button.show_option(letter, option.text, Mark.OPEN if is_answerable else Mark.WATCHED)
        self._fit()
        self.scroll_area.verticalScrollBar().setValue(0)

    def reveal(
        self, solution: Solution, chosen: Collection[int] = (), *, timed_out: bool = False
    ) -> None:
        """Marks the right option, and those chosen in error, and gives the explanation."""
        right = Mark.MISSED if timed_out else Mark.RIGHT
        for index, button in enumerate(self.options):
            wrong = Mark.WRONG if index in chosen else Mark.PASSED_OVER
            button.set_mark(right if index in solution.right_options else wrong)
        self.explanation.setText(solution.explanation.text)
        self.explanation.setVisible(bool(solution.explanation))
        self._fit_explanation()

    def scroll_page(self, pages: int) -> None:
        """The question's own area first, and at its end the whole card."""
        for area in (self.question_area, self.scroll_area):
            bar = area.verticalScrollBar()
            before = bar.value()
            bar.setValue(before + pages * bar.pageStep() // 2)
            if bar.value() != before:
                break

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            (self._fit if watched is self.scroll_area else self._fit_explanation)()
        return False

    def _choose_sender(self) -> None:
        self.chosen.emit([button is self.sender() for button in self.options].index(True))

    def _fit(self) -> None:
        """The same before and after the answer, so that the options stay where they are."""
        room, layout = self.scroll_area.size(), self.content.layout()
        parts: list[TextBlock | OptionButton] = [
            self.question_text,
            *self.options,
            self.explanation,
        ]
        for step in range(_ZOOM_STEPS + 1):
            for part in parts:
                part.zoom = self._least_zoom(self.option_1) ** (step / _ZOOM_STEPS)
                part.updateGeometry()
            self._reserve_question_area(room.width(), 1 - step / _ZOOM_STEPS)
            if layout and layout.totalHeightForWidth(room.width()) <= room.height():
                break
        else:
            self._reserve_question_area(room.width() - self._scroll_bar_width, 0)
        self._fit_explanation()
        self.content.update()

    def _reserve_question_area(self, width: int, ease: float) -> None:
        """With room for an explanation, which a prompt does not tell of, unless text is cramped."""
        spare = round(self.scroll_area.height() * _EXPLANATION_SHARE * ease)
        self.question_area.setMinimumHeight(self.question_text.heightForWidth(width) + spare)

    def _fit_explanation(self) -> None:
        """It shares the question's area, and both shrink to fit there."""
        if self.explanation.isHidden():
            return
        room, zoom = self.question_area.size(), self.option_1.zoom
        for step in range(_ZOOM_STEPS + 1):
            for part in (self.question_text, self.explanation):
                part.zoom = zoom * min(1, self._least_zoom(part) / zoom) ** (step / _ZOOM_STEPS)
                part.updateGeometry()
            if self.question_layout.totalHeightForWidth(room.width()) <= room.height():
                break
        self.content.update()

    def _scroll_to_explanation(self) -> None:
        width = self.question_area.viewport().width()
        top = 0 if self.explanation.isHidden() else self.question_text.heightForWidth(width)
        self.question_area.verticalScrollBar().setValue(top)

    def _least_zoom(self, part: QWidget) -> float:
        return min(1, _SMALLEST_TEXT * scale_of(self) / part.fontInfo().pixelSize())

    @property
    def _scroll_bar_width(self) -> int:
        return self.scroll_area.verticalScrollBar().sizeHint().width()
