"""A text in one of Moodle's formats: HTML, Markdown, plain, or its own."""

from qtgames.banks.markup import (
    FindPicture,
    content_from_html,
    content_from_markdown,
    looks_like_html,
)
from qtgames.rules.questions.content import NOTHING, Content

ATTACHED = "@@PLUGINFILE@@/"  # begins the address of a file that comes with the question
GAP = "_____"


def content_of(source: str, text_format: str, find: FindPicture, warnings: list[str]) -> Content:
    """Moodle's own format is typed text in which HTML also works."""
    if not source:
        return NOTHING
    if text_format.startswith("plain"):
        return Content(source.strip())
    if text_format == "markdown":
        return content_from_markdown(source, find, warnings)
    if not text_format.startswith("moodle"):
        return content_from_html(source, find, warnings)
    if looks_like_html(source) or "{mlang" in source or "«math" in source:
        return content_from_html(source, find, warnings, keeps_lines=True)
    return Content(source.strip())


def with_attachments_beside(find: FindPicture) -> FindPicture:
    """For an attached file that is not in the question. It may lie in the bank's folder."""
    return lambda reference, description: find(reference.removeprefix(ATTACHED), description)
