"""JSON files, with a plain message for whatever is wrong with one."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from qtgames.conventions import list_text
from qtgames.documents import Document, DocumentError
from qtgames.files import FileError, read_bytes, write_atomically
from qtgames.messages import translate

MOST_MEGABYTES = 10


class DamagedFileError(FileError):
    """The file was read, and holds no JSON object."""


def read_document(path: Path) -> Document:
    """People type these, so a slip is refused: passing over it would play another game."""
    try:
        document = json.loads(read_bytes(path, MOST_MEGABYTES), object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        cause = translate(
            "documents", "line {line}, column {column}: This is not valid JSON: {why}."
        )
        cause = cause.format(line=error.lineno, column=error.colno, why=error.msg)
    except UnicodeDecodeError:
        cause = translate("documents", "The file is not in UTF-8. Save it again as UTF-8.")
    except (ValueError, RecursionError):
        cause = translate("documents", "This is not readable JSON.")
    except DocumentError as error:
        cause = str(error)
    else:
        if isinstance(document, dict):
            return document
        cause = translate("documents", "The file must hold one JSON object.")
    raise DamagedFileError(path, cause)


def _once_each(pairs: list[tuple[str, object]]) -> Document:
    document: Document = {}
    for key, value in pairs:
        if key in document:
            raise given_twice(key)
        document[key] = value
    return document


def given_twice(key: str) -> DocumentError:
    if key.isdecimal():
        cause = translate("documents", "Cell {key}: two jumps start here.")
    else:
        cause = translate("documents", '"{key}" is given twice.')
    return DocumentError(cause.format(key=key[:40]))


def refuse_unknown(document: Document, known: Collection[str], cause: str) -> None:
    """`cause` has a place for the `{name}`."""
    for name in sorted(document.keys() - known):
        from difflib import get_close_matches

        if close := get_close_matches(name.lower()[:40], known, n=1):
            hint = translate("documents", 'Did you mean "{name}"?').format(name=close[0])
        else:
            hint = translate("documents", "There are: {names}.").format(names=list_text(known))
        raise DocumentError(f"{cause.format(name=name[:40])} {hint}")


def write_document(path: Path, document: Document) -> None:
    with suppress(OSError):  # the write then fails too, and says why
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, (json.dumps(document, indent=1) + "\n").encode())
