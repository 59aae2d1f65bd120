"""Generated arithmetic drills, whose wrong options are the slips that learners really make.

Each drill seeds its own chance, so it holds the same questions on every run.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations, product
from math import gcd, lcm
from random import Random

from qtgames.banks.drafts import Draft
from qtgames.banks.drill_names import Topic, drill_id, question_text, topic_labels
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.question import Question

_WRONG_OPTIONS = 3
_SUMS_OF_A_KIND = 30
_MOST_COUNTED = 4  # steps

_Number = int | Fraction


@dataclass(frozen=True, slots=True)
class _Sum:
    expression: str  # in no language
    right: _Number
    slips: Sequence[_Number]  # the most typical first, with some on each side of `right`
    topic: Topic
    explanation: str


def sums() -> tuple[Question, ...]:
    """From 1 + 1 to 10 + 10, and the subtraction that undoes each."""
    pairs = sorted(product(range(1, 11), repeat=2), key=sum)
    levels = ((0, 6), (6, 10), (10, 20))
    return _questions(
        [one for a, b in pairs if low < a + b <= high for one in _first_facts(a, b)]
        for low, high in levels
    )


def tables() -> tuple[Question, ...]:
    """The times tables from 2 to 19."""
    levels = (
        product((2, 3, 4, 5, 10), range(1, 13)),
        product((6, 7, 8, 9, 11, 12), range(2, 13)),
        product(range(13, 20), (*range(3, 10), 11, 12)),
    )
    return _questions([_times(a, b, Topic.TABLES) for a, b in pairs] for pairs in levels)


def operations() -> tuple[Question, ...]:
    """Addition, subtraction, multiplication and division of whole numbers."""
    easy = _four_operations((range(11, 50), range(3, 10)), (range(2, 11), range(2, 6)))
    moderate = _four_operations((range(25, 90), range(13, 60)), (range(12, 30), range(3, 7)))
    difficult = _four_operations((range(235, 690), range(57, 300)), (range(23, 99), range(6, 10)))
    return _questions((easy, moderate, difficult))


def fractions() -> tuple[Question, ...]:
    """Fractions of amounts, equivalent fractions, and the four operations on fractions."""
    units = [Fraction(1, bottom) for bottom in (2, 3, 4, 5, 10)]
    proper = _proper_fractions((2, 3, 4, 5, 6, 8))
    # With a prime denominator nothing cancels, which suits a first meeting with these sums.
    alike = [
        (Fraction(a, bottom), Fraction(b, bottom))
        for bottom in (5, 7, 11, 13)
        for b in range(1, bottom)
        for a in range(b + 1, bottom - b)
    ]
    unlike = [
        (a, b) for a, b in permutations(proper, 2) if a > b and a.denominator != b.denominator
    ]
    easy = _some(_share, product(units, range(2, 11))) + _some(_add_fractions, alike)
    moderate = [
        *_some(_share, product([part for part in proper if part.numerator > 1], range(3, 10))),
        *_some(_equivalent, product(proper, range(2, 7))),
        *_some(_subtract_fractions, alike),
    ]
    kinds = (_add_fractions, _subtract_fractions, _multiply_fractions, _divide_fractions)
    difficult = [one for kind in kinds for one in _some(kind, unlike)]
    return _questions((easy, moderate, difficult))


def _questions(levels: Iterable[Sequence[_Sum]]) -> tuple[Question, ...]:
    chance, labels = Random(0), topic_labels()
    questions = []
    for category, sums in zip(Category, levels, strict=True):
        used = Counter[int]()
        for one in sums:
            below, above = _slips_on_each_side(one)
            # Slips cluster round the right value, so left alone it would be a middle one.
            ranks = range(max(0, _WRONG_OPTIONS - len(above)), min(_WRONG_OPTIONS, len(below)) + 1)
            *_, rank = min((used[rank], chance.random(), rank) for rank in ranks)
            used[rank] += 1
            values = sorted([*below[:rank], one.right, *above[: _WRONG_OPTIONS - rank]], key=float)
            options = tuple(map(str, values))
            text, key = question_text(one.expression), drill_id(one.topic, one.expression)
            draft = Draft.plain(
                text, options, rank, category, labels[one.topic], one.explanation, key
            )
            questions.append(draft.to_question())
    return tuple(questions)


def _slips_on_each_side(one: _Sum) -> tuple[list[_Number], list[_Number]]:
    # Floats tell such small fractions apart exactly, and compare much faster.
    slips = {float(slip): slip for slip in one.slips}
    right = float(one.right)
    below = [slip for value, slip in slips.items() if 0 < value < right]
    return below, [slip for value, slip in slips.items() if value > right]


def _some(kind: Callable[..., _Sum], pairs: Iterable[tuple[_Number, _Number]]) -> list[_Sum]:
    pool = list(pairs)
    chosen = Random(kind.__name__).sample(pool, min(_SUMS_OF_A_KIND, len(pool)))
    return [kind(a, b) for a, b in chosen]


def _around(value: _Number, *steps: _Number) -> list[_Number]:
    return [slip for step in steps for slip in (value - step, value + step)]


# Whole numbers


def _four_operations(terms: tuple[range, range], factors: tuple[range, range]) -> list[_Sum]:
    chance = Random(0)
    return [
        *(_add(a, b) for a, b in _pairs(chance, *terms)),
        *(_subtract(a + b, b) for a, b in _pairs(chance, *terms)),
        *(_times(a, b, Topic.MULTIPLICATION) for a, b in _pairs(chance, *factors)),
        *(_divide(a * b, b) for a, b in _pairs(chance, *factors)),
    ]


def _pairs(chance: Random, firsts: range, seconds: range) -> list[tuple[int, int]]:
    """Distinct pairs, drawn by number because there can be 100,000 to choose from."""
    drawn = chance.sample(range(len(firsts) * len(seconds)), _SUMS_OF_A_KIND)
    return [(firsts[index % len(firsts)], seconds[index // len(firsts)]) for index in drawn]


def _columns(a: int, b: int) -> list[tuple[int, int, int]]:
    """The place value and the two digits of each column, when `a` is written above `b`."""
    return [(place, a // place % 10, b // place % 10) for place in (1, 10, 100)]


def _in_two_steps(start: int, sign: str, amount: int) -> str:
    """Explains a sum by way of a round number: the amount's tens, or else the nearest ten."""
    way = 1 if sign == "+" else -1
    first = amount // 10 * 10 or -way * start % 10
    end = start + way * amount
    if not 0 < first < amount:
        back = "−" if sign == "+" else "+"
        check = translate("drills", "Check it backwards: {working}.")
        return check.format(working=f"{end} {back} {amount} = {start}")
    middle = start + way * first
    return translate("drills", "Take two steps: {first}, then {second}.").format(
        first=f"{start} {sign} {first} = {middle}",
        second=f"{middle} {sign} {amount - first} = {end}",
    )


