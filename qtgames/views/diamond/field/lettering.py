"""Numbers drawn as shapes, so that they scale with the scene and can have an outline."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainterPath, QTransform


def lettering(text: str, box: QRectF) -> QPainterPath:
    """The text in heavy type, as large as fits in the middle of the box."""
    font = QFont()
    font.setWeight(QFont.Weight.Black)
    font.setPixelSize(100)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    ink = path.boundingRect()
    if ink.isEmpty():  # a system with no fonts
        return path
    scale = min(box.width() / ink.width(), box.height() / ink.height())
    shift = box.center() - ink.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y()).map(path)
