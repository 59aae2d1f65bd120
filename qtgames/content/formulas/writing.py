"""Writes a formula as LaTeX."""

import re

from qtgames.content.formulas import tree, vocabulary
from qtgames.content.formulas.tree import Node, Role, Symbol

# Signs that are written by name, since few keyboards have them.
_NAMED = (
    "times div cdot pm mp le ge ne approx equiv infty to Rightarrow Leftrightarrow in notin subset "
    "cup cap angle perp parallel triangle sum prod int partial circ langle rangle lfloor rfloor "
    "lceil rceil alpha beta gamma delta varepsilon theta lambda mu pi rho sigma tau varphi omega "
    "Delta Sigma Omega backslash prime"
)
_FONT_COMMANDS = {font: name for name, font in reversed(vocabulary.FONTS.items()) if font}
_TEXT_COMMANDS = {"bold": "textbf", "italic": "textit"}


def as_latex(node: Node) -> str:
    match node:
        case Symbol():
            return _symbol(node)
        case tree.Text(text, font):
            escaped = re.sub(r"[{}%$&#_]", r"\\\g<0>", text.replace("\\", "∖"))
            return _command(_TEXT_COMMANDS.get(font, "text")) + f"{{{escaped}}}"
        case tree.Space(ems):
            return r"\ " if node == vocabulary.SPACES[" "] else rf"\hspace{{{ems:.3f}em}}"
        case tree.Row(items):
            return _joined(
                *(_braced(item) if isinstance(item, tree.Row) else as_latex(item) for item in items)
            )
        case tree.Fraction(top, bottom, has_bar):
            atop = rf"{{{as_latex(top)} \atop {as_latex(bottom)}}}"
            return _command("frac", top, bottom) if has_bar else atop
        case tree.Root(body, index):
            return _command(f"sqrt[{as_latex(index)}]" if index else "sqrt", body)
        case tree.Scripts():
            return _scripts(node)
        case tree.Marked(body, mark):
            return _command(mark, body)
        case tree.Coloured(body, colour):
            return _command(f"textcolor{{{colour}}}", body)
        case tree.Fenced(left, body, right):
            opening, closing = _character(left) or ".", _character(right) or "."
            return _joined(r"\left", opening, as_latex(body), r"\right", closing)
    rows = r" \\ ".join(" & ".join(map(as_latex, cells)) for cells in node.rows)
    return rf"\begin{{array}}{{{node.columns}}}{rows}\end{{array}}"


def _command(name: str, *arguments: Node) -> str:
    return "\\" + name + "".join(map(_braced, arguments))


def _braced(node: Node) -> str:
    return f"{{{as_latex(node)}}}"


def _joined(*parts: str) -> str:
    """With a space wherever a letter would run on into a command's name."""
    latex = ""
    for part in parts:
        runs_on = part[:1].isalnum() and re.search(r"\\[A-Za-z]+$", latex[-30:])
        latex += " " + part if runs_on else part
    return latex


def _symbol(symbol: Symbol) -> str:
    if symbol.role is Role.FUNCTION:
        is_known = symbol.text in vocabulary.FUNCTIONS
        return "\\" + (symbol.text if is_known else f"operatorname{{{symbol.text}}}")
    if symbol.role is Role.NUMBER:
        latex = symbol.text.replace(",", "{,}")
    else:
        latex = _character(symbol.text) + " " * (symbol.role is Role.PUNCTUATION)
    font = _FONT_COMMANDS.get(symbol.font)
    return f"\\{font}{{{latex}}}" if font else latex


def _character(char: str) -> str:
    if char in (*"{}%$&#_",):
        return "\\" + char
    named = (name for name in _NAMED.split() if vocabulary.named_character(name) == char)
    return next(map(_command, named), "-" if char == "−" else char)


def _scripts(node: tree.Scripts) -> str:
    base = node.base
    latex = _braced(base) if isinstance(base, tree.Row | tree.Scripts) else as_latex(base)
    if node.is_stacked and not (isinstance(base, Symbol) and base.text in vocabulary.STACKING):
        latex += r"\limits"
    for sign, script in (("_", node.below), ("^", node.above)):
        latex += sign + _braced(script) if script else ""
    return latex
