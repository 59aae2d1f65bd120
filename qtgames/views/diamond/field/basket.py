"""The woven basket, its heap of diamonds and its count."""

import math
import random
from itertools import cycle, islice
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from qtgames.views.diamond.field.gems import GEMS
from qtgames.views.diamond.field.lettering import lettering
from qtgames.views.diamond.field.scene import BASKET
from qtgames.views.diamond.field.stage import Actor, Sprite, Stage, art

GEM_ZOOM = 0.72
_HEAP_BOX = QRectF(-140, -235, 280, 275)
_PLAQUE = QRectF(-88, 170, 176, 68)
_ONE_FOR_ONE = 15  # up to here, the heap can be counted


class Slot(NamedTuple):
    at: QPointF
    angle: float


def _heap() -> list[Slot]:
    """Places for diamonds, in an order that makes a rounded mound at every count."""
    chance = random.Random(3)
    slots = []
    for row, length in enumerate([5, 6, 5, 6, 5, 4, 3, 2, 1]):
        for index in range(length):
            x = (index - (length - 1) / 2) * (38 - row / 2)
            y = -row * 23 - x * x / 1500 - 3
            at = QPointF(x + chance.uniform(-3, 3), y + chance.uniform(-3, 3))
            slots.append(Slot(at, x / 4 + chance.uniform(-32, 32)))
    return sorted(slots, key=lambda slot: abs(slot.at.x()) * 0.4 - slot.at.y())


_HEAP = _heap()


def heap_size(count: int) -> int:
    """How many diamonds stand for `count`: the heap grows ever more slowly, and never topples."""
    if count <= _ONE_FOR_ONE:
        return count
    return min(_ONE_FOR_ONE + int(1.62 * math.sqrt(count - _ONE_FOR_ONE)), len(_HEAP))


def landing_place(count: int) -> Slot:
    """Where in the scene the diamond that makes `count` comes to rest."""
    at, angle = _HEAP[heap_size(count) - 1]
    return Slot(BASKET + at, angle)


class Basket(Actor):
    """The far side and the heap. It counts a diamond when it lands, and dips under its weight."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.count = 0
        self._gems: list[str] = []
        self._heap = Sprite(_HEAP_BOX, self._draw_heap)
        self._plaque = Sprite(_PLAQUE.adjusted(-4, -4, 4, 4), self._draw_plaque)
        _NearSide(self)

    @property
    def position(self) -> QPointF:
        dip = 14 * math.sin(2 * math.pi * self.progress) * (1 - self.progress) ** 2
        return BASKET + QPointF(0, dip)

    def fill(self, count: int) -> None:
        self.count = count
        self._gems = list(islice(cycle(GEMS), heap_size(count)))
        self.stage.forget(self._heap, self._plaque)

    def catch(self, gem: str) -> None:
        self.count += 1
        self._gems[heap_size(self.count) - 1 :] = [gem]
        self.stage.forget(self._heap, self._plaque)
        self.act(260)

    def bounds(self) -> QRectF:
        return _HEAP_BOX.united(self._plaque.box).translated(BASKET).adjusted(0, -4, 0, 0)

    def paint(self, painter: QPainter) -> None:
        self.stage.stamp(painter, art("basket-back"), self.position)
        self.stage.stamp(painter, self._heap, self.position)
        self.stage.stamp(painter, self._plaque, BASKET)

    def _draw_heap(self, painter: QPainter) -> None:
        for slot, gem in zip(_HEAP, self._gems, strict=False):
            self.stage.stamp(painter, art(gem), slot.at, GEM_ZOOM, slot.angle)

    def _draw_plaque(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor("#ffc53d"), 4))
        painter.setBrush(QColor("#1c1445"))
        painter.drawRoundedRect(_PLAQUE, 34, 34)
        art(GEMS[0]).draw_at(painter, QPointF(_PLAQUE.left() + 40, _PLAQUE.center().y()), 0.54)
        number = lettering(str(self.count), _PLAQUE.adjusted(70, 15, -18, -15))
        painter.fillPath(number, QColor("white"))


class _NearSide(Actor):
    """An actor of its own, so that a flying diamond drops in behind it."""

    layer = 4

    def __init__(self, basket: Basket) -> None:
        super().__init__(basket.stage)
        self._basket = basket

    def bounds(self) -> QRectF:
        return self._basket.bounds()

    def paint(self, painter: QPainter) -> None:
        self.stage.stamp(painter, art("basket-front"), self._basket.position)
