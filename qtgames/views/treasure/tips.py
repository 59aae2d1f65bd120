"""The pictures that explain the game and each twist, with the cave's own pieces."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import Player
from qtgames.rules.treasure.cave import CHEST_WORTH, Colour
from qtgames.rules.treasure.house_rules import Twist
from qtgames.views.diamond.field.scene import around
from qtgames.views.diamond.field.stage import art
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.vector import NIGHT, WHITE, placed, round_pen
from qtgames.views.players.tokens import paint_token
from qtgames.views.theme.colours import themed_colour
from qtgames.views.treasure import drawing
from qtgames.views.treasure.drawing import BADGE_CORNER, BAT_COLOUR, GEM_ART, GOLDEN_ART

_STRIP = QRectF(-220, -72, 440, 144)
_CELLS = [QPointF(x, 0) for x in (-150, -50, 50, 150)]


class TipPicture(QFrame):
    """With no twist, it shows what moves are for."""

    tile = themed_colour("#5646b8")
    marker = themed_colour("#ffc53d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.twist: Twist | None = None
        self._place, self._player = Place.MEADOW, Player()
        self.friend: Place | None = None

    def show_tip(self, twist: Twist | None, place: Place, player: Player) -> None:
        self.twist, self._place, self._player = twist, place, player
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        room = QRectF(self.contentsRect())
        scale = min(room.width() / _STRIP.width(), room.height() / _STRIP.height())
        draw = {
            None: self._draw_moves,
            Twist.ROCKS: self._draw_rocks,
            Twist.CHAINS: self._draw_chain,
            Twist.GOLDEN_GEM: self._draw_fading,
            Twist.BAT: self._draw_bat,
            Twist.CHEST: self._draw_chest,
            Twist.TUNNEL: self._draw_tunnel,
            Twist.RAINBOW_GEM: self._draw_rainbow,
            Twist.LEAP: self._draw_leap,
        }[self.twist]
        with QPainter(self) as painter, placed(painter, *room.center().toTuple(), scale):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(round_pen(self.tile.lighter(130), 4))
            painter.setBrush(self.tile.darker(130))
            painter.drawRoundedRect(_STRIP.adjusted(2, 2, -2, -2), 30, 30)
            draw(painter)

    def _draw_token(self, painter: QPainter) -> None:
        paint_token(painter, around(_CELLS[0], 44), self._player.token, self._player.colour)

    def _draw_moves(self, painter: QPainter) -> None:
        self._draw_token(painter)
        for x in (-66, 0, 66):
            painter.setPen(round_pen(NIGHT, 3))
            painter.setBrush(self.marker)
            painter.drawEllipse(QPointF(x, 0), 28, 28)
            draw_icon(painter, around(QPointF(x, 0), 21), "footprints", NIGHT)
        art(GEM_ART[Colour.BLUE]).draw_at(painter, _CELLS[3])

    def _draw_rocks(self, painter: QPainter) -> None:
        way = [(-150, 0), (-72, 0), (-72, -52), (72, -52), (72, 0), (150, 0)]
        drawing.draw_line(painter, [QPointF(*point) for point in way], self.marker, 9)
        self._draw_token(painter)
        drawing.draw_obstacle(painter, QPointF(0, 12), self._place)
        art(GEM_ART[Colour.BLUE]).draw_at(painter, _CELLS[3])

    def _draw_chain(self, painter: QPainter) -> None:
        drawing.draw_line(painter, _CELLS, self.marker, 9)
        self._draw_token(painter)
        for worth, centre in enumerate(_CELLS[1:], start=1):
            art(GEM_ART[Colour.RED]).draw_at(painter, centre, 0.7 + 0.13 * worth)
            drawing.draw_badge(painter, centre + BADGE_CORNER, f"+{worth}", self.marker)

    def _draw_fading(self, painter: QPainter) -> None:
        for worth, centre in zip((4, 3, 2, 1), _CELLS, strict=True):
            art(GOLDEN_ART).draw_at(painter, centre, 0.4 + 0.17 * worth)
            drawing.draw_badge(painter, centre + BADGE_CORNER, str(worth), WHITE)

    def _draw_bat(self, painter: QPainter) -> None:
        drawing.draw_dots(painter, _CELLS, BAT_COLOUR, 8)
        drawing.draw_frame(painter, _CELLS[1], BAT_COLOUR, dashed=True)
        art("bat-laughing").draw_at(painter, _CELLS[0])
        drawing.draw_arrow(painter, _CELLS[0], _CELLS[1], BAT_COLOUR)
        art(GEM_ART[Colour.GREEN]).draw_at(painter, _CELLS[3])

    def _draw_chest(self, painter: QPainter) -> None:
        drawing.draw_line(painter, _CELLS, self.marker, 9)
        self._draw_token(painter)
        drawing.draw_arrow(painter, QPointF(), _CELLS[3] - QPointF(20, 0), self.marker)
        art("key").draw_at(painter, QPointF(-15, -4))
        art("chest").draw_at(painter, _CELLS[3])
        drawing.draw_badge(painter, _CELLS[3] + BADGE_CORNER, f"+{CHEST_WORTH}", self.marker)

    def _draw_tunnel(self, painter: QPainter) -> None:
        down, up = QPointF(-66, 0), QPointF(76, 0)
        drawing.draw_dots(painter, [down, QPointF(-36, 52), QPointF(46, 52), up], self.marker, 8)
        for way in ([_CELLS[0], down], [up, QPointF(166, 0)]):
            drawing.draw_line(painter, way, self.marker, 9)
        for mouth in (down, up):
            art("tunnel").draw_at(painter, mouth - QPointF(0, 6), 0.9)
        self._draw_token(painter)
        art(GEM_ART[Colour.BLUE]).draw_at(painter, QPointF(166, 0), 0.9)

    def _draw_leap(self, painter: QPainter) -> None:
        low = QPointF(0, 34)
        drawing.draw_leap(painter, _CELLS[0] + low, _CELLS[3] + low, self.marker)
        self._draw_token(painter)
        if self.friend:
            drawing.draw_friend(painter, around(QPointF(), 64), self.friend)
        art(GEM_ART[Colour.RED]).draw_at(painter, _CELLS[3])

    def _draw_rainbow(self, painter: QPainter) -> None:
        drawing.draw_line(painter, _CELLS, self.marker, 9)
        self._draw_token(painter)
        names = (GEM_ART[Colour.RED], "rainbow", GEM_ART[Colour.GREEN])
        for worth, (name, centre) in enumerate(zip(names, _CELLS[1:], strict=True), start=1):
            art(name).draw_at(painter, centre)
            drawing.draw_badge(painter, centre + BADGE_CORNER, f"+{worth}", self.marker)
