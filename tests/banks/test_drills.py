import ast
import operator
import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from qtgames.banks import drills
from qtgames.rules.questions.category import Category
from tests.samples import as_text

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def value_of(expression):
    """Works a sum out from the text that the player reads, sharing no code with the drills."""

    def work_out(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value)
        return OPERATORS[type(node.op)](work_out(node.left), work_out(node.right))

    bracketed = re.sub(r"\d+/\d+", r"(\g<0>)", expression).replace(" of ", " * ")
    source = bracketed.translate(str.maketrans("−×÷", "-*/"))
    return work_out(ast.parse(source, mode="eval").body)


def solves(option, text):
    if asked := re.fullmatch(r"What is (.+)\?", text):
        return value_of(asked[1]) == value_of(option)
    left, right = text.removeprefix("Find the missing number: ").split(" = ")
    return value_of(left) == value_of(right.replace("?", option))


@pytest.fixture(params=[drills.tables, drills.operations, drills.fractions])
def drill(request):
    return lambda: as_text(request.param())


def test_the_key_and_no_other_option_solves_each_question(drill):
    for question in drill():
        solutions = [option for option in question.options if solves(option, question.text)]
        assert solutions == [question.options[question.answer]], question


def test_options_are_four_different_positive_values_in_lowest_terms(drill):
    for question in drill():
        values = [Fraction(option) for option in question.options]
        assert len(values) == len(set(values)) == 4, question
        assert min(values) > 0, question
        assert tuple(map(str, values)) == question.options


def test_each_explanation_is_one_line_of_true_working(drill):
    for question in drill():
        equations = re.findall(r"\d[\d/ +−×÷]* = [\d/ +−×÷=]*\d", question.explanation)
        assert equations, question
        for equation in equations:
            assert len({value_of(side) for side in equation.split(" = ")}) == 1, question
        assert question.options[question.answer] in re.findall(r"[\d/]+", question.explanation), (
            question
        )
        assert len(question.explanation) <= 80, question


def test_each_category_has_plenty_of_questions_and_none_repeats(drill):
    questions = drill()
    counts = Counter(question.category for question in questions)
    assert all(60 <= counts[category] <= 150 for category in Category), counts
    assert len({question.text for question in questions}) == len(questions)
    assert all(question.topic for question in questions)


@pytest.mark.parametrize("category", Category)
def test_neither_rank_nor_position_gives_the_answer_away(drill, category):
    questions = [question for question in drill() if question.category == category]
    ranks = Counter(sorted(q.options, key=Fraction).index(q.options[q.answer]) for q in questions)
    positions = Counter(question.answer for question in questions)
    for counts in (ranks, positions):
        assert all(0.17 <= counts[place] / len(questions) <= 0.33 for place in range(4)), counts


def test_a_drill_is_the_same_every_time_and_leaves_global_chance_alone(drill):
    before = random.getstate()
    assert drill() == drill()
    assert random.getstate() == before


def test_first_sums_start_at_one_and_one_and_hold_every_fact_to_ten():
    questions = as_text(drills.sums())
    facts = {f"What is {a} + {b}?" for a in range(1, 11) for b in range(1, 11)}
    assert questions[0].text == "What is 1 + 1?"
    assert facts < {question.text for question in questions}
    assert len(set(questions)) == 200
    for question in questions:
        right = question.options[question.answer]
        assert [each for each in question.options if solves(each, question.text)] == [right]
        assert len(question.options) == 4
        assert right in re.findall(r"\d+", question.explanation), question


def test_every_category_has_all_four_operations():
    found = {(question.category, question.topic) for question in drills.operations()}
    topics = ("Addition", "Subtraction", "Multiplication", "Division")
    assert found == {(category, topic) for category in Category for topic in topics}


def neighbouring_entries(a, b):
    return {a * (b - 1), a * (b + 1), (a - 1) * b, (a + 1) * b}


def forgotten_carry(a, b):
    first, *rest = (str(int(x) + int(y)) for x, y in columns(a, b))
    return {int(first + "".join(total[-1] for total in rest))}


def smaller_digit_from_larger(a, b):
    return {int("".join(str(abs(int(x) - int(y))) for x, y in columns(a, b)))}


def added_denominators(a, b, c, d):
    return {Fraction(a + c, b + d)}


def columns(a, b):
    return zip(str(a), str(b).zfill(len(str(a))), strict=True)


@pytest.mark.parametrize(
    ("make", "topic", "slip"),
    [
        (drills.tables, "Times tables", neighbouring_entries),
        (drills.operations, "Addition", forgotten_carry),
        (drills.operations, "Subtraction", smaller_digit_from_larger),
        (drills.fractions, "Adding fractions", added_denominators),
    ],
)
def test_the_classic_slip_is_usually_on_offer_when_it_can_be_made(make, topic, slip):
    offered = []
    for question in as_text(make()):
        if question.topic == topic:
            operands = map(int, re.findall(r"\d+", question.text))
            if slips := set(map(str, slip(*operands))) - {question.options[question.answer]}:
                offered.append(not slips.isdisjoint(question.options))
    assert len(offered) >= 30
    assert sum(offered) / len(offered) > 0.6
