"""A PDF that is filled from the top down. Lengths are in hundredths of a millimetre."""

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter

from qtgames.views.kit.text import Align, Paragraph

MM = 100
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_POINT = 25.4 * MM / 72
_MARGIN_MM = 12
_USE_LETTER = {"US", "CA", "MX", "PH", "PR", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ"}


def usual_paper() -> str:
    return (
        "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _USE_LETTER else "a4"
    )


def lettering(points: float, *, is_bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(points * _POINT)))
    font.setBold(is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class Pages:
    def __init__(self, title: str, paper: str, *, is_wide: bool) -> None:
        """`is_wide` turns the first page on its side."""
        self._buffer = QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = writer = QPdfWriter(self._buffer)
        writer.setTitle(title)
        writer.setCreator("qtgames")
        writer.setResolution(round(25.4 * MM))
        writer.setPageSize(PAPERS[paper])
        if is_wide:
            writer.setPageOrientation(QPageLayout.Orientation.Landscape)
        writer.setPageMargins(QMarginsF(1, 1, 1, 1) * _MARGIN_MM, QPageLayout.Unit.Millimeter)
        self.painter = QPainter(writer)
        self.is_first = True
        self._top = 0.0

    @property
    def width(self) -> int:
        return self._writer.width()

    @property
    def height(self) -> int:
        return self._writer.height()

    @property
    def room(self) -> float:
        return self.height - self._top

    def turn(self) -> None:
        self._writer.setPageOrientation(QPageLayout.Orientation.Portrait)
        self._writer.newPage()
        self.is_first, self._top = False, 0

    def take(self, height: float) -> QRectF:
        """The next strip of that height, on a new page if this one has no room for it."""
        if height > self.room + 1 and self._top:
            self.turn()
        self._top += height
        return QRectF(0, self._top - height, self.width, height)

    def write(self, paragraph: Paragraph, rect: QRectF, colour: QColor) -> None:
        self.painter.setPen(colour)
        paragraph.draw(self.painter, rect, Align.AlignTop)

    def finish(self) -> bytes:
        self.painter.end()
        return bytes(self._buffer.data().data())
