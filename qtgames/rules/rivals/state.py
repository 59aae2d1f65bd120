"""A Rival race: how it starts, and what follows an action."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from qtgames.messages import translate
from qtgames.rules.game import Action, Ended, Event, Wait, require, require_in_order
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.rivals.pieces import gems_among, lay_out
from qtgames.rules.rivals.race import Race
from qtgames.rules.rivals.racer import Racer
from qtgames.rules.rivals.turns import act, open_turn
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board


class RivalState(Race):
    @staticmethod
    def start(board: Board, setup: GameSetup) -> RivalState:
        setup = setup.with_default_rules(RivalRules())
        rules = cast(RivalRules, setup.rules)
        gems = gems_among(pieces := lay_out(board, rules), board, rules)
        racers = tuple(Racer(frozenset() if each.computer else gems) for each in setup.players)
        return open_turn(RivalState(board, setup, racers, pieces), 0)

    def after(self, action: Action) -> tuple[RivalState, list[Event]]:
        require_in_order(action, self.at)
        state = replace(self, at=action.at)
        if isinstance(action, Wait):
            return state, []
        require(not self.is_over, translate("rivals", "The race is over."))
        state, events = act(state, action)
        return state, [*events, *([Ended()] if state.is_over else [])]
