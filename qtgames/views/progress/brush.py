"""What the charts and rows are painted with, the same on the screen and on paper."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from qtgames.messages import translate
from qtgames.models.question_table import one_line
from qtgames.storage.history.answers import Outcome
from qtgames.storage.history.progress import Tally
from qtgames.storage.reports import percent
from qtgames.views.kit.text import Align, Paragraph, zoomed
from qtgames.views.library.lettering import bold, draw_line
from qtgames.views.themed import themed_colour
from qtgames.views.vector import mix, round_pen

IN_ORDER = (Outcome.RIGHT, Outcome.WRONG, Outcome.TIMED_OUT)
_LONGEST_PARAGRAPH = 400  # characters, so that a row fits a page


@dataclass(frozen=True)
class Look:
    font: QFont
    ground: QColor
    ink: QColor
    soft: QColor
    line: QColor
    accent: QColor
    good: QColor
    bad: QColor
    late: QColor

    @cached_property
    def unit(self) -> int:
        """Every length is a multiple of the text's height."""
        return QFontInfo(self.font).pixelSize()

    def lettered(self, zoom: float = 1, is_bold: bool = False) -> QFont:
        return zoomed(bold(self.font) if is_bold else self.font, zoom)

    def colour_of(self, outcome: Outcome) -> QColor:
        return (self.bad, self.good, self.late)[outcome]

    def paragraph(self, text: str, width: float, zoom: float, is_bold: bool) -> Paragraph:
        shown = one_line(text[:_LONGEST_PARAGRAPH]) + "…" * (len(text) > _LONGEST_PARAGRAPH)
        left = Align.AlignLeft | Align.AlignAbsolute
        return Paragraph(shown, self.lettered(zoom, is_bold), width, left)


class Themed:
    """Gives a widget the colours of a `Look`, from the theme."""

    ground = themed_colour("#ffffff")
    ink = themed_colour("#27224d")
    soft = themed_colour("#5f5a80")
    line = themed_colour("#e3d8c3")
    accent = themed_colour("#5b47d6")
    good = themed_colour("#187444")
    bad = themed_colour("#bb263c")
    late = themed_colour("#e08a00")

    @property
    def look(self) -> Look:
        assert isinstance(self, QWidget)
        colours = self.ground, self.ink, self.soft, self.line, self.accent
        return Look(self.font(), *colours, self.good, self.bad, self.late)


class Brush:
    def __init__(self, painter: QPainter, look: Look) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter, self.look, self.unit = painter, look, look.unit

    def text(
        self, rect: QRectF, text: str, colour: QColor, zoom: float = 1, is_bold: bool = False
    ) -> None:
        """On one line from the left, with an ellipsis if it is too long."""
        draw_line(self.painter, rect, text, self.look.lettered(zoom, is_bold), colour)

    def figure(
        self,
        rect: QRectF,
        text: str,
        colour: QColor,
        zoom: float = 1,
        is_bold: bool = False,
        align: Align = Align.AlignRight,
    ) -> QRectF:
        """Never cut short. Returns the room that is left before it."""
        font = self.look.lettered(zoom, is_bold)
        self.painter.setFont(font)
        self.painter.setPen(colour)
        self.painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.painter.drawText(rect, align | Align.AlignVCenter | Qt.TextFlag.TextDontClip, text)
        return rect.adjusted(0, 0, -QFontMetricsF(font).horizontalAdvance(text) - self.unit / 2, 0)

    def rounded(self, rect: QRectF, colour: QColor, radius: float) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        self.painter.drawRoundedRect(rect, radius, radius)

    def rule(self, left: float, right: float, y: float) -> None:
        self.painter.setPen(round_pen(self.look.line, self.unit * 0.07))
        self.painter.drawLine(QLineF(left, y, right, y))

    def patch(self, rect: QRectF, outcome: Outcome) -> None:
        """Right is solid, wrong is striped and timed out is hollow: a grey print tells them too."""
        painter, unit = self.painter, self.unit
        colour = mix(self.look.ground, self.look.colour_of(outcome), 0.86)  # it is made for text
        edge = min(unit * 0.1, rect.width() / 2, rect.height() / 2)
        shape = QPainterPath()
        shape.addRoundedRect(
            rect.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), unit / 5, unit / 5
        )
        is_right = outcome is Outcome.RIGHT
        painter.fillPath(shape, colour if is_right else mix(self.look.ground, colour, 0.14))
        painter.strokePath(shape, round_pen(colour, edge))
        if outcome is Outcome.WRONG:
            painter.setPen(round_pen(mix(self.look.ground, colour, 0.55), unit * 0.11))
            painter.drawLines(_stripes(rect.adjusted(edge, edge, -edge, -edge), unit * 0.5))

    def bar(self, rect: QRectF, tally: Tally, *, is_upright: bool = False) -> None:
        """The shares of right, wrong and timed out, end to end."""
        present = [outcome for outcome in IN_ORDER if tally[outcome]]
        if not present:
            self.rounded(rect, mix(self.look.ground, self.look.line, 0.4), self.unit / 5)
        gap, at = self.unit * 0.1, 0.0
        room = (rect.height() if is_upright else rect.width()) - gap * (len(present) - 1)
        for outcome in present:
            length = room * tally[outcome] / tally.answers
            self.patch(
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
