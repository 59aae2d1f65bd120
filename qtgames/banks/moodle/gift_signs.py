"""GIFT's special signs, and the backslash that makes one ordinary."""

import re

from qtgames.banks.limits import MOST_CHARACTERS
from qtgames.content.formulas.finding import Formula, may_hold_formulas, split_formulas

# While a question is taken apart, control characters stand in for its escaped signs.
# The text has none of its own: `Source.text` has dropped them.
_HIDDEN = dict(zip("\\:#={}~n", "\x01\x02\x03\x04\x05\x06\x07\x08", strict=True))
_SHOWN = str.maketrans({hidden: sign.replace("n", "\n") for sign, hidden in _HIDDEN.items()})
_ESCAPED = re.compile(r"\\([\\:#={}~n])")
_ESCAPES = str.maketrans({sign: f"\\{sign}" for sign in "\\:#={}~"} | {"\n": "\\n"})
_IN_FORMULAS = str.maketrans({sign: _HIDDEN[sign] for sign in ":#={}"})
_LONGEST = 10 * MOST_CHARACTERS  # a longer line was not typed by hand
_AFTER_N = r"(?=(?:e|eq|u|abla|ot|otin|eg|leq|geq|mid|subseteq|parallel)(?![A-Za-z]))"
_LATEX_WITH_N = re.compile(_HIDDEN["n"] + _AFTER_N)


def hidden(text: str) -> str:
    return _ESCAPED.sub(lambda match: _HIDDEN[match[1]], text)


def shown(text: str) -> str:
    return text.translate(_SHOWN)


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def escaped_html(html: str) -> str:
    """A line that begins with "eq" must not read back as LaTeX's `\\neq`."""
    return escaped(re.sub(f"\n{_AFTER_N}", "&#10;", html))


def with_formulas_hidden(block: str) -> str:
    """For LaTeX typed with no escapes, where the = of `~\\(x=2\\)` would begin a right option."""
    if not may_hold_formulas(block):
        return block
    lines = (split_formulas(line) if len(line) < _LONGEST else [line] for line in block.split("\n"))
    return "\n".join("".join(map(_with_signs_hidden, pieces)) for pieces in lines)


def _with_signs_hidden(piece: str | Formula) -> str:
    if isinstance(piece, str):
        return piece
    typed = piece.typed
    holds_answers = re.search(r"~|\{\s*[=#]|^\W*=", typed) or typed.count("{") != typed.count("}")
    return typed if holds_answers else _LATEX_WITH_N.sub(r"\\n", typed).translate(_IN_FORMULAS)
