"""Turns the school part of mhchem's \\ce notation into ordinary LaTeX."""

import re

_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_ARROWS = {
    "<=>": (r"\rightleftharpoons", r"\xrightleftharpoons"),
    "<-->": (r"\rightleftarrows", r"\xrightleftharpoons"),
    "<->": (r"\longleftrightarrow", r"\xleftrightarrow"),
    "->": (r"\longrightarrow", r"\xrightarrow"),
    "<-": (r"\longleftarrow", r"\xleftarrow"),
}
_ARROW = re.compile(r"(<=>|<-->|<->|->|<-)(?:\[([^]]*)\])?(?:\[([^]]*)\])?")
_TERM = re.compile(rf"(?:\$[^$]*\$|{_GROUP}|\\.|\S)+")
_SIGNS = {"+": "+", "-": "-", "=": "=", "v": r"\downarrow", "^": r"\uparrow"}
_SIGNS |= {"(v)": r"\downarrow", "(^)": r"\uparrow", "*": r"\cdot", ".": r"\cdot"}
_STATE = r"\((?:s|l|g|aq|k|suda)\)"
_AMOUNT = re.compile(r"(\d+)/(\d+)|\d+(?:[.,]\d+)?|[nx](?=[A-Z])")
_PART = re.compile(
    rf"""
      \$(?P<maths>[^$]*)\$
    | (?P<command>\\[A-Za-z]+(?:{_GROUP})*|\\.)
    | \^(?P<raised>{_GROUP}|\d*[+-](?![A-Z])|\d+|[IVX]+|\\[A-Za-z]+|.)
    | _(?P<lowered>{_GROUP}|\d+|.)
    | (?P<count>(?<=[A-Za-z)\]}}])\d+)
    | (?P<charge>(?<=[A-Za-z\d)\]}}])[+-]+(?=$|[\],;)]|{_STATE}))
    | (?P<dot>[*·]|\.(?=[\dA-Z]))
    | (?P<words>{_GROUP})
    | (?P<other>\d+|.)
    """,
    re.VERBOSE | re.DOTALL,
)
_BONDS = {"-": r"\mathord-", "=": r"\mathord=", "#": r"\mathord≡"}


def as_latex(source: str) -> str:
    """To be read in an upright font."""
    before, *arrows = _ARROW.split(source)
    latex = _terms(before)
    for at in range(0, len(arrows), 4):
        arrow, above, below, after = arrows[at : at + 4]
        plain, labelled = _ARROWS[arrow]
        if above or below:
            plain = f"{labelled}[{_terms(below or '')}]{{{_terms(above or '')}}}"
        latex += f"{plain} {_terms(after)}"
    return latex


def _terms(source: str) -> str:
    latex, last = "", "+"
    for term in _TERM.findall(source):
        if last not in _SIGNS and term not in _SIGNS:
            latex += r"\," if _AMOUNT.fullmatch(last) or re.fullmatch(_STATE, term) else r"\ "
        latex += _SIGNS[term] + " " if term in _SIGNS else _substance(term)
        last = term
    return latex


def _substance(term: str) -> str:
    latex = ""
    if amount := _AMOUNT.match(term):
        latex = rf"\frac{{{amount[1]}}}{{{amount[2]}}}" if amount[1] else amount[0]
        term = term[amount.end() :]
        latex += r"\," if term[:1].isalpha() else ""
    if re.fullmatch(r"[^\W\d_A-Z]{3,}|[^\W\d_][^\W\d_A-Z]{3,}", term):  # a word, such as heat
        return rf"{latex}\text{{{term}}}"
    last = None
    for part in _PART.finditer(term):
        latex += _part(part, last)
        last = part.lastgroup
    return latex


def _part(part: re.Match[str], last: str | None) -> str:
    text = part[part.lastgroup or 0]
    bare = text[1:-1] if text.startswith("{") and len(text) > 1 else text
    match part.lastgroup:
        case "maths":
            return rf"\mathnormal{{{text}}}"
        case "raised" | "charge":
            # A charge stands after the count, and not over it. An isotope's numbers come first.
            is_apart = last in (None, "count", "raised")
            return f"{'{}' * is_apart}^{{{bare}}}"
        case "lowered" | "count":
            return f"{'{}' * (last is None)}_{{{bare}}}"
        case "dot":
            return r"\cdot "
        case "words":
            return rf"\text{text}"
        case "command":
            return text + " "
    return _BONDS.get(text, text) if last else text
