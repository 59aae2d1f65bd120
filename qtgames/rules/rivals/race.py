"""A Rival race: whose turn it is, what is due, and who is home."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from qtgames.rules.game import NO_ATTEMPTS
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.modes.learner import Learner
from qtgames.rules.questions.round import Attempt, Round
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.rivals.moves import Dice, Move, answered, reaches, thrown_move
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.pieces import Pieces
from qtgames.rules.rivals.racer import Racer
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board


@dataclass(frozen=True)
class Race:
    board: Board
    setup: GameSetup
    racers: tuple[Racer, ...]
    pieces: Pieces
    at: int = 0
    turn: int = 0
    lap: int = 0  # every seat has one turn in each
    phase: Phase = Phase.QUESTION_DUE
    is_mending: bool = False  # the race is run, and missed questions come once more
    round: Round | None = None
    since: int = 0  # when the question was asked, and then when it was answered
    dice: Dice | None = None  # while one is to be picked
    attempts: GrowingList[Attempt] = NO_ATTEMPTS

    @property
    def rules(self) -> RivalRules:
        return cast(RivalRules, self.setup.rules)

    @property
    def racer(self) -> Racer:
        return self.racers[self.turn]

    @property
    def learners(self) -> tuple[Learner, ...]:
        return tuple(racer.learner for racer in self.racers)

    @property
    def cells(self) -> tuple[int, ...]:
        return tuple(racer.position.cell for racer in self.racers)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.cells

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def won_in(self) -> int | None:
        """The first lap in which anyone got home. All who did so in it share the win."""
        return min((each.home_in for each in self.racers if each.home_in is not None), default=None)

    @property
    def is_decided(self) -> bool:
        return self.won_in is not None and self.won_in < self.lap

    @property
    def has_tailwind(self) -> bool:
        return self.rules.tailwind and self.is_decided and not self.is_mending

    @property
    def winners(self) -> tuple[int, ...]:
        seats = self.setup.seats if self.is_over else ()
        return tuple(seat for seat in seats if self.racers[seat].home_in == self.won_in)

    @property
    def is_right(self) -> bool:
        return bool(self.round and self.round.right_seats)

    @property
    def has_earned_throw(self) -> bool:
        return self.is_right and not self.is_mending

    @property
    def choices(self) -> tuple[Move, ...]:
        """Where each die leads."""
        return self.moves_for(self.dice) if self.dice else ()

    @property
    def is_finish_certain(self) -> bool:
        """Both dice lead home, so there is nothing to choose."""
        return {move.end for move in self.choices} == {self.board.last}

    def moves_for(self, dice: Dice) -> tuple[Move, ...]:
        position, has_tailwind = self.racer.position, self.has_tailwind
        if self.phase is Phase.RIVAL:  # its answer and its throw are one action
            position = answered(self.rules, position, True)
        return tuple(
            thrown_move(self.board, position, steps, has_tailwind, self.pieces.toadstools)
            for steps in reaches(dice)
        )

    def summary(self) -> dict[str, object]:
        return {
            "status": "won" if self.is_over else "playing",
            "cells": list(self.cells),
            "diamonds": [learner.diamonds for learner in self.learners],
            "winners": list(self.winners),
        }
