"""Has the process in `process.py` read a PDF, and makes lines of its answers."""

import base64
from functools import cache
from typing import Any, NamedTuple

from qtgames.banks.limits import MOST_PDF_PAGES, MOST_UNPACKED_MEGABYTES
from qtgames.banks.lines.line import Line, Look, Part, Place, Run
from qtgames.banks.lines.pdf import wording
from qtgames.banks.reading_process import read_in_process
from qtgames.banks.source import Source
from qtgames.content.pictures.adding import PictureError, add_picture, missing_picture
from qtgames.errors import BadInputError
from qtgames.rules.questions.content import Emphasis, Picture

_SHARE = 0.7  # of the progress. Finding the questions is the rest.


class Document(NamedTuple):
    lines: list[Line]
    warnings: list[str]  # of whole pages


def read_pdf(source: Source) -> Document:
    lines: list[Line] = []

    def take_page(part: list[Any]) -> None:
        done, page, own = part
        for line in own:
            source.report(_SHARE * done)
            if made := _line(len(lines) + 1, page, line):
                lines.append(made)
        source.report(_SHARE * done)

    module = "qtgames.banks.lines.pdf.process"
    result = read_in_process(module, source, wording.process_causes(), take_page)
    if error := result.get("error"):
        cause = wording.refusals()[error]
        raise BadInputError(cause.format(limit=MOST_PDF_PAGES, megabytes=MOST_UNPACKED_MEGABYTES))
    pages: dict[str, list[int]] = {}
    for number, fault in result["faults"]:
        pages.setdefault(fault, []).append(number)
    return Document(lines, [wording.page_warning(*each) for each in pages.items()])


def _line(number: int, page: int, fields: list[Any]) -> Line | None:
    parts, part, depth, follows_gap, is_wrapped, place, doubts = fields
    warnings = [wording.doubts()[doubt] for doubt in doubts]
    runs = tuple(
        _picture(each, page, warnings) if isinstance(each, str) else Run(each[0], _look(*each[1:]))
        for each in parts
        if isinstance(each, str) or each[0]
    )
    if all(isinstance(run, Run) and run.text.isspace() for run in runs):
        return None
    return Line(
        number,
        runs,
        depth=depth,
        part=Part[part],
        follows_gap=follows_gap,
        is_wrapped=is_wrapped,
        place=place and Place(*place),
        page=page,
        warnings=tuple(warnings),
    )


@cache
def _look(emphasis: int, colour: str, highlight: str, is_struck: bool) -> Look:
    return Look(Emphasis(emphasis), colour, highlight, is_struck)


def _picture(encoded: str, page: int, warnings: list[str]) -> Picture:
    try:
        return add_picture(base64.b64decode(encoded))
    except PictureError as error:
        warnings.append(str(error))
        return missing_picture(wording.page_name(page))
