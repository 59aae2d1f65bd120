"""Writes Word's equations (OMML) as LaTeX."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from xml.etree.ElementTree import Element

from qtgames.banks.lines.office.fonts import as_shown
from qtgames.banks.lines.word.styles import OFF, value
from qtgames.banks.tidying import plain_characters
from qtgames.content.formulas import tree, vocabulary
from qtgames.content.formulas.checking import why_not_drawn
from qtgames.content.formulas.finding import Formula
from qtgames.content.formulas.writing import as_latex

_ACCENTS = {
    **{mark: name for name, mark in reversed(vocabulary.ACCENTS.items())},
    **dict.fromkeys("\u0304\u0305\u033f¯", "overline"),
    **dict.fromkeys("\u20d7\u20d1→", "overrightarrow"),
    **dict.fromkeys("\u0311⌢⌒", "overarc"),
    "\u0302": "widehat",
    "\u0303": "widetilde",
}
_ALPHABETS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}
_AS_TYPED = {"'": "'", "′": "'", "″": "''", "^": r"\hat{}", "~": r"\sim", ",": ","}
_TOKEN = re.compile(r"[^\W\d_²³¹⁰-₟]+|\s+|.", re.DOTALL)
_INVISIBLE = re.compile("[\u2061-\u2064]")
_ONE_THING = re.compile(r"[^\W_]|[0-9]+|\\[A-Za-z]+")
_ENDS_IN_COMMAND = re.compile(r"\\[A-Za-z]+$")
_LINEAR = re.compile(r"\\[a-z]{2}|\^[{\w](?![0-9])")
_ALIGNING = "\0"  # stands for an "&" until it is known whether that aligns the rows of an array
_LEFT_OUT = ("del", "moveFrom")


def latex_of(equation: Element) -> str:
    if all(each.tag == "m_r" for each in equation):  # it may have been left in its linear form
        typed = plain_characters("".join(each.text or "" for each in equation.iter("m_t"))).strip()
        if _LINEAR.search(typed) and not why_not_drawn(Formula(typed, typed)):
            return typed
    return _row(equation).replace(_ALIGNING, r"\&").strip().removeprefix("\\ ").rstrip("\\ ")


def text_as_latex(text: str, *, is_upright: bool = False) -> str:
    text = _INVISIBLE.sub("", plain_characters(text))
    tokens = _TOKEN.findall(text)
    if any(token.isalpha() and not all(map(vocabulary.is_maths_letter, token)) for token in tokens):
        return as_latex(tree.Text(" ".join(re.split(r"\s+", text))))
    latex = []
    for at, token in enumerate(tokens):
        if token.isspace():  # beside a sign, the formula finds its own spacing
            beside = (each[0] for each in (*tokens[at - 1 : at], *tokens[at + 1 : at + 2]))
            latex.append("" if any(char in "+-−=<>×÷≤≥" for char in beside) else r"\ ")
        elif token in vocabulary.FUNCTIONS and (is_upright or len(token) > 2):
            latex.append("\\" + token)
        else:
            letters = _joined(map(_character, token))
            is_word = is_upright and token.isascii() and token.isalpha()
            latex.append(rf"\mathrm{{{letters}}}" if is_word else letters)
    return _joined(latex)


@lru_cache(maxsize=1024)
def _character(char: str) -> str:
    if char == "&":
        return _ALIGNING
    if "𝐀" <= char <= "𝟿" and "DOUBLE" not in unicodedata.name(char, ""):
        char = unicodedata.normalize("NFKC", char)
    return _AS_TYPED.get(char) or as_latex(vocabulary.symbol(char)).strip()


def _joined(parts: Iterable[str]) -> str:
    joined: list[str] = []
    for part in filter(None, parts):
        if joined and part[0].isalnum() and _ENDS_IN_COMMAND.search(joined[-1][-30:]):
            joined.append(" ")
        joined.append(part)
    return "".join(joined)


def _row(parent: Element | None) -> str:
    shown = () if parent is None else parent
    return _joined(
        _WRITERS.get(each.tag, _row)(each)
        for each in shown
        if each.tag not in _LEFT_OUT and not each.tag.endswith("Pr")
    )


def _part(element: Element, name: str) -> str:
    return _row(element.find(f"m_{name}"))


def _setting(element: Element, name: str, usual: str = "") -> str:
    properties = element.find(element.tag + "Pr")
    found = None if properties is None else properties.find(f"m_{name}")
    return usual if found is None else found.get("val", "1")


def _is_set(element: Element, name: str) -> bool:
    return _setting(element, name, "0") not in OFF


def _run(run: Element) -> str:
    if run.find("del") is not None:
        return ""
    text = as_shown("".join(each.text or "" for each in run.iter() if each.tag in ("m_t", "t")), "")
    if (_is_set(run, "nor") or run.tag == "r") and any(map(str.isalpha, text)):
        is_name = text in vocabulary.FUNCTIONS
        return "\\" + text if is_name else as_latex(tree.Text(re.sub(r"\s", " ", text)))
    if alphabet := _ALPHABETS.get(_setting(run, "scr")):
        return re.sub(r"(?<![\\A-Za-z])[A-Za-z]+", rf"\\{alphabet}{{\g<0>}}", text_as_latex(text))
    return text_as_latex(text, is_upright=_setting(run, "sty") in ("p", "b"))


def _base(element: Element) -> str:
    base = _part(element, "e")
    return base if _ONE_THING.fullmatch(base) else f"{{{base}}}"


def _limits(element: Element) -> str:
    scripts = ((sign, _part(element, name)) for sign, name in (("_", "sub"), ("^", "sup")))
    return "".join(f"{sign}{{{script}}}" for sign, script in scripts if script)


def _fraction(element: Element) -> str:
    top, bottom = _part(element, "num"), _part(element, "den")
    if _setting(element, "type") == "noBar":
        return rf"{{{top} \atop {bottom}}}"
    return rf"\frac{{{top}}}{{{bottom}}}"  # also a slanted one, which may lack its brackets


def _root(element: Element) -> str:
    degree = "" if _is_set(element, "degHide") else _part(element, "deg")
    return r"\sqrt" + (f"[{degree}]" if degree else "") + f"{{{_part(element, 'e')}}}"


def _delimited(element: Element) -> str:
    left, right = _setting(element, "begChr", "(")[:1], _setting(element, "endChr", ")")[:1]
    separator = text_as_latex(_setting(element, "sepChr", "|"))
    parts = [part for each in element.iterfind("m_e") for part in (separator, _row(each))]
    inside = _joined(parts[1:])
    if all(vocabulary.symbol(char).text in vocabulary.BRACKETS for char in left + right):
        opening, closing = text_as_latex(left) or ".", text_as_latex(right) or "."
        return _joined((r"\left", opening, inside, r"\right", closing))
    return _joined((text_as_latex(left), inside, text_as_latex(right)))


def _large_operator(element: Element) -> str:
    sign = text_as_latex(_setting(element, "chr", "∫")[:1] or "∫")
    return _joined((sign, _limits(element), _part(element, "e")))


def _function(element: Element) -> str:
    return _joined((_part(element, "fName"), _part(element, "e")))


def _stacked(element: Element) -> str:
    base, limit = _part(element, "e"), _part(element, "lim")
    sign, command = ("_", "underset") if element.tag == "m_limLow" else ("^", "overset")
    if base[1:] in vocabulary.STACKING:
        return f"{base}{sign}{{{limit}}}"
    return rf"\{command}{{{limit}}}{{{base}}}"


def _marked(command: str, element: Element) -> str:
    return rf"\{command}{{{_part(element, 'e')}}}"


def _accented(element: Element) -> str:
    mark = _setting(element, "chr", "\u0302")
    if mark in _ACCENTS:
        return _marked(_ACCENTS[mark], element)
    return _marked(f"overset{{{text_as_latex(mark)}}}", element)


def _grouped(element: Element) -> str:
    """A brace, or an arrow with its conditions as in a reaction."""
    mark, is_over = _setting(element, "chr", "⏟"), _setting(element, "pos") == "top"
    if mark in ("⏞", "⏟", "⏜"):
        return _marked(_ACCENTS[mark], element)
    arrows = {arrow: name for name, arrow in vocabulary.LABELLED_ARROWS.items()}
    if mark in arrows and not is_over:
        return _marked(arrows[mark], element)
    if mark in arrows and _setting(element, "vertJc") != "bot":
        return rf"\{arrows[mark]}[{_part(element, 'e')}]{{}}"
    return _marked(f"{'overset' if is_over else 'underset'}{{{text_as_latex(mark)}}}", element)


def _boxed(element: Element) -> str:
    is_struck = any(_is_set(element, name) for name in ("strikeBLTR", "strikeTLBR", "strikeH"))
    return _marked("cancel" if is_struck else "boxed", element)


def _environment(name: str, rows: Iterable[str], columns: str = "") -> str:
    return rf"\begin{{{name}}}{columns}" + r" \\ ".join(rows) + rf"\end{{{name}}}"


def _matrix(element: Element) -> str:
    rows = (" & ".join(map(_row, row.iterfind("m_e"))) for row in element.iterfind("m_mr"))
    return _environment("matrix", rows)


def _array(element: Element) -> str:
    rows = [_row(each) for each in element.iterfind("m_e")]
    if any(_ALIGNING in row for row in rows):
        return _environment("aligned", (row.replace(_ALIGNING, "&") for row in rows))
    return _environment("array", rows, "{l}")


def _phantom(element: Element) -> str:
    is_shown = value(element.find("m_phantPr"), "m_show") not in OFF
    return _part(element, "e") if is_shown else _marked("phantom", element)


_WRITERS: dict[str, Callable[[Element], str]] = {
    **dict.fromkeys(("m_r", "r"), _run),
    **dict.fromkeys(("m_sSup", "m_sSub", "m_sSubSup"), lambda each: _base(each) + _limits(each)),
    **dict.fromkeys(("m_limLow", "m_limUpp"), _stacked),
    "m_sPre": lambda each: "{}" + _limits(each) + _part(each, "e"),
    "m_bar": lambda each: _marked(
        "overline" if _setting(each, "pos") == "top" else "underline", each
    ),
    "m_f": _fraction,
    "m_rad": _root,
    "m_d": _delimited,
    "m_nary": _large_operator,
    "m_func": _function,
    "m_acc": _accented,
    "m_groupChr": _grouped,
    "m_borderBox": _boxed,
    "m_m": _matrix,
    "m_eqArr": _array,
    "m_phant": _phantom,
}
