"""Characters that HTML spells out, raises or lowers."""

import html
import re

ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,31});")
EMPTY_FORMULA = "\\(\\)"  # shows nothing. People add it to make a page load its formula drawer.

_SCRIPTS = {
    "sup": ("^", "0123456789+-−=()nixyabkm", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣʸᵃᵇᵏᵐ"),
    "sub": ("_", "0123456789+-−=()aeoxnmi", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₙₘᵢ"),
}


def unescape(text: str) -> str:
    """Unlike a browser it needs the semicolon, so `R&D&notes` stays."""
    return ENTITY.sub(lambda match: html.unescape(match[0]), text)


def raise_or_lower(text: str, tag: str) -> str:
    """The text as a "sup" or a "sub": x², or x^(a/b) where Unicode has no small letters."""
    sign, normal, small = _SCRIPTS[tag]
    if text.strip() in ("", "st", "nd", "rd", "th", "e", "er", "°", "®", "™") and tag == "sup":
        return text
    if set(text) <= set(normal + " "):
        return text.translate(str.maketrans(normal, small))
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"
