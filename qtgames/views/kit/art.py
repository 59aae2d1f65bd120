"""Illustrations from resources/art, sharp at any size."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from qtgames import assets
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.kept_pictures import kept_picture
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.vector import WHITE, veiled

FIT = Qt.AspectRatioMode.KeepAspectRatio
FILL = Qt.AspectRatioMode.KeepAspectRatioByExpanding


def render_art(name: str, size: QSize, ratio: float, mode: Qt.AspectRatioMode = FIT) -> QPixmap:
    key = f"art {name} {size.width()}x{size.height()} {ratio} {mode}"
    pixmap = QPixmap()
    if size.isEmpty() or QPixmapCache.find(key, pixmap):
        return pixmap
    renderer = QSvgRenderer(str(assets.ART / f"{name}.svg"))
    pixmap = QPixmap(size * ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    target = QRectF()
    target.setSize(renderer.viewBoxF().size().scaled(QSizeF(pixmap.size()), mode))
    target.moveCenter(QRectF(pixmap.rect()).center())
    with QPainter(pixmap) as painter:
        renderer.render(painter, target)
    pixmap.setDevicePixelRatio(ratio)
    QPixmapCache.insert(key, pixmap)
    return pixmap


class Illustration(QFrame):
    """In a form, the dynamic property `art` names the file. The style sheet gives the size."""

    def show_art(self, name: str) -> None:
        self.setProperty("art", name)
        self.setVisible(bool(name))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if name := self.property("art"):
            rect = self.contentsRect()
            with QPainter(self) as painter:
                painter.drawPixmap(
                    rect.topLeft(), render_art(name, rect.size(), self.devicePixelRatioF())
                )


class Glyph(QFrame):
    """The icon that its `glyph` property names, in the colour of its text."""

    def paintEvent(self, _: QPaintEvent) -> None:
        if name := self.property("glyph"):
            with QPainter(self) as painter:
                draw_icon(
                    painter, QRectF(self.contentsRect()), name, self.palette().windowText().color()
                )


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
        source, size = assets.ART / f"{self.art}.svg", self.size() * ratio

        def draw() -> QImage:
            return render_art(self.art, size, 1, FILL).toImage()

        # Filling with a brush smooths the corners, where a clip would leave them jagged.
        picture = QBrush(kept_picture(self.art, source, size.toTuple(), draw))
        picture.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shape, picture)
            if self.underMouse():
                painter.fillPath(shape, veiled(WHITE, 0.14))
