"""What every cave's widget has: a stage, a basket, and gems that glint now and then."""

import random

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.rules.diamond.matrix import Place
from qtgames.views.diamond.field.basket import Basket
from qtgames.views.diamond.field.effects import Glint
from qtgames.views.diamond.field.gems import Gem
from qtgames.views.diamond.field.scene import SCENE
from qtgames.views.diamond.field.stage import Sprite, Stage, art
from qtgames.views.theme.colours import themed_colour

_GLINT_EVERY_MS = 3400
_STAGGER_MS = 45
_AHEAD_MS = 15  # so that the page in front is on the screen first


class StageView(QWidget):
    wall = themed_colour("#43329f")
    tile = themed_colour("#5646b8")
    marker = themed_colour("#ffc53d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._chance = random.Random(0)  # for sparkles only
        self._gems: dict[Place, Gem] = {}
        self._stage = Stage(self)
        self._backdrop = Sprite(SCENE, self._draw_backdrop)
        self._basket = Basket(self._stage)
        self._glint_timer = QTimer(self, interval=_GLINT_EVERY_MS)
        self._glint_timer.timeout.connect(self._glint)
        self._ahead_timer = QTimer(self, interval=_AHEAD_MS, singleShot=True)
        self._ahead_timer.timeout.connect(self._prepare)

    def draw_ahead(self) -> None:
        """While another page of its stack shows. Drawing the pictures takes several frames."""
        self._ahead_timer.start()

    def theme_changed(self) -> None:
        self._stage.forget(self._backdrop)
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

    def _draw_backdrop(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _sprites(self) -> list[Sprite]:
        """What its first frames will stamp."""
        return [self._backdrop, *map(art, ("basket-back", "basket-front", "halo"))]

    def _prepare(self) -> None:
        if (stack := self.parentWidget()) and stack.isVisible() and self.isHidden():
            self.resize(stack.contentsRect().size())  # a stack sizes only the page that shows
            self._stage.prepare(self._sprites())

    def _lay_gems(self, names: dict[Place, str]) -> None:
        for gem in self._gems.values():
            gem.leave()
        self._gems = {place: Gem(self._stage, place, name) for place, name in names.items()}

    def _pop_gems_in(self) -> None:
        for index, gem in enumerate(self._gems.values()):
            gem.pop_in(index * _STAGGER_MS)

    def _glint(self) -> None:
        if resting := [gem for gem in self._gems.values() if not gem.is_running]:
            Glint(self._chance.choice(resting))
