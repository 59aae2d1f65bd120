"""Forgives what JavaScript allows and JSON does not: comments, and a comma after the last item."""

import re

GAP = r"(?>\s+|//[^\n]*|/\*(?s:.*?)\*/)*+"  # what may stand between two pieces

# Each also matches what is never closed, or it would be searched again from every later opening.
_STRING = r'"(?>[^"\\]++|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(?P<spare>//[^\n]*|/\*.*?\*/)|/\*.*", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|(?P<spare>,)(?=\s*+[\]}}])", re.DOTALL)


def strict_json(text: str) -> str:
    """With spaces in their place, so that lines and columns stay as they were."""
    return _LAST_COMMA.sub(_blanked, _COMMENT.sub(_blanked, text))


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0]) if found["spare"] else found[0]
