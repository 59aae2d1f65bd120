"""One spelling for what looks the same, as every reader gives it."""

import re
import unicodedata

_ORDINARY_ASCII = b"\t\n" + bytes(range(32, 127))
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u2028\u2029\u202f]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def plain_characters(text: str) -> str:
    """One spelling for line ends, spaces and accents, and no control characters."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() and not text.encode().translate(None, _ORDINARY_ASCII):
        return text
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    return unicodedata.normalize("NFC", _HALF_CHARACTER.sub("\ufffd", text))


def tidy(text: str) -> str:
    """A field as every reader gives it."""
    return plain_characters(text).strip()
