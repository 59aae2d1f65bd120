"""What a child is working towards, on a stop's end sheet: the next piece, and the next look."""

from functools import reduce

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.messages import translate
from qtgames.rules.journey.stops import Stop
from qtgames.rules.modes.places import Place
from qtgames.rules.players.prizes import Collection, Prize
from qtgames.views.kit.brush import Themed
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.kit.vector import placed
from qtgames.views.players.prizes import paint_prize
from qtgames.views.scenery import renderer_of


class NextUp(QWidget, Themed):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._goals: list[tuple[Stop | Prize, str]] = []
        self._colour = ""

    def show_goals(self, stop: Stop | None, owned: Collection, colour: str) -> None:
        """`stop` is the first that is still to be finished."""
        self._goals, self._colour = [], colour
        if stop:
            self._goals.append((stop, self.tr("Your next stop brings this!")))
        if prize := owned.next_prize:
            left = prize.price - owned.right_answers
            wait = translate(
                "players", "{count} more right answers", "{count} more right answer", left
            )
            self._goals.append((prize, f"{prize.name}\n{wait}"))
        self.setAccessibleName(" ".join(words for _, words in self._goals))
        self.setVisible(bool(self._goals))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        width, side = self.width() / max(1, len(self._goals)), self.height()
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (goal, words) in enumerate(self._goals):
                card = QRectF(width * index + 3, 0, width - 6, side)
                painter.setPen(self.ground)
                painter.setBrush(self.ground)
                painter.drawRoundedRect(card, side / 5, side / 5)
                picture = QRectF(card.left() + 4, 4, side - 8, side - 8)
                if isinstance(goal, Stop):
                    _paint_piece(painter, picture, goal)
                else:
                    paint_prize(painter, picture, goal, self._colour)
                painter.setPen(self.ink)
                room = card.adjusted(side, 2, -4, -2)
                draw_fitted(painter, room, words, self.font(), Align.AlignLeft | Align.AlignVCenter)


def _paint_piece(painter: QPainter, room: QRectF, stop: Stop) -> None:
    """A storey is shown on those below it, and what is in the egg stays a surprise."""
    numbers = [stop.position + 1]
    if stop.place is Place.LIGHTHOUSE:
        numbers = [*range(1, stop.position + 2)]
    elif stop.place is Place.CAVE and numbers == [6]:
        numbers = [1, 2]
    story = renderer_of(stop.place, "story")
    parts = {name: story.boundsOnElement(name) for name in (f"gift-{each}" for each in numbers)}
    whole = reduce(QRectF.united, parts.values())
    with placed(painter, *room.center().toTuple(), room.width() / max(whole.size().toTuple())):
        painter.translate(-whole.center())
        for name, bounds in parts.items():
            story.render(painter, name, bounds)
