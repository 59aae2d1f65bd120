"""The letters and figures that name options: B, b), (2), Option B, secenek_b, B şıkkı."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from qtgames.banks.tables.words import ZEROS, Idea, fold, ideas_in

LATIN = ascii_lowercase
# Each with the letters that prove it: a Cyrillic В alone may be a look-alike for the Latin B.
_ALPHABETS = {
    "абвгде": "бг",
    "αβγδεζ": "αβγδ",
    "ابجدهو": "ابجد",
    "אבגדהו": "אבגד",
    "abcçde": "ç",
    "アイウエオカ": "アイウエ",
    "कखगघङच": "कखगघ",
    "กขคงจฉ": "กขคง",
}
_LABELLED = re.compile(
    r"(?:(?P<before>[^\W\d]{1,30}?)[ _-]*)??#?[(\[]?(?P<label>[^\W_])"
    rf"(?:{ZEROS}|[.):\]]{{1,2}})?"
    r"(?:[ _](?P<after>[^\W\d]{2,30}))?"
)
_LABEL_AND_TEXT = re.compile(r"\(?([^\W_])(?:\) ?|[.:] | [-–] )(.+)", re.DOTALL)
_OPTION_IDEAS = {Idea.OPTION, Idea.ANSWER, Idea.LETTER}


class Labelled(NamedTuple):
    word: str  # folded, and empty for a bare label
    label: str  # one small letter or one figure


def split_label(cell: str) -> Labelled | None:
    """Any word may stand by the label, so "Paris" is "pari" and "s": check the word."""
    if len(cell) > 64 or not (match := _LABELLED.fullmatch(cell.replace("ـ", ""))):
        return None
    label = unicodedata.normalize("NFKC", match["label"]).lower().replace("أ", "ا")
    label = str(int(label)) if label.isdecimal() else label
    return Labelled(fold((match["before"] or "") + (match["after"] or "")), label)


@lru_cache(maxsize=1024)
def label_of(cell: str) -> str:
    """The label that a cell consists of, or nothing."""
    found = split_label(cell)
    ideas = ideas_in(found.word) if found else None
    return found.label if found and ideas is not None and ideas <= _OPTION_IDEAS else ""


def label_and_text(cell: str) -> tuple[str, str] | None:
    """Parts "B) Paris"."""
    match = _LABEL_AND_TEXT.fullmatch(cell)
    return (label_of(match[1]), match[2].strip()) if match else None


def text_and_label(cell: str) -> tuple[str, str] | None:
    """Parts "Paris (B)", and gives the label first too."""
    text, _, last = cell.rpartition(" (")
    return (label_of(last), text) if text and len(last) == 2 and last[1] == ")" else None


def alphabet_of(labels: Iterable[str], others: Iterable[str] = ()) -> str:
    """The alphabet that most labels are in. The `others` may prove one, but do not vote."""
    used = [label for label in labels if label and not label.isdigit()]
    seen = {*used, *others}
    proven = [letters for letters, proof in _ALPHABETS.items() if seen.intersection(proof)]
    return max([*proven, LATIN], key=lambda letters: sum(label in letters for label in used))


def place_of(label: str, alphabet: str = LATIN) -> int | None:
    """Counts from 0, so that the figure 0 is at -1."""
    if label.isascii() and label.isdigit():
        return int(label) - 1
    return alphabet.index(label) if label and label in alphabet else None


def without_labels(options: tuple[str, ...]) -> tuple[str, ...] | None:
    """The options of "A) Ankara", "B) Paris", if they are all labelled, and in order."""
    parts = [label_and_text(option) if option else ("", "") for option in options]
    texts = tuple(
        part[1]
        for at, part in enumerate(parts)
        if part and (not part[1] or place_of(part[0]) == at)
    )
    return texts if len(texts) == len(options) and any(texts) else None
