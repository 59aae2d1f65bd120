"""What was added in a PDF viewer, as the shapes and words that it looks like."""

import ctypes
import math
from typing import Any

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.native import Matrix, box_of, colour_from, moved, moved_box
from qtgames.banks.lines.pdf.page import ASCENT, Box, Kind, Page, Shape, Style, Word
from qtgames.banks.lines.pdf.paths import kind_of

_UNSEEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW
# How far down the marked text each draws its line.
_LINES = {
    pdfium.FPDF_ANNOT_UNDERLINE: 0.9,
    pdfium.FPDF_ANNOT_SQUIGGLY: 0.9,
    pdfium.FPDF_ANNOT_STRIKEOUT: 0.55,
}
_FRAMES = {pdfium.FPDF_ANNOT_CIRCLE: Kind.RING, pdfium.FPDF_ANNOT_SQUARE: Kind.BOX}
_YELLOW, _RED = "#ffff00", "#ff0000"  # PDFium gives no colour for one that has its own drawing
_LAST = 10**9


def add_annotations(raw_page: Any, upright: Matrix, page: Page) -> None:
    for index in range(pdfium.FPDFPage_GetAnnotCount(raw_page)):
        if note := pdfium.FPDFPage_GetAnnot(raw_page, index):
            if not pdfium.FPDFAnnot_GetFlags(note) & _UNSEEN:
                _add(note, upright, page)
            pdfium.FPDFPage_CloseAnnot(note)


def _add(note: Any, upright: Matrix, page: Page) -> None:
    kind, edges = pdfium.FPDFAnnot_GetSubtype(note), pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(note, edges)
    box = moved_box(edges.left, edges.bottom, edges.right, edges.top, upright)
    if not math.isfinite(sum(box.edges)):
        return
    colour = colour_from(pdfium.FPDFAnnot_GetColor, note, pdfium.FPDFANNOT_COLORTYPE_Color)
    if kind == pdfium.FPDF_ANNOT_HIGHLIGHT:
        marked = _marked(note, upright) or [box]
        page.shapes += [Shape(*each.edges, Kind.BOX, colour or _YELLOW) for each in marked]
    elif kind in _LINES:
        for each in _marked(note, upright) or [box]:
            y = each.top + _LINES[kind] * each.height
            page.shapes.append(Shape(each.left, y, each.right, y, Kind.RULE, "", colour or _RED))
    elif kind in _FRAMES:
        page.shapes.append(Shape(*box.edges, _FRAMES[kind], "", colour or _RED))
    elif kind == pdfium.FPDF_ANNOT_INK:
        for points in _ink(note, upright):
            page.shapes.append(Shape(*box_of(points).edges, kind_of(points), "", colour or _RED))
    elif kind == pdfium.FPDF_ANNOT_FREETEXT:
        _write(_value(note, b"Contents"), box, page)
    elif kind == pdfium.FPDF_ANNOT_WIDGET:
        state = _value(note, b"AS")  # only a box or a button to tick has one
        _write(("☐" if state == "Off" else "☒") if state else _value(note, b"V"), box, page)


def _marked(note: Any, upright: Matrix) -> list[Box]:
    boxes, q = [], pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFAnnot_CountAttachmentPoints(note)):
        if pdfium.FPDFAnnot_GetAttachmentPoints(note, index, q):
            corners = (q.x1, q.y1), (q.x2, q.y2), (q.x3, q.y3), (q.x4, q.y4)
            boxes.append(box_of([moved(x, y, upright) for x, y in corners]))
    return boxes


def _ink(note: Any, upright: Matrix) -> list[list[tuple[float, float]]]:
    strokes = []
    for index in range(pdfium.FPDFAnnot_GetInkListCount(note)):
        count = pdfium.FPDFAnnot_GetInkListPath(note, index, None, 0)
        points = (pdfium.FS_POINTF * count)()
        pdfium.FPDFAnnot_GetInkListPath(note, index, points, count)
        strokes.append([moved(point.x, point.y, upright) for point in points])
    return [stroke for stroke in strokes if len(stroke) > 1]


def _value(note: Any, key: bytes) -> str:
    size = pdfium.FPDFAnnot_GetStringValue(note, key, None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    pdfium.FPDFAnnot_GetStringValue(note, key, buffer, size)
    return bytes(buffer).decode("utf-16-le", "replace").strip("\0")


def _write(text: str, box: Box, page: Page) -> None:
    """On the baseline of the line that it stands beside, if there is one."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    for index, line in enumerate(lines):
        middle = box.top + box.height * (index + 0.5) / len(lines)
        beside = [word for word in page.words if word.top <= middle <= word.bottom]
        nearest = min(beside, key=lambda word: abs(word.left - box.right), default=None)
        base = nearest.base if nearest else middle + 0.3 * page.size
        right = min(box.right, box.left + 0.6 * page.size * len(line))
        place = box.left, base - ASCENT * page.size, right, base
        order = nearest.order if nearest else _LAST
        page.words.append(Word(*place, line, base, page.size, Style(), order, follows_space=True))
