from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from qtgames.rules.modes.level import first_level, level_after
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content, Picture, Words
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.mixing import DUE, KNOWN, MISSED
from qtgames.rules.teach.deck import OrderedDeck
from tests.samples import make_question


def bank(count, category=Category.MODERATE, topics=8):
    return [
        replace(make_question(f"{category} {n}", ("a", "b"), 0, category), topic=str(n % topics))
        for n in range(count)
    ]


def drawn(deck, count, ranks=None):
    asked = []
    for seed in range(count):
        asked.append(deck.draw_mixed(Random(seed), Category.MODERATE, ranks or {}).question)
        deck.mark_asked(asked[-1])
    return asked


@pytest.mark.parametrize("size", [80, 1000])
def test_topics_take_turns(size):
    topics = [each.topic for each in drawn(Deck(bank(size)), 40)]
    assert all(len(set(topics[at : at + 5])) == 5 for at in range(36))


def test_a_picture_comes_at_least_every_fourth_question():
    questions = bank(200)
    questions[:16] = (
        replace(each, body=Content.of([Words(each.body.text), Picture("a.svg")]))
        for each in questions[:16]
    )
    asked = drawn(Deck(questions), 20)
    assert all(any(each.pictures for each in asked[at : at + 4]) for at in range(17))


def test_only_mistakes_come_back_while_there_are_new_questions_and_only_as_every_fourth():
    questions = bank(80)
    ranks = dict.fromkeys(questions[:16], MISSED + 1) | dict.fromkeys(questions[16:48], DUE + 0.5)
    asked = drawn(Deck(questions), 12, ranks)
    assert [ranks.get(each) for each in asked] == [None, None, None, MISSED + 1] * 3


def test_new_easier_questions_come_before_repeats_and_then_the_most_forgotten():
    easy, moderate = bank(3, Category.EASY, 1), bank(3, topics=1)
    ranks = dict(zip(moderate, (KNOWN + 1, DUE + 0.5, KNOWN + 0.9), strict=True))
    asked = drawn(Deck([*easy, *moderate, *bank(3, Category.DIFFICULT)]), 6, ranks)
    assert (set(asked[:3]), asked[3:]) == (set(easy), [moderate[1], moderate[2], moderate[0]])


def test_a_small_bank_goes_round_and_an_ordered_one_keeps_its_order():
    questions = bank(3)
    assert all(first != second for first, second in pairwise(drawn(Deck(questions), 12)))
    assert drawn(OrderedDeck(questions), 4) == [*questions, questions[0]]


def test_a_reader_starts_in_the_middle_of_their_own_bank_and_stays_after_one_slip():
    starts = [first_level(key) for key in ("ages-4-6", "ages-7-8", "ages-12", "sums", "own:x")]
    assert starts == [1, 2, 2, 1, 1]
    assert level_after(Category.MODERATE, [False]) is Category.MODERATE
    assert level_after(Category.MODERATE, [False] * 2) is Category.EASY
    assert level_after(Category.MODERATE, [True] * 5) is Category.DIFFICULT
