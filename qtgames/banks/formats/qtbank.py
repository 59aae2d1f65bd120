"""A bank with all its pictures, in one zip. docs/qtbank.md has the layout."""

import io
import json
import os
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import IO

from qtgames.banks.checking import shorten
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_MEGABYTES, MOST_QTBANK_MEGABYTES, MOST_UNPACKED_MEGABYTES
from qtgames.banks.packages.archive import has_too_many_members
from qtgames.banks.question_lines import Row, collect, line_of, rows_in
from qtgames.banks.results import WHOLE_FILE, Problem, Reading
from qtgames.banks.source import Format, Source, Writer
from qtgames.content.pictures import store
from qtgames.content.pictures.adding import add_picture, missing_picture
from qtgames.content.pictures.errors import DamagedPictureError, PictureError
from qtgames.content.pictures.limits import check_bytes
from qtgames.documents import check_format, decode
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Part, Picture
from qtgames.zips import ZIP_ERRORS, can_unpack

VERSION = 1
MANIFEST, QUESTIONS, PICTURES = "qtbank.json", "questions.jsonl", "pictures/"

_FIRST_NAME_AT = 30  # bytes into a zip


class DamagedBankError(BadInputError):
    def __init__(self) -> None:
        super().__init__(translate("banks", "The .qtbank file is damaged or cut short."))


def _recognises(source: Source) -> bool:
    with _file_of(source) as file:
        head = file.read(_FIRST_NAME_AT + len(MANIFEST))
        if not head.startswith(b"PK\x03\x04"):
            return False
        if head.endswith(MANIFEST.encode()):  # even if it has been cut short
            return True
        file.seek(max(0, file.seek(0, os.SEEK_END) - MOST_MEGABYTES * MEGABYTE))
        if has_too_many_members(file.read()):
            return False
        with suppress(*ZIP_ERRORS, OSError), zipfile.ZipFile(file) as archive:
            return _root_of(archive) is not None
    return False


def _file_of(source: Source) -> IO[bytes]:
    return source.path.open("rb") if source.path else io.BytesIO(source.content)


def _root_of(archive: zipfile.ZipFile) -> str | None:
    """Someone who unpacks the file and zips it again may zip the folder around it too."""
    found = [name for name in archive.namelist() if name.split("/", 1)[-1] == MANIFEST]
    return found[0].removesuffix(MANIFEST) if len(found) == 1 else None


def _read(source: Source) -> Reading:
    collector = Collector(source.choices)
    with _opened(source) as package:
        package.check_version()
        for row in package.rows():
            draft, causes = package.with_pictures(row.draft)
            collect(collector, row._replace(draft=draft), causes)
    return collector.reading()


@contextmanager
def _opened(source: Source) -> Iterator["_Package"]:
    with _file_of(source) as file:
        _check_size(file.seek(0, os.SEEK_END), MOST_QTBANK_MEGABYTES)
        try:
            with zipfile.ZipFile(file) as archive:
                yield _Package(archive, source)
        except (*ZIP_ERRORS, OSError) as error:
            raise DamagedBankError from error


def _check_size(size: int, most_megabytes: int) -> None:
    if size > most_megabytes * MEGABYTE:
        cause = translate("files", "The file is larger than the limit of {limit} MB.")
        raise BadInputError(cause.format(limit=most_megabytes))


