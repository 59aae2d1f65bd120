"""Lays a formula out, with no Qt, on any thread."""

import logging
import threading
from functools import lru_cache

from qtgames.content.formulas.checking import tree_of
from qtgames.content.formulas.finding import Formula
from qtgames.content.formulas.marks import Drawing, Label, Measure

_ONE_AT_A_TIME = threading.Lock()


def prepare(formula: Formula) -> None:
    """Does the slow part of drawing it, so that showing it later is quick."""
    drawing_of(formula)


def drawing_of(formula: Formula, measure: Measure | None = None) -> Drawing | None:
    """None if it cannot be drawn. Without `measure`, the room for its words is an estimate."""
    estimated = _estimated(formula) if tree_of(formula) is not None else None
    if measure and estimated and any(isinstance(mark, Label) for mark in estimated.marks):
        return _laid_out(formula, measure)
    return estimated


@lru_cache(maxsize=256)
def _estimated(formula: Formula) -> Drawing | None:
    return _laid_out(formula, _estimate)


def _estimate(text: str, font: str) -> tuple[float, float, float]:
    return 0.55 * len(text), 0.76, 0.24


def _laid_out(formula: Formula, measure: Measure) -> Drawing | None:
    if (node := tree_of(formula)) is None:
        return None
    is_display = formula.is_display or r"\displaystyle" in formula.source
    with _ONE_AT_A_TIME:
        from qtgames.content.formulas.layout import lay_out

        try:
            return lay_out(node, is_display, measure)
        except Exception:  # ziamath has no error class of its own, and the game must go on
            logging.getLogger(__name__).exception("Cannot lay out %r", formula.source)
            return None
