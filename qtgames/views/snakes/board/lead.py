"""Who leads and how far they have come, for where there is no room for a readable board."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from qtgames.rules.players.player import Player
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import round_pen
from qtgames.views.players.tokens import stamp_token, token_colour

_HEIGHT_SHARE = 0.4  # of the width, at most


def paint_lead(
    painter: QPainter, room: QRectF, tokens: Sequence[tuple[Player, int]], last: int, ink: QColor
) -> None:
    """The leaders' tokens and their cell, above a bar that fills towards the finish."""
    cell = max(cell for _, cell in tokens)
    leaders = [player for player, at in tokens if at == cell]
    box = QRectF(0, 0, room.width() * 0.96, min(room.height(), room.width() * _HEIGHT_SHARE))
    box.moveCenter(room.center())
    side, half = box.height() * 0.66, box.width() / 2
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    step = min(side, max(0, half - side) / max(1, len(leaders) - 1))
    left = box.left() + (half - side - step * (len(leaders) - 1)) / 2
    for number, player in enumerate(leaders):
        place = QRectF(left + number * step, box.top(), side, side)
        stamp_token(painter, place, player.token, player.colour)
    font = QFont(painter.font())
    font.setPixelSize(round(side * 0.8))
    font.setBold(True)
    painter.setPen(ink)
    cup = QRectF(box.left() + half, box.top() + side * 0.2, side * 0.6, side * 0.6)
    draw_icon(painter, cup, "trophy", ink)
    figure = QRectF(cup.right(), box.top(), half - cup.width(), side)
    draw_fitted(painter, figure, str(cell), font)

    thick = box.height() * 0.2
    flag = QRectF(box.right() - 1.6 * thick, box.bottom() - 1.6 * thick, 1.6 * thick, 1.6 * thick)
    draw_icon(painter, flag, "flag", ink)
    bar = QRectF(box.left(), box.bottom() - 1.25 * thick, box.width() - 2 * thick, thick)
    if cell:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(token_colour(leaders[-1].colour))
        to_go = (bar.width() - thick) * (1 - cell / last)
        painter.drawRoundedRect(bar.adjusted(0, 0, -to_go, 0), thick / 2, thick / 2)
    painter.setPen(round_pen(ink, thick * 0.13))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(bar, thick / 2, thick / 2)
