"""Qt ignores clip paths, so a graph's curves would run out over its axes. It does know masks."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element

_MOST_MASKED = 60  # Qt paints each into an image of its own
_BOX = ("x", "y", "width", "height")
_PLACES = (*_BOX, "d", "points", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry")
_NUMBER = re.compile(r"\d+(?:\.\d*)?")
_NOT_PLAIN = re.compile("[a-yE]")  # a relative step, a unit or a power of ten


def clips_to_masks(root: Element) -> None:
    """Only a plain rectangle that is smaller than the drawing, which is what plotters write."""
    clipped = root.findall(".//*[@clip-path]")
    if len(clipped) > _MOST_MASKED:
        return
    across, down = map(float, root.attrib["viewBox"].split()[2:])
    masks = set()
    for clip in root.findall(".//clipPath"):
        if clip.keys() == ["id"] and len(clip) == 1 and _is_window(clip[0], across, down):
            clip.tag = "mask"
            clip.attrib |= {side: clip[0].get(side, "0") for side in _BOX}
            clip.set("maskUnits", "userSpaceOnUse")
            clip[0].set("style", "fill:#fff;fill-opacity:1;stroke:none")
            masks.add(f"url(#{clip.get('id')})")
    for element in clipped:
        can_be_masked = element.get("clip-path") in masks and "mask" not in element.attrib
        if can_be_masked and all(_stays_near(each, max(across, down)) for each in element.iter()):
            element.set("mask", element.attrib.pop("clip-path"))


def _is_window(shape: Element, across: float, down: float) -> bool:
    if shape.tag == "rect" and set(shape.keys()) <= set(_BOX):
        with suppress(ValueError):
            return float(shape.get("width", "")) < across and float(shape.get("height", "")) < down
    return False


def _stays_near(shape: Element, side: float) -> bool:
    """Qt leaves out a masked shape that reaches far, which is worse than not clipping it."""
    places = " ".join(shape.get(name, "") for name in _PLACES)
    if "transform" in shape.attrib or _NOT_PLAIN.search(places):
        return False
    return all(float(number) <= 2 * side for number in _NUMBER.findall(places))
