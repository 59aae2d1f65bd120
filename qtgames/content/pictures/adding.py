"""Takes in a picture from anywhere, and stages a safe copy of it."""

import os
import re
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from qtgames.content.pictures import store
from qtgames.content.pictures.addresses import data_in
from qtgames.content.pictures.errors import PictureError
from qtgames.content.pictures.limits import MOST_MEGABYTES, check_bytes
from qtgames.files import FileError, read_bytes
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture

if TYPE_CHECKING:
    from qtgames.content.pictures.rasters import Fitted

__all__ = ["PictureError", "add_picture", "made_safe", "missing_picture", "picture_beside"]

_LONGEST_SOURCE = 200
_WEB_ADDRESS = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+://|//", re.IGNORECASE)
_FROM_THE_ROOT = re.compile(r"/|[a-z]:|file:", re.IGNORECASE)
_XML = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


def add_picture(data: bytes, description: str = "") -> Picture:
    """Adding the stored bytes again gives the same picture. Raises `PictureError`."""
    made = made_safe(data)
    return Picture(store.stage(made.data, made.ending), description, made.width, made.height)


def made_safe(data: bytes) -> "Fitted":
    """What `add_picture` would store."""
    check_bytes(len(data))
    if not data:
        raise PictureError(translate("pictures", "The picture's file is empty."))
    if _XML.match(data):
        from qtgames.content.pictures.svg import safe_svg

        return safe_svg(data)
    from qtgames.content.pictures.rasters import fit_raster

    return fit_raster(data)


def missing_picture(source: str, description: str = "") -> Picture:
    """Stands where a picture could not be used, so that the teacher can see what to replace."""
    if len(source) > _LONGEST_SOURCE:  # a `data:` address may run to megabytes
        source = source[: _LONGEST_SOURCE - 1] + "…"
    return Picture("", description, source=source)


def picture_beside(folder: Path | None, reference: str, description: str = "") -> Picture:
    """The picture that a bank in `folder` names. Raises `PictureError`.

    A bank may come from a stranger, so it can name nothing outside its own folder.
    """
    reference = reference.strip()
    if reference[:5].lower() == "data:":
        return add_picture(data_in(reference), description)
    if _WEB_ADDRESS.match(reference):
        raise PictureError(
            translate(
                "pictures",
                "The picture is on the web, and nothing is fetched from there. "
                "Save it beside the question file, and name it instead.",
            )
        )
    if folder is None:
        raise PictureError(
            translate("pictures", "These questions have no folder in which to find the picture.")
        )
    try:
        data = read_bytes(_find(folder, reference), MOST_MEGABYTES)
    except FileError as error:
        raise PictureError(error.cause) from error
    return add_picture(data, description)


def _find(folder: Path, reference: str) -> Path:
    from urllib.parse import unquote

    outside = translate("pictures", "The picture is outside the question file's own folder.")
    # As written comes first: a file's name may itself hold "%20", "?" or "#".
    for spelling in (reference, unquote(reference), unquote(re.split("[?#]", reference)[0])):
        spelling = spelling.replace("\\", "/")
        steps = [step for step in spelling.split("/") if step not in ("", ".")]
        if ".." in steps or any(map(_FROM_THE_ROOT.match, (spelling, *steps))):
            raise PictureError(outside)
        if found := _follow(folder, steps):
            real = Path(os.path.realpath(found))
            if not real.is_relative_to(os.path.realpath(folder)):
                raise PictureError(outside)
            if os.path.isfile(real):  # noqa: PTH113, as Path.is_file raises in a forbidden folder
                return real
    raise PictureError(
        translate("pictures", "There is no such picture in the question file's folder.")
    )


def _follow(path: Path, steps: list[str]) -> Path | None:
    """Matches each name as Windows and macOS would, where the bank may have been written."""
    for step in steps:
        if not os.path.lexists(path / step):
            try:
                alike = [each.name for each in path.iterdir() if _loose(each.name) == _loose(step)]
            except OSError:
                return None
            if len(alike) != 1:  # to guess between two could show the wrong picture
                return None
            step = alike[0]
        path /= step
    return path


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
