"""Moodle's numbers are decimals. How a teacher wrote one, such as 1/3, goes in its feedback."""

import re
from decimal import Context, Decimal
from fractions import Fraction

from qtgames.rules.questions.numbers import number_in

_DIGITS = Context(prec=15)  # as many as Moodle tells apart
_DECIMAL = re.compile(r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def decimal_of(number: Fraction) -> str:
    value = _DIGITS.divide(Decimal(number.numerator), number.denominator).normalize()
    return f"{value:f}" if abs(value.adjusted()) < 15 else f"{value:e}"


def for_moodle(written: str) -> tuple[str, str]:
    """The answer and its feedback."""
    if _DECIMAL.fullmatch(written):
        return written, ""
    return decimal_of(number_in(written) or Fraction()), written


def written_form(answer: str, feedback: str) -> str:
    """The reverse of `for_moodle`."""
    written = feedback.strip()
    is_same = number_in(written) is not None and for_moodle(written) == (answer, written)
    return written if is_same else answer


def middle_and_reach(least: str, most: str) -> tuple[str, str]:
    """A range as a number and its tolerance."""
    low, high = number_in(least), number_in(most)
    if low is None or high is None:
        return f"{least}..{most}", ""
    return decimal_of((low + high) / 2), decimal_of(abs(high - low) / 2)
