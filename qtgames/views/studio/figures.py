"""The analysis, drawn: the headline figures, game length, knowledge, and the heat map's key."""

import math

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.analysis.lengths import Lengths
from qtgames.analysis.odds import Details, Headline
from qtgames.conventions import list_text, number_text
from qtgames.views.kit.brush import Brush, Themed
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.kit.vector import mix, readable_on, round_pen
from qtgames.views.snakes.board.heat import STEPS, Heat, paint_bars
from qtgames.views.studio.wording import amount, chance, duration

_STALE_OPACITY = 0.3
_SMALL = 0.8
_BAR_SECONDS = (3, 6, 12, 15, 30, 60, 120, 300, 600, 1200, 3600, 7200, 21600, 86400)
_MOST_BARS = 24
_TICK_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 6000)


class _Figure(QWidget, Themed):
    """Until newer figures come, it keeps the old ones in view, faded: nothing jumps or flashes."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.is_stale = True
        self._has_figures = False

    def fade(self) -> None:
        if not self.is_stale:
            self.is_stale = True
            self.setAccessibleDescription("")
            self.update()

    def _freshen(self, description: str) -> None:
        self.is_stale, self._has_figures = False, True
        self.setAccessibleDescription(description)
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._has_figures:
            with QPainter(self) as painter, mirrored(painter, self.rect()):
                painter.setOpacity(_STALE_OPACITY if self.is_stale else 1)
                self._paint(Brush(painter, self.chart_style), QRectF(self.rect()))

    def _paint(self, brush: Brush, rect: QRectF) -> None:
        raise NotImplementedError


class HeadlineTiles(_Figure):
    def show_headline(self, headline: Headline, minutes: int) -> None:
        goal = self.tr("within {minutes} min") if minutes else self.tr("finish")
        self._tiles = [
            (duration(headline.expected_seconds), self.tr("on average")),
            (amount(headline.expected_rolls), self.tr("rolls")),
            (amount(headline.expected_questions), self.tr("questions")),
            (chance(headline.win_chance), goal.format(minutes=minutes)),
        ]
        self._freshen(list_text(map(" ".join, self._tiles)))

    def _paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit, painter = brush.style, brush.unit, brush.painter
        gap, shares, tile = unit * 0.35, (0.28, 0.18, 0.24, 0.3), QRectF(rect)
        for (figure, name), share in zip(self._tiles, shares, strict=True):
            is_first = tile.left() == rect.left()
            tile.setWidth((rect.width() - 3 * gap) * share)
            brush.rounded(
                tile, mix(style.ground, style.accent, 1 if is_first else 0.12), unit * 0.8
            )
            top = tile.adjusted(unit * 0.25, unit * 0.25, -unit * 0.25, -tile.height() * 0.4)
            below = QRectF(tile.left() + 1, top.bottom(), tile.width() - 2, tile.height() * 0.32)
            painter.setPen(style.ground if is_first else style.ink)
            draw_fitted(painter, top, figure, style.lettered(1.45, True))
            draw_fitted(painter, below, name, style.lettered(_SMALL))
            tile.moveLeft(tile.right() + gap)


class LengthChart(_Figure):
    """Games that beat the clock are solid, and those that miss it hollow."""

    def show_lengths(self, seconds: Lengths, minutes: int) -> None:
        self._clock = clock = 60 * minutes
        usual = seconds.quantile(0.97) or max(seconds.chances, default=0)
        span = max(usual, 1.1 * clock, 60)
        # A bar narrower than the steps that games come in would leave gaps.
        step = math.gcd(*seconds.chances) or 1
        fitting = [each for each in _BAR_SECONDS if each * _MOST_BARS >= span] or _BAR_SECONDS[-1:]
        self._width = next((each for each in fitting[:2] if each % step == 0), fitting[0])
        self._bars = seconds.bars(self._width, min(math.ceil(span / self._width), _MOST_BARS))
        self._freshen(self.tr("A chart of how long games take."))

    def _paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit, painter = brush.style, brush.unit, brush.painter
        plot = rect.adjusted(unit * 0.4, unit * 0.6, -unit * 0.4, -unit * 1.25)
        slot, tallest = plot.width() / len(self._bars), max(*self._bars, 1e-4)
        for index, share in enumerate(self._bars):
            height = plot.height() * share / tallest
            bar = QRectF(plot.left() + (index + 0.12) * slot, plot.bottom(), slot * 0.76, -height)
            is_late = 0 < self._clock <= index * self._width
            painter.setPen(round_pen(style.accent, unit * 0.08))
            painter.setBrush(style.ground if is_late else style.accent)
            if height > 0.5:
                painter.drawRoundedRect(bar.normalized(), unit * 0.15, unit * 0.15)
        brush.rule(plot.left(), plot.right(), plot.bottom())
        minute = slot * 60 / self._width
        self._paint_axis(brush, plot, minute)
        if self._clock:
            self._paint_clock(brush, plot, plot.left() + minute * self._clock / 60)

    def _paint_axis(self, brush: Brush, plot: QRectF, minute: float) -> None:
        unit, soft = brush.unit, brush.style.soft
        every = next((n for n in _TICK_MINUTES if n * minute > unit * 2.4), _TICK_MINUTES[-1])
        foot = QRectF(plot.left(), plot.bottom() + unit * 0.1, plot.width(), unit * 1.1)
        room = brush.figure(foot, self.tr("min"), soft, _SMALL).width() - unit * 0.4
        for minutes in range(0, int(room / minute) + 1, every):
            label = QRectF(foot.left() + minutes * minute - unit, foot.top(), 2 * unit, unit * 1.1)
            brush.figure(label, str(minutes), soft, _SMALL, align=Align.AlignHCenter)

    def _paint_clock(self, brush: Brush, plot: QRectF, x: float) -> None:
        style, unit, word = brush.style, brush.unit, self.tr("Clock")
        pen = round_pen(style.bad, unit * 0.13)
        pen.setStyle(Qt.PenStyle.DashLine)
        brush.painter.setPen(pen)
        brush.painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
        width = QFontMetricsF(style.lettered(_SMALL, True)).horizontalAdvance(word) + unit * 0.8
        left = min(max(x - width / 2, plot.left()), plot.right() - width)
        tag = QRectF(left, unit * 0.2, width, unit * 1.2)
        brush.rounded(tag, style.bad, unit * 0.4)
        brush.figure(tag, word, readable_on(style.bad), _SMALL, True, Align.AlignHCenter)


class KnowledgeBars(_Figure):
    """How long a player who knows takes, beside one who guesses."""

    def show_details(self, details: Details, minutes: int) -> None:
        says = self.tr("{time}, {chance} in time") if minutes else "{time}"
        guessing = self.tr("{share} right").format(share=chance(1 / details.options))
        players = (self.tr("90% right"), details.knower), (guessing, details.guesser)
        longest = max(each.expected_seconds for _, each in players)
        self._rows = [
            (
                name,
                each.expected_seconds / longest if math.isfinite(longest) else 1,
                says.format(time=duration(each.expected_seconds), chance=chance(each.win_chance)),
            )
            for name, each in players
        ]
        self._freshen(". ".join(f"{name}: {words}" for name, _, words in self._rows))

    def _paint(self, brush: Brush, rect: QRectF) -> None:
        style, unit, height = brush.style, brush.unit, rect.height() / 2
        font, width = style.lettered(0.87), rect.width()
        for index, (name, share, words) in enumerate(self._rows):
            top = index * height
            bar = QRectF(width * 0.24, top + height * 0.2, width * 0.3 * share, height * 0.6)
            brush.rounded(bar, style.late if index else style.good, min(unit / 4, bar.width() / 2))
            brush.painter.setPen(style.ink)
            for left, room, text in ((0, 0.23, name), (0.56, 0.44, words)):
                place = QRectF(width * left, top, width * room, height)
                draw_fitted(brush.painter, place, text, font, Align.AlignLeft)


class HeatKey(_Figure):
    def show_heat(self, heat: Heat) -> None:
        self._heat = heat
        self._edges = [number_text(heat.width * level, "g") + "+" for level in range(STEPS)]
        self._freshen(self.tr("Darker cells, with more bars, are visited more often."))

    def _paint(self, brush: Brush, rect: QRectF) -> None:
        slot, unit = rect.width() / STEPS, brush.unit
        for level, edge in enumerate(self._edges):
            colour = self._heat.colour(level)
            swatch = QRectF(level * slot, 0, slot - unit * 0.15, rect.height())
            brush.rounded(swatch, colour, unit * 0.35)
            bars = QRectF(swatch.left() + unit * 0.4, swatch.center().y() - unit * 0.4, 0, 0)
            bars.adjust(0, 0, unit * 1.2, unit * 0.8)
            paint_bars(brush.painter, readable_on(colour), bars, level)
            brush.painter.setPen(readable_on(colour))
            swatch.setLeft(bars.right())
            draw_fitted(brush.painter, swatch, edge, brush.style.lettered(_SMALL, True))
