"""The scene in which mistakes are mended."""

from PySide6.QtWidgets import QWidget

from qtgames.rules.modes.places import Place
from qtgames.views.game.cracked_gems import CrackedGems
from qtgames.views.game.turn_banner import TurnBanner
from qtgames.views.kit.buttons import Button, keep_room
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel
from qtgames.views.questions.scene_card import SceneCard
from qtgames.views.scenery import Scenery


class MendingSheet(Overlay):
    form_name = "mending"

    banner: TurnBanner
    gems: CrackedGems
    question_card: SceneCard
    verdict: FitLabel
    stop_button: Button
    next_button: Button

    team_list = None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.scenery = Scenery(self)
        self.question_card.send_stars_to(self.gems, self)
        keep_room(self.next_button)

    def set_place(self, place: Place) -> None:
        self.scenery.set_place(place)
        self.question_card.set_place(place)

    def show_gems(self, are_whole: list[bool], current: int) -> None:
        self.gems.show_gems(are_whole, current)
        self.question_card.target_spot = self.gems.cell(current).center()

    def take_focus(self, *, from_typing: bool = False) -> None:
        entry = self.question_card.entry
        if self.isVisible():
            self.cover(entry.field if entry.is_open and not from_typing else self)
