"""The celebration that fills the window when a place is finished, or the whole Journey."""

from PySide6.QtWidgets import QWidget

from qtgames.rules.modes.places import Place
from qtgames.rules.players.profile import Profile
from qtgames.views.game.confetti import Confetti
from qtgames.views.journey.party import Party
from qtgames.views.journey.tales import plea_of, tale_of
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel


class Finale(Overlay):
    form_name = "finale"

    party: Party
    title: FitLabel
    detail: FitLabel
    go_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._confetti = Confetti(self)

    def celebrate(self, place: Place | None, in_need: Place | None, profile: Profile) -> None:
        """With no place, the end of the Journey. The friend of the place `in_need` calls by."""
        if place:
            _, title, detail = tale_of(place)
        else:
            title = self.tr("You have finished the Journey!")
            detail = self.tr("All your friends say thank you, {name}!").format(name=profile.label)
        self.title.setText(title)
        self.detail.setText(detail)
        trouble, answer = plea_of(in_need) if in_need else ("", self.tr("On we go!"))
        self.go_button.relabel(answer)
        self.party.begin(place, in_need, profile)
        self.cover(self.go_button)
        self._confetti.burst()
        announce(self, title, detail, trouble)

    def uncover(self) -> None:
        self.party.end()
        super().uncover()
