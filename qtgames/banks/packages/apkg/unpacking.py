"""The members of an Anki package. Since Anki 2.1.50 each is packed once more, with Zstandard."""

import json
import sys
from collections.abc import Iterator
from functools import cached_property

from qtgames.banks.limits import MOST_MEMBERS
from qtgames.banks.packages.archive import Archive, DamagedArchiveError
from qtgames.banks.packages.pictures import named_picture
from qtgames.content.pictures.limits import check_bytes
from qtgames.rules.questions.content import Picture

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_CHUNK = 256 * 1024
_LONGEST_INDEX = 20_000_000  # bytes
_MOST_FIELDS = 2 * MOST_MEMBERS


def unpacked(archive: Archive, name: str) -> Iterator[bytes]:
    file = archive.open(name)
    if not next(archive.chunks(name), b"").startswith(_ZSTANDARD):
        yield from iter(lambda: file.read(_CHUNK), b"")
        return
    size = 0
    try:
        with zstd.ZstdFile(file) as inner:
            while chunk := inner.read(_CHUNK):
                size += len(chunk)
                archive.count(len(chunk), size, archive.packed_size(name))
                yield chunk
    except (zstd.ZstdError, EOFError) as error:
        raise DamagedArchiveError from error


def strings_in(message: bytes, wanted: int) -> list[bytes]:
    """The texts or inner messages that have one number in a Protocol Buffers message."""
    found: list[bytes] = []
    at = 0
    for _ in range(_MOST_FIELDS):
        if at >= len(message):
            return found
        key, at = _number_at(message, at)
        number, kind = divmod(key, 8)
        if kind in (0, 2):  # a number, or a length and that many bytes
            size, at = _number_at(message, at)
            if kind == 2:
                found += [message[at : at + size]] if number == wanted else []
                at += size
        else:
            at += 8 if kind == 1 else 4
    raise DamagedArchiveError


def text_in(message: bytes, wanted: int) -> str:
    return b"".join(strings_in(message, wanted)[:1]).decode("utf-8", "replace")


def _number_at(message: bytes, start: int) -> tuple[int, int]:
    number = 0
    for place, byte in enumerate(message[start : start + 10]):
        number |= (byte & 0x7F) << (7 * place)
        if byte < 0x80:
            return number, start + place + 1
    raise DamagedArchiveError


class Media:
    """The pictures are members called 0, 1, 2 and so on. The member `media` has their names."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def load(self, reference: str) -> Picture:
        return named_picture(reference, self._read)

    def _read(self, name: str) -> bytes | None:
        if (member := self._members.get(name)) is None or member not in self._archive:
            return None
        data = bytearray()
        for chunk in unpacked(self._archive, member):
            data += chunk
            check_bytes(len(data))
        return bytes(data)

    @cached_property
    def _members(self) -> dict[str, str]:
        index = bytearray()
        try:
            for chunk in unpacked(self._archive, "media"):
                index += chunk
                if len(index) > _LONGEST_INDEX:
                    return {}
            if index.startswith(b"{"):
                return {str(name): member for member, name in json.loads(index).items()}
            entries = strings_in(bytes(index), 1)
            return {text_in(entry, 1): str(place) for place, entry in enumerate(entries)}
        except (DamagedArchiveError, ValueError, RecursionError):
            return {}  # each picture is then reported as missing
