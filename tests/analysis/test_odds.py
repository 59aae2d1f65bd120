import math
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from qtgames.analysis.assumptions import Timing
from qtgames.analysis.lengths import Lengths
from qtgames.analysis.odds import details, headline
from qtgames.errors import BadInputError
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.traps import find_problems
from tests.analysis.simulation import assert_mean, play
from tests.samples import CLASSIC

ALTHOEN = Board(
    "Althoen, King and Schilling (1993)",
    10,
    10,
    {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
)
PLAIN = SnakesRules(game_minutes=0, repeat_bonus=False)


def test_the_published_figures_of_chutes_and_ladders():
    assert f"{headline(ALTHOEN, PLAIN, 0.7).expected_rolls:.10f}" == "39.2251223082"
    lengths = details(ALTHOEN, PLAIN, 0.7)
    assert (lengths.rolls.median, lengths.rolls.mode, lengths.seconds.median) == (32, 22, 96)


def test_the_figures_of_the_classic_game():
    found = headline(CLASSIC, SnakesRules(), 0.7)
    figures = found.expected_rolls, found.expected_questions, found.win_chance
    assert [f"{each:.6f}" for each in figures] == ["27.504096", "1.870570", "0.913878"]


def test_the_details_agree_with_the_headline():
    first, rest = headline(CLASSIC, SnakesRules(), 0.9), details(CLASSIC, SnakesRules(), 0.9)
    assert rest.knower == first
    assert rest.guesser == headline(CLASSIC, SnakesRules(), 1 / 3)
    assert rest.seconds.chance_within(180) == pytest.approx(first.win_chance)
    mean = sum(seconds * chance for seconds, chance in rest.seconds.chances.items())
    assert mean == pytest.approx(first.expected_seconds, rel=0.002)
    assert (rest.visits[0], rest.visits[100]) == pytest.approx((1, 1))


def test_a_guesser_has_four_options_under_any_rules_but_the_classic():
    rules = SnakesRules(answer_to_roll=True)
    found = details(CLASSIC, rules, 0.7)
    assert (found.options, found.guesser) == (4, headline(CLASSIC, rules, 1 / 4))


def random_game(rng):
    columns, rows = rng.randint(5, 7), rng.randint(5, 6)
    cells = rng.sample(range(1, columns * rows), 16)
    pairs = list(zip(cells[:6], cells[6:12], strict=True))
    ladders, snakes = ({a: b for a, b in pairs if (a < b) == up} for up in (True, False))
    board = Board("", columns, rows, ladders, snakes, frozenset(cells[10:]))
    switches = ("answer_to_roll", "repeat_bonus", "exact_finish", "jumps_after_question")
    chosen = {name: rng.random() < 0.5 for name in switches}
    rules = SnakesRules(
        game_minutes=rng.randint(1, 2),
        question_steps=rng.choice((0, 0, 2, 6)),
        everyone_answers=chosen["answer_to_roll"] and rng.random() < 0.5,
        **chosen,
    )
    assert not find_problems(board, rules)
    return board, rules, rng.uniform(0.5, 1), Timing(rng.randint(2, 5), rng.randint(4, 10))


@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_games_played_through_the_rules(seed):
    rng = Random(seed)
    board, rules, accuracy, timing = game = random_game(rng)
    first, rest = headline(*game), details(*game)
    games = [play(board, replace(rules, game_minutes=0), accuracy, timing, rng) for _ in range(200)]
    assert_mean([each.rolls for each in games], first.expected_rolls)
    assert_mean([each.questions for each in games], first.expected_questions)
    for name in ("rolls", "seconds"):
        lengths = getattr(rest, name)
        short = [getattr(each, name) <= lengths.median for each in games]
        assert_mean(short, lengths.chance_within(lengths.median))
    for cell in range(1, board.last + 1):
        assert_mean([each.visits[cell] for each in games], rest.visits[cell])
    assert_mean([play(*game, rng).is_finished for _ in range(150)], first.win_chance)


def test_one_who_never_earns_a_roll_never_finishes():
    rules = SnakesRules(answer_to_roll=True)
    for minutes in (0, 3):
        found = headline(CLASSIC, replace(rules, game_minutes=minutes), 0)
        assert (found.expected_rolls, found.expected_questions) == (math.inf, math.inf)
        assert found.win_chance == 0
    rest = details(CLASSIC, rules, 0)
    assert (rest.rolls.median, rest.rolls.mode, rest.seconds.median) == (None, None, None)
    assert rest.visits == (1, *[0] * 100)


def test_with_no_clock_the_win_chance_is_that_of_ever_finishing():
    """A first roll of 1 climbs past the snakes. After any other, only the ? leads past them."""
    ladders, snakes = {1: 20, **dict.fromkeys(range(2, 7), 7)}, dict.fromkeys(range(8, 13), 7)
    board = Board("", 5, 5, ladders, snakes, frozenset({13}))
    rules = replace(PLAIN, question_steps=6)
    found = headline(board, rules, 0)
    assert found.win_chance == pytest.approx(1 / 6)
    assert found.expected_rolls == math.inf
    assert details(board, rules, 0).visits[7] == math.inf
    assert headline(board, rules, 0.01).win_chance == pytest.approx(1)


def test_a_nearly_endless_game_keeps_all_its_digits():
    """Only a 6 gets on, twenty-four times running; a linear solver gives nonsense for that."""
    snakes = {cell: 1 for cell in range(2, 144) if cell % 6}
    board = Board("", 12, 12, snakes=snakes)
    # From cell 1 only a 5 leads on, and from each sixth cell only a 6: a run of 24 successes.
    from_one = sum(Fraction(6) ** run for run in range(1, 25))
    assert headline(board, PLAIN, 0.7).expected_rolls == pytest.approx(float(from_one), rel=1e-12)


@pytest.mark.parametrize("accuracy", [-0.1, 70, math.nan])
def test_an_accuracy_is_a_share(accuracy):
    with pytest.raises(BadInputError, match="from 0 to 1"):
        headline(CLASSIC, SnakesRules(), accuracy)


def test_bars_hold_their_upper_ends():
    assert Lengths({3: 0.25, 10: 0.25, 11: 0.375, 31: 0.125}).bars(10, 3) == [0.5, 0.375, 0]


def test_numpy_waits_for_its_first_use():
    modules = "qtgames.cli.main, qtgames.analysis.generator, qtgames.analysis.lesson"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
