"""A question and its options, as both games and the editor's preview show them."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from qtgames.rules.questions.keys import LETTERS, MOST_OPTIONS
from qtgames.rules.questions.question import Prompt, Solution
from qtgames.views.kit.form import Form
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import TextBlock, is_right_to_left
from qtgames.views.questions.option_button import Mark, OptionButton

_SMALLEST_TEXT = 12  # pixels, before scaling; a question that needs less scrolls instead
_ZOOM_STEPS = 6


def option_for_key(key: int) -> int | None:
    """A to F, or 1 to 6 for one hand on the number pad."""
    offsets = (key - first for first in (Qt.Key.Key_A, Qt.Key.Key_1))
    return next((offset for offset in offsets if offset in range(MOST_OPTIONS)), None)


class QuestionCard(Form):
    form_name = "question_card"

    scroll_area: QScrollArea
    content: QWidget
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
        self._fit()

    def scroll_page(self, pages: int) -> None:
        bar = self.scroll_area.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() // 2)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _choose_sender(self) -> None:
        self.chosen.emit([button is self.sender() for button in self.options].index(True))

    def _fit(self) -> None:
        room, layout = self.scroll_area.size(), self.content.layout()
        parts: list[TextBlock | OptionButton] = [
            self.question_text,
            *self.options,
            self.explanation,
        ]
        least = min(1, _SMALLEST_TEXT * scale_of(self) / self.option_1.fontInfo().pixelSize())
        for step in range(_ZOOM_STEPS + 1):
            for part in parts:
                part.zoom = least ** (step / _ZOOM_STEPS)
                part.updateGeometry()
            if layout and layout.totalHeightForWidth(room.width()) <= room.height():
                break
        self.content.update()
