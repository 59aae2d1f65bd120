"""Roll Two Dice."""

from qtgames.games.description import Game
from qtgames.messages import translate


class Dice(Game):
    name = "dice"
    controller = "qtgames.controllers.dice:DiceController"

    @property
    def title(self) -> str:
        return translate("games", "Roll Two Dice")

    @property
    def blurb(self) -> str:
        return translate("games", "Which sum comes up most? Roll, and see.")


DICE = Dice()
