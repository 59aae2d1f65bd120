"""Keeps the home screen's large pictures from one run to the next.

Drawing them from their SVG files would be a sixth of the start-up. Losing them costs only that.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QSaveFile
from PySide6.QtGui import QImage

from qtgames import __version__
from qtgames.folders import data_folder

_FORMAT = "ppm"  # takes no time to unpack, and unlike a BMP is refused if it is cut short


class _Kept(NamedTuple):
    wanted: str
    file_name: str
    picture: QImage
    is_saved: bool


_latest: dict[str, _Kept] = {}  # by name


def cache_folder() -> Path:
    return data_folder() / "cache"


def kept_picture(name: str, source: Path, details: object, draw: Callable[[], QImage]) -> QImage:
    """An opaque one. `details` is all that it depends on besides its SVG file, such as its size."""
    wanted = ascii((source.name, details))
    if name not in _latest or _latest[name].wanted != wanted:
        made_from = ascii((__version__, source.stat().st_mtime_ns, wanted))
        file_name = f"{name}.{crc32(made_from.encode()):08x}.{_FORMAT}"
        kept = QImage(str(cache_folder() / file_name), _FORMAT)  # type: ignore[call-overload]
        picture = draw().convertToFormat(QImage.Format.Format_RGB32) if kept.isNull() else kept
        _latest[name] = _Kept(wanted, file_name, picture, not kept.isNull())
    return _latest[name].picture


def save_pictures() -> None:
    """Once the window has gone. Only one picture of each name is kept."""
    with suppress(OSError):
        cache_folder().mkdir(exist_ok=True)
        for name, (_, file_name, picture, is_saved) in _latest.items():
            if not is_saved:
                for outdated in cache_folder().glob(f"{name}.*"):
                    outdated.unlink()
                file = QSaveFile(str(cache_folder() / file_name))
                if file.open(QSaveFile.OpenModeFlag.WriteOnly) and picture.save(file, _FORMAT):  # type: ignore[call-overload]
                    file.commit()
