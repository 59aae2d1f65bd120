"""The race: a team's share of right answers fills its meter, and a full meter throws the die.

The players of its setup are the teams. Who is in which team is no concern here: each answer says
whom it is for.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import cast

from qtgames.messages import translate
from qtgames.rules.dice import FACES
from qtgames.rules.frozen import replace
from qtgames.rules.game import (
    Action,
    Ask,
    Asked,
    Ended,
    Event,
    IllegalActionError,
    Skip,
    Skipped,
    Wait,
    leaders,
    require,
    require_in_order,
)
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.live.teams.actions import Give, GoOn, Tallied, Tally
from qtgames.rules.live.teams.house_rules import MOVES, TeamRules
from qtgames.rules.live.teams.poll import Poll
from qtgames.rules.live.teams.purses import Learners, after_votes
from qtgames.rules.live.votes import NO_VOTES, PUPILS, Vote
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.round import MOST_SEATS, Receipt
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.actions import AddTime, EndNow, Reopened, Roll, Rolled, TimeAdded
from qtgames.rules.snakes.board import START, Board
from qtgames.rules.snakes.house_rules import GAME_MINUTES
from qtgames.rules.snakes.moves import roll_move
from qtgames.rules.snakes.state import NO_ROLL


class Phase(Enum):
    QUESTION_DUE = auto()
    ASKING = auto()
    REVEALED = auto()
    THROWING = auto()
    FINISHED = auto()  # a team reached the last cell
    TIME_UP = auto()
    STOPPED = auto()  # by the teacher


@dataclass(frozen=True)
class TeamsState:
    board: Board
    setup: GameSetup
    cells: tuple[int, ...]
    meters: tuple[Fraction, ...]  # 1 is full
    at: int = 0
    phase: Phase = Phase.QUESTION_DUE
    poll: Poll | None = None  # a revealed one stays until the next question
    asked: tuple[Question, ...] = ()
    rolls: int = 0
    added_ms: int = 0
    # A pupil's answer is here at once, and a team's from when it can no longer be changed.
    attempts: GrowingList[Vote] = NO_VOTES
    purses: Learners = field(default_factory=dict, hash=False)  # without the open question

    @staticmethod
    def start(board: Board, setup: GameSetup) -> TeamsState:
        setup, count = setup.with_default_rules(TeamRules()), len(setup.players)
        return TeamsState(board, setup, (START,) * count, (Fraction(),) * count)

    @property
    def rules(self) -> TeamRules:
        return cast(TeamRules, self.setup.rules)

    @property
    def questions(self) -> int:
        return len(self.asked)

    @property
    def round(self) -> None:
        """A `Round` is for seats that are known when it opens, and latecomers join a poll."""

    @property
    def to_throw(self) -> list[int]:
        return [team for team, meter in enumerate(self.meters) if meter >= 1]

    @property
    def turn(self) -> int:
        return next(iter(self.to_throw), 0)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.TIME_UP, Phase.STOPPED)

    @property
    def game_ms(self) -> int:
        return self.rules.time_limit_ms + self.added_ms

    @property
    def is_past_time(self) -> bool:
        return self.at > self.game_ms

    @property
    def can_add_time(self) -> bool:
        return not self.is_over or self.phase is Phase.TIME_UP

    @property
    def totals(self) -> tuple[int, ...]:
        return self.cells

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.cells) if self.is_over and any(self.cells) else ()

    def place_of(self, team: int) -> int:
        """From 1. Teams on one cell share a place."""
        return 1 + sum(cell > self.cells[team] for cell in self.cells)

    def summary(self) -> dict[str, object]:
        status = "won" if self.winners else "lost" if self.is_over else "playing"
        return {
            "status": status,
            "cells": list(self.cells),
            "winners": list(self.winners),
            "answers": len(self.attempts),
        }

    def after(self, action: Action) -> Step:
        require_in_order(action, self.at)
        state = replace(self, at=action.at)
        if not isinstance(action, AddTime | Wait):
            require(not self.is_over, translate("live", "The lesson is over."))
        state, events = _act(state, action)
        return state, [*events, Ended()] if state.is_over and not self.is_over else events


Step = tuple[TeamsState, list[Event]]


def _act(state: TeamsState, action: Action) -> Step:
    match action:
        case Give():
            return _give(state, action), []
        case Ask():
            return _ask(state, action)
        case Tally():
            return _tally(state, action), [Tallied()]
        case GoOn():
            require(state.phase is Phase.REVEALED, translate("live", "No answer is showing."))
            return _onward(state), []
        case Roll(value=value):
            require(state.phase is Phase.THROWING, translate("live", "No throw is due."))
            state, rolled = _roll(state, value)
            return _onward(state), [rolled]
        case Skip():
            return _onward(_put_away(state, _open_poll(state))), [Skipped()]
        case Wait():
            return _onward(state) if state.phase is Phase.QUESTION_DUE else state, []
        case AddTime(minutes=minutes):
            return _add_time(state, minutes)
        case EndNow(rolls=values):
            return _end_now(state, values), []
    raise IllegalActionError(translate("snakes", "Snakes and Ladders has no such action."))


def _open_poll(state: TeamsState) -> Poll:
    if state.phase is not Phase.ASKING or not state.poll:
        raise IllegalActionError(translate("rules", "No question is open."))
    return state.poll


def _ask(state: TeamsState, action: Ask) -> Step:
    require(state.phase is Phase.QUESTION_DUE, translate("snakes", "No question is due."))
    if not (card := action.card):
        raise IllegalActionError(
            translate("documents", '"{key}" is missing.').format(key="question")
        )
    poll = Poll(card, card.key, state.questions + 1)
    asked = (*state.asked, card.question)
    return replace(state, phase=Phase.ASKING, poll=poll, asked=asked), [Asked(card)]


def _give(state: TeamsState, action: Give) -> TeamsState:
    poll, pupil, answer = _open_poll(state), action.pupil, action.answer
    if action.team not in state.setup.seats or (pupil is not None and pupil not in PUPILS):
        raise IllegalActionError(translate("live", "There is no such team or pupil."))
    receipt = poll.receipt_for(pupil, answer)
    if receipt is Receipt.ALREADY_ANSWERED:
        raise IllegalActionError(translate("live", "A pupil answers a question only once."))
    if receipt is not Receipt.ACCEPTED or answer is None:
        raise IllegalActionError(translate("live", "That is no answer to this question."))
    vote = poll.judge(action.team, pupil, answer)
    attempts = state.attempts if pupil is None else state.attempts.plus([vote])
    return replace(state, poll=poll.with_vote(vote), attempts=attempts)


def _tally(state: TeamsState, action: Tally) -> TeamsState:
    silent = action.silent or (0,) * len(state.cells)
    is_sound = len(silent) == len(state.cells) and all(0 <= n <= MOST_SEATS for n in silent)
    require(is_sound, translate("live", '"silent" needs a number of pupils for each team.'))
    poll = _open_poll(state).revealed(silent, action.removed)
    gains = (state.rules.gain(count.share) for count in poll.counts)
    meters = tuple(meter + gain for meter, gain in zip(state.meters, gains, strict=True))
    state = replace(state, phase=Phase.REVEALED, meters=meters)
    return replace(_put_away(state, poll), poll=poll)


def _put_away(state: TeamsState, poll: Poll) -> TeamsState:
    """Its answers count for those who gave them, whether or not it was revealed."""
    attempts = state.attempts.plus(poll.team_votes.values()) if poll.team_votes else state.attempts
    purses = after_votes(state.purses, poll.votes, state.to_throw)
    return replace(state, poll=None, attempts=attempts, purses=purses)


def _roll(state: TeamsState, value: int) -> tuple[TeamsState, Rolled]:
    require(value in FACES, translate("snakes", "A die cannot show {value}."), value=value)
    team, cells, meters = state.turn, list(state.cells), list(state.meters)
    move = roll_move(state.board, MOVES, cells[team], value, NO_ROLL)
    cells[team], meters[team] = move.end, meters[team] - 1
    moved = replace(state, cells=tuple(cells), meters=tuple(meters), rolls=state.rolls + 1)
    return moved, Rolled(team, value, move)


def _onward(state: TeamsState) -> TeamsState:
    """Every full meter throws before anything ends, so the order of the teams decides nothing."""
    if state.to_throw:
        return replace(state, phase=Phase.THROWING)
    if state.board.last in state.cells:
        return replace(state, phase=Phase.FINISHED)
    return replace(state, phase=Phase.TIME_UP if state.is_past_time else Phase.QUESTION_DUE)


def _add_time(state: TeamsState, minutes: int) -> Step:
    require(state.can_add_time, translate("snakes", "No time can be added to this game."))
    require(minutes in GAME_MINUTES, translate("snakes", "Add from 1 to 60 minutes."))
    # From now, if the clock has run out: a long last question must not use the new minutes up.
    added_ms = state.added_ms + max(0, state.at - state.game_ms) + 60_000 * minutes
    state = replace(state, added_ms=added_ms)
    if state.is_over:
        return replace(state, phase=Phase.QUESTION_DUE), [Reopened(), TimeAdded(minutes)]
    return state, [TimeAdded(minutes)]


def _end_now(state: TeamsState, values: tuple[int, ...]) -> TeamsState:
    if state.phase is Phase.ASKING:
        state = _put_away(state, _open_poll(state))
    is_earned = len(values) <= len(state.to_throw)
    require(is_earned, translate("snakes", "More rolls than were earned."))
    for value in values:
        state, _ = _roll(state, value)
    has_finisher = state.board.last in state.cells
    return replace(state, phase=Phase.FINISHED if has_finisher else Phase.STOPPED)
