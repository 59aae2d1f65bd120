"""A Moodle XML question's texts, with the pictures that are attached to them."""

import re
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from qtgames.banks.markup import FindPicture
from qtgames.banks.moodle.texts import ATTACHED, content_of
from qtgames.banks.tidying import plain_characters
from qtgames.content.pictures.adding import missing_picture
from qtgames.rules.questions.content import NOTHING, Content, Picture


def typed_in(element: Element | None) -> str:
    """What its <text> holds."""
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    if len(text):  # HTML that was not wrapped in CDATA
        for inner in text.iter():
            inner.tag = inner.tag.rpartition("}")[2]
        return (text.text or "") + "".join(tostring(child, "unicode") for child in text)
    return plain_characters(text.text or "")


class Texts:
    def __init__(self, question: Element, find: FindPicture, warnings: list[str]) -> None:
        self._question = question
        self._find = find
        self._warnings = warnings
        self._files: dict[Element, dict[str, str]] = {}
        self._asked = question.find("questiontext")
        self._format = "html" if self._asked is None else self._asked.get("format", "html")

    def of(self, element: Element | None, typed: str | None = None) -> Content:
        """With no format of its own, a text has the question's. `typed` replaces what it holds."""
        if element is None:
            return NOTHING
        source = typed_in(element) if typed is None else typed
        text_format = element.get("format", self._format).strip()
        return content_of(source, text_format, partial(self._picture, element), self._warnings)

    def as_asked(self, typed: str) -> Content:
        """For a piece of the question's own text."""
        return self.of(self._asked, typed)

    def body(self, typed: str | None = None) -> Content:
        """Before Moodle 2, a question's one picture stood apart from its text."""
        body = self.of(self._asked, typed)
        name = self._question.findtext("image", "").strip()
        spelled = self._question.findtext("image_base64", "").strip()
        if not name and not spelled:
            return body
        picture = self._decoded(spelled, name, "") if spelled else self._find(name, "")
        return Content.of([*body.parts, picture])

    def _picture(self, element: Element, reference: str, description: str) -> Picture:
        path = reference.removeprefix(ATTACHED)
        if not path.startswith("data:"):
            spellings = (path, unquote(path), unquote(re.split("[?#]", path)[0]))
            for holder in (element, self._question):
                files = self._files_in(holder)
                if name := next(filter(files.__contains__, spellings), None):
                    return self._decoded(files[name], name, description)
        return self._find(path, description)

    def _files_in(self, holder: Element) -> dict[str, str]:
        """Each one's base64, by its path."""
        if holder not in self._files:
            self._files[holder] = {
                (file.get("path", "/") + file.get("name", "").strip()).lstrip("/"): file.text or ""
                for file in holder.iter("file")
            }
        return self._files[holder]

    def _decoded(self, spelled: str, name: str, description: str) -> Picture:
        picture = self._find("data:;base64," + spelled, description)
        return picture if picture.name else missing_picture(name, description)
