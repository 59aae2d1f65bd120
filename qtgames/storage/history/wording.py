"""Questions and answers as progress keeps them: a text, and as JSON what a text cannot say."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby

from qtgames.banks.question_json import content_from_document, content_to_document
from qtgames.content.reading import one_line
from qtgames.conventions import list_text
from qtgames.documents import DocumentError
from qtgames.messages import translate
from qtgames.rules.questions.content import Code, Content, Emphasis, Part, Picture, Words
from qtgames.rules.questions.round import Attempt

_CODE_LENGTH = 6  # of a picture's hash


def shown_answer(attempt: Attempt) -> Content | None:
    """What a pupil typed is marked as code, in which nobody looks for formulas."""
    if isinstance(attempt.answer, str) and attempt.given:
        return Content.of([Words(attempt.given.text, Emphasis.CODE)])
    return attempt.given


def parts_of(content: Content | None) -> str | None:
    """None for plain text."""
    return json.dumps(content_to_document(content)) if content and content.rich else None


def content_of(text: object, parts: object) -> Content:
    """The text stands in for parts that are damaged."""
    if isinstance(parts, str):
        with suppress(ValueError, RecursionError, DocumentError):
            return content_from_document(json.loads(parts)) or Content(str(text))
    return Content(str(text))


class CellTexts:
    """Words the contents of one table, so that no two of its pictures read alike."""

    def __init__(self, contents: Iterable[Content]) -> None:
        self._names: dict[str, set[str]] = defaultdict(set)  # by description
        for content in contents:
            for picture in content.pictures:
                self._names[picture.description].add(picture.name)

    def text_of(self, content: Content) -> str:
        """Code keeps its lines, since two options may differ only in their indentation."""
        if not content.rich:
            return one_line(content)
        lines = []
        for is_code, parts in groupby(content.rich, lambda part: isinstance(part, Code)):
            run = Content.of(map(self._in_words, parts))
            lines.append(run.text if is_code else one_line(run))
        return "\n".join(lines)

    def _in_words(self, part: Part) -> Part:
        if not isinstance(part, Picture):
            return part
        label = part.description
        if not label or len(self._names[label]) > 1:
            code = translate("progress", "picture {code}").format(code=part.name[:_CODE_LENGTH])
            label = list_text(filter(None, [label, code.strip()]))
        return Words(f" [{label}] ", Emphasis.ITALIC)
