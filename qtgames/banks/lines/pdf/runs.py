"""Writes a row's words out as runs of text, with its spaces, tabs and raised letters."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from qtgames.banks.lines.pdf.direction import is_right_to_left, reading_order, with_brackets_righted
from qtgames.banks.lines.pdf.maths import latex_of, script_of
from qtgames.banks.lines.pdf.page import Box, Shape, Style, Word
from qtgames.banks.lines.pdf.pieces import is_label, is_spaced
from qtgames.banks.lines.pdf.rows import Row
from qtgames.banks.lines.pdf.spelling import ACCENTS
from qtgames.banks.markup import raise_or_lower

_TAB = 1.0  # a wider gap, as a share of the size, is one
_UNSPACED = re.compile("[\u2e80-\u30ff\u3400-\u9fff\uff00-\uffef]")


class Stretch(NamedTuple):
    text: str
    style: Style
    picture: Box | None = None


def stretches_of(row: Row, uprights: list[Shape], *, is_backward: bool) -> list[Stretch]:
    """`is_backward` is for a page that is mostly in Arabic or Hebrew."""
    words = _with_accents(row.words) if any(w.ends for w in row.words) else row.words
    walls = [rule.centre for rule in uprights if rule.top < row.base - 2 < rule.bottom]
    parts = (not walls and _plain(words, row)) or list(_spaced(words, row, walls))
    text = "".join(part.text for part in parts)
    if is_right_to_left(text) or (is_backward and _ends_with_label(words)):
        backward = sum(map(is_right_to_left, text))
        parts = _reordered(parts, is_backward or 2 * backward > sum(map(str.isalpha, text)))
    return _joined(parts)


def code_of(row: Row, left: float) -> list[Stretch]:
    """Every space is kept, as all its letters are equally wide."""
    widest = max(row.words, key=lambda word: len(word.text))
    pitch = max(widest.width / len(widest.text), 0.3 * row.size)
    parts = []
    for word in row.words:
        parts.append(Stretch(" " * round((word.left - left) / pitch) + word.text, word.style))
        left = word.right
    return _joined(parts)


def _ends_with_label(words: list[Word]) -> bool:
    """As "25 .1" does, which is the first option on such a page."""
    text = "".join(word.text for word in words[-2:])
    return (
        not is_label(words[0].text)
        and bool(re.search(r"[.()-]\w{1,2}$", text[-3:]))
        and (len(words) > 1 and len(words[-1].text) <= 3)
    )


def _with_accents(words: list[Word]) -> list[Word]:
    accents = [word for word in words if word.text in ACCENTS]
    for accent in accents:
        for word in words:
            if word not in accents and word.ends and word.left < accent.centre < word.right:
                at = min(sum(end < accent.centre for end in word.ends), len(word.text) - 1)
                letter = word.text[at].replace("ı", "i") + ACCENTS[accent.text]
                word.text = (
                    word.text[:at] + unicodedata.normalize("NFC", letter) + word.text[at + 1 :]
                )
                words = [other for other in words if other is not accent]
                break
    return words


def _plain(words: list[Word], row: Row) -> list[Stretch]:
    """The short way, for a row in one style with ordinary spaces. Most are."""
    first = words[0]
    least, most = 0.2 * row.size, 0.45 * row.size
    if first.is_formula or first.picture or first.text >= "\u0590":
        return []
    for before, word in pairwise(words):
        if not (word.top == first.top and word.style == first.style and word.text < "\u0590"):
            return []
        if word.is_formula or word.picture or not least < word.left - before.right < most:
            return []
    return [Stretch(" ".join([word.text for word in words]), first.style)]


def _spaced(words: list[Word], row: Row, walls: list[float]) -> Iterator[Stretch]:
    gaps = sorted(after.left - before.right for before, after in pairwise(words))
    # A justified line may have all its spaces wide.
    usual = gaps[len(gaps) // 4] if len(gaps) > 3 and not is_label(words[-2].text) else 0
    wide = max(_TAB * row.size, 1.5 * usual if usual < 2 * row.size else 0)
    before, is_after_label = None, False
    for script, own in _by_script(words, row):
        word = own[0]
        if before:
            gap = word.left - before.right
            is_walled = any(before.right - 1 < x < word.left + 1 for x in walls)
            is_next_option = gap > max(0.6 * row.size, 1.6 * usual) and is_label(word.text)
            if ((gap > wide or is_next_option) and not is_after_label) or is_walled:
                yield Stretch("\t", Style())
            elif is_spaced(before, word) and not _is_only_spread(before, word, script):
                yield Stretch(" ", _shared(before.style, word.style))
        if word.is_formula:
            yield Stretch(rf"\({latex_of(own)}\)", word.style)
        elif script:
            text = word.text + "".join(" " * b.follows_space + b.text for b in own[1:])
            yield Stretch(raise_or_lower(text, script), before.style if before else word.style)
        else:
            yield Stretch(word.text, word.style, word.picture)
        is_first = not before or word.left - before.right > wide
        before, is_after_label = max(own, key=lambda w: w.right), is_first and is_label(word.text)


def _by_script(words: list[Word], row: Row) -> Iterator[tuple[str, list[Word]]]:
    """Small letters that follow each other come together, the lowered before the raised."""
    reach, small = 0.5 * row.size, set()
    for ordered in (words, words[::-1]):  # small print that stands apart is neither
        for before, word in pairwise(ordered):
            is_held = before in small or not script_of(before, row.base, row.size)
            if is_held and word.meets(before, reach) and script_of(word, row.base, row.size):
                small.add(word)
    for is_small, group in groupby(words, small.__contains__):
        if not is_small:
            yield from (("", [word]) for word in group)
            continue
        clusters: list[list[Word]] = []
        for word in group:
            if not clusters or word.left - max(w.right for w in clusters[-1]) > 0.4 * row.size:
                clusters.append([])
            clusters[-1].append(word)
        for cluster in clusters:
            for script in ("sub", "sup"):
                own = [w for w in cluster if script_of(w, row.base, row.size) == script]
                if any(word.is_formula for word in own):
                    yield "", [_raised_formula(own, script)]
                elif own:
                    yield script, own


def _raised_formula(words: list[Word], script: str) -> Word:
    first = words[0]
    latex = "{}" + ("^" if script == "sup" else "_") + f"{{{latex_of(words)}}}"
    place = first.left, first.top, words[-1].right, first.bottom
    return Word(*place, latex, first.base, first.size, first.style, first.order, is_formula=True)


def _is_only_spread(before: Word, after: Word, script: str) -> bool:
    """Chinese and Japanese are justified by space between their characters, and have no other."""
    gap = (after.left - before.right) / before.size
    if script:
        return gap < 0.22
    is_unspaced = _UNSPACED.match(before.text[-1:]) and _UNSPACED.match(after.text)
    return bool(is_unspaced) and gap < 0.45


def _shared(one: Style, other: Style) -> Style:
    if one == other:
        return one
    return Style._make(
        a if a == b else plain for a, b, plain in zip(one, other, Style(), strict=True)
    )


def _reordered(parts: list[Stretch], is_backward: bool) -> list[Stretch]:
    units: list[Stretch] = []
    for part in parts:
        if part.picture or part.text.startswith("\\(") or is_right_to_left(part.text):
            units.append(part)
        else:
            units += [Stretch(letter, part.style) for letter in part.text]
    order = reading_order([unit.text or "?" for unit in units], is_backward=is_backward)
    texts = with_brackets_righted([units[at].text for at in order])
    return [units[at]._replace(text=text) for at, text in zip(order, texts, strict=True)]


def _joined(parts: list[Stretch]) -> list[Stretch]:
    if len(parts) == 1:
        return parts
    return [
        Stretch("".join(part.text for part in own), style, picture)
        for (style, picture), own in groupby(parts, lambda part: (part.style, part.picture))
    ]
