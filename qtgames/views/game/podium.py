"""The players on steps as high as they came. Ties share a step."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.kit.vector import NIGHT, mix
from qtgames.views.players.tokens import paint_token
from qtgames.views.theme.colours import themed_colour

_MEDALS = ("#ffc53d", "#cdd3e6", "#eaa877", "#d9d0ff")  # the last is for all the other places


class Podium(QWidget):
    ink = themed_colour("#27224d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.steps: list[tuple[int, Player, str]] = []  # place, player and score, left to right

    def show_scores(
        self, players: Sequence[Player], scores: Sequence[int], texts: Sequence[str]
    ) -> None:
        places = [1 + sum(other > score for other in scores) for score in scores]
        ranked = sorted(zip(places, players, texts, strict=True), key=lambda step: step[0])
        self.steps = ranked[1::2][::-1] + ranked[::2]  # the winner in the middle
        self.setAccessibleName(
            ", ".join(f"{n}. {player.name} {score}" for n, player, score in ranked)
        )
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        width = min(self.width() / max(1, len(self.steps)), self.height() * 0.45)
        left = (self.width() - width * len(self.steps)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, step in enumerate(self.steps):
                column = QRectF(left + index * width, 0, width, self.height())
                self._paint_step(painter, column.adjusted(width * 0.03, 0, -width * 0.03, 0), *step)

    def _paint_step(
        self, painter: QPainter, column: QRectF, place: int, player: Player, score: str
    ) -> None:
        line = self.fontInfo().pixelSize() * 1.5
        side = min(column.width() * 0.9, column.height() * 0.3)
        tallest = column.height() - side - line * 1.3
        height = max(line * 2.2, tallest * (1 - 0.17 * (place - 1)))
        step = QRectF(column.left(), column.bottom() - height, column.width(), height)
        medal = QColor(_MEDALS[min(place, len(_MEDALS)) - 1])
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, lip in ((mix(medal, NIGHT, 0.22), 0), (medal, line * 0.22)):
            painter.setBrush(colour)
            painter.drawRoundedRect(step.adjusted(0, 0, 0, -lip), line * 0.45, line * 0.45)
        token = QRectF(step.center().x() - side / 2, step.top() - side * 0.95, side, side)
        paint_token(painter, token, player.token, player.colour)
        painter.setPen(self.ink)
        name = QRectF(column.left(), token.top() - line * 1.3, column.width(), line * 1.3)
        draw_fitted(painter, name, player.name, self.font())
        painter.setPen(NIGHT)
        rank = QRectF(step.left(), step.top(), step.width(), min(line * 1.8, height - line * 1.1))
        draw_fitted(painter, rank, str(place), zoomed(self.font(), 2))
        draw_fitted(
            painter,
            QRectF(rank.left(), rank.bottom(), rank.width(), line * 0.9),
            score,
            self.font(),
        )
