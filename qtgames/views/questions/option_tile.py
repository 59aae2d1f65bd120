"""The thick, coloured key that an option is drawn as in a scene."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from qtgames.views.kit.vector import NIGHT, WHITE, mix, round_pen

DEPTH = 0.24  # in ems


def paint_tile(
    painter: QPainter, rect: QRectF, em: float, face: QColor, edge: QColor, *, is_down: bool
) -> QRectF:
    """Returns its top, which sinks onto its base when it is down."""
    line, depth = max(2, em * 0.09), em * DEPTH
    whole = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    corner = min(em * 0.65, whole.height() / 3)
    top = whole.adjusted(0, 0, 0, -depth).translated(0, depth * 0.7 * is_down)
    whole.setTop(top.top())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(mix(face, NIGHT, 0.3))
    painter.drawRoundedRect(
        whole.adjusted(0, whole.height() - 2 * corner - depth, 0, 0), corner, corner
    )
    painter.setBrush(face)
    painter.drawRoundedRect(top, corner, corner)
    if face.lightnessF() > 0.5:
        painter.setBrush(mix(face, WHITE, 0.55))
        shine = QRectF(top.left() + corner, top.top() + 1.2 * line, top.width() - 2 * corner, line)
        painter.drawRoundedRect(shine, line / 2, line / 2)
    painter.setPen(round_pen(edge, line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(whole, corner, corner)
    return top
