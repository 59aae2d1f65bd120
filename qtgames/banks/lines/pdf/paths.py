"""Tells what a drawn path is: rules, boxes, a ring, a tick, or any other drawing."""

import ctypes
from itertools import pairwise
from typing import Any

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.native import (
    Matrix,
    bounds_of,
    box_of,
    colour_from,
    matrix_of,
    moved,
    then,
)
from qtgames.banks.lines.pdf.page import Box, Kind, Shape

Point = tuple[float, float]

THIN = 2.2  # what is no thicker is a rule
_MOST_SEGMENTS = 600
_STRAIGHT = 0.4


def shapes_of_path(path: Any, outer: Matrix) -> list[Shape]:
    filling, is_stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, filling, is_stroked)
    fill = colour_from(pdfium.FPDFPageObj_GetFillColor, path) if filling.value else ""
    stroke = colour_from(pdfium.FPDFPageObj_GetStrokeColor, path) if is_stroked.value else ""
    count = pdfium.FPDFPath_CountSegments(path)
    if not fill and not stroke:
        return []
    if count > _MOST_SEGMENTS:
        return [Shape(*bounds_of(path, outer).edges, Kind.DRAWING, fill, stroke)]
    segments = [pdfium.FPDFPath_GetPathSegment(path, index) for index in range(count)]
    strokes = strokes_of(segments, then(matrix_of(path), outer))
    shapes = [Shape(*box_of(own).edges, kind_of(own), fill, stroke) for own in strokes]
    if len(shapes) == 2 and fill and _is_outline(*shapes):
        return [Shape(*max(shapes, key=lambda s: s.width).edges, shapes[0].kind, "", fill)]
    if len(shapes) > 1 and any(shape.kind not in (Kind.RULE, Kind.BOX) for shape in shapes):
        return [Shape(*bounds_of(path, outer).edges, Kind.DRAWING, fill, stroke)]
    return shapes


def strokes_of(segments: list[Any], matrix: Matrix) -> list[list[Point]]:
    """The points between one lifting of the pen and the next, with those that steer a curve."""
    x, y = ctypes.c_float(), ctypes.c_float()
    strokes: list[list[Point]] = []
    for segment in segments:
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if not strokes or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            strokes.append([])
        strokes[-1].append(moved(x.value, y.value, matrix))
    return [stroke for stroke in strokes if len(stroke) > 1]


def kind_of(points: list[Point]) -> Kind:
    box = box_of(points)
    if min(box.width, box.height) <= THIN and max(box.width, box.height) > 2 * min(
        box.width, box.height
    ):
        return Kind.RULE
    if len(points) in (4, 5) and all(
        min(abs(x - u), abs(y - v)) < _STRAIGHT for (x, y), (u, v) in pairwise(points)
    ):
        return Kind.BOX
    if _is_tick(points, box):
        return Kind.TICK
    return Kind.RING if _is_ring(points, box) else Kind.DRAWING


def _is_outline(one: Shape, other: Shape) -> bool:
    """Browsers draw a border as the space between two shapes."""
    is_closed = one.kind is other.kind and one.kind in (Kind.BOX, Kind.RING)
    return is_closed and one.holds(other, 4) and other.holds(one, 4)


def _is_tick(points: list[Point], box: Box) -> bool:
    """A short stroke down to the right, and a longer one up."""
    points = points if points[0][0] < points[-1][0] else points[::-1]
    lowest = max(range(len(points)), key=lambda index: points[index][1])
    (left, start), (turn, bottom), (right, end) = points[0], points[lowest], points[-1]
    return (
        all(u >= x - 0.05 * box.width for (x, _), (u, _) in pairwise(points))
        and 0.1 * box.width < turn - left < right - turn
        and 0.15 * box.height < bottom - start < 0.75 * (bottom - end)
        and end <= box.top + 0.05 * box.height
    )


def _is_ring(points: list[Point], box: Box) -> bool:
    """It goes all round, near the edge of its box, as even a ring drawn by hand does."""
    if len(points) < 9 or not box.width or not box.height:
        return False
    scaled = [((x - box.centre) / box.width, (y - box.middle) / box.height) for x, y in points]
    (x, y), (u, v) = scaled[0], scaled[-1]
    quarters = {(x > 0, y > 0) for x, y in scaled}
    is_hollow = all(x * x + y * y > 0.11 for x, y in scaled)
    return is_hollow and len(quarters) == 4 and abs(x - u) + abs(y - v) < 0.5
