"""The set-up screen's tiles: who sits at the game, who else could, and the ways to play."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QColor, QPainter

from qtgames.conventions import list_text
from qtgames.games.description import Mode
from qtgames.messages import translate
from qtgames.models.ways import BOARD, Way
from qtgames.rules.players.player import RIVAL_TOKENS, Computer, Player
from qtgames.views.covers import cover
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.vector import NIGHT
from qtgames.views.players.tile_sets import token_drawing
from qtgames.views.players.tiles import Tile
from qtgames.views.players.tokens import paint_token

_ROBOTS = {Computer.BEGINNER: "green", Computer.CLEVER: "blue", Computer.EXPERT: "purple"}
_ROOM_FOR_STARS = 0.1  # of the width at each side, as a tile may be no wider than its picture
_GOLD = QColor("#ffc933")


class Newcomer(Enum):
    SEAT = auto()
    PLAYER = auto()


def seat_tiles(players: Iterable[Player], has_room: bool) -> list[Tile]:
    tiles = [_seat_tile(seat, player) for seat, player in enumerate(players)]
    words, caption = translate("setup", "Add a player or team"), translate("setup", "Add")
    return tiles + [Tile(Newcomer.SEAT, words, cover("add"), caption)] * has_room


def stranger_tiles() -> list[Tile]:
    """All who can take a seat, but for the stored players."""
    guest, new = translate("setup", "Guest or team"), translate("setup", "New player")
    tiles = [Tile(None, guest, token_drawing("pawn", "orange"), guest)]
    for level, colour in _ROBOTS.items():
        drawing = partial(_paint_computer, player=Player("", "robot", colour, computer=level))
        tiles.append(Tile(level, _label(level), drawing, _label(level)))
    return [*tiles, Tile(Newcomer.PLAYER, new, cover("add"), new)]


def way_tiles(ways: Iterable[Way]) -> list[Tile]:
    """A mode's own presets come first, as it is the featured way."""
    tiles = []
    for way in sorted(ways, key=lambda way: not _is_featured(way)):
        game, preset = way
        key = BOARD if preset.key == BOARD else f"{game.name}-{preset.key.replace(' ', '-')}"
        tiles.append(Tile(way, preset.name, cover(key, preset.name), preset.name, preset.line))
    return tiles


def _is_featured(way: Way) -> bool:
    return isinstance(way.game, Mode) and way.preset in way.game.presets


def _seat_tile(seat: int, player: Player) -> Tile:
    if not player.computer:
        return Tile(seat, player.name, token_drawing(player.token, player.colour), player.name)
    words = list_text([player.name, _label(player.computer)])
    return Tile(seat, words, partial(_paint_computer, player=player), player.name)


def _label(level: Computer) -> str:
    return {
        Computer.BEGINNER: translate("setup", "Computer: beginner"),
        Computer.CLEVER: translate("setup", "Computer: clever"),
        Computer.EXPERT: translate("setup", "Computer: expert"),
    }[level]


def _paint_computer(painter: QPainter, rect: QRectF, player: Player) -> None:
    """With a star for each level of skill, and a little robot if it could pass for a person."""
    assert player.computer
    rect = rect - QMarginsF(1, 1, 1, 1) * (rect.width() * _ROOM_FOR_STARS)
    paint_token(painter, rect, player.token, player.colour)
    side = rect.width() * 0.22
    for star in range(list(Computer).index(player.computer) + 1):
        place = QRectF(
            rect.right() - side / 2, rect.bottom() - side * (1.3 + 1.2 * star), side, side
        )
        draw_icon(painter, place + QMarginsF(side, side, side, side) / 5, "star", NIGHT)
        draw_icon(painter, place, "star", _GOLD)
    if player.token not in ("robot", *RIVAL_TOKENS):
        corner = QRectF(rect.left() - side * 0.6, rect.bottom() - 2 * side, 2 * side, 2 * side)
        paint_token(painter, corner, "robot", _ROBOTS[player.computer])
