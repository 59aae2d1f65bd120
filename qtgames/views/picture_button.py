"""An illustration that can be pressed: the top of a card on the home screen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.picture import FILL, render_art
from qtgames.views.kit.scale import scale_of
from qtgames.views.vector import WHITE, veiled

_CORNER = 18  # inside the card's own, which the style sheet gives


class PictureButton(Button):
    """Its card has a Play button for the keyboard, so this one takes no focus."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.art = ""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, _: QPaintEvent) -> None:
        corner, ratio = _CORNER * scale_of(self), self.devicePixelRatioF()
        shape = QPainterPath()
        shape.addRoundedRect(QRectF(self.rect()).adjusted(0, 0, 0, corner), corner, corner)
        # Filling with a brush smooths the corners, where a clip would leave them jagged.
        picture = QBrush(render_art(self.art, self.size() * ratio, 1, FILL))
        picture.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shape, picture)
            if self.underMouse():
                painter.fillPath(shape, veiled(WHITE, 0.14))
