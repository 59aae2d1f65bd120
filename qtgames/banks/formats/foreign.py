"""Files that hold no questions we can read, each refused with what to do about it."""

import re
import zlib
from typing import NoReturn

from qtgames.banks.packages.archive import declared_type, member_names
from qtgames.banks.source import Format, Source
from qtgames.errors import BadInputError
from qtgames.messages import translate

_SIGNATURE = re.compile(
    rb"(?P<picture>\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp)"
    rb"|(?P<archive>\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|.{257}ustar[ \0]+00)"
    rb"|(?P<database>SQLite format 3\0)",
    re.DOTALL,
)
_BY_MEMBER = {
    "ppt/presentation.xml": "slides",
    "Index/Document.iwa": "apple",
    "moodle_backup.xml": "backup",
}


def refusal(kind: str) -> BadInputError:
    causes = {
        "slides": translate(
            "banks",
            "Slides and e-books cannot be read. "
            "Copy the questions into a Word document or a spreadsheet, and choose that.",
        ),
        "picture": translate(
            "banks", "This is a picture or a recording. Type its questions into a spreadsheet."
        ),
        "archive": translate(
            "banks",
            "Of archives, only a zip can be read. "
            "Unpack this one, and choose the question file inside.",
        ),
        "backup": translate(
            "banks",
            "This is a Moodle backup. In Moodle, export the question bank as Moodle XML instead.",
        ),
        "database": translate(
            "banks", "This is a database. If it is Anki's, export the deck from Anki as .apkg."
        ),
        "apple": translate(
            "banks",
            "This is an Apple iWork file. In Numbers export it to Excel, or in Pages to Word.",
        ),
    }
    return BadInputError(causes[kind])


def _kind(source: Source) -> str:
    if names := member_names(source):
        is_slides = declared_type(source).startswith("application/")
        kinds = (kind for name, kind in _BY_MEMBER.items() if name in names)
        return next(kinds, "slides" if is_slides else "")
    match = _SIGNATURE.match(source.content[:1024])
    if match and match.lastgroup == "archive" and _is_moodle_backup(source.content):
        return "backup"
    return match.lastgroup or "" if match else ""


def _is_moodle_backup(content: bytes) -> bool:
    """It is a tar in gzip, and unpacking it would give no question file."""
    try:
        start = zlib.decompressobj(wbits=31).decompress(content[:10_000], 100)
    except zlib.error:
        return False
    return start.startswith((b".ARCHIVE_INDEX", b"moodle_backup.xml"))


def _refuse(source: Source) -> NoReturn:
    raise refusal(_kind(source))


FORMAT = Format("", lambda source: bool(_kind(source)), _refuse)