class _Package:
    """Nothing is unpacked under a name that the zip gives, so no name can lead anywhere."""

    def __init__(self, archive: zipfile.ZipFile, source: Source) -> None:
        self._archive, self._source, self._root = archive, source, _root_of(archive) or ""
        self._pictures: dict[str, Picture | str] = {}  # or why it cannot be used
        _check_size(sum(each.file_size for each in archive.infolist()), MOST_QTBANK_MEGABYTES)

    def check_version(self) -> None:
        with self._open(MANIFEST) as file:
            try:
                manifest = json.loads(file.read(MEGABYTE))
            except RecursionError as error:
                raise DamagedBankError from error
        check_format(decode(manifest, dict, MANIFEST), VERSION)

    def rows(self) -> Iterator[Row]:
        """A wrong checksum refuses them all, since the damage could be in any question's key."""
        size = self._member(QUESTIONS).file_size
        _check_size(size, MOST_UNPACKED_MEGABYTES)
        with self._open(QUESTIONS) as file:
            yield from rows_in(file, size, self._source.report)

    def with_pictures(self, draft: Draft) -> tuple[Draft, tuple[str, ...]]:
        """And why any of them is missing."""
        causes = []

        def taken_in(part: Part) -> Part:
            if not isinstance(part, Picture) or not part.name:
                return part
            if isinstance(found := self._picture(part.name), Picture):
                return replace(found, description=part.description)
            causes.append(found)
            is_stored = store.is_name(part.name)  # then it comes back if its file ever does
            return part if is_stored else missing_picture(shorten(part.name), part.description)

        if draft.pictures:
            draft = draft.with_contents(lambda content: Content.of(map(taken_in, content.parts)))
        return draft, tuple(dict.fromkeys(causes))

    def _picture(self, name: str) -> Picture | str:
        if name not in self._pictures:
            try:
                self._pictures[name] = add_picture(self._bytes_of(name))
            except PictureError as error:
                self._pictures[name] = str(error)
            self._source.report(min(1, len(self._pictures) / len(self._archive.filelist)))
        return self._pictures[name]

    def _bytes_of(self, name: str) -> bytes:
        try:
            size = self._member(PICTURES + name).file_size
        except KeyError:
            return store.read(Picture(name))
        check_bytes(size)
        try:
            with self._open(PICTURES + name) as file:
                return file.read(size + 1)  # with no size, zipfile would unpack without bound
        except (*ZIP_ERRORS, OSError) as error:
            raise DamagedPictureError from error

    def _member(self, name: str) -> zipfile.ZipInfo:
        return self._archive.getinfo(self._root + name)

    def _open(self, name: str) -> IO[bytes]:
        if not can_unpack(member := self._member(name)):
            raise zipfile.BadZipFile(name)
        return self._archive.open(member)


def _write(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    file = io.BytesIO()
    losses = _write_to(drafts, file)
    return file.getvalue(), losses


def _write_to(drafts: Sequence[Draft], file: IO[bytes]) -> list[Problem]:
    """Holds one picture in memory at a time."""
    losses = []
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_entry(MANIFEST), json.dumps({"format": VERSION}) + "\n")
        with archive.open(_entry(QUESTIONS, zipfile.ZIP_DEFLATED), "w") as lines:
            for draft in drafts:
                lines.write(line_of(draft))
        written = set()
        for index, draft in enumerate(drafts):
            for picture in filter(store.is_present, draft.pictures):
                try:
                    if picture.name not in written:
                        archive.writestr(_entry(PICTURES + picture.name), store.read(picture))
                        written.add(picture.name)
                except PictureError as error:
                    losses.append(Problem(index + 1, str(error), index=index))
    if (
        archive.getinfo(QUESTIONS).file_size > MOST_UNPACKED_MEGABYTES * MEGABYTE
        or max(file.tell(), sum(each.file_size for each in archive.infolist()))
        > MOST_QTBANK_MEGABYTES * MEGABYTE
    ):
        loss = translate("banks", "The file is too large to import again. Split the bank up.")
        losses.append(Problem(WHOLE_FILE, loss))
    return losses


def _entry(name: str, packing: int = zipfile.ZIP_STORED) -> zipfile.ZipInfo:
    """With nothing of the time or the system, so that one bank always gives the same bytes."""
    entry = zipfile.ZipInfo(name)
    entry.compress_type, entry.create_system, entry.external_attr = packing, 3, 0o100644 << 16
    return entry


FORMAT = Format("qtbank", _recognises, _read, Writer((".qtbank",), _write, _write_to))
