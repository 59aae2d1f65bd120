"""The games. A new one needs its own files, and an entry here."""

from dataclasses import dataclass

from qtgames.messages import translate
from qtgames.rules.presets import CLASSIC, Preset, diamond_presets, snakes_presets


@dataclass(frozen=True)
class Game:
    title: str
    blurb: str
    controller: str  # imported when first played, to keep start-up quick
    presets: tuple[Preset, ...] = ()  # none for a game without questions
    on_card: tuple[str, ...] = ()
    score_wording: str = ""

    def preset(self, key: str) -> Preset:
        return next(preset for preset in self.presets if preset.key == key)


def games() -> dict[str, Game]:
    return {
        "snakes": Game(
            translate("games", "Snakes and Ladders"),
            translate("games", "Roll, climb and answer your way to 100."),
            "qtgames.controllers.snakes.controller:SnakesController",
            snakes_presets(),
            (CLASSIC, "race"),
            translate("games", "cell {score}"),
        ),
        "diamond": Game(
            translate("games", "Earn Diamond"),
            translate("games", "Right answers buy time to gather diamonds."),
            "qtgames.controllers.diamond.controller:DiamondController",
            diamond_presets(),
            (CLASSIC, "rounds"),
            translate("games", "{score} points"),
        ),
        "dice": Game(
            translate("games", "Roll Two Dice"),
            translate("games", "Which sum comes up most? Roll, and see."),
            "qtgames.controllers.dice:DiceController",
        ),
    }
