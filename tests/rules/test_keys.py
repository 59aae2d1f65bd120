"""What each kind of key takes for right."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtgames.banks import drills
from qtgames.banks.checking import check
from qtgames.banks.drafts import Draft
from qtgames.content.formulas.checking import why_not_drawn
from qtgames.content.pieces import formulas_of
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import number_in
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.selection import Selection
from tests.rich_strategies import playable_drafts
from tests.samples import several, typed


def number(*accepted, **settings):
    return typed(Kind.NUMBER, "Q", *accepted, **settings).key


def text(*accepted, **settings):
    return typed(Kind.TEXT, "Q", *accepted, **settings).key


HALVES = ["0.5", "0,5", ".50", "1/2", " 2 / 4 ", "+0.5", "5e-1", "½", "٠٫٥", "０.５"]


@pytest.mark.parametrize("half", HALVES)
def test_one_number_has_many_forms(half):
    assert all(number(key).is_right(half) for key in HALVES)
    assert not number("5", "-0.5").is_right(half)


@pytest.mark.parametrize(
    ("typed_in", "value"),
    [
        ("1 1/2", "3/2"),
        ("1½", "3/2"),
        ("−1 1/2", "-3/2"),
        ("- 3", "-3"),
        ("1 000", "1000"),
        ("1,000,000", "1000000"),
        ("1.234,5", "1234.5"),
        ("1,234.5", "1234.5"),
        ("3.142", "3.142"),
        ("3,142", "3.142"),
        ("007", "7"),
        ("3 x 10^8", "3e8"),
        ("1,5×10⁻³", "0.0015"),
    ],
)
def test_a_number_as_it_is_written(typed_in, value):
    assert number_in(typed_in) == Fraction(value)


@pytest.mark.parametrize(
    "typed_in",
    ["", "-", ".", "1/0", "1 2", "1,2,3", "10²", "1+1", "nan", "1e9999", "1_0", "9" * 101],
)
def test_what_is_no_number(typed_in):
    assert (number_in(typed_in), number("1").accepts(typed_in)) == (None, False)


def test_a_tolerance_includes_both_its_ends_exactly():
    key = number("1.1", tolerance=0.3)
    assert [*map(key.is_right, ["0.79", "0.8", "1.4", "1.41"])] == [False, True, True, False]


def test_a_teacher_may_want_one_form():
    key = number("1/2", "0.5", one_form=True)
    assert [each for each in HALVES[:5] if key.is_right(each)] == ["0.5", "0,5", "1/2"]


@pytest.mark.parametrize(
    ("accepted", "typed_in"),
    [
        ("New York", "  new   YORK "),
        ("İzmir", "izmir"),
        ("ışık", "IŞIK"),
        ("Paris", "PARIS"),
        ("Straße", "STRASSE"),
        ("é", "e\u0301"),
        ("l’été", "l'été"),
        ("x+1", "x + 1"),
        ("H₂O", "h2o"),
    ],
)
def test_case_and_stray_spaces_never_matter(accepted, typed_in):
    assert text("other", accepted).is_right(typed_in)


@pytest.mark.parametrize(("accepted", "bare"), [("été", "ete"), ("ışık", "isik"), ("كَتَبَ", "كتب")])
def test_accents_matter_unless_the_teacher_says_not(accepted, bare):
    assert not text(accepted).is_right(bare)
    assert text(accepted, ignores_accents=True).is_right(bare)


@pytest.mark.parametrize(("accepted", "other"), [("कुल", "कल"), ("a part", "apart"), ("ガ", "カ")])
def test_other_differences_always_matter(accepted, other):
    assert not text(accepted, ignores_accents=True).is_right(other)


def test_several_options_are_right_only_all_together():
    key = several("Q", "abc", 0, 2).key
    tries = [{0, 2}, {0}, {0, 1, 2}]
    assert [key.is_right(frozenset(each)) for each in tries] == [True, False, False]
    assert not any(map(key.accepts, [0, "a", frozenset(), frozenset([3])]))


@pytest.mark.parametrize(
    ("accepted", "cause"), [("1,000", "Write 1000 or 1.000"), ("12 cm", "is not a number")]
)
def test_a_key_that_could_judge_wrongly_is_not_played(accepted, cause):
    (error,) = check(Draft.plain("Q").with_accepted(Kind.NUMBER, [accepted])).errors
    assert cause in error


@given(playable_drafts(), st.integers(), st.booleans())
def test_a_computers_guess_is_as_right_as_it_was_meant_to_be(draft, seed, is_right):
    key = Card.deal(Random(seed), draft.to_question()).key
    guess = key.guess(Random(seed), is_right=is_right)
    assert (key.accepts(guess), key.is_right(guess)) == (True, is_right)
    assert key.solution == draft.to_question().key.solution


@pytest.mark.parametrize("kind", [Kind.TEXT, Kind.NUMBER])
def test_a_typed_questions_prompt_holds_no_answer(kind):
    assert "417" not in repr(Card.deal(Random(0), typed(kind, "Q", "417")).prompt)


@pytest.mark.parametrize("make", [drills.tables, drills.operations, drills.fractions])
def test_a_typed_drill_takes_its_right_option_and_no_wrong_one(make):
    for chosen, to_type in zip(make(), Selection(typed=True).among(make()), strict=True):
        verdicts = [to_type.key.is_right(option.text) for option in chosen.key.options]
        assert verdicts == [at == chosen.key.right for at in range(4)]
        assert to_type.id == chosen.id


def test_a_drills_fractions_are_shown_as_formulas_and_stored_as_they_were():
    for question in drills.fractions():
        card = Card.deal(Random(0), question)
        shown = card.prompt.body, *card.prompt.options, card.solution.explanation
        formulas = [each for content in shown for each in formulas_of(content)]
        assert formulas
        assert not any(map(why_not_drawn, formulas))
        assert ("/" in card.prompt.body.text, "/" in question.body.text) == (False, True)


def test_a_division_is_not_answered_by_typing_it_again():
    questions = Selection(topics=("drill:division",), typed=True).among(drills.operations())
    assert questions
    for question in questions:
        assert not question.key.is_right(question.id.rpartition(":")[2].replace(" ÷ ", "/"))
