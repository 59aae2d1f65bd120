"""Lists what is drawn on a page, other than text."""

import ctypes
import math
import zlib
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.native import (
    Matrix,
    address_of,
    bounds_of,
    box_of,
    matrix_of,
    then,
)
from qtgames.banks.lines.pdf.page import Box, Kind, Shape
from qtgames.banks.lines.pdf.paths import THIN, shapes_of_path, strokes_of

_DEEPEST = 12
_MOST_CLIP_SEGMENTS = 40
_MOST_SHAPES = 3_000  # told apart on one page. The rest can only be parts of an intricate drawing.
_LOOK_BACK = 5  # as far as PDFium looks for text that is printed twice


def read_shapes(
    page: Any, upright: Matrix, with_letters: set[int | None]
) -> tuple[list[Shape], list[Box]]:
    """Also where text is printed twice to make it look bold. PDFium gives its letters once."""
    shapes: list[Shape] = []
    twice: list[Box] = []
    texts: list[Any] = []
    count = pdfium.FPDFPage_CountObjects(page)
    items = (pdfium.FPDFPage_GetObject(page, index) for index in range(count))
    for item, kind, matrix in _flattened(items, upright, 0):
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            if address_of(item) not in with_letters and (box := bounds_of(item, matrix)).width > 1:
                earlier = (bounds_of(text, matrix) for text in texts[-_LOOK_BACK:])
                twice += [box] * any(box.holds(b, 1) and b.holds(box, 1) for b in earlier)
            texts.append(item)
        elif len(shapes) > _MOST_SHAPES or kind == pdfium.FPDF_PAGEOBJ_SHADING:
            shapes += _clipped([Shape(*bounds_of(item, matrix).edges, Kind.DRAWING)], item, matrix)
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            shapes += _clipped(shapes_of_path(item, matrix), item, matrix)
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            shapes += _clipped([_image(item, matrix)], item, matrix)
    return [shape for shape in shapes if math.isfinite(sum(shape.edges))], twice


def _flattened(
    items: Iterator[Any], matrix: Matrix, depth: int
) -> Iterator[tuple[Any, int, Matrix]]:
    for item in items:
        kind = pdfium.FPDFPageObj_GetType(item)
        if kind != pdfium.FPDF_PAGEOBJ_FORM:
            yield item, kind, matrix
        elif depth < _DEEPEST:
            count = pdfium.FPDFFormObj_CountObjects(item)
            inner = [pdfium.FPDFFormObj_GetObject(item, index) for index in range(count)]
            yield from _flattened(iter(inner), then(matrix_of(item), matrix), depth + 1)


def _image(item: Any, matrix: Matrix) -> Shape:
    box = bounds_of(item, matrix)
    width, height = ctypes.c_uint(), ctypes.c_uint()
    pdfium.FPDFImageObj_GetImagePixelSize(item, width, height)
    if min(box.width, box.height) <= THIN and width.value * height.value <= 16:
        return Shape(*box.edges, Kind.RULE, "#000000")  # as older TeX draws them
    size = pdfium.FPDFImageObj_GetImageDataRaw(item, None, 0)
    data = ctypes.create_string_buffer(size)
    pdfium.FPDFImageObj_GetImageDataRaw(item, data, size)
    return Shape(*box.edges, Kind.IMAGE, digest=zlib.crc32(data))


def _clipped(shapes: list[Shape], item: Any, matrix: Matrix) -> list[Shape]:
    """A cropped picture is whole in the file."""
    if all(shape.kind is Kind.RULE for shape in shapes):
        return shapes
    clip = pdfium.FPDFPageObj_GetClipPath(item)
    for path in range(pdfium.FPDFClipPath_CountPaths(clip) if clip else 0):
        count = pdfium.FPDFClipPath_CountPathSegments(clip, path)
        if count > _MOST_CLIP_SEGMENTS:
            continue
        segments = [pdfium.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count)]
        if points := [point for stroke in strokes_of(segments, matrix) for point in stroke]:
            box = box_of(points)
            for shape in shapes:
                shape.left, shape.right = max(shape.left, box.left), min(shape.right, box.right)
                shape.top, shape.bottom = max(shape.top, box.top), min(shape.bottom, box.bottom)
    return [shape for shape in shapes if shape.width >= 0 and shape.height >= 0]
