"""The one way into a zip that someone else made.

It writes no file, so no name in a zip can lead anywhere. The limits count what is really unpacked:
a member that is never read, such as a video, costs nothing.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import IO
from unicodedata import normalize
from weakref import WeakKeyDictionary

from qtgames.banks import limits
from qtgames.banks.source import Source
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE
from qtgames.messages import translate
from qtgames.zips import ZIP_ERRORS, can_unpack

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_LISTED = b"PK\x01\x02"  # begins each entry of the list at a zip's end
_HEADER = re.compile(rb"PK\x03\x04.{22}(.)\0..", re.DOTALL)  # with the length of the name after it
_ERRORS = (*ZIP_ERRORS, OSError, OverflowError)
_CHUNK = 256 * 1024

_names: WeakKeyDictionary[Source, tuple[str, ...]] = WeakKeyDictionary()


class ArchiveError(BadInputError):
    """The archive as a whole cannot be read."""


class DamagedArchiveError(ArchiveError):
    def __init__(self) -> None:
        cause = translate("banks", "The file is damaged or cut short. Download or save it again.")
        super().__init__(cause)


class UnpackedTooLargeError(ArchiveError):
    def __init__(self, megabytes: int) -> None:
        cause = translate("banks", "Unpacked, the file is larger than the limit of {limit} MB.")
        super().__init__(cause.format(limit=megabytes))


def is_zip(source: Source) -> bool:
    return source.content.startswith(_SIGNATURES)


def has_too_many_members(content: bytes) -> bool:
    """To be asked before zipfile lists them all, which could take hundreds of megabytes."""
    return content.count(_LISTED) > limits.MOST_MEMBERS


def member_names(source: Source) -> tuple[str, ...]:
    """For a format's `recognises`: it never raises, and is empty for what is not a zip.

    A zip that is cut short still gives its first names, so that its own format says what is wrong.
    """
    if not is_zip(source):
        return ()
    if source not in _names:
        try:
            _names[source] = Archive(source).names
        except ArchiveError:
            _names[source] = tuple(islice(_names_in_headers(source.content), 100))
    return _names[source]


def _names_in_headers(content: bytes) -> Iterator[str]:
    for header in _HEADER.finditer(content):
        yield _plain(content[header.end() : header.end() + header[1][0]].decode("utf-8", "replace"))


def declared_type(source: Source) -> str:
    """What an OpenDocument file says it is, in its member `mimetype`. It never raises."""
    if "mimetype" not in member_names(source):
        return ""
    with suppress(ArchiveError):
        return Archive(source).read("mimetype", 1).decode("ascii", "replace").strip()
    said = re.search(rb"mimetype(application/[a-z.+-]+)", source.content[:200])
    return said[1].decode() if said else ""


def _plain(name: str) -> str:
    return posixpath.normpath("/" + name.replace("\\", "/")).lstrip("/")


def _folded(name: str) -> str:
    return normalize("NFC", _plain(name)).casefold()


class Archive:
    """It is held in memory, so it needs no closing. Every failure is an ArchiveError."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._unpacked = 0
        if has_too_many_members(source.content):
            cause = translate("banks", "The archive holds more than {limit:,} files.")
            raise ArchiveError(cause.format(limit=limits.MOST_MEMBERS))
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(source.content))
        except _ERRORS as error:
            raise DamagedArchiveError from error
        self.members = {
            _plain(member.filename): member
            for member in self._zip.infolist()
            if not member.filename.endswith(("/", "\\"))
        }
        self.names = tuple(self.members)  # of files, with / between folders, and never ..

    def __contains__(self, name: str) -> bool:
        return self.find(name) is not None

    def find(self, name: str, beside: str = "") -> str | None:
        """The member that a link means, whatever its case. `beside` is the member with the link."""
        path = _plain(posixpath.join(posixpath.dirname(beside), name))
        return path if path in self.members else self._by_folded_name.get(_folded(path))

    @cached_property
    def _by_folded_name(self) -> dict[str, str]:
        return {_folded(name): name for name in self.names}

    def size(self, name: str) -> int:
        """As the zip claims. No more than that is ever unpacked."""
        return self._member(name).file_size

    def packed_size(self, name: str) -> int:
        return min(self._member(name).compress_size, len(self._source.content))

    def read(self, name: str, most_megabytes: int = limits.MOST_UNPACKED_MEGABYTES) -> bytes:
        return b"".join(self.chunks(name, most_megabytes))

    def open(self, name: str, most_megabytes: int = limits.MOST_UNPACKED_MEGABYTES) -> IO[bytes]:
        """For a parser that reads bit by bit."""
        return io.BufferedReader(_Stream(self.chunks(name, most_megabytes)))

    def chunks(
        self, name: str, most_megabytes: int = limits.MOST_UNPACKED_MEGABYTES
    ) -> Iterator[bytes]:
        """The reading can be cancelled between them. A wrong checksum raises after the last."""
        member = self._member(name)
        _check_method(member)
        if member.file_size > most_megabytes * MEGABYTE:
            raise UnpackedTooLargeError(most_megabytes)
        packed, size = self.packed_size(name), 0
        for chunk in self._unpack(member):
            size += len(chunk)
            self.count(len(chunk), size, packed)
            yield chunk

    def count(self, more: int, size: int, packed: int) -> None:
        """Holds the limits when `more` bytes have come out, making `size` from `packed` bytes."""
        self._unpacked += more
        if self._unpacked > limits.MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise UnpackedTooLargeError(limits.MOST_UNPACKED_MEGABYTES)
        if size > max(limits.ANY_RATIO_MEGABYTES * MEGABYTE, packed * limits.MOST_RATIO):
            cause = translate(
                "banks", "The file unpacks to over {limit} times its size, which no quiz does."
            )
            raise ArchiveError(cause.format(limit=limits.MOST_RATIO))
        self._source.report(0)

    def _unpack(self, member: zipfile.ZipInfo) -> Iterator[bytes]:
        try:
            with self._zip.open(member) as file:
                while chunk := file.read(_CHUNK):
                    yield chunk
        except _ERRORS as error:
            raise DamagedArchiveError from error

    def _member(self, name: str) -> zipfile.ZipInfo:
        if (found := self.find(name)) is None:
            raise DamagedArchiveError
        return self.members[found]


def _check_method(member: zipfile.ZipInfo) -> None:
    if member.flag_bits & 1:
        raise ArchiveError(translate("banks", "The file has a password. Save a copy without one."))
    if not can_unpack(member):
        cause = translate(
            "banks",
            "The archive is packed in an unusual way. Unpack it, and zip its files again.",
        )
        raise ArchiveError(cause)


class _Stream(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._left = chunks, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._left = self._left or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(self._left))
        buffer[:size], self._left = self._left[:size], self._left[size:]
        return size
