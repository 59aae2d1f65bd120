"""Fits the scene to a widget, keeps its pictures as pixmaps, and repaints only what moves."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from qtgames.assets import ART
from qtgames.views.diamond.field.scene import SCENE
from qtgames.views.kit.motion import Motion

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Sprite(NamedTuple):
    """A picture that is drawn once for each size of the stage, and then only copied."""

    box: QRectF  # what it covers, around its own origin
    draw: Callable[[QPainter], None]

    def draw_at(self, painter: QPainter, at: QPointF, zoom: float = 1) -> None:
        """Draws it afresh, as a part of a larger sprite."""
        painter.save()
        painter.translate(at)
        painter.scale(zoom, zoom)
        self.draw(painter)
        painter.restore()


@cache
def art(name: str) -> Sprite:
    """An SVG from art/field. Its view box gives its size and origin in the scene's units."""
    renderer = QSvgRenderer(str(ART / "field" / f"{name}.svg"))
    box = renderer.viewBoxF()
    return Sprite(box, lambda painter: renderer.render(painter, box))


class Stage(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.widget = widget
        self.scene = SCENE
        self.actors: list[Actor] = []
        self._pixmaps: dict[Callable[[QPainter], None], QPixmap] = {}
        self._density = 0.0  # device pixels for each unit of the scene

    @property
    def transform(self) -> QTransform:
        """From the scene to the widget: as large as fits, and centred."""
        width, height = self.widget.width(), self.widget.height()
        scene = self.scene
        scale = min(width / scene.width(), height / scene.height())
        left, top = (width - scene.width() * scale) / 2, (height - scene.height() * scale) / 2
        return QTransform(scale, 0, 0, scale, int(left), int(top))

    def pixels_of(self, area: QRectF) -> QRect:
        return self.transform.mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)

    def paint(self, backdrop: Sprite, exposed: QRegion) -> None:
        self._fit()
        with QPainter(self.widget) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(self.transform)
            self.stamp(painter, backdrop, QPointF())
            for actor in sorted(self.actors, key=lambda actor: actor.layer):
                if exposed.intersects(self.pixels_of(actor.bounds())):
                    painter.save()
                    actor.paint(painter)
                    painter.restore()

    def stamp(
        self, painter: QPainter, sprite: Sprite, at: QPointF, zoom: float = 1, angle: float = 0
    ) -> None:
        """Copies a sprite onto whole device pixels, which keeps it sharp and the copy quick."""
        ratio = painter.device().devicePixelRatioF()
        origin = (painter.transform().map(at) * ratio).toPoint()
        painter.save()
        painter.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.translate(origin)
        painter.rotate(angle)
        painter.scale(zoom, zoom)
        painter.drawPixmap((sprite.box.topLeft() * self._density).toPoint(), self._pixmap(sprite))
        painter.restore()

    def prepare(self, sprites: Iterable[Sprite]) -> None:
        """Draws them now, for the widget's present size, so that stamping them will be quick."""
        self._fit()
        for sprite in sprites:
            self._pixmap(sprite)

    def forget(self, *sprites: Sprite) -> None:
        """Has them drawn afresh the next time that they are stamped."""
        for sprite in sprites:
            self._pixmaps.pop(sprite.draw, None)

    def add_to(self, sprite: Sprite, draw: Callable[[QPainter], None]) -> None:
        """Paints over its picture what the sprite itself would now draw too."""
        if sprite.draw in self._pixmaps:
            self._draw_on(self._pixmaps[sprite.draw], sprite.box, draw)

    def finish(self) -> None:
        """Jumps to the end of everything that moves, and of whatever that sets off."""
        while moving := [actor for actor in self.actors if actor.is_running]:
            moving[0].finish()

    def _fit(self) -> None:
        density = self.transform.m11() * self.widget.devicePixelRatioF()
        if density != self._density:
            self._density = density
            self._pixmaps.clear()

    def _pixmap(self, sprite: Sprite) -> QPixmap:
        if sprite.draw not in self._pixmaps:
            size = sprite.box.size() * self._density
            pixmap = QPixmap(math.ceil(size.width()), math.ceil(size.height()))
            pixmap.fill(Qt.GlobalColor.transparent)
            self._draw_on(pixmap, sprite.box, sprite.draw)
            self._pixmaps[sprite.draw] = pixmap
        return self._pixmaps[sprite.draw]

    def _draw_on(self, pixmap: QPixmap, box: QRectF, draw: Callable[[QPainter], None]) -> None:
        with QPainter(pixmap) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(self._density, self._density)
            painter.translate(-box.topLeft())
            draw(painter)


class Actor(Motion):
    """Something on the stage that can move. At rest, its `progress` is 1."""

    layer: ClassVar[int] = 0  # higher layers cover lower ones

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, self.redraw)
        self.stage = stage
        self._covered = QRectF()
        stage.actors.append(self)

    def bounds(self) -> QRectF:
        """All that `paint` would touch now."""
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def act(self, milliseconds: float) -> None:
        """Plays, unless nobody could see it."""
        self.play(milliseconds if self.stage.widget.isVisible() else 0)

    def redraw(self) -> None:
        before, self._covered = self._covered, self.bounds()
        self.stage.widget.update(self.stage.pixels_of(before.united(self._covered)))

    def leave(self) -> None:
        self.stop()
        self.redraw()
        self.stage.actors.remove(self)
        self.deleteLater()

    def phase(self, start: float, end: float = 1) -> float:
        """Runs from 0 to 1 while `progress` runs from `start` to `end`."""
        return min(max((self.progress - start) / (end - start), 0), 1)
