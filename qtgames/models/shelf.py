"""The user's banks on disk: a native CSV file each, and beside it a label with its name.

A name is the user's text, and may be `../x` or `CON`. So it never becomes part of a path as it is.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from qtgames.banks.choices import Choices, KeyStyle
from qtgames.errors import BadInputError
from qtgames.files import FileError, plain_stem
from qtgames.messages import translate
from qtgames.models.operation import Report
from qtgames.storage.documents import decode, encode
from qtgames.storage.folders import data_folder
from qtgames.storage.json_files import read_document, write_document

if TYPE_CHECKING:
    from qtgames.banks.drafts import Item
    from qtgames.banks.results import Reading

_AS_WRITTEN = Choices(answers=KeyStyle.LETTER)


@dataclass(frozen=True)
class Label:
    name: str
    questions: int | None = None  # None for a file that was put in the folder by hand
    unfinished: int = 0
    stamp: str = ""  # of the file when these were counted


def new_stem(name: str) -> str:
    return f"{plain_stem(name.lower()) or 'bank'}-{secrets.token_hex(4)}"


class Shelf:
    def __init__(self) -> None:
        self.folder = data_folder() / "banks"

    def path(self, stem: str) -> Path:
        return self.folder / f"{stem}.csv"

    def stamp(self, stem: str) -> str:
        """Differs once the file has changed. Empty if there is no file."""
        try:
            status = self.path(stem).stat()
        except OSError:
            return ""
        return f"{status.st_size} {status.st_mtime_ns}"

    def labels(self) -> dict[str, Label]:
        """A label whose file has gone is listed too, so that the loss is seen."""
        paths = [*self.folder.glob("[!.]*.csv"), *self.folder.glob("[!.]*.json")]
        return {stem: self.label(stem) for stem in {path.stem for path in paths}}

    def label(self, stem: str) -> Label:
        try:
            return decode(read_document(self._label_path(stem)), Label, "label")
        except BadInputError:
            return Label(stem)

    def read(self, stem: str, report: Report | None = None) -> Reading:
        from qtgames.banks.reading import read_file

        # A file that another program has changed may write its answers in another way.
        is_as_written = self.stamp(stem) == self.label(stem).stamp
        reading = read_file(self.path(stem), _AS_WRITTEN if is_as_written else Choices(), report)
        if reading.ambiguities:
            cause = translate("shelf", "Its right answers are now in doubt. Import it again.")
            raise FileError(self.path(stem), cause)
        return reading

    def write(self, stem: str, name: str, items: Sequence[Item], report: Report) -> Reading:
        """The old file is replaced only after every row has been read back from the new one."""
        from qtgames.banks.reading import read_file
        from qtgames.banks.results import WHOLE_FILE
        from qtgames.banks.writing import export

        trial = self.folder / f".{stem}.csv"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for loss in export(items, trial):
                if loss.line == WHOLE_FILE:
                    raise BadInputError(loss.message)
            reading = read_file(trial, _AS_WRITTEN, report)
            unfinished = sum(problem.left_out for problem in reading.problems)
            if lost := len(items) - len(reading.questions) - unfinished:
                cause = translate("shelf", "Unfinished questions that would be lost: {count}.")
                raise BadInputError(cause.format(count=lost))
            trial.replace(self.path(stem))
        except OSError as error:
            cause = translate("files", "The file cannot be written: {reason}.")
            raise FileError(self.path(stem), cause.format(reason=error.strerror)) from error
        finally:
            with suppress(OSError):
                trial.unlink()
        self._write_label(stem, Label(name, len(reading.questions), unfinished, self.stamp(stem)))
        return reading

    def rename(self, stem: str, name: str) -> None:
        self._write_label(stem, replace(self.label(stem), name=name))

    def delete(self, stem: str) -> None:
        for path in (self.path(stem), self._label_path(stem)):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                cause = translate("shelf", "The file cannot be deleted: {reason}.")
                raise FileError(path, cause.format(reason=error.strerror)) from error

    def _label_path(self, stem: str) -> Path:
        return self.folder / f"{stem}.json"

    def _write_label(self, stem: str, label: Label) -> None:
        write_document(self._label_path(stem), encode(label))
