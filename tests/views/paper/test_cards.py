"""Printed cards of every kind and content."""

import re
from random import Random

import pytest

from qtgames.rules.questions.content import Code, Picture
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.question import Card
from qtgames.rules.snakes.paper import deal_cards
from qtgames.storage.boards import builtin_board
from qtgames.views.paper.game import game_pdf
from tests.samples import CLASSIC, question, several, typed
from tests.school_questions import ask, drawing, school_questions, sunset
from tests.views.paper.reading import LABELS_ARE_OUTLINES, images_in, pages_of, smallest_line

pytestmark = pytest.mark.usefixtures("qapp")


def pdf_of(*questions):
    return game_pdf(CLASSIC, deal_cards(CLASSIC, questions, 200, Random(1)), "a4")


def card_and_key(content):
    _, *sheets, key = pages_of(content)
    # Poppler ends a word wherever the text's direction may change.
    return " ".join(sheet.text for sheet in sheets), re.sub(" (?=[;.])", "", key.text)


@pytest.mark.parametrize(("board", "shown"), [("classic", 3), ("lighthouse", 5)])
def test_only_the_classic_rules_cut_a_question_with_one_right_option(board, shown):
    questions = [question(options=5), several("Which?", "abcde", 0, 1), typed(Kind.TEXT, "?", "a")]
    cards = deal_cards(builtin_board(board), questions, 24, Random(1))
    counts = {card.key.kind: len(card.prompt.options) for card in cards}
    assert counts == {Kind.ONE: shown, Kind.SEVERAL: 5, Kind.TEXT: 0}


def test_several_right_options_are_announced_and_lettered_as_dealt():
    card = Card(several("Even?", ("two", "three", "four", "one"), 0, 2), (1, 2, 3, 0))
    face, key = card_and_key(game_pdf(CLASSIC, [card], "a4"))
    assert face == "1 Choose all that are right Even? A three B four C one D two"
    assert key == "Answer key 1 B four D two All of these, and no other: B, D"


@pytest.mark.parametrize(
    ("kind", "accepted", "settings", "wanted"),
    [
        (Kind.NUMBER, ("3", "-3"), {"tolerance": 0.5}, "3 ± 0.5 Also right: -3 ± 0.5."),
        (Kind.NUMBER, ("3/4",), {"one_form": True}, "3/4 It must be written this way."),
        (Kind.TEXT, ("a", "b", "c"), {}, "a Also right: b; c."),
    ],
)
def test_a_typed_card_hides_its_answers_and_the_key_has_them_all(kind, accepted, settings, wanted):
    face, key = card_and_key(pdf_of(typed(kind, "What?", *accepted, **settings)))
    assert face in ("1 Write a number What?", "1 Write your answer What?")
    assert key == f"Answer key 1 {wanted}"


def test_the_key_follows_the_cards_when_large_ones_move_to_the_end():
    large = ask("", ["Large?", sunset()], ["big", "no", "nor", "not"], 0).to_question()
    cards = [Card(each, (0, 1, 2, 3)) for each in (large, question(7))]
    faces, key = card_and_key(game_pdf(CLASSIC, cards, "a4"))
    assert re.findall(r"\d (?:Large|Question)", faces) == ["1 Question", "2 Large"]
    assert key == "Answer key 1 A right 7 Why 7. 2 A big"


def test_the_school_questions_are_readable_and_only_the_photograph_is_an_image():
    content = pdf_of(*school_questions())
    faces, _ = card_and_key(content)
    assert all(each in faces for each in ("total += n", "Tea is $2 and cake $3."))
    assert "3 cm" in faces or LABELS_ARE_OUTLINES
    assert not re.search(r"\\|<m", faces)
    assert smallest_line(content) > 10
    assert [image.dots_an_inch for image in images_in(content)] == [200]
    assert len(content) < 500_000


def test_a_drawing_with_effects_is_printed_at_a_printers_resolution():
    faded = drawing("", '<g opacity="0.5"><circle r="90"/><circle r="50"/></g>')
    content = pdf_of(ask("", faded, ["a", "b"], 0).to_question())
    assert [image.dots_an_inch for image in images_in(content)] == [300]


def test_a_long_line_of_code_gets_a_wide_card_and_not_small_type():
    line = "result = first_function(argument) + second_function(argument, 2)"
    content = pdf_of(ask("", Code(line), ["a", "b"], 0).to_question())
    assert line in card_and_key(content)[0]
    assert smallest_line(content) > 11


def test_a_lost_picture_is_described():
    lost = Picture("0" * 64 + ".png", "A map of Peru", 400, 300)
    content = pdf_of(ask("", ["Where?", lost], ["a", "b"], 0).to_question())
    assert "A map of Peru" in card_and_key(content)[0]
    assert smallest_line(content) > 10
