from random import Random

import pytest

from qtgames.analysis import layout
from qtgames.analysis.assumptions import Timing
from qtgames.analysis.generator import NoBoardError, Request, generate
from qtgames.analysis.odds import details, headline
from qtgames.errors import BadInputError
from qtgames.rules.snakes.traps import find_problems
from tests.analysis.looks import assert_looks_good


def assert_meets(board, request):
    game = board, board.rules, request.accuracy, request.timing
    first = headline(*game)
    assert not find_problems(board, board.rules)
    assert details(*game).seconds.median == pytest.approx(60 * request.minutes, rel=0.1)
    assert first.expected_questions == pytest.approx(request.questions, rel=0.1)
    assert first.win_chance >= 0.8
    assert_looks_good(board)


@pytest.mark.parametrize(
    "wanted", [Request(10, 15), Request(2, 3, 0.9), Request(6, 12, 0.5, Timing(4, 30))]
)
def test_the_board_plays_as_requested_and_looks_good(wanted):
    assert_meets(generate(wanted, 1), wanted)


def test_the_seed_fixes_the_board():
    first, again, other = (generate(Request(2, 4), seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_refusal_says_why_and_what_would_work():
    with pytest.raises(NoBoardError, match=r"90 questions would take 13\.5 min") as refusal:
        generate(Request(6, 90), 1)
    nearby = refusal.value.nearby
    assert f"6 min with {nearby.questions} questions would work" in str(refusal.value)
    assert_meets(generate(nearby, 1), nearby)


def test_progress_rises_and_cancels_by_raising():
    shares = []

    def progress(share):
        shares.append(share)
        if len(shares) == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        generate(Request(10, 15), 1, progress)
    assert 0 == shares[0] < shares[1] < shares[-1] < 1


@pytest.mark.parametrize("wanted", [(0, 5), (61, 5), (5, 0), (5, 5, 1.5)])
def test_a_request_out_of_range_is_refused(wanted):
    with pytest.raises(BadInputError, match="must be from"):
        Request(*wanted)


def test_the_smallest_and_kindest_board_still_has_a_snake():
    for seed in range(40):
        assert_looks_good(layout.draft((5, 5), -1, 0.08, 0.25, Random(seed)))


@pytest.mark.parametrize("size", [(5, 5), (7, 6), (9, 9), (12, 12)])
def test_varying_a_board_never_spoils_it(size):
    rng = Random(1)
    board = layout.draft(size, 0, 0.1, 0.55, rng)
    for _ in range(12):
        board = layout.vary_jumps(board, rng.uniform(-1, 1), 0.55, rng)
        board = layout.vary_questions(board, rng.randint(-2, 2), rng)
        assert not board.problems()
        assert_looks_good(board)
