"""Moodle's texts in several languages, of which one is shown."""

import re
from collections.abc import Sequence

from qtgames.banks.markup.looks import Attributes

_MARKED = re.compile(r"\{\s*+mlang(?>\s++([\w, -]{1,60}+))?+\s*+\}", re.I)
_SPAN = re.compile(r"<(?:lang\s|span\s(?=[^<>]*multilang))[^<>]*?\blang=[\"']?([\w-]+)", re.I)


def with_marks_as_spans(source: str) -> str:
    """`{mlang en}Cat{mlang}` is a plug-in's way to say the same."""
    return _MARKED.sub(
        lambda mark: f'<lang lang="{mark[1].split(",")[0].strip()}">' if mark[1] else "</lang>",
        source,
    )


def languages_in(source: str) -> list[str]:
    return list(dict.fromkeys(map(str.lower, _SPAN.findall(source))))


def language_of(tag: str, attributes: Attributes) -> str:
    is_marked = tag == "lang" or "multilang" in attributes.get("class", "")
    return attributes.get("lang", "").lower() if is_marked else ""


def chosen_of(languages: Sequence[str], wanted: str) -> str:
    """As Moodle does: the reader's own, then the text for all others, then the first."""
    own = (each for each in languages if re.split("[_-]", each)[0] == wanted)
    return next(own, "other" if "other" in languages else languages[0])
