"""Finds the picture that a text names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from qtgames.content.pictures.adding import PictureError, missing_picture, picture_beside
from qtgames.rules.questions.content import Picture

FindPicture = Callable[[str, str], Picture]  # is given a reference and a description


def picture_finder(folder: Path | None, warnings: list[str]) -> FindPicture:
    """For `data:` addresses and files in `folder`. Why a picture is missing goes to `warnings`."""
    return finder_of(partial(picture_beside, folder), warnings)


def finder_of(load: Callable[[str], Picture], warnings: list[str]) -> FindPicture:
    """`load` raises `PictureError`. It is asked once for each picture, however often that shows."""
    known: dict[str, tuple[Picture, str]] = {}

    def find(reference: str, description: str) -> Picture:
        if reference not in known:
            try:
                known[reference] = load(reference), ""
            except PictureError as error:
                known[reference] = missing_picture(reference), str(error)
        picture, cause = known[reference]
        if cause:
            warn_once(warnings, cause)
        return replace(picture, description=description)

    return find


def warn_once(warnings: list[str], warning: str) -> None:
    if warning not in warnings:
        warnings.append(warning)


def address_of_drawing(drawing: str) -> str:
    """Within HTML, a drawing need not declare the prefix of its links."""
    if "xlink:" in drawing and "xmlns:xlink" not in drawing:
        drawing = f'<svg xmlns:xlink="http://www.w3.org/1999/xlink"{drawing[4:]}'
    return "data:image/svg+xml," + quote(drawing.replace("&nbsp;", "&#160;"), errors="replace")