def _first_facts(a: int, b: int) -> tuple[_Sum, _Sum]:
    """Few steps are counted. More go by way of ten."""
    added, taken = _add(a, b), _subtract(a + b, b)
    if min(a, b) <= _MOST_COUNTED:
        counted = list_text(map(str, range(max(a, b) + 1, a + b + 1)))
        advice = translate("drills", "Count on from {start}: {numbers}.")
        added = replace(added, explanation=advice.format(start=max(a, b), numbers=counted))
    if b <= _MOST_COUNTED:
        counted = list_text(map(str, reversed(range(a, a + b))))
        advice = translate("drills", "Count back from {start}: {numbers}.")
        taken = replace(taken, explanation=advice.format(start=a + b, numbers=counted))
    return replace(added, slips=_around(a + b, 1, 2, 3)), replace(taken, slips=_around(a, 1, 2, 3))


def _add(a: int, b: int) -> _Sum:
    carries = sum(10 * place for place, x, y in _columns(a, b) if x + y > 9 and a >= 10 * place)
    slips = [a + b - carries, *_around(a + b, 10, 1, 2)]
    return _Sum(f"{a} + {b}", a + b, slips, Topic.ADDITION, _in_two_steps(a, "+", b))


def _subtract(a: int, b: int) -> _Sum:
    smaller_from_larger = sum(abs(x - y) * place for place, x, y in _columns(a, b))
    slips = [smaller_from_larger, *_around(a - b, 10, 1, 2)]
    return _Sum(f"{a} − {b}", a - b, slips, Topic.SUBTRACTION, _in_two_steps(a, "−", b))


def _times(a: int, b: int, topic: Topic) -> _Sum:
    tens, ones = a - a % 10, a % 10
    if tens and ones:
        no_carry = tens * b + ones * b % 10
        slips = [no_carry, *_around(a * b, b, 10, a, 2 * b)]
        explanation = translate("drills", "Split {number} into tens and ones: {working}.").format(
            number=a, working=f"{tens} × {b} + {ones} × {b} = {tens * b} + {ones * b} = {a * b}"
        )
    else:
        slips = [*_around(a * b, a, b, 2 * a), a + b, *_around(a * b, 1)]
        explanation = translate("drills", "Go one step on in the table: {working}.").format(
            working=f"{a} × {b - 1} + {a} = {a * b - a} + {a} = {a * b}"
        )
    return _Sum(f"{a} × {b}", a * b, slips, topic, explanation)


def _divide(a: int, b: int) -> _Sum:
    right = a // b
    slips: list[_Number]
    if right > 10:
        dropped_remainder = a // 10 // b * 10 + a % 10 // b
        slips = [dropped_remainder, *_around(right, 1, 10, 2)]
    else:
        slips = [b, *_around(right, 1, 2, 3)]
    explanation = translate("drills", "Dividing undoes multiplying: {working}.").format(
        working=f"{right} × {b} = {a}"
    )
    return _Sum(f"{a} ÷ {b}", right, slips, Topic.DIVISION, explanation)


