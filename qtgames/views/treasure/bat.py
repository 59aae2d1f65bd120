"""The gem thief: it swoops in, gloats over what it carries, and sulks when it is beaten."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from qtgames.messages import translate
from qtgames.rules.treasure.hunt import Hunt
from qtgames.views.diamond.field.effects import Effect
from qtgames.views.diamond.field.lettering import lettering
from qtgames.views.diamond.field.scene import CELL, around, centre_of
from qtgames.views.diamond.field.stage import Stage, art
from qtgames.views.kit.vector import NIGHT, WHITE, round_pen
from qtgames.views.treasure.actors import Mover
from qtgames.views.treasure.drawing import GEM_ART

_SWOOP_MS, _REMARK_MS = 1300, 1500
_SKY = QPointF(1050, -60)  # where it comes from
_CLAWS = (QPointF(-30, 36), QPointF(30, 36), QPointF(0, 46))  # the arrow below stays in sight
_LAUGHING, _SULKING = "bat-laughing", "bat-sulking"


class Bat(Mover):
    layer = 4

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.is_here = False
        self.is_overhead = False  # it then makes room for the player
        self.loot: list[str] = []
        self.face: str | None = None  # its usual one flaps
        self._is_swooping = False
        self._remark: Remark | None = None
        self.finished.connect(self._land)

    def show_hunt(self, hunt: Hunt, *, swoops: bool) -> None:
        self.is_here, self.is_overhead = bool(hunt.bat), hunt.bat == hunt.cell
        self.loot, self.face = _loot(hunt), None
        self.put(centre_of(hunt.bat or hunt.cell))
        self._is_swooping = swoops and self.is_here
        if self._is_swooping:
            self.act(_SWOOP_MS)

    def go(self, to: QPointF, milliseconds: int) -> None:
        self._is_swooping = False
        if self._remark not in self.stage.actors:
            self.face = None
        super().go(to, milliseconds)

    def watch(self, before: Hunt, after: Hunt) -> None:
        """It laughs at each theft, and sulks when a gem on its way is taken first."""
        loot, self.loot = self.loot, _loot(after)
        if len(self.loot) > len(loot):
            self._laugh()
        elif after.cell in before.flight_ahead and after.haul > before.haul:
            self.sulk()

    def sulk(self) -> None:
        self._feel(_SULKING, translate("treasure", "Hmph!"))

    @property
    def position(self) -> QPointF:
        if not self._is_swooping:
            return super().position
        left = math.pow(1 - self.progress, 1.5)
        dive = QPointF(-260, 240) * math.sin(math.pi * left)
        return self._end + (_SKY - self._end) * left + dive

    def bounds(self) -> QRectF:
        return around(self.position, CELL * (1.8 if self._is_swooping else 1.1))

    def paint(self, painter: QPainter) -> None:
        if not self.is_here:
            return
        flaps = int(self.progress * (12 if self._is_swooping else 4))
        rise = self.progress * self.is_overhead
        zoom = 1.1 - 0.4 * rise + self._is_swooping * 1.5 * (1 - self.progress)
        at = self.position - QPointF(22, 44) * rise - QPointF(0, 14 * bool(self.loot))
        for number, name in enumerate(self.loot):
            held = at + _CLAWS[number % len(_CLAWS)] * zoom
            painter.setPen(round_pen(NIGHT, 4))
            painter.drawLine(at, held)
            self.stage.stamp(painter, art(name), held, 0.54 * zoom, 12 if number % 2 else -12)
        picture = self.face or ("bat-down" if flaps % 2 else "bat-up")
        self.stage.stamp(painter, art(picture), at, zoom)

    def _land(self) -> None:
        if self._is_swooping:
            self._is_swooping = False
            self._laugh()

    def _laugh(self) -> None:
        self._feel(_LAUGHING, translate("treasure", "Hee hee!"))

    def _feel(self, face: str, words: str) -> None:
        if not self.is_here:
            return
        self.face = face
        self.redraw()
        if self._remark in self.stage.actors and self._remark:
            self._remark.finish()
        self._remark = Remark(self, words)


class Remark(Effect):
    """A speech bubble, which goes with the bat for a moment."""

    layer = 6

    def __init__(self, bat: Bat, words: str) -> None:
        super().__init__(bat.stage)
        self._bat, self._words = bat, lettering(words, QRectF(-60, -13, 120, 26))
        self.act(_REMARK_MS)

    def bounds(self) -> QRectF:
        return around(self._bat.position, CELL * 1.3)

    def paint(self, painter: QPainter) -> None:
        zoom = self.phase(0, 0.1) - self.phase(0.9)
        painter.translate(self._bat.position - QPointF(0, 72))
        painter.scale(zoom, zoom)
        painter.setPen(round_pen(NIGHT, 3.5))
        painter.setBrush(WHITE)
        painter.drawRoundedRect(QRectF(-76, -24, 152, 48), 22, 22)
        tail = [QPointF(-11, 24), QPointF(0, 38), QPointF(11, 24)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawPolygon([QPointF(-11, 20), *tail, QPointF(11, 20)])
        painter.setPen(round_pen(NIGHT, 3.5))
        painter.drawPolyline(tail)
        painter.fillPath(self._words, NIGHT)


def _loot(hunt: Hunt) -> list[str]:
    return [GEM_ART[gem.colour] for gem in hunt.stolen]
