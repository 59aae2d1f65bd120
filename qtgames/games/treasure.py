"""Treasure hunt, the featured mode of Earn Diamond."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from qtgames.games.description import Mode
from qtgames.games.diamond import DIAMOND
from qtgames.messages import translate
from qtgames.rules.house import HouseRules
from qtgames.rules.presets import Preset
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.rules.treasure.house_rules import TreasureRules

if TYPE_CHECKING:
    from qtgames.rules.game import Action, GameState


class Treasure(Mode):
    name = "treasure"
    controller = "qtgames.controllers.treasure.controller:TreasureController"
    parent = DIAMOND
    house_rules = TreasureRules
    rules_form = "treasure_rules"
    on_card = ("treasure",)
    for_every_kind = "treasure"

    @property
    def title(self) -> str:
        return translate("games", "Treasure hunt")

    @property
    def blurb(self) -> str:
        return translate("games", "Right answers buy moves. Find the richest way to the gems.")

    @property
    def presets(self) -> tuple[Preset, ...]:
        return (
            Preset(
                "treasure",
                translate("presets", "Treasure hunt"),
                translate("presets", "Four hunts, and each brings something new."),
                TreasureRules(one_at_a_time=True, extra_moves=False),
            ),
            Preset(
                "first steps",
                translate("presets", "First steps"),
                translate("presets", "Only gems and rocks, for the youngest."),
                TreasureRules(chains=False, golden_gem=False, bat=False, extra_moves=False),
            ),
            Preset(
                "deep caves",
                translate("presets", "Deep caves"),
                translate("presets", "Chains, the golden gem and the bat in every hunt."),
                TreasureRules(extra_moves=False),
            ),
        )

    @property
    def actions(self) -> Mapping[str, type[Action]]:
        from qtgames.rules.treasure.actions import Enter, Leave, SeeBest, StepBack, Walk

        return {"enter": Enter, "walk": Walk, "back": StepBack, "best": SeeBest, "leave": Leave}

    def usual_setup(self, board: Board | None) -> GameSetup:
        return self.presets[0].setup

    def start(self, setup: GameSetup, board: Board | None) -> GameState:
        from qtgames.rules.treasure.state import TreasureState

        return TreasureState.start(setup)

    def score_text(self, score: int) -> str:
        return translate("progress", "{count:,} diamonds", "{count:,} diamond", score)

    def rule_phrases(self, rules: HouseRules) -> Mapping[str, str]:
        assert isinstance(rules, TreasureRules)
        return {
            "place": rules.place.label,
            "rounds": translate("progress", "{count} rounds", "{count} round", rules.rounds),
            "questions": translate(
                "progress", "{count} questions a turn", "{count} question a turn", rules.questions
            ),
            "skips": translate("progress", "{count} skips", "{count} skip", rules.skips),
            "rocks": translate("progress", "no rocks"),
            "chains": translate("progress", "no chains"),
            "golden_gem": translate("progress", "no golden gem"),
            "bat": translate("progress", "no bat"),
            "chest": translate("progress", "a chest"),
            "tunnel": translate("progress", "a tunnel"),
            "rainbow_gem": translate("progress", "a rainbow gem"),
            "leap": translate("progress", "a friend’s leap"),
            "extra_moves": translate("progress", "no extra moves"),
            "one_at_a_time": translate("progress", "one new thing a hunt"),
        }


TREASURE = Treasure()
