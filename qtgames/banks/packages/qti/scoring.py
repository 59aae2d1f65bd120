"""Works out the right answers from the rules by which QTI 1.2 gives marks."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from qtgames.banks.moodle.keys import FULL_MARKS, Answer, marks_in
from qtgames.banks.moodle.numbers import decimal_of, middle_and_reach
from qtgames.banks.packages.qti.parsing import text_in
from qtgames.rules.questions.numbers import number_in


class Test(NamedTuple):
    tag: str  # such as varequal or vargte
    value: str
    is_denied: bool  # it stands under <not>, and so names a wrong answer
    minds_case: bool


class Rule(NamedTuple):
    tests: tuple[Test, ...]
    marks: float
    adds: bool
    takes_any: bool  # its tests are joined by <or>
    feedback: tuple[str, ...]

    def values(self, *tags: str) -> list[str]:
        return [test.value for test in self.tests if test.tag in tags and not test.is_denied]


def rules_of(item: Element) -> list[Rule]:
    return [_rule(condition) for condition in item.iter("respcondition")]


def _rule(condition: Element) -> Rule:
    tests = tuple(test for each in condition.findall("conditionvar") for test in _tests(each))
    feedback = tuple(each.get("linkrefid", "") for each in condition.findall("displayfeedback"))
    changes = condition.findall("setvar")
    # For a typed answer, Blackboard gives no marks and only shows the feedback "correct".
    marks = max(map(_marks, changes), default=FULL_MARKS * ("correct" in feedback))
    adds = any(each.get("action", "").lower() == "add" for each in changes)
    return Rule(tests, marks, adds, condition.find("conditionvar//or") is not None, feedback)


def _tests(element: Element, *, is_denied: bool = False) -> Iterator[Test]:
    for child in element:
        if child.tag in ("and", "or", "not"):
            yield from _tests(child, is_denied=is_denied != (child.tag == "not"))
        elif value := text_in(child):
            yield Test(child.tag, value, is_denied, child.get("case", "").lower() == "yes")


def _marks(change: Element) -> float:
    value, name = text_in(change), change.get("varname", change.get("variablename", "")).lower()
    marks = FULL_MARKS if value.lower().endswith(".max") else marks_in(value)
    if not math.isfinite(marks) or "feedback" in name:
        return 0
    # Brightspace counts mistakes upwards, in a variable of their own.
    is_penalty = "incorrect" in name or change.get("action", "").lower() == "subtract"
    return -abs(marks) if is_penalty else marks


def marks_by_option(rules: Sequence[Rule], *, single: bool) -> dict[str, float]:
    """What it earns to choose each option that some rule rewards."""
    earning = [rule for rule in rules if rule.marks > 0 and rule.values("varequal")]
    best = max((rule.marks for rule in earning), default=0)
    if not single and any(len(rule.tests) > 1 and not rule.adds for rule in earning):
        earning = [rule for rule in earning if rule.marks == best]  # the rest are partly right sets
    marks: dict[str, float] = {}
    for rule in earning:
        for name in rule.values("varequal"):
            marks[name] = max(rule.marks, marks.get(name, 0))
    for rule in () if single else rules:  # ILIAS may give more for leaving an option out
        if len(rule.tests) == 1 and (test := rule.tests[0]).is_denied:
            marks[test.value] = marks.get(test.value, 0) - max(rule.marks, 0)
    return {name: each for name, each in marks.items() if each > 0}


def numbers_of(rules: Sequence[Rule]) -> list[Answer]:
    best = max((rule.marks for rule in rules if rule.tests), default=0)
    return [
        Answer(value, FULL_MARKS * (rule.marks / best), tolerance=reach)
        for rule in rules
        if rule.marks > 0 and rule.tests
        for value, reach in _spans(rule)
    ]


def _spans(rule: Rule) -> list[tuple[str, str]]:
    least, most = rule.values("vargte", "vargt"), rule.values("varlte", "varlt")
    if len(least) != len(most):  # "more than 5" is no number
        return []
    exact = [(shortest(value), "") for value in rule.values("varequal")]
    ranges = [middle_and_reach(*ends) for ends in zip(least, most, strict=True)]
    if len(ranges) == len(exact) == 1 and ranges[0][1]:
        (middle, reach), value = ranges[0], exact[0][0]
        # The ends were worked out in floating point, so their middle may be a hair off.
        if math.isclose(marks_in(middle), marks_in(value), rel_tol=1e-9, abs_tol=1e-12):
            return [(value, f"{marks_in(reach):.9g}")]
    return ranges + exact


def shortest(number: str) -> str:
    """4 for the 4.0000 that a system stores."""
    value = number_in(number) if "," not in number and "/" not in number else None
    return number if value is None or len(number) > 16 else decimal_of(value)
