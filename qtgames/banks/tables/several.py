"""Parts a key that names several options: A, C or 1,3 or AC or "Paris and Rome"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from qtgames.banks.tables import lists
from qtgames.banks.tables.labels import label_of, place_of

_AND = r" (?:and|ve|und|et|y|en|и|і|και|و|dan|và) |[和与及と]"
_BETWEEN_LABELS = re.compile(rf"(?:{_AND}|[,;&+/|\n،、，；])+", re.IGNORECASE)
_BARE_LABELS = re.compile(r"[^\W_](?: [^\W_])+|[1-6]\.[1-6]")  # a spreadsheet makes 1.3 of 1,3
_RUN_TOGETHER = re.compile("(?=..)A?B?C?D?E?F?")
_BETWEEN_TEXTS = [
    re.compile(marks, re.IGNORECASE)
    for marks in (r"\n", r"\|", "[;；]", ", ", "[,،、，]", rf",?(?:{_AND}| & | \+ )|, ")
]
_FRACTION = re.compile(r"\d/\d")
_LONGEST = 80


@lru_cache(maxsize=256)
def labelled_places(key: str, alphabet: str) -> tuple[tuple[int, ...], bool]:
    """The places that the key's labels name, or none, and whether the labels are figures."""
    if len(key) > _LONGEST or _FRACTION.fullmatch(key):
        return (), False
    if _RUN_TOGETHER.fullmatch(key):
        items = list(key)
    elif _BARE_LABELS.fullmatch(key):
        items = re.split("[ .]", key)
    else:
        items = _BETWEEN_LABELS.split(key.strip("[]{}"))
    if len(items) == 1 and not key.startswith("["):
        return (), False
    labels = [label_of(item) for each in items if (item := each.strip(" \"'"))]
    places = {place for label in labels if (place := place_of(label, alphabet)) is not None}
    if len(places) != len(labels) or len({label.isdigit() for label in labels}) != 1:
        return (), False
    is_list = len(places) > 1 or key.startswith("[")
    return (tuple(sorted(places)), labels[0].isdigit()) if is_list else ((), False)


def listed_texts(key: str) -> Iterator[list[str]]:
    """Each way in which the key could be a list of options' texts."""
    if (items := lists.split(key, lists.BRACKET)) != (key,):
        yield list(items)
    for marks in _BETWEEN_TEXTS:
        if len(parts := marks.split(key, 7)) > 1:
            yield [part.strip() for part in parts]
