"""Makes the icon files of Windows and macOS from the app's one drawing."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtgames import assets

DRAWING = assets.ART / "app.svg"
_SIDE = 1024  # the largest that macOS asks for


def write_icon(path: Path) -> Path:
    """Its ending, .ico or .icns, decides the format. Each holds every size that its system uses."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits())).save(path)
    return path
