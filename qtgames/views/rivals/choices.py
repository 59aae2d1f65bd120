"""Lights the two cells that the dice offer, and shows where each of them leads."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.rivals.moves import Move
from qtgames.rules.snakes.board import Board
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import NIGHT, WHITE, mix, placed, round_pen, veiled
from qtgames.views.players.tokens import stamp_token
from qtgames.views.rivals.marks import GOLD, paint_bounce, paint_die, paint_shield
from qtgames.views.snakes.board.layout import cell_area, corner, fit, grid_area, grown, point
from qtgames.views.snakes.board.marks import rounded
from qtgames.views.snakes.board.routes import ladder_route, snake_routes

_UP, _DOWN = QColor("#3ddc74"), QColor("#ff6b7d")
_DUSK = QColor(40, 25, 120, 36)
_PULSE_MS, _PULSES = 900, 4  # then it rests, as an old PC should
_REACH = 26  # of a frame and its dice, beyond the cell


class Offer(NamedTuple):
    move: Move
    value: int  # on its die
    dice: int  # how many times that counts


class Veil(QWidget):
    """Dims the board, but for the two cells and the jumps from them. It lies under the tokens."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._board, self._player, self._kept = Board("", 10, 10), Player(), QPixmap()
        self._moves: Sequence[Move] = ()

    def spare(self, board: Board, player: Player, moves: Sequence[Move]) -> None:
        """With no moves, nothing is dimmed."""
        self._board, self._player, self._moves, self._kept = board, player, moves, QPixmap()
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._moves:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._picture())

    def _picture(self) -> QPixmap:
        ratio, board = self.devicePixelRatioF(), self._board
        if self._kept.size() == self.size() * ratio:
            return self._kept
        self._kept = QPixmap(self.size() * ratio)
        self._kept.setDevicePixelRatio(ratio)
        self._kept.fill(Qt.GlobalColor.transparent)
        jumps = [move for move in self._moves if move.end != move.landing]
        with QPainter(self._kept) as painter, placed(painter, 0, 0):
            painter.setTransform(fit(board, self.rect().toRectF()))
            painter.fillPath(rounded(grid_area(board), 12), _DUSK)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            for move in self._moves:
                for cell in (move.counted, move.end):
                    painter.fillPath(rounded(cell_area(board, cell), 12), WHITE)
            for move in jumps:
                painter.strokePath(_way(board, move), round_pen(WHITE, 62))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            for move in self._moves:  # a dark theme's cells need light of their own
                glow = veiled(mix(_tint(move), WHITE, 0.3), 0.18)
                painter.fillPath(rounded(cell_area(board, move.counted), 12), glow)
            for move in self._moves:
                for start, end in pairwise((*move.bounces, move.landing)):
                    paint_bounce(
                        painter, *(corner(board, cell) + 50 + 40j for cell in (start, end))
                    )
                if move.end != move.counted:
                    self._paint_end(painter, move)
        return self._kept

    def _paint_end(self, painter: QPainter, move: Move) -> None:
        """A faint copy of the token stands where the jump would leave it."""
        area = cell_area(self._board, move.end)
        dashes = round_pen(_tint(move), 7)
        dashes.setDashPattern([1.6, 1.9])
        painter.strokePath(rounded(area, 14), round_pen(NIGHT, 11))
        painter.strokePath(rounded(area, 14), dashes)
        painter.setOpacity(0.7)
        stamp_token(painter, area.adjusted(28, 28, -4, -4), self._player.token, self._player.colour)
        painter.setOpacity(1)


class ChoiceLayer(QWidget):
    """The two cells' frames, each with its die. It lies over the tokens."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.offers: Sequence[Offer] = ()
        self.pointed: int | None = None
        self.die_colours = WHITE, NIGHT
        self._board = Board("", 10, 10)
        self._pulse = Motion(self, self._update_frames)

    def offer(self, board: Board, offers: Sequence[Offer]) -> None:
        self._board, self.offers, self.pointed = board, offers, None
        if offers:
            self._pulse.play(_PULSE_MS, _PULSES)
        else:
            self._pulse.stop()
        self.update()

    def point_at(self, die: int | None) -> None:
        if die != self.pointed:
            self.pointed = die
            self._update_frames()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.offers:
            return
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setTransform(self._to_pixels)
            for die, offer in enumerate(self.offers):
                self._paint_frame(painter, offer.move, die == self.pointed)
            for offer in {each.move.counted: each for each in self.offers}.values():
                at = corner(self._board, offer.move.counted)
                if offer.move.is_shielded:
                    paint_shield(painter, corner(self._board, offer.move.landing) + 34 + 58j, 62)
                for place in (92 + 58j, 84 + 86j)[-offer.dice :]:
                    paint_die(painter, at + place, offer.value, *self.die_colours)

    @property
    def _to_pixels(self) -> QTransform:
        return fit(self._board, self.rect().toRectF())

    def _update_frames(self) -> None:
        for offer in self.offers:
            area = grown(cell_area(self._board, offer.move.counted), _REACH)
            self.update(self._to_pixels.mapRect(area).toAlignedRect())

    def _paint_frame(self, painter: QPainter, move: Move, is_pointed: bool) -> None:
        swell = 7 if is_pointed else 5 * math.sin(math.pi * self._pulse.progress) ** 2
        frame = rounded(grown(cell_area(self._board, move.counted), swell - 1), 14)
        painter.strokePath(frame, round_pen(NIGHT, 14))
        painter.strokePath(frame, round_pen(WHITE if is_pointed else _tint(move), 9))


def _tint(move: Move) -> QColor:
    return _DOWN if move.end < move.landing else _UP if move.end > move.counted else GOLD


def _way(board: Board, move: Move) -> QPainterPath:
    is_up = move.end > move.landing
    route = ladder_route(board, move.landing) if is_up else snake_routes(board)[move.landing]
    path = QPainterPath(point(route.at(0)))
    for distance in range(0, round(route.length), 10):
        path.lineTo(point(route.at(distance)))
    return path
