"""One player's Rival race as a Markov chain, with every die picked as well as it can be.

A state is the run and shield, and the cell. The best die is the one that leaves the fewest turns
to expect, which also leaves the least time. It pays no heed to diamonds, and so of the twists
only the toadstools matter: the others move no token.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count, product

import numpy as np
from numpy.typing import NDArray

from qtgames.analysis.absorbing import Floats, solve
from qtgames.analysis.assumptions import Timing, check_accuracy
from qtgames.analysis.chain import Totals, Walk, take_finished
from qtgames.rules.dice import FACES
from qtgames.rules.rivals.house_rules import RUN_FOR_SHIELD, RivalRules
from qtgames.rules.rivals.moves import Dice, Position, answered, reaches, step_move, thrown_move
from qtgames.rules.rivals.pieces import lay_out
from qtgames.rules.snakes.board import Board

Indexes = NDArray[np.intp]

_THROWS = list(product(FACES, FACES))
_REACHES = np.array([reaches(dice) for dice in _THROWS])
# Only while the dice are being chosen, so that a state with no way out has a finite worth.
_GOES_ON = 1 - 1e-12
_ROUNDING = 1e-10
_MOST_IMPROVEMENTS = 50  # five or so are needed


class RivalChain(Walk):
    def __init__(self, board: Board, rules: RivalRules, accuracy: float) -> None:
        check_accuracy(accuracy)
        board.check()
        self.board, self._accuracy = board, accuracy
        self._shape = 2 * RUN_FOR_SHIELD, board.last + 1
        self._size = self._shape[0] * self._shape[1]
        kinds = product((False, True), range(RUN_FOR_SHIELD), range(board.last))
        positions = [Position(cell, run, has_shield) for has_shield, run, cell in kinds]
        self._from = np.array([self._index(each) for each in positions])
        steps = (step_move(board, answered(rules, each, False)) for each in positions)
        self._stepped = np.array([self._index(move.after) for move in steps])
        toadstools = lay_out(board, rules).toadstools
        self._moves = throws = [
            thrown_move(board, answered(rules, each, True), reach, False, toadstools)
            for each in positions
            for reach in range(_REACHES.max() + 1)
        ]
        table = np.array([(self._index(move.after), move.landing) for move in throws])
        # By position, throw and die: the state that it leads to, and the cell that it lands on.
        offered = table.reshape(len(positions), -1, 2)[:, _REACHES]
        self._picks = self._best_picks(offered[..., 0])
        self._thrown, self._landings = (self._picked(offered[..., n], self._picks) for n in (0, 1))

    def best_die(self, position: Position, dice: Dice) -> int:
        """`position` is as it was before the right answer."""
        row = np.searchsorted(self._from, self._index(position))
        return int(self._picks[row, _THROWS.index(dice)])

    def start(self) -> Floats:
        chances = np.zeros(self._shape)
        chances.flat[self._index(Position())] = 1
        return chances

    def turn(self, chances: Floats, timing: Timing) -> list[tuple[int, Floats]]:
        right, wrong = timing.question + timing.roll, timing.question
        return [(right, self._throw(chances)), (wrong, self._step(chances))]

    def finishes_by_rolls(self) -> Iterator[tuple[int, float]]:
        """Any number of steps may come between two throws."""
        chances = self.start()
        for throws in count():
            finished, waiting = take_finished(chances), np.zeros(self._shape)
            while chances.any():
                waiting += chances
                chances = self._step(chances)
                finished += take_finished(chances)
            yield throws, finished
            chances = self._throw(waiting)

    def totals(self) -> Totals:
        visits, finish_chance = self._solved
        turns = float(visits.sum())
        return Totals(turns * self._accuracy, turns, finish_chance)

    def arrivals(self) -> list[float]:
        """How often a token is expected to come to each cell. A jump counts at both its ends."""
        cells, visits = self._shape[1], self._solved[0][self._from]
        throws = np.broadcast_to(
            visits[:, None] * self._accuracy / len(_THROWS), self._thrown.shape
        )
        is_jump = self._thrown % cells != self._landings
        arrivals = np.zeros(cells)
        arrivals[0] = 1
        np.add.at(arrivals, self._landings, throws)
        np.add.at(arrivals, self._thrown[is_jump] % cells, throws[is_jump])
        made = np.zeros((len(visits), _REACHES.max() + 1))  # by position and reach
        np.add.at(
            made, (np.arange(len(visits))[:, None], self._picked(_REACHES, self._picks)), throws
        )
        for move, times in zip(self._moves, made.flat, strict=True):
            for toadstool in move.bounces:
                arrivals[toadstool] += times
        if self._accuracy < 1:
            np.add.at(arrivals, self._stepped % cells, visits * (1 - self._accuracy))
        return [float(each) for each in arrivals]

    def _index(self, position: Position) -> int:
        kind = position.has_shield * RUN_FOR_SHIELD + position.run
        return kind * self._shape[1] + position.cell

    def _throw(self, chances: Floats) -> Floats:
        shares = chances.take(self._from) * self._accuracy / len(_THROWS)
        after = np.bincount(self._thrown.ravel(), shares.repeat(len(_THROWS)), self._size)
        return np.asarray(after, float).reshape(self._shape)

    def _step(self, chances: Floats) -> Floats:
        shares = chances.take(self._from) * (1 - self._accuracy)
        return np.asarray(np.bincount(self._stepped, shares, self._size), float).reshape(
            self._shape
        )

    @staticmethod
    def _picked(offered: Indexes, picks: NDArray[np.bool_]) -> Indexes:
        return np.where(picks, offered[..., 1], offered[..., 0])

    def _steps(self, thrown: Indexes) -> Floats:
        """The chance of going from each state to each other in one turn."""
        steps = np.zeros((self._size, self._size))
        np.add.at(steps, (self._from[:, None], thrown), self._accuracy / len(_THROWS))
        np.add.at(steps, (self._from, self._stepped), 1 - self._accuracy)
        return steps

    def _best_picks(self, offered: Indexes) -> NDArray[np.bool_]:
        """Policy iteration: from "go furthest", change every pick that can be bettered."""
        cells = offered % self._shape[1]
        picks, takes_a_turn = cells[..., 1] > cells[..., 0], np.zeros(self._size)
        takes_a_turn[self._from] = 1
        for _ in range(_MOST_IMPROVEMENTS):
            steps = self._steps(self._picked(offered, picks))
            turns = np.linalg.solve(np.eye(self._size) - _GOES_ON * steps, takes_a_turn)
            kept, other = (turns[self._picked(offered, each)] for each in (picks, ~picks))
            if not (is_better := other < kept - _ROUNDING * (1 + kept)).any():
                break
            picks ^= is_better
        return picks

    @cached_property
    def _solved(self) -> tuple[Floats, float]:
        """The expected visits to every state, and the chance of ever finishing."""
        steps, cell_of = self._steps(self._thrown), np.arange(self._size) % self._shape[1]
        order = self._from[np.argsort(cell_of[self._from], kind="stable")]
        finishing = steps[:, cell_of == self.board.last].sum(axis=1)
        visits = np.zeros(self._size)
        visits[order], finish_chance = solve(steps[order][:, order], finishing[order])
        return visits, finish_chance
