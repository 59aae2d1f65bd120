"""The upper part of a card: the question, and after the answer its explanation."""

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QStyle, QWidget

from qtgames.rules.questions.content import NOTHING, Content
from qtgames.views.kit.form import Form
from qtgames.views.questions.body_layout import (
    EXPLANATION_PADDING,
    BodyLayout,
    explanation_height,
    explanation_picture_height,
    lay_out_body,
)
from qtgames.views.questions.content_block import ContentBlock
from qtgames.views.questions.sizes import Sizes, sized

_EXPLANATION_SHARE = 0.72  # of the question's size
# A prompt does not tell of its explanation, so room is kept for one as long as this.
_USUAL_EXPLANATION = Content("a usual reason " * 20)


class QuestionBody(Form):
    """Its labels have no layout, since their places and their size of text decide each other."""

    form_name = "question_body"

    scroll_area: QScrollArea
    content: QWidget
    question_text: ContentBlock
    picture: ContentBlock
    explanation: ContentBlock

    fitted = Signal(QRect)  # what the question and its explanation take up

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._question = NOTHING
        self.is_snug = False  # words keep together in the middle, and leave the rest clear
        self._top = 0
        self.scroll_area.verticalScrollBar().rangeChanged.connect(self._scroll_to_explanation)

    @property
    def sizes(self) -> Sizes:
        return Sizes.of(self.question_text)

    def show_question(self, question: Content) -> None:
        """Call `fit` once it has its size."""
        self._question = question
        self.question_text.show_content(question)
        self.explanation.show_content(NOTHING)
        self.explanation.hide()

    def explain(self, explanation: Content) -> None:
        self.explanation.show_content(explanation)
        self.explanation.setVisible(bool(explanation))
        self.fit()

    def has_room(self, room: QSize, pixels: int) -> bool:
        """Above the readable size, there must also be room to explain at that size."""
        readable = self.sizes.readable
        if pixels > readable and not self._lay_out(room, readable, _USUAL_EXPLANATION).fits:
            return False
        return self._lay_out(room, pixels, NOTHING).fits

    def least_height(self, width: int) -> int:
        frame = self.size() - self.contentsRect().size()
        room = QSize(width - frame.width(), 0)
        return self._lay_out(room, self.sizes.smallest, NOTHING).height + frame.height()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.fit()

    def _lay_out(self, room: QSize, pixels: int, explanation: Content) -> BodyLayout:
        smaller = sized(self.explanation.font(), self._explanation_pixels(pixels))
        below = explanation_height(explanation, smaller, room) if explanation else 0
        font, is_generous = sized(self.question_text.font(), pixels), pixels > self.sizes.readable
        return lay_out_body(self._question, font, room, below, is_generous=is_generous)

    def _explanation_pixels(self, question: int) -> int:
        return Sizes.of(self.explanation).beside(question, _EXPLANATION_SHARE)

    def fit(self) -> None:
        if not self.isVisible():
            return
        room, explanation = self.contentsRect().size(), self.explanation.content
        for pixels in self.sizes.steps:
            if (layout := self._lay_out(room, pixels, explanation)).fits:
                break
        else:
            room -= QSize(self.scroll_area.verticalScrollBar().sizeHint().width(), 0)
            layout = self._lay_out(room, pixels, explanation)
        filled = self.contentsRect()
        if self.is_snug and layout.fits and not (self._question.pictures or explanation.pictures):
            least = self._lay_out(QSize(room.width(), 0), pixels, explanation).height
            room.setHeight(min(room.height(), least + 3 * pixels // 2))
            layout = self._lay_out(room, pixels, explanation)
        self._top = (filled.height() - room.height()) // 2
        self.question_text.show_content(layout.words)
        self.picture.show_content(layout.side_picture)
        self.picture.setVisible(bool(layout.side_picture))
        self._place(self.question_text, layout.words_rect, room, pixels, layout.picture_height)
        if layout.side_rect:
            self._place(self.picture, layout.side_rect, room, pixels, layout.side_rect.height())
        if rect := layout.explanation_rect:
            pixels = self._explanation_pixels(pixels)
            self.explanation.setContentsMargins(*[round(EXPLANATION_PADDING * pixels)] * 4)
            self._place(self.explanation, rect, room, pixels, explanation_picture_height(room))
        self.content.setMinimumHeight(0 if layout.fits else layout.height)
        self._scroll_to_explanation()
        self.fitted.emit(filled.adjusted(0, self._top, 0, -self._top))

    def _place(
        self, label: ContentBlock, rect: QRect, room: QSize, pixels: int, picture_height: float
    ) -> None:
        label.zoom = pixels / label.fontInfo().pixelSize()
        label.picture_ems = picture_height / pixels
        whole = QRect(0, 0, room.width(), room.height())
        label.setGeometry(
            QStyle.visualRect(self.layoutDirection(), whole, rect).translated(0, self._top)
        )
        label.update()

    def _scroll_to_explanation(self) -> None:
        top = 0 if self.explanation.isHidden() else self.explanation.y()
        self.scroll_area.verticalScrollBar().setValue(top)
