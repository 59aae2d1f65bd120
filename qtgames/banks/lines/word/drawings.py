"""What one of Word's drawings holds: pictures, text boxes, or shapes that cannot be shown."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from qtgames.banks.lines.office.pictures import Framing
from qtgames.banks.lines.office.xml_part import integer
from qtgames.banks.lines.word.styles import is_on

_UNDERSTOOD = {"wps", "wpg", "wpc", "wpi", "w14", "wp14", "a14", "v"}
_SHAPES = {"wsp", "sp", "cxnSp", "shape", "rect", "roundrect", "oval", "line", "polyline", "arc"}
_SHAPES |= {"curve", "image"}
_UNSHOWN = {"chart", "relIds", "contentPart"}  # the last two are SmartArt and ink
_FRAMES = ("rect", "roundRect", "flowChartProcess")
_FLAT = 30_000  # a line that rises less than this, in 914,400ths of an inch, is level


def chosen(alternatives: Element) -> Element:
    """Word writes a text box twice, the second time for older programs."""
    for each in alternatives:
        if each.tag == "Fallback" or set(each.get("Requires", "").split()) <= _UNDERSTOOD:
            return each
    return Element("")


@dataclass(slots=True)
class Drawing:
    description: str = ""
    floats: bool = False
    pictures: list[tuple[str, Framing]] = field(default_factory=list)  # each by its link
    boxes: list[Element] = field(default_factory=list)
    shapes: int = 0
    is_equation: bool = False
    is_rule: bool = False

    @property
    def can_be_shown(self) -> bool:
        """Labels that are grouped with a picture mean nothing apart from it."""
        return not (self.shapes or self.is_equation or (self.boxes and self.pictures))


def drawing_in(element: Element) -> Drawing:
    drawing = Drawing()
    for each in _parts(element):
        tag = each.tag
        if tag == "docPr" and is_on(each.attrib, "hidden"):
            return Drawing()
        if tag == "docPr":
            drawing.description = each.get("descr") or each.get("title", "")
        elif tag == "anchor":
            drawing.floats = True
        elif tag == "txbxContent":
            drawing.boxes.append(each)
        elif tag == "pic":
            drawing.pictures += _picture(each)
        elif tag == "OLEObject":
            drawing.is_equation = each.get("ProgID", "").startswith(("Equation", "MathType"))
        elif tag in _SHAPES:
            _add_shape(drawing, each)
        drawing.shapes += tag in _UNSHOWN
    return drawing


def _parts(element: Element) -> Iterator[Element]:
    for child in chosen(element) if element.tag == "AlternateContent" else element:
        yield child
        if child.tag not in ("txbxContent", "shapetype"):
            yield from _parts(child)


def _picture(picture: Element) -> list[tuple[str, Framing]]:
    blip, crop, frame = (picture.find(f".//{tag}") for tag in ("blip", "srcRect", "xfrm"))
    if blip is None:
        return []
    cut, set_as = ({} if each is None else each.attrib for each in (crop, frame))
    shares = tuple(_share(cut.get(side, ""), 100_000) for side in "ltrb")
    turn = integer(set_as.get("rot")) // 60_000 % 360
    framing = Framing(shares, turn, is_on(set_as, "flipH"), is_on(set_as, "flipV"))
    return [(blip.get("r:embed") or blip.get("r:link", ""), framing)]


def _share(text: str, whole: int) -> float:
    if text.startswith((".", "0.")) and not text.endswith("%"):
        return integer(text.partition(".")[2].ljust(4, "0")[:4]) / 10_000
    return integer(text) / (100 if text.endswith("%") else whole)


def _add_shape(drawing: Drawing, shape: Element) -> None:
    drawing.floats |= "position:absolute" in shape.get("style", "")
    drawing.description = drawing.description or shape.get("alt", "")
    image = shape.find("imagedata")
    if image is not None and image.get("r:id"):
        sides = ("cropleft", "croptop", "cropright", "cropbottom")
        shares = tuple(_share(image.get(side, ""), 65_536) for side in sides)
        drawing.pictures.append((image.attrib["r:id"], Framing(shares)))
    elif shape.get("hr"):
        drawing.is_rule = True
    elif not (_is_text_box(shape) or _is_level_line(shape) or _is_control(shape)):
        drawing.shapes += 1


def _is_control(shape: Element) -> bool:
    """What is left of a radio button in a quiz that was copied from a web page."""
    return shape.get("type") == "#_x0000_t201"


def _is_text_box(shape: Element) -> bool:
    outline = shape.find("spPr/prstGeom")
    is_frame = shape.tag != "oval" if outline is None else outline.get("prst") in _FRAMES
    box = shape.find(".//txbxContent")
    is_plain_box = shape.get("type") == "#_x0000_t202" or shape.find("cNvSpPr[@txBox]") is not None
    return is_frame and box is not None and (is_plain_box or bool("".join(box.itertext()).strip()))


def _is_level_line(shape: Element) -> bool:
    """One under a title, or to write an answer on."""
    if any(end.get("type", "none") != "none" for end in shape.iter() if end.tag.endswith("End")):
        return False
    if shape.find("stroke[@endarrow]") is not None:
        return False
    if shape.tag == "line":
        return shape.get("from", "").partition(",")[2] == shape.get("to", "").partition(",")[2]
    size = shape.find("spPr/xfrm/ext")
    return (
        integer(size.get("cy")) < _FLAT
        if size is not None
        else "height:0;" in shape.get("style", "")
    )
