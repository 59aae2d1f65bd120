"""What an OpenDocument frame or shape holds: a picture, a formula, or what cannot be shown."""

import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from qtgames.banks.lines.odt.styles import Styles, points
from qtgames.banks.lines.office.paragraphs import Paragraph, Type
from qtgames.banks.lines.office.pictures import Framing, Pictures
from qtgames.banks.lines.office.xml_part import whole_part
from qtgames.banks.packages.archive import Archive
from qtgames.content.formulas.mathml import latex_of

SHAPES = {"custom-shape", "rect", "line", "ellipse", "circle", "polygon", "polyline", "path", "g"}
SHAPES |= {"connector", "caption", "measure", "regular-polygon"}

_FLAT = 2.5  # points
_CLIP = re.compile(r"rect\((.*)\)")
_TURN = re.compile(r"rotate ?\((-?[0-9]\.?[0-9]{0,20})\)")


class Frames:
    def __init__(self, archive: Archive, styles: Styles) -> None:
        self._archive, self._styles = archive, styles
        self._pictures = Pictures(archive)
        self._formulas: dict[str, str | None] = {}

    def add(self, frame: Element, paragraph: Paragraph, type: Type) -> None:
        """For any but a text box."""
        description = frame.findtext("desc") or frame.findtext("title") or ""
        embedded, image, warnings = frame.find("object"), frame.find("image"), paragraph.warnings
        latex = None if embedded is None else self._formula(embedded)
        if latex:
            paragraph.add_formula(latex, type)
            return
        if latex is not None:
            picture = self._pictures.equation(warnings)
        elif image is None or embedded is not None or frame.find("object-ole") is not None:
            picture = self._pictures.drawing(description, warnings)
        else:
            member = unquote(image.get("href", ""))
            picture = self._pictures.picture(member, description, warnings, self._framing(frame))
        paragraph.add_picture(picture, floats=frame.get("anchor-type") != "as-char")

    def _formula(self, embedded: Element) -> str | None:
        """None if the object is no formula, and empty if it cannot be drawn."""
        if (inline := embedded.find("math")) is not None:
            return _latex(inline)
        name = f"{embedded.get('href', '')}/content.xml"
        if name not in self._formulas:
            root = whole_part(self._archive, name)
            self._formulas[name] = _latex(root) if root.tag == "math" else None
        return self._formulas[name]

    def _framing(self, frame: Element) -> Framing:
        settings = self._styles.settings("graphic", frame.get("style-name", ""))
        clip = _CLIP.fullmatch(settings.get("clip", ""))
        cuts = [points(each) for each in clip[1].replace(",", " ").split()] if clip else []
        top, right, bottom, left = (*cuts, 0, 0, 0, 0)[:4]
        turn, mirror = _TURN.search(frame.get("transform", "")), settings.get("mirror", "")
        degrees = round(-float(turn[1]) * 57.2958) % 360 if turn else 0
        flips = "horizontal" in mirror, "vertical" in mirror
        return Framing((left, top, right, bottom), degrees, *flips, is_in_points=True)


def _latex(math: Element) -> str:
    math.tail = None
    return latex_of(tostring(math, encoding="unicode")) or ""


def is_level_line(shape: Element) -> bool:
    """One under a title, or to write an answer on."""
    if shape.tag == "line":
        return abs(points(shape.get("y1", "")) - points(shape.get("y2", ""))) < _FLAT
    return shape.tag != "frame" and points(shape.get("height", "9pt")) < _FLAT
