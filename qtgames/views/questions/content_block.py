"""A label for any content."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.content.reading import one_line, spoken
from qtgames.rules.questions.content import NOTHING, Content, Picture
from qtgames.views.kit.text import TextBlock, zoomed
from qtgames.views.questions.enlarged import enlarge
from qtgames.views.questions.typeset import Typeset, typeset


class ContentBlock(TextBlock):
    """As tall as its content needs. Its `text` is the content in one readable line."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.content = NOTHING
        self.picture_ems = 5.0  # the most height of a row of pictures

    def show_content(self, content: Content) -> None:
        if content == self.content:
            return
        self.content = content
        self.setText(one_line(content))
        self.setAccessibleName(spoken(content))
        self.setMouseTracking(bool(content.pictures))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        frame = self.size() - self.contentsRect().size()
        return self.typeset(width - frame.width()).height + frame.height()

    def paintEvent(self, _: QPaintEvent) -> None:
        rect = QRectF(self.contentsRect())
        with QPainter(self) as painter:
            painter.setPen(self.palette().windowText().color())
            self.typeset(rect.width()).draw(painter, rect, self.alignment())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if picture := self._picture_at(event.position()):
            enlarge(self, picture)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes, is_over = Qt.CursorShape, self._picture_at(event.position())
        self.setCursor(shapes.PointingHandCursor if is_over else shapes.ArrowCursor)

    def typeset(self, width: float) -> Typeset:
        font = zoomed(self.font(), self.zoom)
        picture_height = self.picture_ems * font.pixelSize()
        return typeset(self.content, font, width, self.alignment(), picture_height)

    def _picture_at(self, point: QPointF) -> Picture | None:
        if not self.content.pictures:
            return None
        rect = QRectF(self.contentsRect())
        laid_out = self.typeset(rect.width())
        point -= laid_out.origin_in(rect, self.alignment())
        return next(
            (picture for picture, place in laid_out.pictures if place.contains(point)), None
        )
