"""One spelling for what looks the same, as every reader gives it."""

import re
import unicodedata
from dataclasses import replace

from qtgames.banks.drafts import Draft, Item
from qtgames.rules.questions.content import Content, Part, Picture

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
    if not text.replace("\n", "").replace("\t", "").isprintable():  # quicker than the searches
        text = _HALF_CHARACTER.sub("\ufffd", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))
    return unicodedata.normalize("NFC", text)


def tidy(text: str) -> str:
    """A field as every reader gives it."""
    return plain_characters(text).strip()


def tidied_draft(item: Item) -> Draft:
    draft = Draft.of(item)
    is_tidy = all(not each.rich and tidy(each.text) == each.text for each in draft.contents)
    if is_tidy and tidy(draft.topic) == draft.topic:
        return draft  # as nearly all are, and a copy takes far longer than this look
    return replace(draft.with_contents(_tidied_content), topic=tidy(draft.topic))


def _tidied_content(content: Content) -> Content:
    if not content.rich:
        return Content(tidy(content.text))
    return Content.of(map(_tidied_part, content.rich))


def _tidied_part(part: Part) -> Part:
    if isinstance(part, Picture):
        return replace(part, description=tidy(part.description), source=tidy(part.source))
    return replace(part, text=plain_characters(part.text))
