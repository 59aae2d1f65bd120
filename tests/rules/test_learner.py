from random import Random

import pytest

from qtgames.rules.modes.learner import LOOK_AFTER_HASTE_MS, LOOK_MS, Learner
from qtgames.rules.modes.level import level_after
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Attempt
from tests.samples import question


def after(*answers, thought_ms=5000):
    """Each answer is a question's number, which is negative if it was missed."""
    learner = Learner()
    for number in answers:
        card = Card.deal(Random(0), question(abs(number)))
        learner = learner.after(Attempt(0, card, number > 0), thought_ms)
    return learner


def test_a_run_makes_more_room_in_the_purse_than_scattered_answers():
    assert after(1, 2, 3, 4).room == 1 + 3 + 5 + 5
    assert after(1, -2, 3, -4, 5, -6, 7).room == 4


def test_two_hasty_right_answers_after_a_hasty_miss_are_taken_for_luck():
    assert after(-1, -2, 3, 4, 5, 6, thought_ms=1000).room == 0
    assert after(-1, 2, 3, 4, 5, thought_ms=1000).room == 1 + 3
    assert after(1, 2, 3, thought_ms=1000).room == 1 + 3 + 5


def test_one_answer_that_was_thought_about_makes_up_for_all_haste():
    learner, right = after(-1, -2, -3, thought_ms=1000), Attempt(0, None, True)
    assert learner.after(right, 5000).after(right, 1000).room == 1 + 3


def test_the_purse_takes_what_was_gathered_as_far_as_it_has_room():
    assert after(1, 2).gathering(3).diamonds == 3
    assert after(1, 2).gathering(30).diamonds == 4
    assert after(-1, -2).gathering(30).diamonds == 0


def test_a_missed_question_comes_again_after_two_others_or_at_the_end():
    assert after(-1, 2).second_chance() is None
    assert after(-1, 2, 3).second_chance() == question(1)
    assert after(-1).second_chance(is_ending=True) == question(1)


@pytest.mark.parametrize("again", [1, -1])
def test_a_missed_question_comes_again_only_once(again):
    assert after(-1, 2, 3, again).second_chance(is_ending=True) is None


def test_the_solution_stays_longer_after_a_hasty_wrong_answer_and_never_after_a_right_one():
    assert after(-1, thought_ms=5000).look_ms == LOOK_MS
    assert after(-1, thought_ms=1000).look_ms == LOOK_AFTER_HASTE_MS
    assert after(-1, 2, thought_ms=1000).look_ms == 0


def test_the_level_rises_with_right_answers_and_falls_with_wrong_ones():
    assert level_after(Category.EASY, []) is Category.EASY
    assert level_after(Category.EASY, [True] * 3) is Category.MODERATE
    assert level_after(Category.EASY, [True] * 50) is Category.DIFFICULT
    assert level_after(Category.EASY, [True] * 50 + [False] * 2) is Category.DIFFICULT
    assert level_after(Category.EASY, [True] * 50 + [False] * 3) is Category.MODERATE


@pytest.mark.parametrize("skills", [(0.95, 0.8, 0.5), (0.9, 0.6, 0.3), (0.99, 0.93, 0.65)])
def test_the_level_settles_where_about_four_answers_in_five_are_right(skills):
    rng, answers = Random(1), []
    for _ in range(2000):
        level = level_after(Category.EASY, answers[-100:])
        answers.append(rng.random() < skills[level - 1])
    assert sum(answers) / len(answers) == pytest.approx(0.8, abs=0.04)
