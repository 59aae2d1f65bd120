"""One player's name, usual settings and collection."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import COLOURS
from qtgames.rules.players.prizes import LOOKS, Kind, Look, looks_of, next_look
from qtgames.rules.players.profile import Profile
from qtgames.rules.players.seating import team_name
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.rewards import NextLook
from qtgames.views.players.tiles import Tile, TileGrid
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.setup.boxes import AnswerTimeBox, DifficultyBox

_LOOKS_A_ROW = 7


class ProfilePanel(Form):
    form_name = "profile"

    token: TokenBadge
    name: FitLabel
    score: FitLabel
    rename_button: Button
    delete_button: Button
    difficulty_box: DifficultyBox
    time_box: AnswerTimeBox
    colours: TileGrid
    tokens: TileGrid
    dice: TileGrid
    wands: TileGrid
    next_look: NextLook

    edited = Signal(object)  # the Profile
    look_picked = Signal(object)  # a Look, which may be locked

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._profile, self._right_answers = Profile(), 0
        self._shelves = {Kind.TOKEN: self.tokens, Kind.DIE: self.dice, Kind.WAND: self.wands}
        self.colours.columns = len(COLOURS)
        self.colours.picked.connect(self._report_colour)
        for shelf in self._shelves.values():
            shelf.columns = _LOOKS_A_ROW
            shelf.picked.connect(self.look_picked)
        for box in (self.difficulty_box, self.time_box):
            box.activated.connect(self._report_settings)

    def show_profile(self, profile: Profile, right_answers: int) -> None:
        self._profile, self._right_answers = profile, right_answers
        self.token.set_player(profile.player)
        self.name.setText(profile.label)
        owned = sum(look.price <= right_answers for look in LOOKS)
        score = self.tr("Collected: {owned} of {count}")
        self.score.setText(score.format(owned=owned, count=len(LOOKS)))
        for button in (self.rename_button, self.delete_button):
            button.setVisible(profile.id is not None)
        self.difficulty_box.show_difficulty(profile.difficulty)
        self.time_box.show_seconds(profile.answer_seconds)
        colours = [Tile(colour, team_name(colour), colour) for colour in COLOURS]
        self.colours.show_tiles(colours, profile.colour)
        for kind, shelf in self._shelves.items():
            worn = next(look for look in looks_of(kind) if look.key == profile.worn(kind))
            shelf.show_tiles([self._tile(look) for look in looks_of(kind)], worn)
        if look := next_look(right_answers):
            self._show_goal(self.tr("Next: {look}"), look)
        else:
            self._show_goal(self.tr("The collection is complete!"), LOOKS[-1])

    def show_price(self, look: Look) -> None:
        self._show_goal(self.tr("Still locked: {look}"), look)

    def _show_goal(self, wording: str, look: Look) -> None:
        title = wording.format(look=look.name)
        self.next_look.show_goal(title, look, self._profile.colour, self._right_answers)

    def _tile(self, look: Look) -> Tile:
        if look.price <= self._right_answers:
            return Tile(look, look.name, self._profile.colour, look)
        words = self.tr("{look}, locked. Right answers needed: {price}")
        words = words.format(look=look.name, price=look.price)
        return Tile(look, words, self._profile.colour, look, str(look.price), is_locked=True)

    def _report_colour(self, colour: str) -> None:
        self.edited.emit(replace(self._profile, colour=colour))

    def _report_settings(self) -> None:
        difficulty, seconds = self.difficulty_box.difficulty, self.time_box.seconds
        self.edited.emit(replace(self._profile, difficulty=difficulty, answer_seconds=seconds))
