"""Writes a formula on one line in ordinary characters: 3/4, x², √(x+1), H₂O."""

import re

from qtgames.content.formulas import tree, vocabulary
from qtgames.content.formulas.tree import Node, Role, Symbol

_RAISED = dict(zip("0123456789+−=()nixyabkm′∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱˣʸᵃᵇᵏᵐ′*", strict=True))
_LOWERED = dict(zip("0123456789+−=()aeinxkm", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢₙₓₖₘ", strict=True))
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_ON_EACH = {"overline": "\u0305", "bar": "\u0305", "underline": "\u0332"}
_ON_EACH |= dict.fromkeys(("cancel", "bcancel", "xcancel"), "\u0336")
_DOUBLE_STRUCK = dict(zip("CNQRZ", "ℂℕℚℝℤ", strict=True))
_ONE_THING = re.compile(r"[\d.,]+|[^\W\d]|[A-Z]+|\([^()]*\)|\|[^|]*\||\S")
_SMALL = "".join([*_RAISED.values(), *_LOWERED.values(), "°!"])
_VALUES = (Role.ORDINARY, Role.NUMBER, Role.OPEN, Role.FUNCTION, Role.LARGE)


def as_plain(node: Node) -> str:
    return " ".join(_plain(node, " ").split())


def _plain(node: Node, gap: str = "") -> str:
    """`gap` goes round signs. Inside a fraction, root or power there is none."""
    match node:
        case Symbol(text, _, font):
            return _DOUBLE_STRUCK.get(text, text) if font == "double-struck" else text
        case tree.Text(text):
            return text
        case tree.Space(ems):
            return " " if ems > 0 else ""
        case tree.Row(items):
            return _row(items, gap)
        case tree.Fraction(top, bottom, has_bar):
            return _held(top, is_top=True) + ("/" if has_bar else "; ") + _held(bottom)
        case tree.Root(body, index):
            return (_ROOTS.get(_plain(index or tree.EMPTY)) or _script(index, "^") + "√") + _held(
                body
            )
        case tree.Scripts():
            return _scripts(node, gap)
        case tree.Marked(body, mark):
            return _marked(_plain(body, gap), mark)
        case tree.Coloured(body):
            return _plain(body, gap)
        case tree.Fenced(left, body, right):
            return left + _plain(body, gap).strip() + right
    return "; ".join(" ".join(_plain(cell, " ") for cell in cells).strip() for cells in node.rows)


def _row(items: tuple[Node, ...], gap: str) -> str:
    roles = tree.roles_of(items)
    line = ""
    for at, (item, role) in enumerate(zip(items, roles, strict=True)):
        text = _plain(item, gap)
        rest = (each for each in items[at + 1 :] if not isinstance(each, tree.Space))
        following = next(rest, None)
        # 1/2x and √2x would be read as other numbers.
        runs_on = bool(following and tree.role_of(following) in _VALUES) and not isinstance(
            following, tree.Text
        )
        if isinstance(_bare(item), tree.Fraction):
            if runs_on or line.rstrip().endswith(("÷", "/", ":")):
                text = f"({text})"
            elif line[-1:].isalnum():
                text = " " + text
        elif runs_on and not text.endswith(")") and re.search(r"[√∛∜^_]", text):
            text += " "
        if role in (Role.BINARY, Role.RELATION):
            text = gap + text + gap
        elif role in (Role.FUNCTION, Role.LARGE):
            opens = following is None or _opens(following)
            text = " " * line[-1:].isalnum() + text + " " * (not opens)
        line += text + (gap if role is Role.PUNCTUATION else "")
    return line


def _opens(node: Node) -> bool:
    return isinstance(node, tree.Fenced) or tree.role_of(node) is Role.OPEN


def _bare(node: Node) -> Node:
    return _bare(node.body) if isinstance(node, tree.Coloured) else node


def _held(node: Node, is_top: bool = False) -> str:
    """In brackets, unless it is plainly one thing. So is a product, on top of a fraction."""
    text = _plain(node).strip()
    is_product = is_top and re.fullmatch(r"−?[\w.,√]+", text)
    is_word = isinstance(node, tree.Text) and " " not in text
    is_one = _ONE_THING.fullmatch(text.rstrip(_SMALL) or text)
    return text if is_product or is_word or is_one else f"({text})"


def _scripts(node: tree.Scripts, gap: str) -> str:
    base = _plain(node.base, gap)
    if tree.role_of(node) is Role.RELATION and node.is_stacked:
        labels = (_plain(label, gap) for label in (node.above, node.below) if label)
        return f"{base}({', '.join(labels)})"
    if isinstance(_bare(node.base), tree.Fraction | tree.Root):
        base = f"({base})"
    below, above = _script(node.below, "_"), _script(node.above, "^")
    return above + below if node.base == tree.EMPTY else base + below + above


def _script(node: Node | None, sign: str) -> str:
    small = _RAISED if sign == "^" else _LOWERED
    text = _plain(node or tree.EMPTY)
    if all(char in small for char in text):
        return "".join(small[char] for char in text)
    return sign + (text if len(text) == 1 else f"({text})")


def _marked(text: str, mark: str) -> str:
    if mark in _ON_EACH:
        return "".join(char + _ON_EACH[mark] for char in text)
    if mark == "boxed":
        return f"[{text}]"
    if mark == "phantom":
        return " "
    accent = vocabulary.ACCENTS.get(mark, "")
    return {"⏜": f"⌒{text}", "⏞": text, "⏟": text}.get(accent, text + accent)
