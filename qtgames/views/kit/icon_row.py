"""A row of a list: an icon, a title and a line of detail."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from qtgames.views.kit.brush import Brush, Style
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.vector import mix


@dataclass(frozen=True)
class IconRow:
    title: str
    detail: str
    glyph: str
    is_faint: bool = False

    @property
    def words(self) -> str:
        return f"{self.title}: {self.detail}"

    def height(self, style: Style, width: float) -> float:
        return style.unit * 3.6

    def paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit = brush.style, brush.unit
        colour = style.soft if self.is_faint else style.accent
        plate = QRectF(rect.left(), rect.center().y() - unit * 1.25, unit * 2.5, unit * 2.5)
        brush.rounded(plate, mix(style.ground, colour, 0.16), unit * 0.7)
        edge = unit * 0.5
        draw_icon(brush.painter, plate.adjusted(edge, edge, -edge, -edge), self.glyph, colour)
        line = QRectF(rect.adjusted(unit * 3.1, unit * 0.45, 0, 0))
        line.setHeight(unit * 1.5)
        brush.text(line, self.title, style.soft if self.is_faint else style.ink, 1.15, True)
        brush.text(line.translated(0, unit * 1.3), self.detail, style.soft, 0.85)
