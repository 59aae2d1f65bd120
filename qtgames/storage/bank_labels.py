"""The small JSON file beside a bank: its name, and what its file was like when it was saved."""

from dataclasses import dataclass, fields
from pathlib import Path

from qtgames.documents import Document, check_format, decode, encode
from qtgames.errors import BadInputError
from qtgames.files import FileError, exists
from qtgames.messages import translate
from qtgames.storage.json_files import read_document, write_document

FORMAT = 1


@dataclass(frozen=True)
class Label:
    name: str
    questions: int | None = None  # None for a file that was put in the folder by hand
    unfinished: int = 0
    stamp: str = ""  # of the file when these were counted
    digest: str = ""  # of its bytes; the first release wrote none
    replaces: str = ""  # the digest of the CSV file that it was converted from, until that is gone
    # While a save replaces the file, the label describes the new one too.
    next: "Label | None" = None

    def of_file(self, stamp: str, digest: str = "") -> "Label":
        """Whichever of the two describes the file that is there."""
        if self.next and (self.next.stamp == stamp or self.next.digest == digest):
            return self.next
        return self


class NewerLabelError(FileError):
    def __init__(self, path: Path) -> None:
        cause = translate(
            "banks", "A newer release of qtgames saved this bank. Update qtgames to use it."
        )
        super().__init__(path, cause)


def read_label(path: Path) -> Label | None:
    """None if there is none. Raises FileError for one that must not be written over."""
    if not exists(path):
        return None
    document = {"format": FORMAT, **read_document(path)}
    if isinstance(document["format"], int | float) and document["format"] > FORMAT:
        raise NewerLabelError(path)
    try:
        check_format(document, FORMAT)
        return decode(document, Label, "label")
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def write_label(path: Path, label: Label) -> None:
    """Keeps the keys that this release does not know."""
    old: Document = read_document(path) if read_label(path) else {}
    known = {field.name for field in fields(Label)}
    others = {key: value for key, value in old.items() if key not in known}
    write_document(path, {"format": FORMAT, **encode(label), **others})
