"""One new look, shown large, with the choice to wear it."""

from PySide6.QtWidgets import QWidget

from qtgames.rules.players.prizes import Prize
from qtgames.rules.players.profile import Profile
from qtgames.views.game.confetti import Confetti
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.stage import LookStage


class UnlockSheet(Overlay):
    form_name = "unlock"

    title: FitLabel
    stage: LookStage
    name: FitLabel
    detail: FitLabel
    later_button: Button
    wear_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._confetti = Confetti(self)

    def show_prize(self, prize: Prize, owner: Profile) -> None:
        self.title.setText(self.tr("New for {name}!").format(name=owner.label))
        self.name.setText(prize.name)
        self.detail.setText(prize.kind.use)
        self.stage.show_look(prize, owner.colour)
        self.stage.cheer()
        self.cover(self.wear_button)
        self._confetti.burst()
        announce(self, self.title.text(), prize.name, prize.kind.use)
