"""Changes to a board. Each gives a new board, or the fault that forbids it."""

from dataclasses import replace
from enum import Enum, auto

from qtgames.messages import translate
from qtgames.rules.snakes.board import Board, BoardProblem


class Grip(Enum):
    """What a drag from a cell takes hold of. No jump may start on any of these, so it moves."""

    START = auto()
    END = auto()
    QUESTION = auto()


def grip_at(board: Board, cell: int) -> Grip | None:
    if board.jump_from(cell):
        return Grip.START
    if cell in _jumps(board).values():
        return Grip.END
    return Grip.QUESTION if cell in board.questions else None


def dragged_jump(board: Board, cell: int, to: int) -> tuple[int, int] | None:
    """The start and the end of the jump that a drag makes. None if it moves a ?."""
    match grip_at(board, cell):
        case Grip.START:
            return to, _jumps(board)[cell]
        case Grip.END:
            return _held_start(board, cell), to
        case Grip.QUESTION:
            return None
    return cell, to


def dragged(board: Board, cell: int, to: int) -> Board | BoardProblem:
    """A jump is a ladder or a snake by its direction alone."""
    if not (jump := dragged_jump(board, cell, to)):
        if to in board.questions - {cell}:
            return BoardProblem(to, translate("board", "there is a ? here already."))
        return _checked(replace(board, questions=board.questions - {cell} | {to}))
    start, end = jump
    jumps = _jumps(board)
    jumps.pop(_held_start(board, cell), None)
    if start in jumps:
        return BoardProblem(start, translate("board", "a snake or a ladder starts here already."))
    if start == end:
        return BoardProblem(start, translate("board", "a jump cannot end where it starts."))
    return _checked(_with_jumps(board, {**jumps, start: end}))


def pressed(board: Board, cell: int) -> Board | BoardProblem:
    """Takes away the ? or the jump that starts on the cell, or else puts a ? there."""
    if board.jump_from(cell) or cell in board.questions:
        return cleared(board, cell)
    return _checked(replace(board, questions=board.questions | {cell}))


def cleared(board: Board, cell: int) -> Board:
    """Without the cell's ?, or else without the jump that starts or ends on it."""
    if cell in board.questions:
        return replace(board, questions=board.questions - {cell})
    jumps = _jumps(board)
    jumps.pop(_held_start(board, cell), None)
    return _with_jumps(board, jumps)


def resized(board: Board, columns: int, rows: int) -> Board:
    """Everything keeps its place, seen from the bottom left. What no longer fits goes."""
    blank = Board(board.name, columns, rows, rules=board.rules)
    at = {blank.place(cell): cell for cell in range(1, blank.last + 1)}
    moved = {cell: at.get(board.place(cell), 0) for cell in range(1, board.last + 1)}
    inner = range(1, blank.last)
    jumps = {moved[a]: moved[b] for a, b in _jumps(board).items() if moved[a] in inner and moved[b]}
    questions = frozenset(moved[cell] for cell in board.questions if moved[cell] in inner)
    return replace(_with_jumps(blank, jumps), questions=questions)


def count_pieces(board: Board) -> int:
    return len(board.ladders) + len(board.snakes) + len(board.questions)


def _held_start(board: Board, cell: int) -> int:
    return max((start for start, end in _jumps(board).items() if end == cell), default=cell)


def _jumps(board: Board) -> dict[int, int]:
    return {**board.ladders, **board.snakes}


def _with_jumps(board: Board, jumps: dict[int, int]) -> Board:
    pairs = sorted(jumps.items())
    ladders = {start: end for start, end in pairs if end > start}
    snakes = {start: end for start, end in pairs if end < start}
    return replace(board, ladders=ladders, snakes=snakes)


def _checked(board: Board) -> Board | BoardProblem:
    return next(iter(board.problems()), board)
