"""Finds the formulas that stand in a text."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Formula:
    typed: str  # as it stands in the text, delimiters included
    source: str
    is_display: bool = False

    @property
    def is_mathml(self) -> bool:
        return self.typed.startswith("<")


# No pattern reads past the next opening of its own kind, so the whole search is linear.
_CANDIDATE = re.compile(
    r"""
      \\\( (?P<inline> (?> [^\\] | \\[^()] )*+ ) \\\)
    | \\\[ (?P<display> (?> [^\\] | \\[^][] )*+ ) \\\]
    | (?<!\$) \$\$ (?P<dollars> (?> [^\\$] | \\. )++ ) \$\$ (?! \$[^$] | \$\Z )
    | (?<![A-Za-z0-9]) \$ (?P<dollar> (?> [^\\$\n] | \\[^][()] )++ ) \$
    | (?P<mathml> <math[\s>] (?> [^<] | <(?!/?math[\s>]) )*+ </math\s*> )
    | (?P<chemistry> \\ce\{ (?> [^{}] | \{ (?> [^{}] | \{[^{}]*+\} )*+ \} )++ \} )
    | \\[\\$]
    """,
    re.VERBOSE | re.DOTALL,
)
_COMMAND = re.compile(r"\\(?:[A-Za-z]{2}|[,;%{])")
_MATHS_SIGN = re.compile(r"[\\^_=<>+*/≤≥≠×÷√]")
_WORD_AMONG_OTHERS = re.compile(r"[^\W\d_]{2}[,.:;!?]?\s+\w|\w[,.:;!?]?\s+[^\W\d_]{2}")
_LONG_WORD = re.compile(r"[^\W\dA-Z_]{4}")
_NOT_MATHS = re.compile(r'["`#@]|&&|->|==|^[{(]\w{2,}[)}]|;$')
_PADDED_MATHS = re.compile(r" ([A-Za-z]|[\d.]+|(?=.*[A-Za-z])(?=.*[-+=<>^_/(]).*) ")
_GOES_ON = re.compile(r"(?!(?:th|st|nd|rd|s)\b)[A-Za-z_{]")  # as in PHP's $a$b, but not $n$th
_DISPLAY_BLOCK = re.compile(r"""<math[^>]*\sdisplay\s*=\s*["']block""")


def may_hold_formulas(text: str) -> bool:
    return "\\" in text or "$" in text or "<math" in text


def split_formulas(text: str) -> list[str | Formula]:
    """Its words and formulas, in order. Joined as typed, they are the text again."""
    if not may_hold_formulas(text):
        return [text] if text else []
    pieces: list[str | Formula] = []
    taken = position = 0
    while found := _CANDIDATE.search(text, position):
        if formula := _formula(found):
            pieces += [text[taken : found.start()], formula]
            taken = position = found.end()
        elif found.lastgroup is None:  # an escaped dollar or backslash
            position = found.end()
        else:
            position = found.start(found.lastgroup) + (found.lastgroup == "mathml")
    return [piece for piece in [*pieces, text[taken:]] if piece]


def _formula(found: re.Match[str]) -> Formula | None:
    kind = found.lastgroup
    if kind is None or not (inside := found[kind]).strip():
        return None
    if kind == "dollar" and not _is_plainly_maths(found):
        return None
    if kind == "dollars" and _is_prose(inside):
        return None
    if kind == "mathml":
        from qtgames.content.formulas.markup import element_of

        is_block = bool(_DISPLAY_BLOCK.match(inside))
        return None if element_of(inside) is None else Formula(inside, inside, is_block)
    source = inside.strip()
    if (len(source) - len(source.rstrip("\\"))) % 2:  # it ended with "\ ", which is a space
        source += " "
    return Formula(found[0], source, kind in ("display", "dollars"))


def _is_prose(inside: str) -> bool:
    if _MATHS_SIGN.search(inside):
        return False
    is_padded_word = inside[0].isspace() and re.fullmatch(r"\W*[^\W\dA-Z]{2,}\W*", inside)
    return bool(is_padded_word or _WORD_AMONG_OTHERS.search(inside))


def _is_plainly_maths(found: re.Match[str]) -> bool:
    """Prices, spreadsheet cells and the variables of a shell or PHP have dollars too."""
    inside, text = found["dollar"], found.string
    before, after = (
        text[max(0, found.start() - 2) : found.start()],
        text[found.end() : found.end() + 3],
    )
    if after[:1].isdigit():
        return False
    if _COMMAND.search(inside):
        return not (inside[-1].isspace() and _GOES_ON.match(after))
    if _GOES_ON.match(after) or _NOT_MATHS.search(inside):
        return False
    if sum(map(inside.count, "([{")) != sum(map(inside.count, ")]}")) and "[" not in inside:
        return False
    if inside != inside.strip():
        is_price = before.strip()[-1:].isdigit() or after.strip()[:1].isdigit()
        if is_price or not _PADDED_MATHS.fullmatch(inside) or _WORD_AMONG_OTHERS.search(inside):
            return False
    if _WORD_AMONG_OTHERS.search(inside) or _LONG_WORD.search(inside):
        return bool(re.search("[=^]", inside)) and not inside[0].isdigit()
    return bool(re.search(r"[^\W_]|^[-+=<>≤≥≠×÷]$", inside))
