"""Beside the cave: the moves that fill up and are spent, the haul against the best, and crowns."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.views.diamond.field.lettering import lettering
from qtgames.views.diamond.field.scene import around
from qtgames.views.diamond.field.stage import SMOOTH, art
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import NIGHT, WHITE, mix, placed, round_pen
from qtgames.views.players.tokens import stamp_token, token_colour
from qtgames.views.theme.colours import themed_colour

HOP_MS = 260
_SPRING = QEasingCurve(QEasingCurve.Type.OutBounce)
_COLUMNS = 3  # a right answer fills a row


class _Meter(QWidget):
    tile = themed_colour("#5646b8")
    gold = themed_colour("#ffc53d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.player = Player()
        self._motion = Motion(self, self.update)

    def _draw_ground(self, painter: QPainter) -> None:
        """Dark in every theme, as the cave is, so that gold shines."""
        rect, corner = QRectF(self.rect()), 14 * scale_of(self)
        glow = QRadialGradient(rect.center().x(), rect.top(), rect.height() * 1.1)
        glow.setStops([(0, self.tile.lighter(115)), (1, self.tile.darker(230))])
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawRoundedRect(rect, corner, corner)

    def _stamp_token(self, painter: QPainter, rect: QRectF) -> None:
        stamp_token(painter, rect, self.player.token, self.player.colour)


class MoveMeter(_Meter):
    """Counts the moves, with footprints for each. It has no path, or it would look like a board."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.moves = self._before = self._cost = 0
        self._rows = 3

    def show_moves(self, moves: int, most: int, *, hops: bool = False) -> None:
        self._before, self.moves = self.moves if hops else moves, moves
        self._rows = math.ceil(most / _COLUMNS)
        self.setAccessibleDescription(str(moves))
        self._motion.play(HOP_MS * max(0, moves - self._before))

    def show_cost(self, moves: int) -> None:
        """Marks those that a walk would use."""
        self._cost = moves
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        """In units of which a row of footprints has 84."""
        height = 84 * self._rows + 160
        scale = min(self.width() / 320, self.height() / height)
        reached = self._before + (self.moves - self._before) * self._motion.progress
        with QPainter(self) as painter:
            self._draw_ground(painter)
            with placed(painter, self.width() / 2, (self.height() - height * scale) / 2, scale):
                title = lettering(self.accessibleName(), QRectF(-130, 18, 260, 32))
                painter.fillPath(title, WHITE)
                count = lettering(str(math.ceil(reached)), QRectF(-70, 64, 140, 66))
                painter.fillPath(count, self.gold)
                for number in range(self._rows * _COLUMNS):
                    self._draw_move(painter, number, min(reached - number, 1))

    def _draw_move(self, painter: QPainter, number: int, grown: float) -> None:
        row, column = divmod(number, _COLUMNS)
        at = QPointF(88 * (column - 1) * (-1 if self.isRightToLeft() else 1), 188 + 84 * row)
        if grown <= 0:
            draw_icon(painter, around(at, 28), "footprints", mix(self.tile, WHITE, 0.12))
            return
        colour = WHITE if number >= self.moves - self._cost else self.gold
        draw_icon(painter, around(at, 38 + 18 * math.sin(math.pi * grown)), "footprints", colour)


class HaulBars(_Meter):
    """Two bars: the player's haul, and the best that the cave allowed."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.haul = self.best = 0

    def show_hauls(self, haul: int, best: int) -> None:
        self.haul, self.best = haul, best
        self._motion.play(900)

    def paintEvent(self, _: QPaintEvent) -> None:
        scale = min(self.width() / 300, self.height() / 390)
        with QPainter(self) as painter:
            self._draw_ground(painter)
            with placed(painter, self.width() / 2, (self.height() + 365 * scale) / 2, scale):
                self._draw_bars(painter)

    def _draw_bars(self, painter: QPainter) -> None:
        own = self._draw_bar(painter, -70, self.haul, token_colour(self.player.colour))
        if self.haul == self.best:
            own.translate(0, -22 * abs(math.sin(3 * math.pi * self._motion.progress)))
            for x, y, zoom in ((-50, -22, 0.7), (50, -30, 0.9), (46, 20, 0.5)):
                art("sparkle").draw_at(painter, own.center() + QPointF(x, y), zoom)
        self._stamp_token(painter, own)
        prize = self._draw_bar(painter, 70, self.best, self.gold).center() + QPointF(0, 8)
        if self.haul == self.best:  # the crown leaps across
            share = min(1, 1.5 * self._motion.progress)
            prize += (own.center() - QPointF(0, 48) - prize) * share
            art("crown").draw_at(painter, prize, 1 - 0.35 * share)
        else:
            art("crown").draw_at(painter, prize)
        painter.setPen(WHITE)
        font = self.font()
        font.setPixelSize(22)
        for x, name in ((-70, self.player.name or self.tr("You")), (70, self.tr("The best"))):
            draw_fitted(painter, QRectF(x - 66, -34, 132, 34), name, font)

    def _draw_bar(self, painter: QPainter, x: float, haul: int, colour: QColor) -> QRectF:
        """Returns the place on top of it."""
        height = 56 + 140 * haul / max(1, self.best) * (1 - (1 - self._motion.progress) ** 3)
        bar = QRectF(x - 56, -38 - height, 112, height)
        painter.setPen(round_pen(mix(colour, WHITE, 0.45), 4))
        painter.setBrush(colour)
        painter.drawRoundedRect(bar, 16, 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(NIGHT)
        painter.drawRoundedRect(QRectF(x - 49, bar.top() + 7, 98, 42), 12, 12)
        art("ice").draw_at(painter, QPointF(x - 25, bar.top() + 28), 0.42)
        painter.fillPath(lettering(str(haul), QRectF(x - 2, bar.top() + 14, 44, 28)), WHITE)
        return QRectF(x - 45, bar.top() - 90, 90, 90)


class CrownRow(QWidget):
    """A place for each cave's crown."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.won: tuple[bool, ...] = ()
        self._caves = 1
        self._motion = Motion(self, self.update)

    def show_crowns(self, won: Sequence[bool], caves: int, *, is_new: bool = False) -> None:
        """`won` is for the caves so far. A new crown is the last of them."""
        self.won, self._caves = tuple(won), caves
        self.setAccessibleDescription(str(sum(won)))
        self._motion.play(700 * is_new)

    def paintEvent(self, _: QPaintEvent) -> None:
        step = min(self.width() / self._caves, self.height() * 1.4)
        zoom = min(step, self.height()) / 92
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for cave in range(self._caves):
                along = (cave - (self._caves - 1) / 2) * step * (-1 if self.isRightToLeft() else 1)
                at = QPointF(self.width() / 2 + along, self.height() / 2 + 3 * zoom)
                if cave < len(self.won) and self.won[cave]:
                    grown = self._motion.progress if cave == len(self.won) - 1 else 1
                    art("crown").draw_at(painter, at, zoom * _SPRING.valueForProgress(grown))
                else:
                    art("crown-empty").draw_at(
                        painter, at, zoom * (0.5 if cave < len(self.won) else 0.9)
                    )
