"""The little of CSS that can mark a key: a page's rules for classes, and colours."""

import re

from qtgames.banks.markup.looks import Attributes, style_of

_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_SELECTOR = re.compile(r"\s*[a-z0-9]*\.([\w-]+)\s*", re.I)
_RGB = re.compile(r"rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)(?:[\s,/]+([\d.]+))?")
_HEX = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})\b")
# The ones that Word writes by name.
_NAMED = {
    "black": "#000000",
    "white": "#ffffff",
    "red": "#ff0000",
    "green": "#008000",
    "lime": "#00ff00",
    "blue": "#0000ff",
    "yellow": "#ffff00",
    "aqua": "#00ffff",
    "cyan": "#00ffff",
    "fuchsia": "#ff00ff",
    "magenta": "#ff00ff",
    "orange": "#ffa500",
    "purple": "#800080",
    "navy": "#000080",
    "teal": "#008080",
    "maroon": "#800000",
    "olive": "#808000",
    "gray": "#808080",
    "silver": "#c0c0c0",
    "lightgreen": "#90ee90",
    "darkgreen": "#006400",
    "windowtext": "#000000",
    "transparent": "#ffffff",
}


class Classes:
    def __init__(self) -> None:
        self._styles: dict[str, dict[str, str]] = {}

    def learn(self, sheet: str) -> None:
        for selectors, declarations in _RULE.findall(sheet.partition(">")[2]):
            for selector in selectors.split(","):
                if found := _SELECTOR.fullmatch(selector):
                    self._styles.setdefault(found[1], {}).update(style_of({"style": declarations}))

    def style_of(self, attributes: Attributes) -> Attributes:
        style: dict[str, str] = {}
        for name in attributes.get("class", "").split():
            style |= self._styles.get(name, {})
        return {**style, **style_of(attributes)}


def colour_in(value: str) -> str | None:
    """As #rrggbb, or None if it names none."""
    value = value.lower()
    if found := _HEX.search(value):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(each * 2 for each in found[1]))
    if found := _RGB.search(value[:100]):
        is_clear = found[4] and not found[4].strip("0.")
        digits = (f"{min(255, int(each)):02x}" for each in found.groups()[:3])
        return _NAMED["transparent"] if is_clear else "#" + "".join(digits)
    return next((_NAMED[word] for word in value.split() if word in _NAMED), None)
