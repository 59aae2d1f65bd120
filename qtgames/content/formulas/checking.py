"""Reads a formula, or says why it cannot be drawn. Whatever is read here can be drawn."""

from functools import lru_cache

from qtgames.content.formulas import tree
from qtgames.content.formulas.finding import Formula
from qtgames.content.formulas.tree import Fault, FormulaError, Node
from qtgames.messages import translate

_LONGEST_NAME = 30


def tree_of(formula: Formula) -> Node | None:
    read = _read(formula)
    return None if isinstance(read, FormulaError) else read


def why_not_drawn(formula: Formula) -> str:
    """A sentence for the teacher, or nothing if it can be drawn."""
    read = _read(formula)
    if not isinstance(read, FormulaError):
        return ""
    name = "".join(filter(str.isprintable, read.name[:_LONGEST_NAME]))
    limits = {
        Fault.TOO_LONG: _longest(formula),
        Fault.TOO_DEEP: tree.DEEPEST,
        Fault.TOO_MANY_PARTS: tree.MOST_PARTS,
        Fault.TOO_MANY_ROWS: tree.MOST_ROWS,
    }
    return _wording(read.fault).format(name=name, limit=limits.get(read.fault))


def _longest(formula: Formula) -> int:
    return tree.LONGEST_MATHML if formula.is_mathml else tree.LONGEST_LATEX


def _read(formula: Formula) -> Node | FormulaError:
    if len(formula.source) > _longest(formula):
        return FormulaError(Fault.TOO_LONG)
    return _read_source(formula.source, formula.is_mathml)


@lru_cache(maxsize=4096)
def _read_source(source: str, is_mathml: bool) -> Node | FormulaError:
    from qtgames.content.formulas.latex import read_latex
    from qtgames.content.formulas.mathml import read_mathml

    try:
        node = read_mathml(source) if is_mathml else read_latex(source)
    except FormulaError as error:
        return FormulaError(error.fault, error.name)  # without the frames that it came through
    return FormulaError(Fault.EMPTY) if node == tree.EMPTY else node


def _wording(fault: Fault) -> str:
    return {
        Fault.TOO_LONG: translate("formulas", "The formula is longer than {limit} characters."),
        Fault.TOO_DEEP: translate(
            "formulas", "The formula has more than {limit} levels inside one another."
        ),
        Fault.TOO_MANY_PARTS: translate("formulas", "The formula has more than {limit} parts."),
        Fault.TOO_MANY_ROWS: translate("formulas", "The formula has more than {limit} lines."),
        Fault.EMPTY: translate("formulas", "The formula is empty."),
        Fault.BRACES: translate("formulas", "The formula’s curly braces do not pair up."),
        Fault.UNKNOWN_COMMAND: translate("formulas", "The command {name} is not known."),
        Fault.UNKNOWN_COLOUR: translate("formulas", "The colour “{name}” is not known."),
        Fault.UNPAIRED: translate("formulas", "The other half of {name} is missing."),
        Fault.INCOMPLETE: translate("formulas", "Something is missing after {name}."),
        Fault.DOUBLE_SCRIPT: translate(
            "formulas", "The sign {name} is used twice in a row. Put curly braces round one part."
        ),
        Fault.NOT_XML: translate("formulas", "The MathML is not well formed."),
        Fault.UNKNOWN_ELEMENT: translate("formulas", "The MathML element {name} cannot be drawn."),
    }[fault]
