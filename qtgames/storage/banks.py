"""The user's banks on disk: a native CSV file each, and beside it a label with its name.

A name is the user's text, and may be `../x` or `CON`. So it never becomes part of a path as it is.
"""

from __future__ import annotations

import hashlib
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from qtgames.banks.choices import Choices, KeyStyle
from qtgames.banks.limits import MOST_MEGABYTES
from qtgames.errors import BadInputError
from qtgames.files import FileError, exists, file_stamp, plain_stem, read_bytes, replacing
from qtgames.folders import data_folder, list_files, printable
from qtgames.messages import translate
from qtgames.storage.bank_labels import Label, NewerLabelError, read_label, write_label
from qtgames.storage.locks import locked

if TYPE_CHECKING:
    from qtgames.banks.drafts import Item
    from qtgames.banks.results import Reading
    from qtgames.banks.source import Progress

_AS_WRITTEN = Choices(answers=KeyStyle.LETTER)


class Condition(Enum):
    SOUND = auto()
    TOUCHED = auto()  # another time but the same size, as after copying
    CHANGED = auto()
    DAMAGED = auto()  # other bytes under the same time, which no program's save would leave
    MISSING = auto()
    UNREADABLE = auto()
    NO_LABEL = auto()
    BAD_LABEL = auto()
    NEWER = auto()


class Listed(NamedTuple):
    """What can be told of a bank without reading its questions."""

    label: Label
    condition: Condition
    label_error: FileError | None = None


class Version(NamedTuple):
    """Differs once a bank has been edited or renamed."""

    name: str
    digest: str  # empty if there is no file


@dataclass(frozen=True)
class BankContents:
    reading: Reading
    stamp: str = ""
    digest: str = ""
    condition: Condition = Condition.SOUND


class BankConflictError(BadInputError):
    """The bank is no longer the one that was opened."""

    def __init__(self, present: Version, *, is_replaceable: bool = True) -> None:
        super().__init__(translate("banks", "Another window or program has changed the bank."))
        self.present = present
        self.is_replaceable = is_replaceable


def new_stem(name: str) -> str:
    return f"{plain_stem(name.lower()) or 'bank'}-{secrets.token_hex(4)}"


