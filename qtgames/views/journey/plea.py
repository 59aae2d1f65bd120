"""The card that arrives during a party: the next place, and its friend asking for help."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPixmap

from qtgames.rules.modes.places import Place
from qtgames.views.journey.scene import Scene
from qtgames.views.journey.tales import plea_of
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import NIGHT, WHITE, paint_edged, placed, round_pen
from qtgames.views.scenery import MAP_SIZE

_FEET = 0.57  # how far down a place its things stand


def plea_card(place: Place, size: QSizeF, ratio: float, veil: QColor, font: QFont) -> QPixmap:
    picture = QPixmap((size * ratio).toSize())
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    width, height = size.toTuple()
    whole, edge = QRectF(QPointF(), size), height * 0.03
    frame, bubble = QPainterPath(), QPainterPath()
    frame.addRoundedRect(whole.adjusted(edge, edge, -edge, -edge), edge * 4, edge * 4)
    words = QRectF(width * 0.33, height * 0.66, width * 0.63, height * 0.25)
    bubble.addRoundedRect(words, edge * 3, edge * 3)
    page = QSizeF(width, width * MAP_SIZE.height() / MAP_SIZE.width())
    scene = Scene(place, page, ratio, veil)
    with QPainter(picture) as painter, mirrored(painter, whole):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with placed(painter, 0, 0):
            painter.setClipPath(frame)
            if place is not Place.LIGHTHOUSE:  # which is tall
                painter.translate(0, min(0, words.top() - page.height() * _FEET))
            scene.paint_ground(painter, 0)
            for gift in scene.to_come(0):
                painter.drawImage(gift.rect.topLeft(), gift.outline)
        painter.strokePath(frame, round_pen(WHITE, edge * 1.5))
        side = min(height * 0.8, width * 0.34)
        middle = QPointF(width * 0.17, height * 0.93 - side / 2)
        story = scene.friend.renderer
        friend = story.boundsOnElement(scene.friend.name)
        with placed(painter, *middle.toTuple(), side / max(friend.size().toTuple())):
            story.render(painter, scene.friend.name, friend.translated(-friend.center()))
        paint_edged(painter, bubble, WHITE, NIGHT, edge * 0.4)
        font = QFont(font)
        font.setBold(True)
        font.setPixelSize(max(1, round(height * 0.095)))
        painter.setPen(NIGHT)
        draw_fitted(painter, words.adjusted(edge, 0, -edge, 0), plea_of(place).trouble, font)
    return picture
