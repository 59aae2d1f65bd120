"""A question and its options, as both games and the editor's preview show them."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from qtgames.rules.questions.question import Card
from qtgames.views.kit.form import Form
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import TextBlock, is_right_to_left
from qtgames.views.questions.option_button import Mark, OptionButton

_SMALLEST_TEXT = 12  # pixels, before scaling; a question that needs less scrolls instead
_ZOOM_STEPS = 6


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
        self.card: Card | None = None
        self.options = self.findChildren(OptionButton)
        for button in self.options:
            button.clicked.connect(self._choose_sender)
        self.scroll_area.installEventFilter(self)

    def show_card(self, card: Card) -> None:
        self.card = card
        is_mirrored = is_right_to_left(card.question.text)
        directions = Qt.LayoutDirection
        self.setLayoutDirection(directions.RightToLeft if is_mirrored else directions.LeftToRight)
        self.question_text.setText(card.question.text)
        self.explanation.hide()
        for index, button in enumerate(self.options):
            button.setVisible(index < len(card.options))
        for index, (button, option) in enumerate(zip(self.options, card.options, strict=False)):
            button.show_option(index + 1, option)
        self._fit()
        self.scroll_area.verticalScrollBar().setValue(0)

    def reveal(self, chosen: Collection[int | None]) -> None:
        """Marks the right option, and those chosen in error, and gives the explanation."""
        if self.card is None:
            return
        for index, button in enumerate(self.options):
            wrong = Mark.WRONG if index in chosen else Mark.PASSED_OVER
            button.set_mark(Mark.RIGHT if index == self.card.right_choice else wrong)
        self.explanation.setText(self.card.question.explanation)
        self.explanation.setVisible(bool(self.card.question.explanation))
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
