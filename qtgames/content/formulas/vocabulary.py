"""The LaTeX commands that are known, and what each character is to a formula."""

import re
import unicodedata
from dataclasses import replace
from functools import cache

from qtgames.content.formulas.tree import (
    EMPTY,
    Node,
    Role,
    Scripts,
    Space,
    Symbol,
)

FRACTIONS = {"frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"}
BINOMIALS = {"binom", "dbinom", "tbinom"}
# Their limits go under and over them.
STACKING = {"lim", "max", "min", "sup", "inf", "liminf", "limsup", *"∑∏∐⋃⋂⋁⋀⨁⨂"}
FUNCTIONS = {
    *("sin", "cos", "tan", "cot", "sec", "csc", "cosec", "sinh", "cosh", "tanh", "coth", "sen"),
    *("arcsin", "arccos", "arctan", "arccot", "tg", "ctg", "cotg", "arctg", "arcctg", "sgn"),
    *("log", "ln", "lg", "exp", "det", "dim", "ker", "deg", "arg", "gcd", "lcm", "Pr", "mod"),
    *("lim", "max", "min", "sup", "inf", "liminf", "limsup", "hom"),
}
# What stretches over or under its body.
ACCENTS = {
    "overline": "‾",
    "bar": "‾",
    "underline": "‾",
    "hat": "\u0302",
    "widehat": "\u0302",
    "tilde": "\u0303",
    "widetilde": "\u0303",
    "dot": "\u0307",
    "ddot": "\u0308",
    "check": "\u030c",
    "breve": "\u0306",
    "acute": "\u0301",
    "grave": "\u0300",
    "mathring": "\u030a",
    "vec": "\u20d7",
    "overrightarrow": "\u20d7",
    "overleftarrow": "\u20d6",
    "overleftrightarrow": "\u20e1",
    "overarc": "⏜",
    "overparen": "⏜",
    "wideparen": "⏜",
    "overbrace": "⏞",
    "underbrace": "⏟",
}
MARKS = {*ACCENTS, "boxed", "cancel", "bcancel", "xcancel", "phantom"}
LETTER_ACCENTS = {
    "'": "\u0301",
    "`": "\u0300",
    '"': "\u0308",
    "^": "\u0302",
    "~": "\u0303",
    ".": "\u0307",
    "c": "\u0327",
    "u": "\u0306",
    "v": "\u030c",
}
FONTS = {
    "mathrm": "normal",
    "mathbf": "bold",
    "mathit": "italic",
    "boldsymbol": "bold-italic",
    "mathbb": "double-struck",
    "mathcal": "script",
    "mathfrak": "fraktur",
    "mathsf": "sans-serif",
    "mathtt": "monospace",
    "mathscr": "script",
    "bm": "bold-italic",
    "Bbb": "double-struck",
    "bold": "bold",
    "pmb": "bold-italic",
    "mathnormal": "",
}
FONT_SWITCHES = {"rm": "normal", "bf": "bold", "it": "italic", "cal": "script", "sf": "sans-serif"}
TEXTS = {
    "text": "",
    "textbf": "bold",
    "textit": "italic",
    "emph": "italic",
    **dict.fromkeys(("textrm", "textnormal", "textsf", "texttt", "textup", "mbox", "hbox"), ""),
}
LABELLED_ARROWS = {
    "xrightarrow": "→",
    "xleftarrow": "←",
    "xleftrightarrow": "↔",
    "xRightarrow": "⇒",
    "xrightleftharpoons": "⇌",
}
SPACES = {
    ",": Space(1 / 6),
    ":": Space(2 / 9),
    ">": Space(2 / 9),
    ";": Space(5 / 18),
    "!": Space(-1 / 6),
    " ": Space(0.25),
    "quad": Space(1),
    "qquad": Space(2),
    "space": Space(0.25),
    "enspace": Space(0.5),
    "thinspace": Space(1 / 6),
}
# The question's own size is kept, whatever the formula asks for.
IGNORED = {
    *("displaystyle", "textstyle", "scriptstyle", "scriptscriptstyle", "nonumber", "notag"),
    *("tiny", "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "LARGE"),
    *("huge", "Huge", "strut", "mathstrut", "allowbreak", "nolimits", "hfill", "/"),
}
SIZED_BRACKET = re.compile(r"[bB]igg?[lrm]?|middle")
WRAPPERS = {"mathbin", "mathrel", "mathop", "ensuremath", "smash", "substack"}
# Each one's left bracket, columns and right bracket.
ENVIRONMENTS = {
    "matrix": ("", "c", ""),
    "smallmatrix": ("", "c", ""),
    "pmatrix": ("(", "c", ")"),
    "bmatrix": ("[", "c", "]"),
    "Bmatrix": ("{", "c", "}"),
    "vmatrix": ("|", "c", "|"),
    "Vmatrix": ("‖", "c", "‖"),
    "cases": ("{", "l", ""),
    "dcases": ("{", "l", ""),
    "rcases": ("", "l", "}"),
    "eqnarray": ("", "rcl", ""),
    **dict.fromkeys(("aligned", "align", "split"), ("", "rl", "")),
    **dict.fromkeys(("array", "gather", "gathered", "equation"), ("", "c", "")),
}
BRACKETS = "()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧/\\"

# Where the table of latex2mathml has nothing, or not what teachers mean.
_SYMBOLS = {
    **{char: char for char in "{}%$&#_"},
    "|": "‖",
    "cdot": "⋅",
    "bullet": "∙",
    "ast": "∗",
    "perp": "⊥",
    "triangle": "△",
    "square": "□",
    "Box": "□",
    "blacksquare": "■",
    "hbar": "ℏ",
    "backslash": "\\",
    "R": "ℝ",
    "N": "ℕ",
    "Z": "ℤ",
    "Q": "ℚ",
    "C": "ℂ",
    "euro": "€",
    "pounds": "£",
    "textdegree": "°",
    "celsius": "℃",
    "ohm": "Ω",
    "micro": "μ",
    "permil": "‰",
    "AA": "Å",
    "textbackslash": "\\",
    "colon": ":",
    "iff": "⟺",
    "implies": "⟹",
    "setminus": "∖",
    "ss": "ß",
    "i": "ı",
    "varnothing": "∅",
    "lbrace": "{",
    "rbrace": "}",
    "bigcirc": "◯",
}
_AS_TYPESET = {"-": "−", "–": "−", "*": "∗", "·": "⋅", "'": "′", "’": "′", "º": "°", "µ": "μ"}
_AS_TYPESET |= {"〈": "⟨", "〉": "⟩", "\u2329": "⟨", "\u232a": "⟩", "∆": "Δ", "\u2126": "Ω"}
_ROLES = {
    **dict.fromkeys("+−±∓×÷⋅∗∘∙∩∪∧∨∖⊕⊖⊗⊙⋆", Role.BINARY),
    **dict.fromkeys("∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂", Role.LARGE),
    **dict.fromkeys("([{⟨⌊⌈⟦", Role.OPEN),
    **dict.fromkeys(")]}⟩⌋⌉⟧", Role.CLOSE),
    **dict.fromkeys(",;", Role.PUNCTUATION),
    **dict.fromkeys("|∞∂∇∅∀∃∄¬∠∡∢∟√⋯⋮⋱⊤∎∁℘", Role.ORDINARY),
    ":": Role.RELATION,
}
_EMS = {"em": 1, "ex": 0.45, "mu": 1 / 18, "pt": 0.1, "px": 0.06, "mm": 0.28, "cm": 2.8, "in": 7}
_WIDEST_SPACE = 8  # ems


def symbol(char: str, font: str = "") -> Symbol:
    char = _AS_TYPESET.get(char, char)
    if char.isdecimal():
        return Symbol(char, Role.NUMBER, number_font(font))
    is_sign = unicodedata.category(char) == "Sm" or "←" <= char <= "⇿"
    role = _ROLES.get(char, Role.RELATION if is_sign else Role.ORDINARY)
    return Symbol(char, role, font if char.isalpha() else "")


def number_font(font: str) -> str:
    return "" if font == "normal" else font


def is_maths_letter(char: str) -> bool:
    """Other letters, such as ç or ش, are parts of words."""
    return char.isascii() or "Α" <= char <= "ϵ" or "℀" <= char <= "⅏" or "𝐀" <= char <= "𝟿"


def named_character(command: str) -> str | None:
    return _SYMBOLS.get(command) or _library_symbols().get(command)


@cache
def _library_symbols() -> dict[str, str]:
    from latex2mathml.symbols_parser import SYMBOLS

    named = ((name[1:], chr(int(code, 16))) for name, code in SYMBOLS.items() if name[0] == "\\")
    # Accents are in that table too, but they need something to stand on.
    return {name: char for name, char in named if unicodedata.category(char)[0] in "LNPS"}


def space(length: str) -> Space | None:
    found = re.fullmatch(r"\s*(-?[0-9]*\.?[0-9]{1,9})\s*([a-z]{2})\s*", length[:40])
    if not found or found[2] not in _EMS:
        return None
    return Space(round(max(-1, min(_WIDEST_SPACE, float(found[1]) * _EMS[found[2]])), 3))


def with_degrees(node: Scripts) -> list[Node]:
    """The node, less scripts that it has not got. A raised ring becomes the degree sign."""
    is_ring = node.above in (symbol("∘"), symbol("°")) and not node.is_stacked
    above = None if is_ring else node.above
    plain = replace(node, above=above) if above or node.below else node.base
    return [plain, symbol("°")][plain == EMPTY :] if is_ring else [plain]
