"""An illustration from resources/art, sharp at any size."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame

from qtgames import assets
from qtgames.views.kit.icons import draw_icon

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


class Picture(QFrame):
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
