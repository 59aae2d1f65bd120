"""Puts fractions, roots and barred letters together from their words and their bars."""

import re
from itertools import groupby
from operator import attrgetter

from qtgames.banks.lines.pdf.page import Doubt, Page, Shape, Word, around
from qtgames.banks.lines.pdf.pieces import SAME_BASELINE, Baselines, is_spaced

_AXIS = 0.28  # how far a fraction's bar is above the baseline, as a share of the size
_LONGEST_BAR = 22
_PROSE = re.compile(r"(?<![\\\w])(?!sin|cos|tan|cot|log|exp|lim)[^\W\d_]{3,}")
_FUNCTION = re.compile(r"(?<![\\\w])(?:sin|cos|tan|cot|log|ln|exp|lim)(?![a-z]{2})")
_SPECIAL = {ord(sign): "\\" + sign for sign in "{}%$&#_"} | {ord("\\"): "∖", ord("^"): "ˆ"}


def put_together(page: Page, words: Baselines) -> None:
    """The shortest bars go first, as they may be inside longer ones."""
    uprights = [shape for shape in page.shapes if shape.is_upright and shape.height > page.size]
    bars = [s for s in page.shapes if s.is_level and s.width < _LONGEST_BAR * page.size]
    used = set()
    for bar in sorted(bars, key=attrgetter("width")):
        if not any(bar.meets(upright, 1) for upright in uprights):  # as a table's would
            over, under = _beside(bar, words, page.size)
            if (under and (_root(bar, under, words) or _fraction(bar, over, under, words))) or (
                under and _overline(bar, over, under, words)
            ):
                used.add(bar)
    page.shapes = [shape for shape in page.shapes if shape not in used]


def script_of(word: Word, base: float, size: float) -> str:
    """ "sup", "sub" or nothing, on a line with this baseline and size."""
    rise = (base - word.base) / size
    if word.picture or word.size > 1.05 * size:
        return ""
    if word.size > 0.9 * size:
        return "sup" if rise > 0.3 and word.text.isalnum() and len(word.text) < 3 else ""
    return "sup" if rise > 0.2 else "sub" if rise < -0.07 else ""


def latex_of(words: list[Word]) -> str:
    words = sorted(words, key=attrgetter("left"))
    size = max(word.size for word in words)
    main = next(word for word in words if word.size > 0.9 * size)
    latex, before = "", None
    for script, group in groupby(words, lambda word: script_of(word, main.base, size)):
        own = ""
        for word in group:
            own += " " * bool(before and is_spaced(before, word))
            own += word.text if word.is_formula else word.text.translate(_SPECIAL)
            before = word
        latex += {"sup": "^{%s}", "sub": "_{%s}", "": "%s"}[script] % own
    if not any(word.is_formula for word in words):
        latex = _PROSE.sub(r"\\text{\g<0>}", latex)
        latex = re.sub(r"(?<=\w)\} \\text\{| \\text\{", _keep_space, latex)
        latex = _FUNCTION.sub(r"\\\g<0> ", latex)
    return latex.strip()


def _keep_space(match: re.Match[str]) -> str:
    return " " if match[0][0] == "}" else "\\text{ "


def _beside(bar: Shape, words: Baselines, size: float) -> tuple[list[Word], list[Word]]:
    """The words that lie on the bar and that hang from it, each with their small raised ones."""
    y = bar.middle
    near = [
        word
        for word in words.between(y - 2.5 * size, y + 2.5 * size)
        if bar.left - 0.5 < word.centre < bar.right + 0.5
    ]
    over = [word for word in near if word.base < y + 0.5 and y - word.bottom < 0.6 * word.size]
    under = [word for word in near if word.base > y + 0.5 and word.top - y < 0.6 * word.size]
    for own, is_over in ((over, True), (under, False)):
        box = around(own) if own else None
        own += [
            word
            for word in near
            if box and word not in own and (word.base < y) == is_over
            if word.size < 0.9 * max(each.size for each in own)
            and (box.top < word.base < box.bottom + 0.15 * size)
        ]
    return over, under


