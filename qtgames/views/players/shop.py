"""The shop: every token, die and wand with its price, and one of them shown large."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QProgressBar, QWidget

from qtgames.messages import translate
from qtgames.rules.modes.places import Place
from qtgames.rules.players.prizes import Collection, Prize, PrizeKind, prizes_of
from qtgames.rules.players.profile import Profile
from qtgames.rules.players.shop import offered_colour
from qtgames.views.game.confetti import Confetti
from qtgames.views.kit.announce import announce
from qtgames.views.kit.art import render_art
from qtgames.views.kit.buttons import Button, keep_room, set_style_property
from qtgames.views.kit.form import Page
from qtgames.views.kit.text import FitLabel, draw_fitted
from qtgames.views.kit.vector import centred_square
from qtgames.views.players.stage import LookStage
from qtgames.views.players.tile_sets import colour_tiles, look_tile
from qtgames.views.players.tiles import Tile, TileGrid
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.scenery import Scenery
from qtgames.views.theme.colours import themed_colour

_DIAMOND = "field/ice"


class LookGrid(TileGrid):
    """What is worn has the tick, and what is being looked at has the ring."""

    gold = themed_colour("#ffc53d")
    on_gold = themed_colour("#27224d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.looked_at: Prize | None = None
        self.is_affordable: Mapping[object, bool] = {}  # for each that is still for sale

    def _is_ringed(self, tile: Tile) -> bool:
        return tile.value == self.looked_at

    def _paint_content(self, painter: QPainter, room: QRectF, tile: Tile) -> None:
        if tile.caption:
            height = self.fontMetrics().height() * 1.4
            self._paint_price(painter, room.adjusted(0, room.height() - height, 0, 0), tile)
            room.setHeight(room.height() - height * 1.1)
        tile.drawing(painter, centred_square(room))

    def _paint_price(self, painter: QPainter, tag: QRectF, tile: Tile) -> None:
        """On gold, if the purse holds enough."""
        side, is_affordable = tag.height(), self.is_affordable[tile.value]
        if is_affordable:
            shape = QPainterPath()
            shape.addRoundedRect(tag, side / 2, side / 2)
            painter.fillPath(shape, self.gold)
        width = self.fontMetrics().horizontalAdvance(tile.caption) + 2
        gem = QRectF(tag.center().x() - (side + width) / 2, tag.top(), side, side)
        art = render_art(_DIAMOND, gem.size().toSize(), self.devicePixelRatioF())
        painter.drawPixmap(gem.topLeft().toPoint(), art)
        painter.setPen(self.on_gold if is_affordable else self.ink)
        draw_fitted(painter, QRectF(gem.right(), tag.top(), width, side), tile.caption, self.font())


class ShopScreen(Page):
    form_name = "shop"

    back_button: Button
    token: TokenBadge
    owner: FitLabel
    balance: FitLabel
    tokens: LookGrid
    dice: LookGrid
    wands: LookGrid
    stage: LookStage
    colours: TileGrid
    name: FitLabel
    bar: QProgressBar
    detail: FitLabel
    act_button: Button

    picked = Signal(object)  # a Prize

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        Scenery(self).set_place(Place.CAVE)
        self._confetti = Confetti(self)
        self._grids = dict(zip(PrizeKind, (self.tokens, self.dice, self.wands), strict=True))
        for grid in self._grids.values():
            grid.picked.connect(self.picked)
        keep_room(self.bar)
        keep_room(self.colours)

    def show_shop(
        self, profile: Profile, owned: Collection, balance: int, shown: Prize, colour: str
    ) -> None:
        """`colour` is that of the look that is `shown`, if it is a token."""
        self.token.set_player(profile.player)
        self.owner.setText(profile.label)
        self.balance.setText(str(balance))
        self.balance.setAccessibleName(self.tr("Diamonds: {count}").format(count=balance))
        for kind, grid in self._grids.items():
            prizes = prizes_of(kind)
            grid.looked_at = shown
            grid.is_affordable = {
                each: each.cost <= balance for each in prizes if each not in owned
            }
            tiles = [
                self._tile(
                    each, colour if each == shown else offered_colour(each, profile), each in owned
                )
                for each in prizes
            ]
            grid.show_tiles(tiles, profile.look(kind))
        self.stage.show_look(shown, colour)
        self.colours.show_tiles(colour_tiles(), colour)
        self.colours.setVisible(shown.kind is PrizeKind.TOKEN)
        self.name.setText(shown.name)
        self.bar.setVisible(shown not in owned)
        if shown in owned:
            self._show_owned(shown, is_worn=profile.look(shown.kind) == shown)
        else:
            self._show_for_sale(shown, balance, owned.right_answers)

    def celebrate(self, prize: Prize) -> None:
        self.stage.cheer()
        self._confetti.burst()
        announce(self, prize.name, self.detail.text())

    def _show_owned(self, prize: Prize, is_worn: bool) -> None:
        self.detail.setText(prize.kind.use if is_worn else self.tr("It is yours!"))
        self._offer(prize.kind.in_use if is_worn else prize.kind.invitation, "check", not is_worn)
        set_style_property(self.act_button, "buys", False)

    def _show_for_sale(self, prize: Prize, balance: int, right_answers: int) -> None:
        self.bar.setUpdatesEnabled(False)  # or it repaints the whole half-changed screen at once
        self.bar.setRange(0, prize.cost)
        self.bar.setValue(min(balance, prize.cost))
        self.bar.setUpdatesEnabled(True)
        lack = prize.cost - balance
        self.detail.setText(_terms(prize.price - right_answers, can_buy=lack <= 0))
        label = self.tr("{lack} more to go") if lack > 0 else self.tr("Buy for {cost}")
        self._offer(label.format(lack=lack, cost=prize.cost), "diamond", lack <= 0)
        set_style_property(self.act_button, "buys", lack <= 0)

    def _offer(self, label: str, glyph: str, is_enabled: bool) -> None:
        if self.act_button.hasFocus() and not is_enabled:
            self.setFocus()  # or Back would get it, and the next press
        self.act_button.relabel(label, glyph)
        self.act_button.setEnabled(is_enabled)

    def _tile(self, prize: Prize, colour: str, is_owned: bool) -> Tile:
        tile = look_tile(prize, colour)
        if is_owned:
            return tile
        words = translate(
            "players", "{prize}, {count} diamonds", "{prize}, {count} diamond", prize.cost
        )
        return replace(tile, words=words.format(prize=prize.name), caption=str(prize.cost))


def _terms(answers_to_go: int, *, can_buy: bool) -> str:
    if can_buy:
        return translate(
            "players",
            "Your diamonds come back after {count} more right answers.",
            "Your diamonds come back after {count} more right answer.",
            answers_to_go,
        )
    return translate(
        "players",
        "Or it is free after {count} more right answers.",
        "Or it is free after {count} more right answer.",
        answers_to_go,
    )
