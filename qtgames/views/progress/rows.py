"""The rows of the screen's lists and of the printed report. Each measures and paints itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF

from qtgames.conventions import list_text
from qtgames.storage.history.progress import Line, Tally
from qtgames.views.kit.art import FILL, render_art
from qtgames.views.kit.brush import Brush, Style
from qtgames.views.kit.direction import upright
from qtgames.views.kit.text import Align
from qtgames.views.kit.vector import NIGHT, mix, round_pen
from qtgames.views.progress.tallies import (
    counts_of,
    paint_bar,
    share_of,
)

_SMALL = 0.8
_MEDALS = {1: "#ffc53d", 2: "#cfd4e2", 3: "#eaa770"}


class Row(Protocol):
    @property
    def words(self) -> str:
        """All that it shows, for a screen reader."""

    def height(self, style: Style, width: float) -> float: ...
    def paint(self, brush: Brush, rect: QRectF) -> None: ...


def _band(rect: QRectF, top: float, height: float) -> QRectF:
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)


@dataclass(frozen=True)
class TallyRow:
    """A topic, a difficulty or a player, who also has a line of their share right over time."""

    line: Line
    is_wide: bool = False  # with the bar beside the name, not under it

    @property
    def words(self) -> str:
        return f"{self.line.name}: {share_of(self.line.tally)} ({counts_of(self.line.tally)})"

    def height(self, style: Style, width: float) -> float:
        return style.unit * (2.45 if self.is_wide else 3.9)

    def paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit, tally = brush.style, brush.unit, self.line.tally
        counts = _band(rect, unit * 2.55, unit)
        if self.line.trend:
            room = QRectF(rect.right() - unit * 5.5, rect.top() + unit * 0.25, unit * 5.5, unit * 2)
            _paint_spark(brush, room, self.line.trend)
            rect = rect.adjusted(0, 0, -unit * 6.3, 0)
        if self.is_wide:
            title = QRectF(rect.left(), rect.top(), rect.width() * 0.36, rect.height())
            counts = rect.adjusted(title.width() + unit * 0.7, unit * 1.1, 0, -unit * 0.35)
            bar = _band(counts, -unit * 0.75, unit * 0.7)
        else:
            title, bar = _band(rect, unit * 0.2, unit * 1.3), _band(rect, unit * 1.6, unit * 0.75)
        name = brush.figure(title, share_of(tally), style.ink, 1, True)
        brush.text(name, self.line.name, style.ink, 1, True)
        paint_bar(brush, bar, tally)
        brush.text(counts, counts_of(tally), style.soft, _SMALL)


def _paint_spark(brush: Brush, rect: QRectF, trend: Sequence[Tally]) -> None:
    """From none right at the bottom to all right at the top, passing over empty steps."""
    style, unit, painter = brush.style, brush.unit, brush.painter
    brush.rounded(rect, mix(style.ground, style.accent, 0.09), unit * 0.4)
    plot = rect.adjusted(unit * 0.3, unit * 0.25, -unit * 0.3, -unit * 0.25)
    points = [
        QPointF(
            plot.left() + plot.width() * (index + 0.5) / len(trend),
            plot.bottom() - plot.height() * tally.accuracy,
        )
        for index, tally in enumerate(trend)
        if tally.accuracy is not None
    ]
    painter.setPen(round_pen(style.accent, unit * 0.13))
    painter.drawPolyline(points)
    painter.setBrush(style.accent)
    painter.drawEllipse(points[-1], unit * 0.13, unit * 0.13)


@dataclass(frozen=True)
class GameRow:
    """A past game or a high-score table, beside a picture of its game."""

    game: str
    title: str
    detail: str
    tag: str

    @property
    def words(self) -> str:
        return f"{self.title}\n{self.detail}\n{self.tag}"

    def height(self, style: Style, width: float) -> float:
        return style.unit * 4.3

    def paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit, painter = brush.style, brush.unit, brush.painter
        picture = QRectF(rect.left(), rect.top() + unit * 0.45, unit * 3.4, unit * 3.4).toRect()
        art = render_art(
            f"card-{self.game}" if self.game else "paused",
            picture.size(),
            painter.device().devicePixelRatioF(),
            FILL,
        )
        painter.setPen(round_pen(style.line, 1))
        painter.setBrush(art)
        with upright(painter, picture):
            painter.setBrushOrigin(picture.topLeft())
            painter.drawRoundedRect(picture, unit * 0.6, unit * 0.6)
        rect = rect.adjusted(unit * 4.1, 0, 0, 0)
        brush.text(_band(rect, unit * 0.4, unit * 1.3), self.title, style.ink, 1, True)
        brush.text(_band(rect, unit * 1.7, unit * 1.1), self.detail, style.ink, 0.87)
        # The tag ends with the game's name, which the picture tells too.
        fits = QFontMetricsF(style.lettered(_SMALL)).horizontalAdvance(self.tag) <= rect.width()
        tag = self.tag if fits else self.tag.rsplit(" · ", 1)[0]
        brush.text(_band(rect, unit * 2.8, unit * 1.1), tag, style.soft, _SMALL)


@dataclass(frozen=True)
class ScoreRow:
    place: int
    name: str
    score: str
    time: str
    day: str

    @property
    def words(self) -> str:
        return list_text(
            filter(None, [str(self.place), self.name, self.score, self.time, self.day])
        )

    def height(self, style: Style, width: float) -> float:
        return style.unit * 2.4

    def paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit, medal = brush.style, brush.unit, _MEDALS.get(self.place)
        disc = QRectF(rect.left(), rect.center().y() - unit * 0.95, unit * 1.9, unit * 1.9)
        fill = QColor(medal) if medal else mix(style.ground, style.accent, 0.12)
        brush.painter.setPen(round_pen(fill.darker(125) if medal else fill, unit * 0.14))
        brush.painter.setBrush(fill)
        brush.painter.drawEllipse(disc)
        ink = NIGHT if medal else style.ink
        brush.figure(disc, str(self.place), ink, 1, True, Align.AlignHCenter)
        rect = rect.adjusted(unit * 2.6, 0, 0, 0)
        brush.figure(rect, self.day, style.soft, _SMALL)
        rect.setRight(rect.right() - unit * 6.4)
        if self.time:
            brush.figure(rect, self.time, style.ink)
            rect.setRight(rect.right() - unit * 3.8)
        name = brush.figure(rect, self.score, style.accent, 1.1, True)
        brush.text(name, self.name, style.ink, 1.1, bool(medal))
