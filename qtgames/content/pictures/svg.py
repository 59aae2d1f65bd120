"""Writes an SVG anew from the parts that are known to be harmless.

So it can run no script and load nothing from elsewhere, whatever draws it.
"""

import base64
import math
import re
from xml.etree.ElementTree import Element, tostring

from qtgames.content.pictures.addresses import data_in
from qtgames.content.pictures.errors import DamagedPictureError, NotAPictureError, PictureError
from qtgames.content.pictures.limits import MOST_SVG_MEGABYTES, check_bytes, fitted
from qtgames.content.pictures.rasters import Fitted, fit_raster
from qtgames.content.pictures.svg_styles import (
    PROPERTIES,
    safe_declarations,
    safe_rules,
    safe_value,
)
from qtgames.messages import translate

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_ELEMENTS = frozenset(
    """
    svg g defs symbol use switch style path rect circle ellipse line polyline polygon text tspan
    image linearGradient radialGradient stop pattern marker clipPath mask filter feBlend
    feColorMatrix feComposite feFlood feGaussianBlur feMerge feMergeNode feOffset
    """.split()  # noqa: SIM905
)
_ATTRIBUTES = PROPERTIES | frozenset(
    """
    class x y x1 y1 x2 y2 cx cy r rx ry fx fy dx dy d points width height rotate transform viewBox
    preserveAspectRatio offset gradientUnits gradientTransform spreadMethod patternUnits
    patternContentUnits patternTransform markerUnits markerWidth markerHeight refX refY orient
    clipPathUnits maskUnits maskContentUnits filterUnits primitiveUnits in in2 result mode type
    values operator k1 k2 k3 k4 stdDeviation textLength lengthAdjust systemLanguage
    """.split()  # noqa: SIM905
)
_ID = re.compile(r"[\w.:-]+")
_LENGTH = re.compile(r"([\d.]+(?:e[+-]?\d+)?)\s*([a-z]*)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_PIXELS |= {"em": 16, "ex": 8}


def safe_svg(data: bytes) -> Fitted:
    from defusedxml import ElementTree

    check_bytes(len(data), MOST_SVG_MEGABYTES)
    try:
        root = ElementTree.fromstring(data.lstrip())
        if root.tag not in ("svg", f"{{{_SVG}}}svg"):
            raise NotAPictureError
        copy = _copy(root, "svg")
    except (ValueError, SyntaxError, LookupError, RecursionError) as error:
        raise DamagedPictureError from error
    size = _set_size(copy)
    copy.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    return Fitted(tostring(copy, "unicode").encode(), "svg", *size)


def _copy(element: Element, tag: str) -> Element:
    copy = Element(tag)
    for name, value in element.attrib.items():
        if (name in _ATTRIBUTES and (safe := safe_value(value))) or (
            name == "style" and (safe := safe_declarations(value))
        ):
            copy.set(name, safe)
        elif name in ("id", _SPACE) and _ID.fullmatch(value):
            copy.set(name, value)
        elif name in ("href", f"{{{_XLINK}}}href"):
            if tag == "image" and value.startswith("data:"):
                made = fit_raster(data_in(value))
                kind = "png" if made.ending == "png" else "jpeg"
                spelled = base64.b64encode(made.data).decode()
                copy.set("xlink:href", f"data:image/{kind};base64,{spelled}")
            elif tag != "image" and value[:1] == "#" and _ID.fullmatch(value[1:]):
                copy.set("xlink:href", value)
    if tag == "style":
        copy.text = "".join(f"{a}{{{b}}}" for a, b in safe_rules(element.text or ""))
        return copy
    in_text = tag in ("text", "tspan")
    copy.text = element.text if in_text else None
    for child in element:
        name = child.tag.removeprefix(f"{{{_SVG}}}")
        name = "g" if name == "a" else name
        if name in _ELEMENTS:
            copy.append(_copy(child, name))
            copy[-1].tail = child.tail if in_text else None
    return copy


def _set_size(root: Element) -> tuple[int, int]:
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    try:
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        across, down = width, height
        root.set("viewBox", f"0 0 {width:g} {height:g}")
    if not (0 < across < math.inf and 0 < down < math.inf):
        raise PictureError(translate("pictures", "The drawing does not say what size it is."))
    size = fitted(width, height) if width and height else fitted(across, down)
    root.attrib |= {"width": str(size[0]), "height": str(size[1])}
    return size


def _pixels(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
