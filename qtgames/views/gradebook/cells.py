"""Paints a cell of the grid. Each kind has its own words and shape, so none needs its colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen

from qtgames.messages import translate
from qtgames.rules.gradebook.grid import Attendance, Cell
from qtgames.rules.gradebook.score import Score
from qtgames.storage.gradebook.wording import attendance_text, score_text, unanswered_text
from qtgames.views.kit.brush import Brush
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.kit.vector import mix, outline, placed, round_pen

_CENTRE = Align.AlignHCenter
_FLAG = "M0 100 L0 0 L14 0 L14 6 L90 34 L14 62 L14 100 Z"


def paint_cell(brush: Brush, rect: QRectF, cell: Cell, figure: str, *, ticks: bool = False) -> None:
    """With `ticks`, a single answer is a tick or a cross."""
    score, style, unit = cell.score, brush.style, brush.unit
    rect = rect.adjusted(unit * 0.2, unit * 0.14, -unit * 0.2, -unit * 0.14)
    if not score.answers:
        _paint_attendance(brush, rect, cell.attendance)
    elif ticks and score.answers == 1:
        icon = QRectF(0, 0, unit * 1.2, unit * 1.2)
        icon.moveCenter(rect.center())
        glyph, colour = ("check", style.good) if score.right else ("cross", style.bad)
        draw_icon(brush.painter, icon, glyph, colour)
    else:
        _paint_score(brush, rect, cell, figure)


def paint_gauge(brush: Brush, rect: QRectF, score: Score, colour: QColor) -> None:
    """A bar for a share, or a dot for each of a few answers, filled if it was right."""
    painter, height = brush.painter, rect.height()
    if not score.is_few:
        brush.rounded(rect, mix(brush.style.ground, brush.style.ink, 0.14), height / 2)
        if score.right:
            filled = QRectF(
                rect.left(), rect.top(), max(height, rect.width() * score.share), height
            )
            brush.rounded(filled, colour, height / 2)
        return
    step = min(height * 1.7, rect.width() / score.answers)
    painter.setPen(round_pen(colour, height * 0.22))
    for number in range(score.answers):
        painter.setBrush(colour if number < score.right else Qt.BrushStyle.NoBrush)
        across = rect.center().x() + step * (number - (score.answers - 1) / 2)
        painter.drawEllipse(QPointF(across, rect.center().y()), height * 0.5, height * 0.5)


def _paint_score(brush: Brush, rect: QRectF, cell: Cell, text: str) -> None:
    """Under the figure is its gauge, or else how many questions were left unanswered."""
    style, unit, score = brush.style, brush.unit, cell.score
    line = rect.adjusted(0, 0, 0, -unit * (0.85 if cell.unanswered else 0.55))
    width = min(rect.width() - unit, unit * 4.6)
    gauge = QRectF(rect.center().x() - width / 2, rect.bottom() - unit * 0.56, width, unit * 0.32)
    size, is_bold = (0.87, False) if score.is_few else (1, True)
    ink, colour = (style.soft, style.soft) if score.is_few else (style.ink, style.good)
    if score.is_weak:
        ink = colour = style.bad
        brush.rounded(rect, mix(style.ground, style.bad, 0.13), unit * 0.45)
        half = QFontMetricsF(style.lettered(size, is_bold)).horizontalAdvance(text) / 2
        corner = line.center() - QPointF(half + unit * 0.9, unit * 0.42)
        with placed(brush.painter, corner.x(), corner.y(), unit * 0.0084):
            brush.painter.fillPath(outline(_FLAG), style.bad)
    brush.figure(line, text, ink, size, is_bold, _CENTRE)
    if cell.unanswered:
        below = rect.adjusted(unit * 0.2, line.height() - unit * 0.15, -unit * 0.2, 0)
        brush.painter.setPen(style.ink)
        draw_fitted(brush.painter, below, unanswered_text(cell.unanswered), style.lettered(0.75))
    else:
        paint_gauge(brush, gauge, score, colour)


def _paint_attendance(brush: Brush, rect: QRectF, attendance: Attendance) -> None:
    style, unit, painter = brush.style, brush.unit, brush.painter
    if not attendance.team:
        brush.figure(rect, attendance_text(attendance) or "–", style.soft, 0.87, False, _CENTRE)
        return
    painter.setPen(QPen(mix(style.ground, style.accent, 0.5), unit * 0.07, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, unit * 0.45, unit * 0.45)
    icon = QRectF(rect.left() + unit * 0.4, rect.center().y() - unit * 0.55, unit * 1.1, unit * 1.1)
    draw_icon(painter, icon, "players", style.accent)
    line = rect.adjusted(unit * 1.9, unit * 0.08, -unit * 0.2, -rect.height() / 2)
    brush.text(line, attendance.team, style.accent, 0.8, True)
    line.translate(0, line.height())
    brush.text(line, team_score_text(attendance.team_score), style.soft, 0.8)


def team_score_text(score: Score) -> str:
    return translate("gradebook", "team: {score}").format(score=score_text(score) or "–")
