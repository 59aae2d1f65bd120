"""Opens MathML as XML, safely."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

_ENTITY = re.compile(r"&(\w+;)")


def element_of(mathml: str) -> Element | None:
    """None unless it is well formed. Names such as `&times;` are known, as they are in HTML."""
    try:
        root: Element = ElementTree.fromstring(_ENTITY.sub(_numbered, mathml), forbid_dtd=True)
    except (ParseError, ValueError):
        return None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _numbered(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(char)};" for char in html5.get(entity[1], "")) or entity[0]
