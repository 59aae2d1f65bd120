"""Writes an SVG anew from the parts that are known to be harmless.

So it can run no script and load nothing from elsewhere, whatever draws it.
"""

import base64
import re
from xml.etree.ElementTree import Element, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from qtgames.content.pictures.addresses import data_in
from qtgames.content.pictures.errors import DamagedPictureError, NotAPictureError, PictureError
from qtgames.content.pictures.limits import (
    MOST_SVG_DEPTH,
    MOST_SVG_MEGABYTES,
    MOST_SVG_SHAPES,
    TooIntricateError,
    check_bytes,
    check_pixels,
)
from qtgames.content.pictures.rasters import Fitted, fit_raster, pixels_in
from qtgames.content.pictures.svg_clips import clips_to_masks
from qtgames.content.pictures.svg_references import LINK, check_references
from qtgames.content.pictures.svg_sizes import set_size
from qtgames.content.pictures.svg_styles import (
    PROPERTIES,
    safe_declarations,
    safe_rules,
    safe_value,
)
from qtgames.files import MEGABYTE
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
_LINKING = ("use", "linearGradient", "radialGradient", "pattern")
_NEEDS = {"image": LINK, "path": "d"}  # without which Qt complains
_TEXT = ("text", "tspan")


def safe_svg(data: bytes) -> Fitted:
    check_bytes(len(data), MOST_SVG_MEGABYTES)
    if data.count(b"<") - data.count(b"</") > MOST_SVG_SHAPES:
        raise TooIntricateError
    original = _parsed(data)
    if _tag(original) != "svg":
        raise NotAPictureError
    root = _Copier().copy(original, "svg", 1)
    check_references(root)
    size = set_size(root)
    clips_to_masks(root)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    for element in root.iter():
        element.attrib = dict(sorted(element.items()))
    written = tostring(root, "unicode").replace("\r", "\n").encode()
    check_bytes(len(written), MOST_SVG_MEGABYTES)  # or it could not be added again
    return Fitted(written, "svg", *size)


def _parsed(data: bytes) -> Element:
    parser = DefusedXMLParser()
    refuse, uses = parser.parser.EntityDeclHandler, data.count(b"&")

    def declare(name: str, is_parameter: bool, value: str | None, *rest: object) -> None:
        """Illustrator gives names to a few short texts. Any other entity is refused."""
        is_plain = not is_parameter and value is not None and not re.search("[&<%]", value)
        if not is_plain or len(value or "") * uses > MEGABYTE:
            refuse(name, is_parameter, value, *rest)

    parser.parser.EntityDeclHandler = declare
    try:
        parser.feed(data.lstrip())
        root: Element = parser.close()
    except DefusedXmlException as error:
        cause = translate("pictures", "The drawing has entities, which could load other files.")
        raise PictureError(cause) from error
    except (SyntaxError, ValueError, LookupError) as error:
        is_drawing = b"<svg" in data
        raise (DamagedPictureError if is_drawing else NotAPictureError) from error
    return root


def _tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


class _Copier:
    def __init__(self) -> None:
        self._ids: set[str] = set()
        self._pixels = 0  # of all the pictures inside the drawing

    def copy(self, element: Element, tag: str, depth: int) -> Element:
        if depth > MOST_SVG_DEPTH:
            raise TooIntricateError
        copy = Element(tag, self._attributes(element, tag))
        if tag == "style":
            rules = safe_rules(element.text or "")
            copy.text = "".join(f"{selector}{{{style}}}" for selector, style in rules)
            return copy
        is_text = tag in _TEXT
        _add_text(copy, element.text if is_text else None)
        for child in element:
            if name := _kept_as(_tag(child), in_text=is_text):
                inner = self.copy(child, name, depth + 1)
                if name not in _NEEDS or _NEEDS[name] in inner.attrib:
                    copy.append(inner)
            _add_text(copy, child.tail if is_text else None)
        return copy

    def _attributes(self, element: Element, tag: str) -> dict[str, str]:
        kept: dict[str, str | None] = {}
        for name, value in element.items():
            if name in _ATTRIBUTES:
                kept[name] = safe_value(value)
            elif name == "style":
                kept[name] = safe_declarations(value)
            elif name == _SPACE and value == "preserve":
                kept[name] = value
            # Of two with one id a browser takes the first, and Qt sometimes the last.
            elif name == "id" and _ID.fullmatch(value) and value not in self._ids:
                self._ids.add(value)
                kept[name] = value
        link = (element.get("href") or element.get(f"{{{_XLINK}}}href") or "").strip()
        if tag == "image" and link[:5].lower() == "data:":
            kept[LINK] = self._embedded(link)
        elif tag in _LINKING and link[:1] == "#" and _ID.fullmatch(link[1:]):
            kept[LINK] = link
        return {name: value for name, value in kept.items() if value}

    def _embedded(self, address: str) -> str:
        try:
            data = data_in(address)
            self._pixels += pixels_in(data)
            check_pixels(self._pixels)
            made = fit_raster(data)
        except PictureError as error:
            cause = translate("pictures", "A picture inside the drawing cannot be used. {cause}")
            raise PictureError(cause.format(cause=error)) from error
        kind = "png" if made.ending == "png" else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(made.data).decode()}"


def _kept_as(tag: str, *, in_text: bool) -> str | None:
    """A link goes, and what it held stays."""
    if tag == "textPath":  # Qt would leave the label out, and the question might make no sense
        cause = translate("pictures", "Text along a curve cannot be drawn. Save it as a PNG.")
        raise PictureError(cause)
    if in_text:
        return "tspan" if tag in ("tspan", "a") else None
    if tag == "a":
        return "g"
    return tag if tag in _ELEMENTS else None


def _add_text(element: Element, text: str | None) -> None:
    if text and len(element):
        element[-1].tail = (element[-1].tail or "") + text
    elif text:
        element.text = (element.text or "") + text