class BankFolder:
    """`write`, `rename` and `delete` may wait for another window, so call them on a worker."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "banks"

    def path(self, stem: str) -> Path:
        return self.folder / f"{stem}.csv"

    def label_path(self, stem: str) -> Path:
        return self.folder / f"{stem}.json"

    def stamp(self, stem: str) -> str:
        return file_stamp(self.path(stem))

    def banks(self) -> dict[str, Listed]:
        """By stem. A label whose file has gone is listed too, so that the loss is seen."""
        paths = [*list_files(self.folder, "[!.]*.csv"), *list_files(self.folder, "[!.]*.json")]
        listed = {stem: self.look_at(stem) for stem in sorted({path.stem for path in paths})}
        return {stem: bank for stem, bank in listed.items() if not _was_never_saved(bank)}

    def look_at(self, stem: str) -> Listed:
        path, stamp, unnamed = self.path(stem), self.stamp(stem), Label(printable(stem))
        try:
            found = read_label(self.label_path(stem))
        except NewerLabelError as error:
            return Listed(unnamed, Condition.NEWER, error)
        except FileError as error:
            return Listed(unnamed, Condition.BAD_LABEL, error)
        label = found.of_file(stamp) if found else unnamed
        if not exists(path):
            return Listed(label, Condition.MISSING)
        if not os.access(path, os.R_OK):
            return Listed(label, Condition.UNREADABLE)
        return Listed(label, _compare(label, stamp) if found else Condition.NO_LABEL)

    def read(self, stem: str, report: Progress | None = None) -> BankContents:
        from qtgames.banks.reading import read_content

        path, stamp = self.path(stem), self.stamp(stem)
        label, condition, label_error = self.look_at(stem)
        if label_error and condition is Condition.NEWER:
            raise label_error
        content = read_bytes(path, MOST_MEGABYTES)
        digest = _digest(content)
        label = label.of_file(stamp, digest)
        # A file that another program has changed may write its answers in another way.
        is_as_written = digest == label.digest or stamp == label.stamp
        try:
            reading = read_content(content, _AS_WRITTEN if is_as_written else Choices(), report)
        except BadInputError as error:
            raise FileError(path, str(error)) from error
        if reading.ambiguities:
            cause = translate("banks", "Its right answers are now in doubt. Import it again.")
            raise FileError(path, cause)
        if label.questions and not reading.questions and not _unfinished(reading):
            raise FileError(path, translate("banks", "The file holds no questions."))
        return BankContents(reading, stamp, digest, _compare(label, stamp, digest))

    def write(
        self,
        stem: str,
        name: str,
        items: Sequence[Item],
        report: Progress,
        opened: Version | None = None,
    ) -> BankContents:
        """Raises BankConflictError unless the bank is still the `opened` one, if that is given."""
        content, reading = _checked_csv(items, report)
        digest = _digest(content)
        label = Label(name, len(reading.questions), _unfinished(reading), digest=digest)
        label_path = self.label_path(stem)
        with locked(self.folder):
            listed = self.look_at(stem)
            if opened:
                self._check_unchanged(stem, listed, opened)
            old = Label(name) if listed.condition is Condition.MISSING else listed.label
            # Two files cannot be replaced in one step, so for a moment the label fits either.
            with replacing(self.path(stem)) as draft:
                draft.write_bytes(content)
                write_label(label_path, replace(old, next=replace(label, stamp=file_stamp(draft))))
            stamp = self.stamp(stem)
            with suppress(FileError):  # the bank is saved all the same
                write_label(label_path, replace(label, stamp=stamp))
        return BankContents(reading, stamp, digest)

    def rename(self, stem: str, name: str) -> None:
        with locked(self.folder):
            if not exists(self.path(stem)) and not exists(self.label_path(stem)):
                raise BadInputError(translate("banks", "The bank is no longer in the library."))
            label = self.look_at(stem).label
            later = label.next and replace(label.next, name=name)
            write_label(self.label_path(stem), replace(label, name=name, next=later))

    def delete(self, stem: str) -> None:
        with locked(self.folder):
            if isinstance(label_error := self.look_at(stem).label_error, NewerLabelError):
                raise label_error
            for path in (self.path(stem), self.label_path(stem)):
                try:
                    path.unlink(missing_ok=True)
                except OSError as error:
                    cause = translate("banks", "The file cannot be deleted: {reason}.")
                    raise FileError(path, cause.format(reason=error.strerror)) from error

    def _check_unchanged(self, stem: str, listed: Listed, opened: Version) -> None:
        path, is_replaceable, digest = self.path(stem), not listed.label_error, ""
        try:
            if exists(path):
                digest = _digest(read_bytes(path, MOST_MEGABYTES))
        except FileError:
            is_replaceable = False
        present = Version(listed.label.name, digest)
        if present != opened or not is_replaceable:
            raise BankConflictError(present, is_replaceable=is_replaceable)


def restamp(folder: Path, stem: str, old_stamp: str) -> None:
    """Tells a label that its bank's file, which had `old_stamp`, has only been moved.

    It takes no lock: where `folder` is in use, the caller holds that. A label that cannot be read,
    or is a newer release's, is left as it is.
    """
    banks = BankFolder(folder)
    label, _, label_error = banks.look_at(stem)
    label, stamp = label.of_file(old_stamp), banks.stamp(stem)
    if not label_error and stamp and old_stamp and label.stamp == old_stamp:
        write_label(banks.label_path(stem), replace(label, stamp=stamp, next=None))


def unreadable_banks() -> list[FileError]:
    """Reads every bank and label, and writes nothing."""
    folder = BankFolder()
    try:
        banks = folder.banks()
    except FileError as error:
        return [error]
    errors = []
    for stem, (label, condition, label_error) in banks.items():
        if label_error:
            errors.append(label_error)
        try:
            if condition is not Condition.NEWER and (cause := _loss(label, folder.read(stem))):
                errors.append(FileError(folder.path(stem), cause))
        except FileError as error:
            errors.append(error)
    return errors


def _loss(label: Label, contents: BankContents) -> str:
    """Of a bank that opens, but not whole."""
    left, saved = len(contents.reading.questions), label.questions or 0
    if left < saved:
        cause = translate("banks", "Questions that can be read: {left:,}. Last saved: {saved:,}.")
        return cause.format(left=left, saved=saved)
    if contents.condition is Condition.DAMAGED:
        return translate("banks", "The file is damaged. Check its questions.")
    return ""


def _checked_csv(items: Sequence[Item], report: Progress) -> tuple[bytes, Reading]:
    """Every row is read back, before any file is touched."""
    from qtgames.banks.reading import read_content
    from qtgames.banks.results import WHOLE_FILE
    from qtgames.banks.writing import WRITERS, render

    content, losses = render(items, WRITERS[".csv"])
    for loss in losses:
        if loss.line == WHOLE_FILE:
            raise BadInputError(loss.message)
    reading = read_content(content, _AS_WRITTEN, report)
    if lost := len(items) - len(reading.questions) - _unfinished(reading):
        cause = translate(
            "banks",
            "{count} unfinished questions would be lost.",
            "{count} unfinished question would be lost.",
            lost,
        )
        raise BadInputError(cause)
    return content, reading


def _compare(label: Label, stamp: str, digest: str = "") -> Condition:
    if digest and label.digest:
        if digest == label.digest:
            return Condition.SOUND
        return Condition.DAMAGED if stamp == label.stamp else Condition.CHANGED
    if label.stamp in ("", stamp):
        return Condition.SOUND
    is_same_size = stamp.partition(" ")[0] == label.stamp.partition(" ")[0]
    return Condition.TOUCHED if is_same_size else Condition.CHANGED


def _was_never_saved(bank: Listed) -> bool:
    """Its first save is under way, or was cut off before there was a file."""
    return bank.condition is Condition.MISSING and bool(bank.label.next) and not bank.label.stamp


def _unfinished(reading: Reading) -> int:
    return sum(problem.left_out for problem in reading.problems)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
