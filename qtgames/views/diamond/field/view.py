"""The widget that shows Earn Diamond's matrix and basket. It is told what happened."""

import random
from collections.abc import Iterable
from itertools import cycle

from PySide6.QtCore import QPointF, QSize, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.rules.diamond.matrix import Place
from qtgames.views.diamond.field.basket import Basket
from qtgames.views.diamond.field.cave import draw_cave
from qtgames.views.diamond.field.effects import Flight, Glint, Score, Trail
from qtgames.views.diamond.field.gems import GEMS, Gem
from qtgames.views.diamond.field.scene import SCENE, centre_of
from qtgames.views.diamond.field.stage import Sprite, Stage
from qtgames.views.diamond.field.wand import MARKER_BOX, Wand, draw_marker
from qtgames.views.theme.colours import themed_colour

_GLINT_EVERY_MS = 3400
_STAGGER_MS = 45


class FieldView(QWidget):
    """`tool`, `diamonds` and `basket` change at once; the picture catches up with them."""

    wall = themed_colour("#43329f")
    tile = themed_colour("#5646b8")
    marker = themed_colour("#ffc53d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._chance = random.Random(0)  # for sparkles only
        self._gem_names = cycle(GEMS)
        self._gems: dict[Place, Gem] = {}
        self._stage = Stage(self)
        self._backdrop = Sprite(SCENE, self._draw_backdrop)
        self._marker = Sprite(MARKER_BOX, self._draw_marker)
        self._basket = Basket(self._stage)
        self._wand = Wand(self._stage, self._marker)
        self._glint_timer = QTimer(self, interval=_GLINT_EVERY_MS)
        self._glint_timer.timeout.connect(self._glint)
        self.set_field((0, 0), ())

    @property
    def tool(self) -> Place:
        return self._tool

    @property
    def diamonds(self) -> frozenset[Place]:
        return frozenset(self._gems)

    @property
    def basket(self) -> int:
        return self._taken

    def set_field(
        self, tool: Place, diamonds: Iterable[Place], rocks: Iterable[Place] = (), basket: int = 0
    ) -> None:
        """Shows this at once, and ends whatever was moving."""
        self._stage.finish()
        self._tool, self._rocks, self._taken = tool, tuple(rocks), basket
        self._wand.put(centre_of(tool))
        self._basket.fill(basket)
        self._lay(diamonds)
        self._stage.forget(self._backdrop)
        self.update()

    def set_wand(self, prize: str) -> None:
        self._wand.prize = prize
        self._wand.redraw()

    def show_batch(self, diamonds: Iterable[Place]) -> None:
        """These replace any that are left, and pop in one after another."""
        self._lay(diamonds)
        for index, gem in enumerate(self._gems.values()):
            gem.pop_in(index * _STAGGER_MS)

    def glide(self, to: Place) -> None:
        Trail(self._stage, centre_of(self._tool), centre_of(to), self._chance)
        self._tool = to
        self._wand.glide(centre_of(to))

    def bump(self, row_step: int, column_step: int) -> None:
        """Nudges the wand towards a cell that it may not enter."""
        self._wand.bump(QPointF(column_step, row_step))

    def take(self, place: Place) -> None:
        """Sends the diamond at `place` to the basket."""
        gem = self._gems.pop(place)
        self._taken += 1
        Flight(gem, self._basket, self._taken)
        Score(gem)
        gem.leave()

    def theme_changed(self) -> None:
        self._stage.forget(self._backdrop, self._marker)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(700, 490)

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 280)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._stage.paint(self._backdrop, event.region())

    def showEvent(self, event: QShowEvent) -> None:
        self._glint_timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._glint_timer.stop()
        self._stage.finish()

    def _lay(self, diamonds: Iterable[Place]) -> None:
        for gem in self._gems.values():
            gem.leave()
        self._gems = {
            place: Gem(self._stage, place, next(self._gem_names)) for place in sorted(set(diamonds))
        }

    def _glint(self) -> None:
        if resting := [gem for gem in self._gems.values() if not gem.is_running]:
            Glint(self._chance.choice(resting))

    def _draw_backdrop(self, painter: QPainter) -> None:
        draw_cave(painter, self.wall, self.tile, self._rocks)

    def _draw_marker(self, painter: QPainter) -> None:
        draw_marker(painter, self.marker)
