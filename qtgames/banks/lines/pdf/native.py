"""Small conveniences round PDFium's own functions, which are called for every letter."""

import ctypes
from collections.abc import Callable
from typing import Any

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.page import Box

Matrix = tuple[float, float, float, float, float, float]

_CHANNELS = [ctypes.c_uint() for _ in range(4)]
_CHANNEL_ADDRESSES = [ctypes.byref(channel) for channel in _CHANNELS]
_LEAST_OPACITY = 12


def giving_address(function: Any) -> Callable[..., int | None]:
    """A plain number can be compared and hashed, unlike a pointer of `ctypes`."""
    prototype = ctypes.CFUNCTYPE(ctypes.c_void_p, *function.argtypes)
    return prototype(ctypes.cast(function, ctypes.c_void_p).value or 0)


def address_of(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents)


def colour_from(function: Any, *arguments: object) -> str:
    """As it looks on white paper. It is empty if there is none, or if it is clear."""
    if not function(*arguments, *_CHANNEL_ADDRESSES):
        return ""
    red, green, blue, opacity = _CHANNELS
    if opacity.value == 255:
        return f"#{red.value & 255:02x}{green.value & 255:02x}{blue.value & 255:02x}"
    if opacity.value < _LEAST_OPACITY:
        return ""
    share = min(opacity.value, 255) / 255
    return "#" + bytes(round(255 - (255 - c.value % 256) * share) for c in _CHANNELS[:3]).hex()


def matrix_of(item: Any) -> Matrix:
    m = pdfium.FS_MATRIX(1, 0, 0, 1, 0, 0)
    pdfium.FPDFPageObj_GetMatrix(item, m)
    return m.a, m.b, m.c, m.d, m.e, m.f


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, _, _ = second
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, *moved(e, f, second)


def moved(x: float, y: float, matrix: Matrix) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def box_of(points: list[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def moved_box(left: float, bottom: float, right: float, top: float, matrix: Matrix) -> Box:
    return box_of([moved(x, y, matrix) for x in (left, right) for y in (bottom, top)])


def bounds_of(item: Any, matrix: Matrix) -> Box:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    pdfium.FPDFPageObj_GetBounds(item, left, bottom, right, top)
    return moved_box(left.value, bottom.value, right.value, top.value, matrix)


def upright(bounds: tuple[float, float, float, float], turn: int) -> Matrix:
    """From the file's own coordinates to those of the page turned clockwise by `turn`."""
    left, bottom, right, top = bounds
    matrices: dict[int, Matrix] = {
        0: (1, 0, 0, -1, -left, top),
        90: (0, 1, 1, 0, -bottom, -left),
        180: (-1, 0, 0, 1, right, -bottom),
        270: (0, -1, -1, 0, top, right),
    }
    return matrices[turn]
