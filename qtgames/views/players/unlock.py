"""One new look, shown large, with the choice to wear it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.prizes import Prize
from qtgames.rules.players.profile import Profile
from qtgames.views.game.confetti import Confetti
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.prizes import paint_prize
from qtgames.views.players.stage import LookStage

_ICON_SIDE = 160


class UnlockSheet(Overlay):
    form_name = "unlock"

    title: FitLabel
    stage: LookStage
    name: FitLabel
    detail: FitLabel
    later_button: Button
    wear_button: Button
    thanks_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._confetti = Confetti(self)

    def show_prize(self, prize: Prize, owner: Profile) -> None:
        """What it would replace is the other choice, and the first if it was harder to get."""
        worn = owner.look(prize.kind)
        self.title.setText(self.tr("New for {name}!").format(name=owner.label))
        self.name.setText(prize.name)
        self.detail.setText(prize.kind.use)
        self.later_button.setIcon(_icon_of(worn, owner.colour))
        self.later_button.relabel(self.tr("Keep {prize}").format(prize=worn.name))
        self.wear_button.relabel(prize.kind.invitation)
        keeps = worn.price > prize.price
        set_style_property(self.later_button, "kind", "go" if keeps else "")
        set_style_property(self.wear_button, "kind", "" if keeps else "go")
        self._celebrate(prize, owner, self.later_button if keeps else self.wear_button)

    def show_refund(self, prize: Prize, owner: Profile) -> None:
        self.title.setText(self.tr("Diamonds back for {name}!").format(name=owner.label))
        self.name.setText(f"+{prize.cost}")
        detail = self.tr("You bought this, and now your right answers have paid for it.")
        self.detail.setText(detail)
        self._celebrate(prize, owner, self.thanks_button)

    def _celebrate(self, prize: Prize, owner: Profile, first: Button) -> None:
        is_choice = first is not self.thanks_button
        self.later_button.setVisible(is_choice)
        self.wear_button.setVisible(is_choice)
        self.thanks_button.setVisible(not is_choice)
        self.stage.show_look(prize, owner.colour)
        self.stage.cheer()
        self.cover(first)
        self._confetti.burst()
        announce(self, self.title.text(), self.name.text(), self.detail.text())


def _icon_of(prize: Prize, colour: str) -> QIcon:
    picture = QPixmap(_ICON_SIDE, _ICON_SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_prize(painter, QRectF(picture.rect()), prize, colour)
    return QIcon(picture)
