"""The process that reads a PDF from standard input and answers with its lines, page by page."""

import base64
import gc
import io
from collections import Counter
from contextlib import closing
from functools import cache
from typing import Any

import pypdfium2

from qtgames.banks.limits import MOST_PDF_PAGES, MOST_UNPACKED_MEGABYTES
from qtgames.banks.lines.pdf.figures import drop_decoration
from qtgames.banks.lines.pdf.flow import Habits, PageLine, habits_of, lines_of, number_tables
from qtgames.banks.lines.pdf.loading import is_scan, load_page
from qtgames.banks.lines.pdf.margins import set_margins_apart
from qtgames.banks.lines.pdf.page import Box, Page, Style
from qtgames.banks.lines.pdf.spelling import composed
from qtgames.banks.lines.pdf.wrapping import mark_wrapping
from qtgames.banks.reading_process import take_content
from qtgames.content.pictures.limits import LONGEST_SIDE
from qtgames.files import MEGABYTE
from qtgames.rules.questions.content import Emphasis
from qtgames.subprocesses import answer

_PIXELS_A_POINT = 2.5
_PADDING = 2  # in points, for the thickness of a drawing's outermost lines
_LOADING_SHARE = 0.7  # of the whole work


class _RefusedError(Exception):
    """Its message is one of the causes that `document.py` words."""


class _Writer:
    def __init__(self, document: Any, pages: list[Page], habits: Habits) -> None:
        self._document, self._habits = document, habits
        inks = Counter(w.style.colour for page in pages for p in page.pieces for w in p.words)
        self._ink = max(inks, key=inks.__getitem__, default="")
        self._picture_bytes = 0
        self._look = cache(self._look_of)

    def written(self, lines: list[PageLine], page: Page) -> list[object]:
        """As JSON can hold them. A run is a list, and a picture is its file in base64."""
        boxes = [each.picture for line in lines for each in line.stretches if each.picture]
        pictures = self._pictures(boxes, page) if boxes else {}
        return [
            [
                [
                    pictures[picture] if picture else [composed(text), *self._look(style)]
                    for text, style, picture in line.stretches
                ],
                line.part.name,
                line.depth,
                line.follows_gap,
                line.is_wrapped,
                line.place,
                sorted(doubt.name for doubt in line.doubts),
            ]
            for line in lines
            if line.stretches
        ]

    def _look_of(self, style: Style) -> tuple[int, str, str, bool]:
        emphasis = (
            Emphasis.BOLD.value * style.is_bold
            + Emphasis.ITALIC.value * style.is_italic
            + Emphasis.UNDERLINE.value * style.is_underlined
            + Emphasis.CODE.value * (style.is_fixed and not self._habits.is_fixed)
        )
        is_usual = style.colour == self._ink or max(bytes.fromhex(style.colour[1:]), default=0) < 60
        return emphasis, "" if is_usual else style.colour, style.highlight, style.is_struck

    def _pictures(self, boxes: list[Box], page: Page) -> dict[Box, str]:
        pictures = {}
        with closing(self._document[page.number - 1]) as source:
            source.set_rotation(page.turn)
            for box in boxes:
                data = _rendered(source, box, page)
                self._picture_bytes += len(data)
                if self._picture_bytes > MOST_UNPACKED_MEGABYTES * MEGABYTE:
                    raise _RefusedError("pictures")
                pictures[box] = base64.b64encode(data).decode()
        return pictures


def _rendered(source: Any, box: Box, page: Page) -> bytes:
    """Empty if it cannot be drawn."""
    gaps = box.left, page.height - box.bottom, page.width - box.right, box.top
    crop = [max(0, gap - _PADDING) for gap in gaps]
    longest = max(page.width - crop[0] - crop[2], page.height - crop[1] - crop[3], 1)
    scale = min(_PIXELS_A_POINT, (LONGEST_SIDE - 2) / longest)
    try:
        image = source.render(scale=scale, crop=crop, draw_annots=False).to_pil()
    except (ValueError, pypdfium2.PdfiumError):
        return b""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _opened(content: bytes) -> Any:
    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        locks = pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY
        raise _RefusedError("locked" if error.err_code in locks else "damaged") from error
    if len(document) > MOST_PDF_PAGES:
        raise _RefusedError("pages")
    return document


def _loaded(document: Any) -> list[Page]:
    pages = []
    for index in range(len(document)):
        try:
            with closing(document[index]) as source:
                pages.append(load_page(source, index + 1))
        except pypdfium2.PdfiumError:
            pages.append(Page(index + 1, fault="damaged"))
        answer([_LOADING_SHARE * (index + 1) / len(document), 0, []])
    return pages


def _read(content: bytes) -> dict[str, object]:
    document = _opened(content)
    pages = _loaded(document)
    set_margins_apart(pages)
    for page in filter(is_scan, pages):
        page.fault = "scan"
    faults = {page.number: page.fault for page in pages if page.fault}
    sound = [page for page in pages if not page.fault]
    if not any(page.pieces for page in sound):
        causes = Counter(faults.values()).most_common(1)
        has_pictures = any(page.shapes for page in sound)
        raise _RefusedError(causes[0][0] if causes else "scan" if has_pictures else "empty")
    drop_decoration(sound)
    habits = habits_of(sound)
    writer = _Writer(document, sound, habits)
    lines = {page: lines_of(page, habits) for page in sound}
    whole = [line for own in lines.values() for line in own]
    number_tables(whole)
    mark_wrapping(whole)
    for page, own in lines.items():
        done = _LOADING_SHARE + (1 - _LOADING_SHARE) * page.number / len(pages)
        answer([done, page.number, writer.written(own, page)])
    faults |= {page.number: "recognised" for page in sound if page.is_recognised}
    return {"faults": sorted(faults.items())}


def main() -> None:
    gc.disable()  # it would go over the words again and again, and free none
    content = take_content()
    try:
        answer(_read(content))
    except _RefusedError as error:
        answer({"error": str(error)})


if __name__ == "__main__":
    main()
