"""Right, wrong and timed out: as colours, as bars and as words."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from qtgames.messages import translate
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.progress import Tally
from qtgames.storage.sheets import percent
from qtgames.views.kit.brush import Brush, Style
from qtgames.views.kit.vector import mix, round_pen

IN_ORDER = (Outcome.RIGHT, Outcome.WRONG, Outcome.TIMED_OUT)


def colour_of(style: Style, outcome: Outcome) -> QColor:
    return (style.bad, style.good, style.late)[outcome]


def paint_patch(brush: Brush, rect: QRectF, outcome: Outcome) -> None:
    """Right is solid, wrong is striped and timed out is hollow: a grey print tells them too."""
    painter, unit = brush.painter, brush.unit
    colour = mix(brush.style.ground, colour_of(brush.style, outcome), 0.86)  # it is made for text
    edge = min(unit * 0.1, rect.width() / 2, rect.height() / 2)
    shape = QPainterPath()
    shape.addRoundedRect(
        rect.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), unit / 5, unit / 5
    )
    is_right = outcome is Outcome.RIGHT
    painter.fillPath(shape, colour if is_right else mix(brush.style.ground, colour, 0.14))
    painter.strokePath(shape, round_pen(colour, edge))
    if outcome is Outcome.WRONG:
        painter.setPen(round_pen(mix(brush.style.ground, colour, 0.55), unit * 0.11))
        painter.drawLines(_stripes(rect.adjusted(edge, edge, -edge, -edge), unit * 0.5))


def paint_bar(brush: Brush, rect: QRectF, tally: Tally, *, is_upright: bool = False) -> None:
    """The shares of right, wrong and timed out, end to end."""
    present = [outcome for outcome in IN_ORDER if tally[outcome]]
    if not present:
        brush.rounded(rect, mix(brush.style.ground, brush.style.line, 0.4), brush.unit / 5)
    gap, at = brush.unit * 0.1, 0.0
    room = (rect.height() if is_upright else rect.width()) - gap * (len(present) - 1)
    for outcome in present:
        length = room * tally[outcome] / tally.answers
        paint_patch(
            brush,
            QRectF(rect.left(), rect.bottom() - at - length, rect.width(), length)
            if is_upright
            else QRectF(rect.left() + at, rect.top(), length, rect.height()),
            outcome,
        )
        at += length + gap


def _stripes(rect: QRectF, step: float) -> list[QLineF]:
    """Cut to the rectangle by arithmetic, as a clip's edge would be jagged."""
    width, height, lines = rect.width(), rect.height(), []
    for index in range(int((width + height) / step + 0.5)):
        along = step * (index + 0.5)
        stripe = QLineF(
            min(along, width), max(0, along - width), max(0, along - height), min(along, height)
        )
        lines.append(stripe.translated(rect.topLeft()))
    return lines


def share_of(tally: Tally) -> str:
    return "–" if tally.accuracy is None else percent(tally.accuracy)


def counts_of(tally: Tally) -> str:
    text = translate("progress", "{right:,} right · {wrong:,} wrong · {timed_out:,} timed out")
    return text.format(**tally._asdict())
