"""The players on steps as high as they came, with a cup for the winner. Ties share a step."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPolygonF,
    QRadialGradient,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from qtgames.conventions import list_text
from qtgames.rules.players.player import RIVAL_TOKENS, Player
from qtgames.views.kit.art import render_art
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.kit.vector import NIGHT, WHITE, mix, oval, paint_edged, placed, veiled
from qtgames.views.players.rival_faces import Mood, paint_rival
from qtgames.views.players.tokens import paint_token, token_colour
from qtgames.views.theme.colours import themed_colour

_MEDALS = ("#ffc53d", "#cdd3e6", "#eaa877", "#d9d0ff")  # the last is for all the other places
_CEREMONY_MS = 2600
_CUP_LANDS, _RIVAL_SMILES = 0.25, 0.55  # as shares of the ceremony
_RAYS = 12


class Speech(NamedTuple):
    player: Player
    words: str


class Podium(QWidget):
    """The cup drops in, and the winner jumps. A beaten rival sulks for a moment, then cheers."""

    ink = themed_colour("#27224d")
    ground = themed_colour("#ffffff")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.steps: list[tuple[int, Player, str]] = []  # place, player and score, left to right
        self.speech: Speech | None = None
        self._ceremony = Motion(self, self.update)

    def show_scores(
        self,
        players: Sequence[Player],
        scores: Sequence[int],
        texts: Sequence[str],
        speech: Speech | None = None,
    ) -> None:
        places = [1 + sum(other > score for other in scores) for score in scores]
        ranked = sorted(zip(places, players, texts, strict=True), key=lambda step: step[0])
        self.steps = ranked[1::2][::-1] + ranked[::2]  # the winner in the middle
        if speech and speech.player not in (self.steps[0][1], self.steps[-1][1]):
            # The speaker must stand at one end, by its bubble.
            self.steps = sorted(ranked, key=lambda step: step[1] != speech.player)
        self.speech = speech
        names = [f"{n}. {player.name} {score}" for n, player, score in ranked]
        said = [f"{speech.player.name}: {speech.words}"] if speech else []
        self.setAccessibleName(list_text(names + said))
        self.update()

    def showEvent(self, _: QShowEvent) -> None:
        self._ceremony.play(_CEREMONY_MS)

    def paintEvent(self, _: QPaintEvent) -> None:
        count = max(1, len(self.steps))
        # A speech needs room beside the steps, on the speaker's side.
        speaker = next(
            (
                n
                for n, step in enumerate(self.steps)
                if self.speech and step[1] == self.speech.player
            ),
            None,
        )
        aside = 0 if speaker is None else min(0.3 * self.width(), 0.8 * self.height())
        width = min((self.width() - aside) / count, self.height() * 0.56)
        is_left = speaker is not None and speaker < count / 2
        left = (self.width() - width * count + (aside if is_left else -aside)) / 2
        columns = [QRectF(left + n * width, 0, width, self.height()) for n in range(count)]
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for column, (place, _player, _score) in zip(columns, self.steps, strict=False):
                if place == 1:
                    self._paint_rays(painter, self._figure(column, place))
            for column, step in zip(columns, self.steps, strict=False):
                self._paint_step(painter, column, *step)
                self._paint_figure(painter, self._figure(column, step[0]), *step[:2])
            if self.speech and speaker is not None:
                edge = left if is_left else left + width * count
                face = self._figure(columns[speaker], self.steps[speaker][0])
                room = QRectF(edge - aside * is_left, 0, aside, self.height())
                self._paint_speech(painter, self.speech, room, face)

    def _step(self, column: QRectF, place: int) -> QRectF:
        """Even the lowest has room for its three lines."""
        words = min(4.8 * self.fontInfo().pixelSize(), 0.52 * column.height())
        rise = 0.06 * column.height() * max(0, len(_MEDALS) - place)
        return column.adjusted(
            1, column.height() - max(words, 0.27 * column.height()) - rise, -1, 0
        )

    def _figure(self, column: QRectF, place: int) -> QRectF:
        side = min(column.width() * 0.84, self._step(column, 1).top() * 0.8)
        top = self._step(column, place).top() - side * 0.92
        return QRectF(column.center().x() - side / 2, top, side, side)

    def _paint_rays(self, painter: QPainter, figure: QRectF) -> None:
        centre = figure.center()
        reach = min(1.3 * figure.width(), centre.y(), centre.x(), self.width() - centre.x())
        glow = QRadialGradient(0, 0, reach)
        glow.setColorAt(0.3, veiled(QColor(_MEDALS[0]), 0.7))
        glow.setColorAt(1, veiled(QColor(_MEDALS[0]), 0))
        rays = QPainterPath()
        for ray in range(_RAYS):
            rays.moveTo(0, 0)
            angle = (ray + self._ceremony.progress) * 360 / _RAYS
            rays.arcTo(QRectF(-reach, -reach, 2 * reach, 2 * reach), angle, 200 / _RAYS)
        with placed(painter, centre.x(), centre.y()):
            painter.fillPath(rays, glow)

    def _paint_step(
        self, painter: QPainter, column: QRectF, place: int, player: Player, score: str
    ) -> None:
        step, unit = self._step(column, place), column.height() / 100
        medal = QColor(_MEDALS[min(place, len(_MEDALS)) - 1])
        front = QLinearGradient(step.topLeft(), step.bottomLeft())
        front.setColorAt(0, medal)
        front.setColorAt(1, mix(medal, NIGHT, 0.12))
        inset = min(unit, column.width() / 60)  # six narrow steps need their width for names
        painter.fillPath(_rounded(step.adjusted(inset, 0, -inset, 0), 2.5 * unit), front)
        top = QRectF(step.left(), step.top(), step.width(), 4 * unit)
        painter.fillPath(_rounded(top.translated(0, unit), 2 * unit), mix(medal, NIGHT, 0.25))
        painter.fillPath(_rounded(top, 2 * unit), mix(medal, WHITE, 0.5))
        room = step.adjusted(inset + 1, 5.5 * unit, -inset - 1, -unit)
        line = min(room.height() / 2.9, max(10 * unit, 1.5 * self.fontInfo().pixelSize()))
        painter.setPen(NIGHT)
        rank = room.adjusted(0, 0, 0, -1.9 * line)
        radius = min(0.48 * rank.height(), 0.4 * rank.width())
        painter.fillPath(oval(*rank.center().toTuple(), radius), veiled(WHITE, 0.6))
        draw_fitted(painter, rank, str(place), zoomed(self.font(), 1.7))
        name = QRectF(room.left(), rank.bottom(), room.width(), line)
        draw_fitted(painter, name, player.name, self.font())
        below = QRectF(room.left(), name.bottom(), room.width(), 0.9 * line)
        draw_fitted(painter, below, score, self.font())

    def _paint_figure(self, painter: QPainter, figure: QRectF, place: int, player: Player) -> None:
        time, side = self._ceremony.progress, figure.width()
        is_cheering = place == 1 or time > _RIVAL_SMILES
        if place == 1 and time > _CUP_LANDS:
            joy = (time - _CUP_LANDS) / (1 - _CUP_LANDS)
            figure = figure.translated(
                0, -0.2 * side * abs(math.sin(2 * math.tau * joy)) * (1 - joy)
            )
        if player.token in RIVAL_TOKENS:
            paint_rival(painter, figure, player.token, Mood.HAPPY if is_cheering else Mood.SAD)
        else:
            paint_token(painter, figure, player.token, player.colour)
        if place == 1:
            size, falling = round(0.54 * side), max(0, 1 - time / _CUP_LANDS)
            cup = render_art("race/cup", QSize(size, size), self.devicePixelRatioF())
            across = min(figure.right() - 0.1 * side, self.width() - 0.6 * size)  # it is tilted
            with placed(painter, across, figure.bottom() - 0.26 * side):
                painter.setOpacity(1 - falling)
                painter.translate(0, -side * falling**2)
                painter.rotate(12)
                painter.drawPixmap(QPointF(-size / 2, -size / 2), cup)

    def _paint_speech(self, painter: QPainter, speech: Speech, room: QRectF, face: QRectF) -> None:
        unit, colour = room.height() / 100, token_colour(speech.player.colour)
        bubble = QRectF(room.left() + unit, 0, room.width() - 2 * unit, 34 * unit)
        bubble.moveBottom(max(face.top() + 0.4 * face.height(), 36 * unit))
        way = 1 if face.center().x() > bubble.center().x() else -1
        root = QPointF(bubble.center().x() + way * (bubble.width() / 2 - 5 * unit), bubble.bottom())
        tail = QPainterPath()
        corners = ((-8 * way, -2), (8 * way, 5), (2 * way, -8))
        tail.addPolygon(QPolygonF([root + QPointF(*each) * unit for each in corners]))
        shape = _rounded(bubble, 7 * unit).united(tail)
        paint_edged(painter, shape, mix(self.ground, colour, 0.1), colour, unit)
        painter.setPen(self.ink)
        inside = bubble.adjusted(3 * unit, 2 * unit, -3 * unit, -2 * unit)
        draw_fitted(painter, inside, speech.words, zoomed(self.font(), 1.1))


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path
