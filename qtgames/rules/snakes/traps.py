"""Finds the places that a player can get to, and from which the finish cannot be reached."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from qtgames.messages import translate
from qtgames.rules.dice import FACES
from qtgames.rules.snakes.board import START, Board, BoardProblem, refuse
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import NO_ROLL
from qtgames.rules.snakes.transitions import answer_moves, memories, roll_moves

_Position = tuple[int, int, bool]  # the cell, the roll before, and whether a question is due
_Sources = dict[_Position, list[_Position]]


def check_playable(board: Board, rules: SnakesRules) -> None:
    refuse(find_problems(board, rules))


def find_problems(board: Board, rules: SnakesRules) -> list[BoardProblem]:
    """All faults of the layout, or, once there are none, all traps under these rules."""
    return board.problems() or _traps(board, rules)


def _traps(board: Board, rules: SnakesRules) -> list[BoardProblem]:
    sources = _explore(board, rules)
    safe = _leading_to((each for each in sources if each[0] == board.last), sources)
    trapped = {each for each in sources.keys() - safe if not each[2]}
    problems = []
    while trapped:
        # What holds a player back lies just beyond the furthest cell that they can stand on.
        furthest = max(trapped)[0]
        problems.append(_barrier(board, furthest))
        trapped -= _leading_to((each for each in trapped if each[0] == furthest), sources)
    return list(dict.fromkeys(reversed(problems)))


def _explore(board: Board, rules: SnakesRules) -> _Sources:
    """Every position that a game can come to, with those that lead straight to it."""

    @cache
    def after_roll(cell: int) -> list[list[_Position]]:
        kept = memories(rules)
        return [
            [(move.end, value, move.is_question_due) for move, value in zip(row, kept, strict=True)]
            for row in roll_moves(board, rules, cell)
        ]

    @cache
    def after_answer(cell: int) -> set[int]:
        return {m.end for right in (True, False) for m in answer_moves(board, rules, cell, right)}

    waiting = [(START, NO_ROLL, False)]
    sources: _Sources = defaultdict(list, {waiting[0]: []})
    while waiting:
        cell, before, is_due = position = waiting.pop()
        if is_due:
            following = [(end, before, False) for end in after_answer(cell)]
        else:
            following = [] if cell == board.last else after_roll(cell)[before]
        for each in following:
            if each not in sources:
                waiting.append(each)
            sources[each].append(position)
    return sources


def _leading_to(goals: Iterable[_Position], sources: _Sources) -> set[_Position]:
    found = set(waiting := list(goals))
    while waiting:
        new = set(sources[waiting.pop()]) - found
        found |= new
        waiting.extend(new)
    return found


def _barrier(board: Board, furthest: int) -> BoardProblem:
    for first in (furthest + value for value in FACES):
        wall = range(first, first + len(FACES))
        if all(cell in board.snakes for cell in wall):
            cause = translate(
                "board",
                "the snakes on cells {first} to {last} are a wall that no roll gets past, so "
                "under these rules a player can be trapped for ever.",
            )
            return BoardProblem(first, cause.format(first=first, last=wall[-1]))
    cause = translate(
        "board",
        "every roll from here leads back, by a snake or after a ?, so under these rules a "
        "player can be trapped for ever.",
    )
    return BoardProblem(furthest, cause)
