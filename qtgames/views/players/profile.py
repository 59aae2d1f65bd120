"""One player's name, usual settings and collection."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgames.messages import translate
from qtgames.rules.players.player import COLOURS
from qtgames.rules.players.prizes import PRIZES, Prize, PrizeKind, next_prize, prizes_of
from qtgames.rules.players.profile import Profile
from qtgames.rules.players.seating import team_name
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.rewards import NextPrize
from qtgames.views.players.tiles import Tile, TileGrid
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.setup.boxes import AnswerTimeBox, DifficultyBox

_PRIZES_A_ROW = 7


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
    next_prize: NextPrize

    edited = Signal(object)  # the Profile
    prize_picked = Signal(object)  # a Prize, which may be locked

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._profile, self._right_answers = Profile(), 0
        self._grids = {
            PrizeKind.TOKEN: self.tokens,
            PrizeKind.DIE: self.dice,
            PrizeKind.WAND: self.wands,
        }
        self.colours.columns = len(COLOURS)
        self.colours.picked.connect(self._report_colour)
        for grid in self._grids.values():
            grid.columns = _PRIZES_A_ROW
            grid.picked.connect(self.prize_picked)
        for box in (self.difficulty_box, self.time_box):
            box.activated.connect(self._report_settings)

    def show_profile(self, profile: Profile, right_answers: int) -> None:
        self._profile, self._right_answers = profile, right_answers
        self.token.set_player(profile.player)
        self.name.setText(profile.label)
        owned = sum(prize.price <= right_answers for prize in PRIZES)
        score = self.tr("Collected: {owned} of {count}")
        self.score.setText(score.format(owned=owned, count=len(PRIZES)))
        for button in (self.rename_button, self.delete_button):
            button.setVisible(profile.id is not None)
        self.difficulty_box.show_difficulty(profile.difficulty)
        self.time_box.show_seconds(profile.answer_seconds)
        colours = [Tile(colour, team_name(colour), colour) for colour in COLOURS]
        self.colours.show_tiles(colours, profile.colour)
        for kind, grid in self._grids.items():
            worn = next(prize for prize in prizes_of(kind) if prize.key == profile.worn(kind))
            grid.show_tiles([self._tile(prize) for prize in prizes_of(kind)], worn)
        if prize := next_prize(right_answers):
            self._show_goal(self.tr("Next: {prize}"), prize)
        else:
            self._show_goal(self.tr("The collection is complete!"), PRIZES[-1])

    def show_price(self, prize: Prize) -> None:
        self._show_goal(self.tr("Still locked: {prize}"), prize)

    def _show_goal(self, wording: str, prize: Prize) -> None:
        title = wording.format(prize=prize.name)
        self.next_prize.show_goal(title, prize, self._profile.colour, self._right_answers)

    def _tile(self, prize: Prize) -> Tile:
        if prize.price <= self._right_answers:
            return Tile(prize, prize.name, self._profile.colour, prize)
        words = translate(
            "players",
            "{prize}, locked. It needs {count} right answers.",
            "{prize}, locked. It needs {count} right answer.",
            prize.price,
        )
        words = words.format(prize=prize.name)
        return Tile(prize, words, self._profile.colour, prize, str(prize.price), is_locked=True)

    def _report_colour(self, colour: str) -> None:
        self.edited.emit(replace(self._profile, colour=colour))

    def _report_settings(self) -> None:
        difficulty, seconds = self.difficulty_box.difficulty, self.time_box.seconds
        self.edited.emit(replace(self._profile, difficulty=difficulty, answer_seconds=seconds))
