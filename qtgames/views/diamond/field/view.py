"""The widget that shows Earn Diamond's matrix and basket. It is told what happened."""

from collections.abc import Iterable
from itertools import cycle

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtgames.rules.diamond.matrix import Place
from qtgames.rules.diamond.state import DIAMOND_POINTS
from qtgames.views.diamond.field.cave import Fixtures, draw_cave
from qtgames.views.diamond.field.effects import Flight, Score, Trail
from qtgames.views.diamond.field.gems import GEMS
from qtgames.views.diamond.field.scene import centre_of
from qtgames.views.diamond.field.stage import Sprite, art
from qtgames.views.diamond.field.stage_view import StageView
from qtgames.views.diamond.field.wand import MARKER_BOX, Wand, draw_marker


class FieldView(StageView):
    """`tool`, `diamonds` and `basket` change at once; the picture catches up with them."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._gem_names = cycle(GEMS)
        self._marker = Sprite(MARKER_BOX, self._draw_marker)
        self._wand = Wand(self._stage, self._marker)
        self._rocks = Fixtures(self._stage, art("rock"))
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
        self._tool, self._rocks.places, self._taken = tool, tuple(rocks), basket
        self._wand.put(centre_of(tool))
        self._basket.fill(basket)
        self._lay(diamonds)
        self.update()

    def set_wand(self, prize: str) -> None:
        self._wand.prize = prize
        self._wand.redraw()

    def show_batch(self, diamonds: Iterable[Place]) -> None:
        """These replace any that are left, and pop in one after another."""
        self._lay(diamonds)
        self._pop_gems_in()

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
        Score(gem, DIAMOND_POINTS)
        gem.leave()

    def theme_changed(self) -> None:
        self._stage.forget(self._marker)
        super().theme_changed()

    def _lay(self, diamonds: Iterable[Place]) -> None:
        self._lay_gems({place: next(self._gem_names) for place in sorted(set(diamonds))})

    def _draw_backdrop(self, painter: QPainter) -> None:
        draw_cave(painter, self.wall, self.tile)

    def _sprites(self) -> list[Sprite]:
        return [*super()._sprites(), self._marker, *map(art, (*GEMS, f"wand-{self._wand.prize}"))]

    def _draw_marker(self, painter: QPainter) -> None:
        draw_marker(painter, self.marker)
