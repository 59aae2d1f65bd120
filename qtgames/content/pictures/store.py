"""Keeps each picture once, under the hash of its bytes.

A new picture is only staged, in a temporary folder, so that reading a question file leaves nothing
behind. It moves into the data folder when a bank or a game that shows it is stored.
"""

import atexit
import os
import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from qtgames.content.pictures.errors import PictureError
from qtgames.files import draft_in, write_atomically, writing
from qtgames.folders import data_folder
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture

FOLDER = "pictures"
NAME = re.compile(r"[0-9a-f]{64}\.(?:png|jpg|svg)")

_staging: Path | None = None
_staging_lock = threading.Lock()


def pictures_folder() -> Path:
    """It may not exist yet."""
    return data_folder() / FOLDER


def is_name(name: str) -> bool:
    """Names come from users' files, and one of another form could lead out of the folder."""
    return NAME.fullmatch(name) is not None


def name_for(data: bytes, ending: str) -> str:
    import hashlib

    return f"{hashlib.sha256(data).hexdigest()}.{ending}"


def matches(name: str, data: bytes) -> bool:
    return name == name_for(data, name[-3:])


def path_of(picture: Picture) -> Path | None:
    if not is_name(picture.name):
        return None
    paths = (folder / picture.name for folder in _folders())
    return next(filter(os.path.isfile, paths), None)


def is_present(picture: Picture) -> bool:
    return path_of(picture) is not None


def names_in(folder: Path) -> set[str]:
    try:
        return set(filter(is_name, os.listdir(folder)))  # noqa: PTH208, which is far slower
    except OSError:
        return set()


def absent(names: frozenset[str]) -> frozenset[str]:
    """Quicker than asking about each."""
    return names.difference(*map(names_in, _folders())) if names else names


def read(picture: Picture) -> bytes:
    """Raises `PictureError` if the file is lost or damaged."""
    if is_name(picture.name):
        for folder in _folders():
            if data := sound_bytes(folder / picture.name):
                return data
    if is_present(picture):
        raise PictureError(translate("pictures", "The picture's file is damaged."))
    raise PictureError(translate("pictures", "The picture's file is missing."))


def sound_bytes(path: Path) -> bytes | None:
    """What the file holds, if that is what its name says."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    return data if matches(path.name, data) else None


def stage(data: bytes, ending: str) -> str:
    """Gives the name. Only for bytes that `add_picture` has made safe."""
    name = name_for(data, ending)
    try:
        if not (path := _staging_folder() / name).is_file():
            with draft_in(path.parent) as draft:
                draft.write_bytes(data)
                draft.replace(path)
    except OSError as error:
        cause = translate("pictures", "The temporary folder cannot hold the picture: {reason}.")
        raise PictureError(cause.format(reason=error.strerror)) from error
    return name


def keep(pictures: Iterable[Picture]) -> None:
    """Copies the staged ones into the data folder, also over a copy there that is damaged."""
    folder = pictures_folder()
    for name in dict.fromkeys(picture.name for picture in pictures if is_name(picture.name)):
        staged = sound_bytes(_staging / name) if _staging else None
        if staged and not sound_bytes(folder / name):
            put(folder / name, staged)
        else:
            with suppress(OSError):
                os.utime(folder / name)  # only a picture that has long gone unused is cleared away


def put(path: Path, data: bytes) -> None:
    with writing(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _folders() -> list[Path]:
    return [pictures_folder(), _staging] if _staging else [pictures_folder()]


def _staging_folder() -> Path:
    global _staging
    with _staging_lock:
        # The system may have emptied its temporary folder while the app was open.
        if _staging is None or not _staging.is_dir():
            import shutil
            import tempfile

            _staging = Path(tempfile.mkdtemp(prefix="qtgames-pictures-"))
            atexit.register(shutil.rmtree, _staging, ignore_errors=True)
        return _staging
