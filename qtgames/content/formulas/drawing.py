"""Lays a formula out, with no Qt."""

from qtgames.content.formulas.finding import Formula


def prepare(formula: Formula) -> None:
    """Does the slow part of drawing it. Safe on any thread."""
