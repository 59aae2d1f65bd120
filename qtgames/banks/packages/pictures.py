"""Finds the pictures that a package's texts name among its members."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from urllib.parse import unquote

from qtgames.banks.packages.archive import Archive, DamagedArchiveError
from qtgames.content.pictures.adding import add_picture, picture_beside
from qtgames.content.pictures.errors import DamagedPictureError, PictureError
from qtgames.content.pictures.limits import check_bytes
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture

_NO_FILE = re.compile(r"data:|https?://|//", re.IGNORECASE)
# What Canvas and Blackboard write for "this package's files".
_BASE = re.compile(r"^(?:(?:\$|%24)IMS[-_]CC[-_]FILE_?BASE(?:\$|%24)|@X@[\w.]+@X@)/?")
_BLACKBOARD_ID = re.compile(r"xid-\d+_\d+")


def named_picture(reference: str, read: Callable[[str], bytes | None]) -> Picture:
    """`read` gives a file's bytes, or None if the package has no such name."""
    if _NO_FILE.match(reference):
        return picture_beside(None, reference)
    for spelling in (reference, unquote(reference), unquote(re.split("[?#]", reference)[0])):
        try:
            data = read(spelling)
        except DamagedArchiveError as error:
            raise DamagedPictureError from error
        if data is not None:
            return add_picture(data)
    raise PictureError(translate("banks", "The package does not hold the picture."))


class PackedPictures:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def load(self, beside: str, reference: str) -> Picture:
        """`beside` is the member whose text names it. Raises `PictureError`."""
        known = _BLACKBOARD_ID.search(reference[:500])
        name = known[0] if known and known[0] in self._by_ending else _BASE.sub("", reference)
        return named_picture(name, lambda spelling: self._read(spelling, beside))

    def _read(self, name: str, beside: str) -> bytes | None:
        found = self._archive.find(name, beside) or self._archive.find(name)
        if not (found := found or self._ending_in(name)):
            return None
        check_bytes(self._archive.size(found))
        return self._archive.read(found)

    def _ending_in(self, name: str) -> str | None:
        """Each system has its own folder for files. A guess between two could be wrong."""
        path = name.replace("\\", "/").casefold().lstrip("./")
        alike = self._by_ending.get(posixpath.basename(path), [])
        if "/" in path:
            alike = [each for each in alike if f"/{each}".casefold().endswith(f"/{path}")]
        return alike[0] if len(alike) == 1 else None

    @cached_property
    def _by_ending(self) -> dict[str, list[str]]:
        members = defaultdict(list)
        for name in self._archive.names:
            members[posixpath.basename(name).casefold()].append(name)
            if not name.endswith(".xml") and (ids := _BLACKBOARD_ID.findall(name)):
                members[ids[-1]].append(name)
        return dict(members)
