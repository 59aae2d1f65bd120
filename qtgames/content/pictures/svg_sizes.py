"""How large an SVG is, in pixels. Qt and browsers count millimetres and points differently."""

import math
import re
from xml.etree.ElementTree import Element

from qtgames.content.pictures.errors import PictureError
from qtgames.content.pictures.limits import fitted
from qtgames.messages import translate

_LENGTH = re.compile(r"(-?(?:\d++\.?\d*+|\.\d++)(?:e[+-]?\d++)?)\s*([a-z%]*)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_PIXELS |= {"em": 16, "ex": 8}
_PLACING = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_SMALLEST, _LARGEST = 1e-9, 1e9


def set_size(root: Element) -> tuple[int, int]:
    """Gives the drawing a view box, and a width and height in whole pixels."""
    width, height = _size(root)
    box = _view_box(root) or (0, 0, width, height)
    if not all(box[2:]):
        raise PictureError(translate("pictures", "The drawing does not say what size it is."))
    across, down = box[2:]
    if not (width and height):
        scale = width / across or height / down or 1
        width, height = across * scale, down * scale
    size = fitted(width, height)
    # Qt would stretch a drawing whose size has other proportions than its view box.
    if abs(size[0] * down - size[1] * across) > across + down:
        scale = min(size[0] / across, size[1] / down)
        size = fitted(across * scale, down * scale)
    root.attrib |= {"viewBox": _numbers(*box), "width": str(size[0]), "height": str(size[1])}
    _flatten(root, (across, down))
    return size


def _flatten(parent: Element, room: tuple[float, float]) -> None:
    """Turns each drawing within the drawing, which Qt would skip, into a group in its place."""
    for child in parent:
        _flatten(child, _as_group(child, room) if child.tag == "svg" else room)


def _as_group(inner: Element, room: tuple[float, float]) -> tuple[float, float]:
    """Gives the room inside it."""
    x, y = _pixels(inner, "x", room[0]), _pixels(inner, "y", room[1])
    width, height = _size(inner, room)
    width, height = width or room[0], height or room[1]
    left, top, across, down = _view_box(inner) or (0, 0, width, height)
    scale = min(width / across, height / down)
    x += (width - across * scale) / 2 - left * scale
    y += (height - down * scale) / 2 - top * scale
    inner.tag = "g"
    inner.attrib = {name: value for name, value in inner.items() if name not in _PLACING}
    placing = f"matrix({_numbers(scale, 0, 0, scale, x, y)})"
    inner.set("transform", f"{inner.get('transform', '')} {placing}".strip())
    return across, down


def _size(element: Element, room: tuple[float, float] = (0, 0)) -> tuple[float, float]:
    """0 for a side that is not known."""
    width, height = _pixels(element, "width", room[0]), _pixels(element, "height", room[1])
    return width if _is_side(width) else 0, height if _is_side(height) else 0


def _view_box(element: Element) -> tuple[float, float, float, float] | None:
    try:
        x, y, width, height = map(float, element.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        return None
    is_usable = math.isfinite(x + y) and _is_side(width) and _is_side(height)
    return (x, y, width, height) if is_usable else None


def _is_side(length: float) -> bool:
    return _SMALLEST <= length <= _LARGEST


def _pixels(element: Element, name: str, whole: float) -> float:
    found = _LENGTH.fullmatch(element.get(name, "").lower())
    units = _PIXELS | {"%": whole / 100}
    pixels = float(found[1]) * units.get(found[2], 0) if found else 0
    return pixels if math.isfinite(pixels) else 0


def _numbers(*numbers: float) -> str:
    return " ".join(f"{number:.10g}" for number in numbers)
