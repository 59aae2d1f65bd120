from itertools import pairwise
from random import Random

import pytest

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.option_order import refer_to_each_other
from qtgames.rules.questions.question import Card
from tests.samples import BANK, make_question, question

ALL_ABOVE = make_question("Which?", ("this", "that", "the other", "All of the above"), 3)


def drawn(deck, count, *arguments):
    rng, cards = Random(3), []
    for _ in range(count):
        cards.append(deck.draw(rng, *arguments))
        deck.mark_asked(cards[-1].question)
    return cards


def test_no_question_comes_twice_until_its_pool_is_used_up():
    questions = [card.question for card in drawn(Deck(BANK), 40, Category.EASY)]
    for start in range(0, 40, 4):
        assert set(questions[start : start + 4]) == set(BANK[:4])
    assert all(first != second for first, second in pairwise(questions))


def test_an_empty_category_gives_way_to_the_nearest():
    deck = Deck(BANK[4:])
    assert deck.categories == [Category.MODERATE, Category.DIFFICULT]
    assert drawn(deck, 1, Category.EASY)[0].question.category is Category.MODERATE


def test_three_choices_are_the_right_one_and_any_two_wrong_ones_in_any_order():
    rng = Random(0)
    orders = {Card.deal(rng, question(), 3).order for _ in range(300)}
    assert len(orders) == 18
    assert all(len(set(order)) == 3 and 0 in order for order in orders)


def test_a_true_false_question_shows_two():
    assert sorted(Card.deal(Random(0), question(options=2), 3).order) == [0, 1]


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        (("False", "True"), ("True", "False")),
        (("TRUE", "FALSE"), ("TRUE", "FALSE")),
        (("YANLIŞ", "DOĞRU"), ("DOĞRU", "YANLIŞ")),
    ],
)
def test_true_always_comes_before_false(options, shown):
    cards = {Card.deal(Random(seed), make_question("?", options, 0)) for seed in range(20)}
    assert [tuple(each.text for each in card.prompt.options) for card in cards] == [shown]


def test_a_question_that_cannot_be_cut_is_drawn_only_when_there_is_no_other():
    assert {card.question for card in drawn(Deck([ALL_ABOVE, question()]), 9, None, 3)} == {
        question()
    }
    assert {card.order for card in drawn(Deck([ALL_ABOVE]), 9, None, 3)} == {(0, 1, 2, 3)}


@pytest.mark.parametrize(
    "option",
    [
        *("all of the above", "None of the above.", "All the above", "None of these", "Both"),
        *("both A and B", "A and C", "A, B, and C", "(a) or (b)", "Neither A nor B", "A & B only"),
        *("Hepsi", "Hiçbiri", "Yukarıdakilerin hepsi", "A ve B", "All are correct", "جميع ما سبق"),
    ],
)
def test_options_that_refer_to_the_others(option):
    assert refer_to_each_other(("x", option))


@pytest.mark.parametrize(
    "option",
    [
        "Vitamins A and C",
        "None",
        "Above the clouds",
        "Both hands",
        "2 and 3",
        "A",
        "Two below zero",
    ],
)
def test_options_that_only_seem_to(option):
    assert not refer_to_each_other(("x", option))
