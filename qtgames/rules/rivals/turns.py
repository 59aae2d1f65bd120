"""What each action does to a race, and whose turn comes next."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from qtgames.messages import translate
from qtgames.rules.dice import FACES
from qtgames.rules.game import (
    Action,
    Answered,
    Ask,
    Asked,
    Event,
    IllegalActionError,
    Respond,
    after_response,
    require,
)
from qtgames.rules.questions.round import Round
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
from qtgames.rules.rivals.house_rules import FINISH, GEM, MENDED, SPARE_SHIELD, TAILWIND_STEPS, WIN
from qtgames.rules.rivals.moves import Dice, Move, answered, step_move
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.race import Race
from qtgames.rules.rivals.racer import Racer

State = TypeVar("State", bound=Race)
Step = tuple[State, list[Event]]


def act(state: State, action: Action) -> Step[State]:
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


def _judge(state: State, closed: Round) -> Step[State]:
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


def _go_on(state: State) -> Step[State]:
    is_due = state.phase is Phase.ANSWERED and not state.has_earned_throw
    require(is_due, translate("rivals", "There is no solution to go on from."))
    look_ms = state.racer.learner.look_ms
    cause = translate("rivals", "The solution stays for {ms} ms.")
    require(state.at - state.since >= look_ms, cause, ms=look_ms)
    state = replace(state, round=None)
    return (_mend(state), [WentOn()]) if state.is_mending else _step(state)


def _step(state: State) -> Step[State]:
    position = answered(state.rules, state.racer.position, False)
    return _make(state, step_move(state.board, position, state.has_tailwind), None)


def _make(state: State, move: Move, dice: Dice | None) -> Step[State]:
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


def _pass_on(state: State) -> State:
    players = state.setup.players
    racing = [seat for seat, racer in enumerate(state.racers) if racer.home_in is None]
    if state.won_in is not None and all(players[seat].computer for seat in racing):
        return _mend(state)
    if later := [seat for seat in racing if seat > state.turn]:
        return open_turn(state, later[0])
    if state.won_in is not None and not state.rules.tailwind:
        return _mend(state)
    return open_turn(replace(state, lap=state.lap + 1, pieces=state.pieces.after_lap()), racing[0])


def open_turn(state: State, seat: int) -> State:
    is_rivals = state.setup.players[seat].computer
    if state.rules.parrot and not state.is_mending:
        racer = state.racers[seat]
        # With a tailwind, every move is that much longer.
        cell = racer.position.cell + TAILWIND_STEPS * state.has_tailwind
        taken = {*racer.gems, *state.cells}
        pieces = state.pieces.with_parrot_ahead(state.board, cell, state.lap, taken)
        state = replace(state, pieces=pieces)
    return replace(state, turn=seat, phase=Phase.RIVAL if is_rivals else Phase.QUESTION_DUE)


def _mend(state: State) -> State:
    for seat, learner in enumerate(state.learners):
        if learner.second_chance(is_ending=True):
            return open_turn(replace(state, is_mending=True), seat)
    return replace(state, phase=Phase.OVER)


def _with_racer(state: State, racer: Racer) -> State:
    before, after = state.racers[: state.turn], state.racers[state.turn + 1 :]
    return replace(state, racers=(*before, racer, *after))
