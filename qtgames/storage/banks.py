"""The user's banks on disk: a file of questions each, and beside it a label with its name.

A name is the user's text, and may be `../x` or `CON`. So it never becomes part of a path as it is.
"""

from __future__ import annotations

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from qtgames.banks.limits import MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES
from qtgames.errors import BadInputError
from qtgames.files import FileError, exists, file_stamp, plain_stem, read_bytes, replacing
from qtgames.folders import data_folder, printable
from qtgames.messages import translate
from qtgames.storage.bank_files import (
    Files,
    csv_files,
    digest_of,
    digest_of_file,
    exact_files,
    files_of,
    is_replaced,
    stems_in,
)
from qtgames.storage.bank_labels import Label, NewerLabelError, read_label, write_label
from qtgames.storage.locks import locked

if TYPE_CHECKING:
    from qtgames.banks.drafts import Item
    from qtgames.banks.results import Reading
    from qtgames.banks.source import Progress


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
    pictures: frozenset[str] = frozenset()  # the names of all that it shows
    lost: frozenset[str] = frozenset()  # of those, when it was read

    @property
    def has_same_pictures(self) -> bool:
        """Otherwise other questions can be played now."""
        return _absent(self.pictures) == self.lost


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
        return files_of(self.folder, stem).questions

    def label_path(self, stem: str) -> Path:
        return files_of(self.folder, stem).label

    def stamp(self, stem: str) -> str:
        return file_stamp(self.path(stem))

    def banks(self) -> dict[str, Listed]:
        """By stem."""
        listed = {stem: self.look_at(stem) for stem in stems_in(self.folder)}
        return {stem: bank for stem, bank in listed.items() if not _was_never_saved(bank)}

    def look_at(self, stem: str) -> Listed:
        path, label_path = files_of(self.folder, stem)
        stamp, unnamed = file_stamp(path), Label(printable(stem))
        try:
            found = read_label(label_path)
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
        files = files_of(self.folder, stem)
        try:
            return self._read(stem, files, report or (lambda _: None))
        except FileError:
            if files_of(self.folder, stem) == files:
                raise
        return self.read(stem, report)  # another window has just converted it

    def write(
        self,
        stem: str,
        name: str,
        items: Sequence[Item],
        report: Progress,
        opened: Version | None = None,
    ) -> BankContents:
        """Raises BankConflictError unless the bank is still the `opened` one, if that is given."""
        from qtgames.content.pictures import store
        from qtgames.storage.bank_contents import checked_lines, pictures_in

        content, reading = checked_lines(items, report)
        pictures = {picture.name: picture for picture in pictures_in(reading) if picture.name}
        for picture in pictures.values():
            report(1)
            store.keep([picture])
        digest = digest_of(content)
        label = Label(name, len(reading.questions), _unfinished(reading), digest=digest)
        with locked(self.folder):
            listed = self.look_at(stem)
            if opened:
                self._check_unchanged(stem, listed, opened)
            if listed.label_error:
                raise listed.label_error
            stamp = self._replace(stem, listed, content, label)
        names = frozenset(pictures)
        return BankContents(reading, stamp, digest, Condition.SOUND, names, _absent(names))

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
            files = files_of(self.folder, stem)
            # What a kill left behind goes first, or it would then pass for the bank.
            others = (
                self._replaced_files(stem) if files.is_exact else exact_files(self.folder, stem)
            )
            _delete(*others, *files)

    def _read(self, stem: str, files: Files, report: Progress) -> BankContents:
        from qtgames.storage.bank_contents import pictures_in, read_csv, read_lines

        path, stamp = files.questions, file_stamp(files.questions)
        label, condition, label_error = self.look_at(stem)
        if label_error and condition is Condition.NEWER:
            raise label_error
        content = read_bytes(path, MOST_UNPACKED_MEGABYTES if files.is_exact else MOST_MEGABYTES)
        digest = digest_of(content)
        label = label.of_file(stamp, digest)
        try:
            if files.is_exact:
                reading = read_lines(content, report, is_as_written=digest == label.digest)
            else:
                reading = read_csv(
                    content,
                    self.folder,
                    report,
                    is_as_written=digest == label.digest or stamp == label.stamp,
                    # The first release kept no digest, so only the size speaks for a copied file.
                    may_be_copy=not label.digest and condition is Condition.TOUCHED,
                )
        except BadInputError as error:
            raise FileError(path, str(error)) from error
        if label.questions and not reading.questions and not _unfinished(reading):
            raise FileError(path, translate("banks", "The file holds no questions."))
        names = frozenset(picture.name for picture in pictures_in(reading) if picture.name)
        condition = _compare(label, stamp, digest)
        return BankContents(reading, stamp, digest, condition, names, _absent(names))

    def _replace(self, stem: str, listed: Listed, content: bytes, label: Label) -> str:
        """Hold the lock. Gives the new file's stamp."""
        present, (path, label_path) = files_of(self.folder, stem), exact_files(self.folder, stem)
        is_new = listed.condition is Condition.MISSING or not present.is_exact
        old = Label(label.name) if is_new else listed.label
        csv = listed.label.replaces if present.is_exact else digest_of_file(present.questions)
        label = replace(label, replaces=csv)
        # Two files cannot be replaced in one step, so for a moment the label fits either.
        with replacing(path) as draft:
            draft.write_bytes(content)
            write_label(label_path, replace(old, next=replace(label, stamp=file_stamp(draft))))
        stamp = file_stamp(path)
        # The bank is saved all the same if these fail.
        with suppress(FileError):
            _delete(*self._replaced_files(stem))
            label = replace(label, replaces="")
        with suppress(FileError):
            write_label(label_path, replace(label, stamp=stamp))
        return stamp

    def _replaced_files(self, stem: str) -> list[Path]:
        csv, label = csv_files(self.folder, stem)
        return [csv, label] if is_replaced(csv, stem) else [label]

    def _check_unchanged(self, stem: str, listed: Listed, opened: Version) -> None:
        is_replaceable, digest = not listed.label_error, ""
        try:
            digest = digest_of_file(self.path(stem))
        except FileError:
            is_replaceable = False
        present = Version(listed.label.name, digest)
        if present != opened or not is_replaceable:
            raise BankConflictError(present, is_replaceable=is_replaceable)


def _delete(*paths: Path) -> None:
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            cause = translate("banks", "The file cannot be deleted: {reason}.")
            raise FileError(path, cause.format(reason=error.strerror)) from error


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


def _absent(names: frozenset[str]) -> frozenset[str]:
    if not names:  # start-up loads nothing for pictures
        return names
    from qtgames.content.pictures.store import absent

    return absent(names)


def _unfinished(reading: Reading) -> int:
    return sum(problem.left_out for problem in reading.problems)
