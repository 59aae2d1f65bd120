import pytest

from qtgames.rules.snakes.board import Board, BoardError


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"columns": 4}, "5 to 12 columns"),
        ({"rows": 13}, "5 to 12 rows"),
        ({"ladders": {3: 26}}, "Cell 3: the jump to 26 leaves the board"),
        ({"snakes": {9: 0}}, "Cell 9: the jump to 0 leaves the board"),
        ({"snakes": {25: 2}}, "Cell 25: no jump can start on the last"),
        ({"ladders": {9: 2}}, "Cell 9: a ladder must lead up"),
        ({"snakes": {9: 9}}, "Cell 9: a snake must lead down"),
        ({"ladders": {9: 20}, "snakes": {9: 2}}, "Cell 9: a ladder and a snake"),
        ({"ladders": {3: 20}, "snakes": {20: 2}}, "Cell 3: the jump ends on 20"),
        ({"ladders": {3: 20}, "questions": {3}}, r"Cell 3: a \? cannot"),
        ({"questions": {25}}, r"Cell 25: a \? must lie before"),
    ],
)
def test_a_malformed_board_is_refused_with_the_cell_and_the_cause(layout, cause):
    with pytest.raises(BoardError, match=cause):
        Board(**{"name": "", "columns": 5, "rows": 5, **layout}).check()


def test_every_fault_is_listed_once_in_the_order_of_the_cells():
    board = Board("", 5, 5, {9: 20, 3: 26}, {9: 2}, frozenset({25, 7}))
    assert [problem.cell for problem in board.problems()] == [3, 9, 25]
    assert board.problems()[1].cause == "a ladder and a snake both start here."


def test_a_refusal_names_five_faults_and_counts_the_rest():
    with pytest.raises(BoardError, match=r"Cell 34: .*\nAnd 2 more"):
        Board("", 5, 5, questions=frozenset(range(30, 37))).check()
