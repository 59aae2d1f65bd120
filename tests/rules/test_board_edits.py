import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtgames.rules.snakes.board import SIDES, Board, BoardProblem
from qtgames.rules.snakes.board_edits import cleared, count_pieces, dragged, pressed, resized
from qtgames.storage.boards import builtin_board

BOARD = Board("", 5, 5, {3: 14}, {22: 7}, frozenset({9, 10}))


def test_a_jump_dragged_past_its_other_end_changes_kind():
    assert dragged(BOARD, 14, 1).snakes == {3: 1, 22: 7}
    assert dragged(BOARD, 22, 2).ladders == {2: 7, 3: 14}


@pytest.mark.parametrize(
    ("cell", "to", "at", "cause"),
    [
        (3, 22, 22, "starts here already"),
        (3, 14, 14, "cannot end where it starts"),
        (3, 9, 9, "a ? cannot be where a jump starts"),
        (9, 10, 10, "a ? here already"),
        (9, 25, 25, "before the last cell"),
        (25, 2, 25, "no jump can start on the last cell"),
    ],
)
def test_a_drag_never_overwrites_or_malforms(cell, to, at, cause):
    problem = dragged(BOARD, cell, to)
    assert problem.cell == at
    assert cause in problem.cause


@given(st.lists(st.tuples(st.integers(1, 25), st.integers(1, 25)), max_size=30))
def test_a_gesture_changes_one_piece_at_most_and_leaves_a_sound_board(gestures):
    board = BOARD
    for cell, to in gestures:
        assert count_pieces(board) - count_pieces(cleared(board, cell)) in (0, 1)
        after = pressed(board, cell) if cell == to else dragged(board, cell, to)
        if not isinstance(after, BoardProblem):
            assert count_pieces(after) - count_pieces(board) in ((-1, 1) if cell == to else (0, 1))
            assert not after.problems()
            board = after


@given(st.sampled_from(SIDES), st.sampled_from(SIDES))
def test_resizing_keeps_places_and_leaves_a_sound_board(columns, rows):
    classic = builtin_board("classic")
    board = resized(classic, columns, rows)
    assert not board.problems()
    assert set(map(board.place, board.questions)) <= set(map(classic.place, classic.questions))
    if min(columns, rows) >= 10:
        assert resized(board, 10, 10) == classic
