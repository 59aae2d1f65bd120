"""Finds the places from which no run of right answers reaches the finish.

A wrong answer steps past any snake, but a race that needs wrong answers is no race.
"""

from collections import defaultdict

from qtgames.messages import translate
from qtgames.rules.dice import FACES
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.rivals.moves import Position, answered, reaches, step_move, thrown_move
from qtgames.rules.rivals.pieces import lay_out
from qtgames.rules.snakes.board import Board, BoardProblem

_STEPS = sorted({steps for face in FACES for steps in reaches((face, face))})


def find_problems(board: Board, rules: RivalRules) -> list[BoardProblem]:
    """All faults of the layout, or, once there are none, the furthest trap."""
    if problems := board.problems():
        return problems
    sources = _explore(board, rules)
    safe = set(waiting := [each for each in sources if each.cell == board.last])
    while waiting:
        new = sources[waiting.pop()] - safe
        safe |= new
        waiting.extend(new)
    if not (trapped := sources.keys() - safe):
        return []
    cause = translate(
        "board",
        "no throw gets past the snakes after this cell, so in Rival race a player who answers "
        "right can be trapped for ever.",
    )
    cells = {each.cell for each in trapped}
    return [BoardProblem(max(cells - board.snakes.keys() or cells), cause)]


def _explore(board: Board, rules: RivalRules) -> dict[Position, set[Position]]:
    """Every position that a race can come to, with those from which a throw leads to it."""
    sources: dict[Position, set[Position]] = defaultdict(set, {Position(): set()})
    waiting, toadstools = [Position()], lay_out(board, rules).toadstools
    while waiting:
        if (position := waiting.pop()).cell == board.last:
            continue
        right = answered(rules, position, True)
        thrown = {thrown_move(board, right, steps, False, toadstools).after for steps in _STEPS}
        stepped = step_move(board, answered(rules, position, False)).after
        for each in thrown | {stepped}:
            if each not in sources:
                waiting.append(each)
            sources[each] |= {position} if each in thrown else set()
    return sources
