"""The rows of a pupil's page: a topic beside the class's average, and a lesson."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF

from qtgames.messages import translate
from qtgames.rules.gradebook.score import Score
from qtgames.storage.gradebook.pupil_pages import Comparison, LessonLine
from qtgames.storage.gradebook.wording import attendance_text, counted, score_text, unanswered_text
from qtgames.views.gradebook.cells import paint_gauge
from qtgames.views.gradebook.headings import draw_lines
from qtgames.views.kit.brush import Brush
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import Align
from qtgames.views.kit.vector import round_pen
from qtgames.views.progress.charts import day_text

SMALL = 0.85
# From the right edge, in the text's height.
SCORE_END, _GAUGE_END, _GAUGE_START = 10.5, 16.5, 29


def paint_topic(brush: Brush, rect: QRectF, topic: Comparison, colour: QColor) -> None:
    """The upright line on the bar is the average."""
    style, unit, (name, score, average) = brush.style, brush.unit, topic
    gauge = QRectF(
        0, rect.center().y() - unit * 0.3, unit * (_GAUGE_START - _GAUGE_END), unit * 0.6
    )
    gauge.moveRight(rect.right() - unit * _GAUGE_END)
    _paint_name(brush, rect.adjusted(0, 0, -unit * (_GAUGE_START + 0.8), 0), name)
    if score.is_few:
        _paint_answers(brush, gauge, score, colour)
    else:
        paint_gauge(brush, gauge, score, colour)
    if not (score.is_few or average.is_few):
        across = gauge.left() + gauge.width() * average.share
        mark = QLineF(across, gauge.top() - unit * 0.2, across, gauge.bottom() + unit * 0.2)
        for ink, width in ((style.ground, 0.34), (style.ink, 0.14)):
            brush.painter.setPen(round_pen(ink, unit * width))
            brush.painter.drawLine(mark)
    own = rect.adjusted(0, 0, -unit * SCORE_END, 0)
    brush.figure(own, score_text(score), style.ink, 1, not score.is_few)
    if average.is_few:
        brush.figure(rect, translate("gradebook", "too few"), style.soft, SMALL)
    else:
        brush.figure(rect, score_text(average), style.soft)
    brush.rule(rect.left(), rect.right(), rect.bottom())


def paint_lesson(brush: Brush, rect: QRectF, lesson: LessonLine) -> None:
    """It does not name the team, which may have been called after a pupil."""
    style, unit, (score, attendance, unanswered) = brush.style, brush.unit, lesson.cell
    if unanswered:
        text = translate("gradebook", "{score} right").format(score=counted(score))
        text = f"{text} · {unanswered_text(unanswered)}"
    elif score.answers:
        text = translate("gradebook", "Own answers: {score} right").format(score=counted(score))
    elif attendance.is_absent:
        text = attendance_text(attendance)
    else:
        text = translate("gradebook", "Their team: {score} right")
        text = text.format(score=counted(attendance.team_score))
    room = brush.figure(rect, text, style.ink if score.answers else style.soft)
    brush.figure(rect, day_text(lesson.day), style.soft, 1, False, Align.AlignLeft)
    _paint_name(brush, room.adjusted(unit * 7.5, 0, 0, 0), lesson.title)
    brush.rule(rect.left(), rect.right(), rect.bottom())


def _paint_answers(brush: Brush, rect: QRectF, score: Score, colour: QColor) -> None:
    """Ticks and crosses, which a parent reads with no key and no colour."""
    side = brush.unit * 1.1
    icon = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
    for number in range(score.answers):
        glyph, ink = ("check", colour) if number < score.right else ("cross", brush.style.bad)
        draw_icon(brush.painter, icon.translated(side * 1.15 * number, 0), glyph, ink)


def _paint_name(brush: Brush, rect: QRectF, name: str) -> None:
    style = brush.style
    if QFontMetricsF(style.font).horizontalAdvance(name) <= rect.width():
        brush.text(rect, name, style.ink)
    else:
        draw_lines(brush, rect, name, style.lettered(0.75), style.ink, 2, Align.AlignLeft)