# Fractions


def _proper_fractions(bottoms: Iterable[int]) -> list[Fraction]:
    return [Fraction(top, end) for end in bottoms for top in range(1, end) if gcd(top, end) == 1]


def _share(part: Fraction, each: int) -> _Sum:
    top, bottom = part.as_integer_ratio()
    whole, right = bottom * each, top * each
    slips = [each, whole - right, whole - bottom, *_around(right, top, 1, 2, 3)]
    if top == 1:
        advice = translate("drills", "Divide by the bottom number: {working}.")
        working = f"{whole} ÷ {bottom} = {right}"
    else:
        advice = translate("drills", "Divide by the bottom, multiply by the top: {working}.")
        working = f"{whole} ÷ {bottom} × {top} = {right}"
    return _Sum(f"{part} of {whole}", right, slips, Topic.SHARES, advice.format(working=working))


def _equivalent(part: Fraction, scale: int) -> _Sum:
    top, bottom = part.as_integer_ratio()
    right = top * scale
    added_instead = top + bottom * scale - bottom
    slips = [added_instead, top, scale, top + scale, *_around(right, top, 1, 2)]
    explanation = translate("drills", "Treat both alike: {bottom}, so {top}.").format(
        bottom=f"{bottom} × {scale} = {bottom * scale}", top=f"{top} × {scale} = {right}"
    )
    return _Sum(f"{part} = ?/{bottom * scale}", right, slips, Topic.EQUIVALENTS, explanation)


def _add_fractions(a: Fraction, b: Fraction) -> _Sum:
    tops = a.numerator + b.numerator
    added_bottoms = Fraction(tops, a.denominator + b.denominator)
    not_scaled = Fraction(tops, max(a.denominator, b.denominator))
    topic = Topic.ADDING_FRACTIONS
    return _over_one_bottom(a, "+", b, a + b, [added_bottoms, not_scaled], topic)


def _subtract_fractions(a: Fraction, b: Fraction) -> _Sum:
    tops = abs(a.numerator - b.numerator)
    subtracted_bottoms = Fraction(tops, abs(a.denominator - b.denominator) or a.denominator)
    not_scaled = Fraction(tops, max(a.denominator, b.denominator))
    topic = Topic.SUBTRACTING_FRACTIONS
    return _over_one_bottom(a, "−", b, a - b, [subtracted_bottoms, not_scaled, a + b], topic)


def _over_one_bottom(
    a: Fraction, sign: str, b: Fraction, right: Fraction, slips: list[Fraction], topic: Topic
) -> _Sum:
    bottom = lcm(a.denominator, b.denominator)
    if a.denominator == b.denominator:
        advice = translate("drills", "The pieces are one size, so the bottom stays: {working}.")
    else:
        advice = translate("drills", "Give both the same bottom first: {working}.")
    working = f"{a * bottom}/{bottom} {sign} {b * bottom}/{bottom} = "
    explanation = advice.format(working=working + _cancelled(int(right * bottom), bottom))
    return _Sum(f"{a} {sign} {b}", right, [*slips, *_miscounts(right, bottom)], topic, explanation)


def _multiply_fractions(a: Fraction, b: Fraction) -> _Sum:
    top, bottom = a.numerator * b.numerator, a.denominator * b.denominator
    added_tops = Fraction(a.numerator + b.numerator, bottom)
    added_bottoms = Fraction(top, a.denominator + b.denominator)
    slips = [added_tops, added_bottoms, b / a, *_miscounts(a * b, bottom)]
    advice = translate("drills", "Multiply the tops, and then the bottoms: {working}.")
    explanation = advice.format(working=f"{a} × {b} = {_cancelled(top, bottom)}")
    return _Sum(f"{a} × {b}", a * b, slips, Topic.MULTIPLYING_FRACTIONS, explanation)


def _divide_fractions(a: Fraction, b: Fraction) -> _Sum:
    top, bottom = a.numerator * b.denominator, a.denominator * b.numerator
    flipped_neither, flipped_first, flipped_both = a * b, b / a, 1 / (a * b)
    slips = [flipped_neither, flipped_first, flipped_both, *_miscounts(a / b, bottom)]
    advice = translate("drills", "Flip the second fraction and multiply: {working}.")
    working = f"{a} × {b.denominator}/{b.numerator} = {_cancelled(top, bottom)}"
    return _Sum(
        f"{a} ÷ {b}", a / b, slips, Topic.DIVIDING_FRACTIONS, advice.format(working=working)
    )


def _miscounts(right: Fraction, bottom: int) -> list[_Number]:
    """The top is a little out, or the bottom is twice what it should be."""
    top = int(right * bottom)
    return [*(Fraction(slip, bottom) for slip in _around(top, 1, 2, 3)), right / 2]


def _cancelled(top: int, bottom: int) -> str:
    plain = f"{top}/{bottom}"
    lowest = str(Fraction(top, bottom))
    return plain if plain == lowest else f"{plain} = {lowest}"
