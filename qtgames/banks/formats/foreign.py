"""Files that hold no questions we can read, each refused with what to do about it."""

import re
from typing import NoReturn

from qtgames.banks.packages.archive import Archive, is_zip, member_names
from qtgames.banks.source import Format, Source
from qtgames.errors import BadInputError
from qtgames.messages import translate

_SIGNATURE = re.compile(
    rb"(?P<document>%PDF-|\{\\rtf)"
    rb"|(?P<picture>\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp)"
    rb"|(?P<archive>\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ)",
    re.DOTALL,
)
_IN_ZIP = {
    "word/": "document",
    "ppt/": "document",
    "content.xml": "document",
    "collection.anki": "deck",
    "Index/": "numbers",
}


def refusal(kind: str) -> BadInputError:
    causes = {
        "document": translate(
            "banks",
            "This is a document (PDF, Word, slides or the like), which cannot be read. "
            "Copy its questions into a spreadsheet, or save them as plain text.",
        ),
        "picture": translate(
            "banks", "This is a picture or a recording. Type its questions into a spreadsheet."
        ),
        "archive": translate(
            "banks", "This is an archive. Unpack it, and choose the question file inside."
        ),
        "deck": translate(
            "banks", "This is an Anki package. In Anki, export “Notes in Plain Text” instead."
        ),
        "numbers": translate("banks", "This is an Apple iWork file. Export it as CSV or as xlsx."),
    }
    return BadInputError(causes[kind])


def _kind(source: Source) -> str:
    if is_zip(source):
        names = member_names(source)
        kinds = (
            kind for start, kind in _IN_ZIP.items() for name in names if name.startswith(start)
        )
        return next(kinds, "archive")
    match = _SIGNATURE.match(source.content[:1024])
    return match.lastgroup or "" if match else ""


def _refuse(source: Source) -> NoReturn:
    if is_zip(source):
        Archive(source)  # which says if it is damaged
    raise refusal(_kind(source))


FORMAT = Format("", lambda source: bool(_kind(source)), _refuse)
