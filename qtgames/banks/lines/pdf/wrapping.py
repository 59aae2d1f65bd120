"""Finds the lines that the margin broke, and mends the words that it broke."""

import re
from itertools import pairwise

from qtgames.banks.lines.line import Part
from qtgames.banks.lines.pdf.flow import PageLine

_RAGGED = 60  # points, by which a line that ends in a hyphen may fall short
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"([^\W\d_]{2,40})[-\xad‐]$")
_REST = re.compile(r"[^\W\d_]{2,}(?![)\w])")


def mark_wrapping(lines: list[PageLine]) -> None:
    """A line that is joined to the one above is left with no stretches."""
    flowing = [line for line in lines if line.part is not Part.MARGIN]
    broken = []
    for line, following in pairwise(flowing):
        is_alike = line.part is following.part is not Part.CODE and line.text and following.text
        if is_alike and not following.follows_gap and line.cell == following.cell:
            line.is_wrapped = line.room < following.first_width
            start, rest = _BROKEN.search(line.text[-42:]), _REST.match(following.text)
            if start and rest and rest[0].islower() and line.room < following.first_width + _RAGGED:
                broken.append((line, following, start[1].lower(), rest[0]))
    if not broken:
        return
    text = "\n".join(line.text for line in flowing).lower()
    words = set(_WORD.findall(re.sub(r"\w{1,40}[-\xad‐]\n\w+", " ", text)))
    for line, following, head, tail in reversed(broken):
        last = line.stretches[-1]
        is_compound = f"{head}-{tail}" in words or (
            head + tail not in words and {head, tail} <= words
        )
        if last.text.endswith("\xad") or not is_compound:
            line.stretches[-1] = last._replace(text=last.text[:-1])
        line.stretches += following.stretches
        line.doubts |= following.doubts
        line.is_wrapped, following.stretches = following.is_wrapped, []