def _fits(bar: Shape, own: list[Word], words: Baselines) -> bool:
    """Within the bar's length, and no part of a longer line."""
    box, main = around(own), max(own, key=attrgetter("size"))
    slack = SAME_BASELINE * main.size
    return (
        box.left > bar.left - 0.3 * main.size
        and box.right < bar.right + 0.3 * main.size
        and not any(
            word not in own and word.meets(box, 0.35 * main.size) and word.size <= main.size
            for word in words.between(main.base - slack / 2, main.base + slack / 2)
        )
    )


def _fraction(bar: Shape, over: list[Word], under: list[Word], words: Baselines) -> bool:
    if not over:
        return False
    top, bottom = around(over), around(under)
    size = max(word.size for word in over + under)
    if max(top.width, bottom.width) < bar.width - 1.2 * size:
        return False
    base = bar.middle + _AXIS * size
    in_line = [
        word
        for word in words.between(base - 0.2 * size, base + 0.25 * size)
        if word.meets(bar, 2.5 * size) and word not in over + under
    ]
    is_centred = all(abs(box.centre - bar.centre) < 0.35 * size for box in (top, bottom))
    if not (is_centred and _fits(bar, over, words) and _fits(bar, under, words)):
        if any(word.meets(bar, size) for word in in_line) and _fits(bar, under, words):
            under[0].doubt = Doubt.MATHS
        return False
    if not in_line:  # it may be an underlined word above another
        is_clear = bar.middle - max(word.base for word in over) > 0.19 * size
        if not is_clear or _PROSE.search(" ".join(word.text for word in over + under)):
            return False
    latex = rf"\frac{{{latex_of(over)}}}{{{latex_of(under)}}}"
    if nearest := min(in_line, key=lambda word: abs(word.centre - bar.centre), default=None):
        base, size = nearest.base, max(size, nearest.size)
    _replace(over + under, bar, latex, words, base, size)
    return True


def _root(bar: Shape, under: list[Word], words: Baselines) -> bool:
    size = max(word.size for word in under)
    signs = [
        word
        for word in words.between(bar.middle - size, bar.middle + 3 * size)
        if word.text.endswith("√") and abs(word.right - bar.left) < 0.3 * size
    ]
    if not signs or signs[0] in under:
        return False
    sign, main = signs[0], max(under, key=attrgetter("size"))
    degree = [
        word
        for word in words.between(bar.middle, main.base - 0.2 * size)
        if word.size < 0.8 * size and sign.left - 1 < word.right < sign.right
        if word is not sign and word not in under
    ]
    sign.doubt = None
    latex = sign.text[:-1].translate(_SPECIAL) + r"\sqrt"
    latex += f"[{latex_of(degree)}]" if degree else ""
    latex += f"{{{latex_of(under)}}}"
    _replace([*under, sign, *degree], bar, latex, words, main.base, size)
    return True


def _overline(bar: Shape, over: list[Word], under: list[Word], words: Baselines) -> bool:
    box, main = around(under), max(under, key=attrgetter("size"))
    is_close = box.top - bar.middle < 0.2 * main.size and abs(box.width - bar.width) < 3
    if over or not is_close or sum(len(word.text) for word in under) > 4:
        return False
    _replace(under, bar, rf"\overline{{{latex_of(under)}}}", words, main.base, main.size)
    return True


def _replace(
    parts: list[Word], bar: Shape, latex: str, words: Baselines, base: float, size: float
) -> None:
    order = min(word.order for word in parts)
    formula = Word(*around([*parts, bar]).edges, latex, base, size, parts[0].style, order)
    formula.is_formula = True
    formula.doubt = next((word.doubt for word in parts if word.doubt), None)
    words.replace(parts, [formula])
