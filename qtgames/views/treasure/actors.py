"""Who moves in the cave: the player's token and its crown. And what happens to a gem."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter

from qtgames.rules.players.player import Player
from qtgames.rules.players.prizes import PLAIN_WAND
from qtgames.views.diamond.field.effects import Effect
from qtgames.views.diamond.field.gems import Gem
from qtgames.views.diamond.field.scene import CELL, around
from qtgames.views.diamond.field.stage import Actor, Sprite, Stage, art
from qtgames.views.kit.vector import NIGHT, WHITE, oval, paint_edged, round_pen, veiled
from qtgames.views.players.tokens import paint_token, token_colour

STEP_MS = 240
LEAP_MS = 1200
TAKE_OFF = 0.35  # the share of a leap in which the friend comes
_TOKEN_BOX = QRectF(-42, -48, 84, 84)
_CROWNING_MS = 700
_BOUNCE = QEasingCurve(QEasingCurve.Type.OutBounce)


def in_the_air(start: QPointF, end: QPointF, share: float) -> QPointF:
    height = min(130, (start.y() + end.y()) / 2 - 70)  # lower by the top row, to stay in sight
    return start + (end - start) * share - QPointF(0, height * math.sin(math.pi * share))


class Mover(Actor):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._start = self._end = QPointF()

    @property
    def position(self) -> QPointF:
        return self._start + (self._end - self._start) * self.progress

    def put(self, at: QPointF) -> None:
        self.stop()
        self._start = self._end = at
        self.progress = 1
        self.redraw()

    def go(self, to: QPointF, milliseconds: int) -> None:
        self._start, self._end = self._end, to
        self.act(milliseconds)

    def bounds(self) -> QRectF:
        return around(self.position, CELL * 0.9)


class Walker(Mover):
    """The player's token, with their wand or the key in hand."""

    layer = 2

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.has_key = self.is_riding = False
        self._player, self._wand = Player(), PLAIN_WAND
        self.token = Sprite(around(QPointF(), CELL * 0.62), self._draw_token)

    def dress(self, player: Player, wand: str) -> None:
        if (player, wand) != (self._player, self._wand):
            self._player, self._wand = player, wand
            self.stage.forget(self.token)

    @property
    def position(self) -> QPointF:
        if self.is_riding and self.progress < 1:
            seat = QPointF(0, 56 * (self.phase(TAKE_OFF - 0.1, TAKE_OFF) - self.phase(0.9)))
            return in_the_air(self._start, self._end, self.phase(TAKE_OFF)) - seat
        if self._is_underground:
            return self._start if self.progress < 0.5 else self._end
        return super().position

    @property
    def _is_underground(self) -> bool:
        return (self._end - self._start).manhattanLength() > 1.5 * CELL

    def paint(self, painter: QPainter) -> None:
        at, hop = self.position, math.sin(math.pi * self.progress)
        if self.is_riding and self.progress < 1:
            self.stage.stamp(painter, self.token, at, 1 - 0.3 * hop)
            return
        if self._is_underground and self.progress < 1:
            self.stage.stamp(painter, self.token, at, 1 - hop, 180 * hop)
            return
        lean = 0.1 * (self._end - self._start).x() * hop
        painter.fillPath(oval(at.x(), at.y() + 40, 36 - 8 * hop, 10), veiled(NIGHT, 0.45))
        at = at - QPointF(0, 26 * hop)
        self.stage.stamp(painter, self.token, at, angle=lean)
        held, zoom = ("key", 0.7) if self.has_key else (f"wand-{self._wand}", 0.55)
        self.stage.stamp(painter, art(held), at + QPointF(-42, 16), zoom, -68 + lean)

    def _draw_token(self, painter: QPainter) -> None:
        """On a bright disc, which no gem has: a token may be a red heart or a yellow star too."""
        paint_edged(painter, oval(0, -2, 55), token_colour(self._player.colour), NIGHT, 3.5)
        painter.fillPath(oval(0, -2, 47), WHITE)
        paint_token(painter, _TOKEN_BOX, self._player.token, self._player.colour)


class Crown(Actor):
    """Drops onto the token of a player who has found the best haul."""

    layer = 5

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._head: QPointF | None = None

    def drop_on(self, centre: QPointF | None) -> None:
        self._head = None if centre is None else centre - QPointF(0, 58)
        self.act(0 if centre is None else _CROWNING_MS)

    def bounds(self) -> QRectF:
        return QRectF() if self._head is None else around(self._head, CELL * 1.6)

    def paint(self, painter: QPainter) -> None:
        if self._head is not None:
            height = 1 - _BOUNCE.valueForProgress(self.progress)
            at = self._head - QPointF(0, 70 * height)
            self.stage.stamp(painter, art("crown"), at, 0.8 + 0.7 * height, -10)


class Loss(Effect):
    """A gem that the bat has taken, or that has faded, shrinks from its cell."""

    layer = 1

    def __init__(self, gem: Gem) -> None:
        super().__init__(gem.stage)
        self._name, self._start = gem.name, gem.centre
        self.act(500)

    def bounds(self) -> QRectF:
        return around(self._start, CELL)

    def paint(self, painter: QPainter) -> None:
        at = self._start - QPointF(0, 45 * self.progress)
        self.stage.stamp(painter, art(self._name), at, 1 - self.progress, 200 * self.progress)


class Pop(Effect):
    """A ring and sparks fly out of what is taken. The richer it is, the further."""

    layer = 3

    def __init__(self, stage: Stage, centre: QPointF, worth: int) -> None:
        super().__init__(stage)
        self._centre, self._strength = centre, min(worth, 4)
        self._reach = 60 + 16 * self._strength
        self.act(450)

    def bounds(self) -> QRectF:
        return around(self._centre, self._reach + 30)

    def paint(self, painter: QPainter) -> None:
        left = 1 - self.progress
        radius, sparks = 35 + (self._reach - 35) * (1 - left**3), 3 + 2 * self._strength
        ring = oval(self._centre.x(), self._centre.y(), radius * 0.85)
        painter.strokePath(ring, round_pen(veiled(WHITE, left), 1 + 11 * left))
        for number in range(sparks):
            angle = math.tau * number / sparks
            at = self._centre + QPointF(math.sin(angle), -math.cos(angle)) * radius
            self.stage.stamp(painter, art("sparkle"), at, 1.1 * left**0.5, 120 * left)
