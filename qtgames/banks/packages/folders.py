"""Puts a zip's pictures in a temporary folder, where a question file's reader looks for them."""

import os
import re
from contextlib import suppress
from pathlib import Path
from zipfile import ZipInfo

from qtgames.banks.decoding import system_language
from qtgames.banks.packages.archive import Archive, DamagedArchiveError
from qtgames.content.pictures.limits import MOST_MEGABYTES
from qtgames.files import MEGABYTE

PICTURE = re.compile(r"\.(?:png|jpe?g|jfif|gif|svg|webp|bmp|tiff?|avif|heic)\Z", re.IGNORECASE)

_IS_UTF8 = 0x800
# Windows writes a zip's names in the code page that DOS had for the computer's language.
_CODE_PAGES = {
    "cp850": "en da de es fi fr is it nb nl pt sv",
    "cp857": "az tr",
    "cp852": "bs cs hr hu pl ro sk sl sq",
    "cp866": "be bg mk ru sr uk",
    "cp737": "el",
    "cp862": "he",
    "cp720": "ar fa ur",
    "cp932": "ja",
    "cp949": "ko",
    "gbk": "zh",
    "cp950": "",
}
# On Windows, these would name a drive, a device or the folder above.
_UNSAFE = re.compile(r"[:\0\\]|^[. ]*$|^(?:con|prn|aux|nul|com\w|lpt\w|conin\$|conout\$) *\.", re.I)


def spellings(member: ZipInfo) -> list[str]:
    """What its name may be, the likeliest first."""
    if member.flag_bits & _IS_UTF8 or member.filename.isascii():
        return [member.filename.replace("\\", "/")]
    names, language = [], system_language()
    with suppress(UnicodeError):
        return [member.filename.encode("cp437").decode().replace("\\", "/")]  # as a Mac writes it
    for page in sorted(_CODE_PAGES, key=lambda page: language not in _CODE_PAGES[page].split()):
        with suppress(UnicodeError):
            names.append(member.filename.encode("cp437").decode(page).replace("\\", "/"))
    return list(dict.fromkeys(names)) or [member.filename]


def unpack_pictures(archive: Archive, inside: str, folder: Path) -> None:
    """Those in the zip's folder `inside`, each under every name that it may have been given."""
    depth = inside.count("/")
    for name in archive.names:
        is_wanted = name.startswith(inside) and PICTURE.search(name) and "__MACOSX/" not in name
        if is_wanted and archive.size(name) <= MOST_MEGABYTES * MEGABYTE:
            ways = (_steps(each)[depth:] for each in spellings(archive.members[name]))
            safe = (steps for steps in ways if steps and not any(map(_UNSAFE.search, steps)))
            _unpack(archive, name, [folder.joinpath(*steps) for steps in safe if len(steps) < 20])


def _steps(name: str) -> list[str]:
    return [step for step in name.split("/") if step not in ("", ".")]


def _unpack(archive: Archive, name: str, paths: list[Path]) -> None:
    """One that cannot be written is reported as missing by the question that names it."""
    first = None
    for path in paths:
        with suppress(OSError, UnicodeError, DamagedArchiveError):
            path.parent.mkdir(parents=True, exist_ok=True)
            if first:
                os.link(first, path)
            else:
                data = archive.read(name)
                with path.open("xb") as file:
                    file.write(data)
                first = path
