"""Rival race, a mode of Snakes and Ladders."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from qtgames.games.description import Mode
from qtgames.games.snakes import SNAKES
from qtgames.messages import translate
from qtgames.rules.house import HouseRules
from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import Computer
from qtgames.rules.presets import Preset
from qtgames.rules.rivals.cast import with_rivals
from qtgames.rules.rivals.house_rules import RivalRules, Twist
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board, refuse

if TYPE_CHECKING:
    from qtgames.rules.game import Action
    from qtgames.rules.rivals.state import RivalState


class Rivals(Mode):
    name = "rivals"
    parent = SNAKES
    controller = "qtgames.controllers.rivals.controller:RivalsController"
    house_rules = RivalRules
    rules_form = "rivals_rules"
    on_card = ("rivals",)
    for_every_kind = "rivals"
    has_board = True

    @property
    def title(self) -> str:
        return translate("games", "Rival race")

    @property
    def blurb(self) -> str:
        return translate("games", "Answer, throw two dice, and pick the better one.")

    @property
    def presets(self) -> tuple[Preset, ...]:
        return (
            Preset(
                "rivals", self.title, self.blurb, RivalRules(Place.WOOD), (None, Computer.CLEVER)
            ),
            Preset(
                "gentle",
                translate("presets", "Gentle race"),
                translate("presets", "Race a rival who is still learning."),
                RivalRules(),
                (None, Computer.BEGINNER),
            ),
            Preset(
                "champions",
                translate("presets", "Champions"),
                translate("presets", "Race the two best rivals at once."),
                RivalRules(Place.CAVE),
                (None, Computer.EXPERT, Computer.EXPERT),
            ),
            Preset(
                "wild",
                translate("presets", "Wild race"),
                translate("presets", "Bounce on toadstools, find lambs and catch the parrot."),
                RivalRules(Place.JUNGLE, lambs=True, toadstools=True, parrot=True),
                (None, Computer.CLEVER),
            ),
        )

    @property
    def actions(self) -> Mapping[str, type[Action]]:
        from qtgames.rules.rivals.actions import GoOn, Pick, RivalTurn, Throw

        return {"throw": Throw, "pick": Pick, "on": GoOn, "rival": RivalTurn}

    def start(self, setup: GameSetup, board: Board | None) -> RivalState:
        from qtgames.rules.rivals.courses import usual_board
        from qtgames.rules.rivals.state import RivalState

        setup = setup.with_default_rules(RivalRules())
        return RivalState.start(board or usual_board(cast(RivalRules, setup.rules).place), setup)

    def usual_setup(self, board: Board | None) -> GameSetup:
        return self.presets[0].setup

    def for_new_game(self, setup: GameSetup, board: Board | None) -> GameSetup:
        from qtgames.rules.rivals.traps import find_problems

        setup = super().for_new_game(setup, board)
        if board:
            refuse(find_problems(board, cast(RivalRules, setup.rules)))
        return replace(setup, players=with_rivals(setup.players))

    def score_text(self, score: int) -> str:
        return SNAKES.score_text(score)

    def rule_phrases(self, rules: HouseRules) -> Mapping[str, str]:
        assert isinstance(rules, RivalRules)
        return {
            "place": rules.place.label,
            "shields": translate("progress", "no shields"),
            "gems": translate("progress", "no diamonds on the way"),
            "tailwind": translate("progress", "no tailwind"),
            "more_toadstools": translate("progress", "extra toadstools"),
            **{twist.value: twist.label for twist in Twist},
        }


RIVALS = Rivals()
