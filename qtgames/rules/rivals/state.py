"""A Rival race: whose turn it is, what is due, and who is home."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import cast

from qtgames.messages import translate
from qtgames.rules.dice import FACES
from qtgames.rules.game import (
    NO_ATTEMPTS,
    Action,
    Answered,
    Ask,
    Asked,
    Ended,
    Event,
    IllegalActionError,
    Respond,
    Wait,
    after_response,
    require,
    require_in_order,
)
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.modes.learner import Learner
from qtgames.rules.questions.round import Attempt, Round
from qtgames.rules.rivals.actions import (
    GoOn,
    Moved,
    Pick,
    RivalTurn,
    RunCompleted,
    Throw,
    Thrown,
    WentOn,
)
from qtgames.rules.rivals.house_rules import (
    FINISH,
    GEM,
    MENDED,
    SPARE_SHIELD,
    TAILWIND_STEPS,
    WIN,
    RivalRules,
)
from qtgames.rules.rivals.moves import (
    Dice,
    Move,
    Position,
    answered,
    reaches,
    step_move,
    thrown_move,
)
from qtgames.rules.rivals.pieces import Bag, Pieces, gems_among, lay_out
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board


class Phase(Enum):
    QUESTION_DUE = auto()
    ASKING = auto()
    ANSWERED = auto()
    PICKING = auto()
    RIVAL = auto()
    OVER = auto()


@dataclass(frozen=True)
class Racer:
    gems: frozenset[int]  # the cells on which one still lies. Each person has their own.
    position: Position = Position()  # noqa: RUF009 (it is a tuple)
    learner: Learner = Learner()  # noqa: RUF009 (it is frozen)
    home_in: int | None = None  # the lap in which it reached the finish
    bag: Bag = Bag()  # noqa: RUF009 (it is a tuple)


@dataclass(frozen=True)
class RivalState:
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

    @staticmethod
    def start(board: Board, setup: GameSetup) -> RivalState:
        setup = setup.with_default_rules(RivalRules())
        rules = cast(RivalRules, setup.rules)
        gems = gems_among(pieces := lay_out(board, rules), board, rules)
        racers = tuple(Racer(frozenset() if each.computer else gems) for each in setup.players)
        return _open_turn(RivalState(board, setup, racers, pieces), 0)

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

    def after(self, action: Action) -> Step:
        require_in_order(action, self.at)
        state = replace(self, at=action.at)
        if isinstance(action, Wait):
            return state, []
        require(not self.is_over, translate("rivals", "The race is over."))
        state, events = _act(state, action)
        return state, [*events, *([Ended()] if state.is_over else [])]


Step = tuple[RivalState, list[Event]]


def _act(state: RivalState, action: Action) -> Step:
    match action:
        case Ask(card=card):
            require(state.phase is Phase.QUESTION_DUE, translate("snakes", "No question is due."))
            asked = Round(card, (state.turn,))
            return replace(state, phase=Phase.ASKING, round=asked, since=state.at), [Asked(card)]
        case Respond():
            return _judge(state, after_response(state.round, action))
        case Throw(first=first, second=second):
            require(state.has_earned_throw, translate("rivals", "Only a right answer throws."))
            dice = _checked((first, second))
            picking = replace(state, phase=Phase.PICKING, round=None, dice=dice)
            return picking, [Thrown(state.turn, dice)]
        case Pick(die=die):
            require(state.dice, translate("rivals", "There is no die to pick."))
            return _make(state, _picked(state.choices, die), state.dice)
        case GoOn():
            return _go_on(state)
        case RivalTurn(dice=thrown, die=die):
            require(state.phase is Phase.RIVAL, translate("rivals", "It is not a rival’s turn."))
            if not thrown:
                return _step(state)
            dice = _checked(thrown)
            return _make(state, _picked(state.moves_for(dice), die), dice)
    raise IllegalActionError(translate("rivals", "Rival race has no such action."))


def _checked(dice: tuple[int, ...]) -> Dice:
    require(len(dice) == 2, translate("rivals", "A throw has two dice."))
    for value in dice:
        require(value in FACES, translate("snakes", "A die cannot show {value}."), value=value)
    return dice[0], dice[1]


def _picked(moves: tuple[Move, ...], die: int) -> Move:
    require(die in (0, 1), translate("rivals", "The die must be 0 or 1, not {die}."), die=die)
    return moves[die]


def _judge(state: RivalState, closed: Round) -> Step:
    (attempt,), racer = closed.attempts, state.racer
    events: list[Event] = [Answered(closed.attempts)]
    position, diamonds = racer.position, MENDED if attempt.right and state.is_mending else 0
    if not state.is_mending:
        position = answered(state.rules, position, attempt.right)
        if attempt.right and racer.position.run > position.run:
            diamonds = SPARE_SHIELD if racer.position.has_shield else 0
            events.append(RunCompleted(state.turn, diamonds))
    learner = racer.learner.after(attempt, state.at - state.since).gathering(diamonds)
    state = _with_racer(state, replace(racer, position=position, learner=learner))
    attempts = state.attempts.plus(closed.attempts)
    judged = replace(state, phase=Phase.ANSWERED, round=closed, since=state.at, attempts=attempts)
    return judged, events


def _go_on(state: RivalState) -> Step:
    is_due = state.phase is Phase.ANSWERED and not state.has_earned_throw
    require(is_due, translate("rivals", "There is no solution to go on from."))
    look_ms = state.racer.learner.look_ms
    cause = translate("rivals", "The solution stays for {ms} ms.")
    require(state.at - state.since >= look_ms, cause, ms=look_ms)
    state = replace(state, round=None)
    return (_mend(state), [WentOn()]) if state.is_mending else _step(state)


def _step(state: RivalState) -> Step:
    position = answered(state.rules, state.racer.position, False)
    return _make(state, step_move(state.board, position, state.has_tailwind), None)


def _make(state: RivalState, move: Move, dice: Dice | None) -> Step:
    racer, is_home = state.racer, move.end == state.board.last
    gem = GEM if move.end in racer.gems else 0
    prize = FINISH + (0 if state.is_decided else WIN) + racer.bag.worth_at_home if is_home else 0
    find = state.pieces.find_at(move.end, racer.bag)
    moved = Moved(state.turn, move, dice, gem, prize, find, state.pieces.diamonds_for(find))
    if state.phase is Phase.RIVAL:  # it has no purse
        moved = replace(moved, prize=0, loot=0)
    pieces, bag = state.pieces.after_stop(move.end, racer.bag)
    learner, home_in = racer.learner.gathering(moved.diamonds), state.lap if is_home else None
    racer = Racer(racer.gems - {move.end}, move.after, learner, home_in, bag)
    return _pass_on(replace(_with_racer(state, racer), dice=None, pieces=pieces)), [moved]


def _pass_on(state: RivalState) -> RivalState:
    players = state.setup.players
    racing = [seat for seat, racer in enumerate(state.racers) if racer.home_in is None]
    if state.won_in is not None and all(players[seat].computer for seat in racing):
        return _mend(state)
    if later := [seat for seat in racing if seat > state.turn]:
        return _open_turn(state, later[0])
    if state.won_in is not None and not state.rules.tailwind:
        return _mend(state)
    return _open_turn(replace(state, lap=state.lap + 1, pieces=state.pieces.after_lap()), racing[0])


def _open_turn(state: RivalState, seat: int) -> RivalState:
    is_rivals = state.setup.players[seat].computer
    if state.rules.parrot and not state.is_mending:
        racer = state.racers[seat]
        # With a tailwind, every move is that much longer.
        cell = racer.position.cell + TAILWIND_STEPS * state.has_tailwind
        taken = {*racer.gems, *state.cells}
        pieces = state.pieces.with_parrot_ahead(state.board, cell, state.lap, taken)
        state = replace(state, pieces=pieces)
    return replace(state, turn=seat, phase=Phase.RIVAL if is_rivals else Phase.QUESTION_DUE)


def _mend(state: RivalState) -> RivalState:
    for seat, learner in enumerate(state.learners):
        if learner.second_chance(is_ending=True):
            return _open_turn(replace(state, is_mending=True), seat)
    return replace(state, phase=Phase.OVER)


def _with_racer(state: RivalState, racer: Racer) -> RivalState:
    before, after = state.racers[: state.turn], state.racers[state.turn + 1 :]
    return replace(state, racers=(*before, racer, *after))
