"""A document's pictures as its page shows them, and stand-ins for what cannot be shown."""

import io
import re
from dataclasses import replace
from posixpath import basename
from typing import NamedTuple
from warnings import catch_warnings

from qtgames.banks.packages.archive import Archive
from qtgames.banks.tables.special_cells import alt_text
from qtgames.content.pictures.adding import PictureError, add_picture, made_safe, missing_picture
from qtgames.content.pictures.limits import check_bytes
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture

_OLD_DRAWINGS = (".emf", ".wmf", ".emz", ".wmz", ".svm", ".pict", ".pct")
_PATH = re.compile(r"[A-Za-z]:\\|\w+://")
_LEAST_CROP = 0.005


class Framing(NamedTuple):
    """Cropping may hide the answer, so it is kept."""

    crop: tuple[float, ...] = (0, 0, 0, 0)  # the shares cut off the left, top, right and bottom
    turn: int = 0  # degrees clockwise
    is_mirrored: bool = False
    is_flipped: bool = False
    is_in_points: bool = False  # the crop is lengths, at the size that the picture itself states


AS_IT_IS = Framing()


class Pictures:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._known: dict[tuple[str, Framing], tuple[Picture, str]] = {}
        self._missing = 0

    def picture(
        self, member: str, description: str, warnings: list[str], framing: Framing = AS_IT_IS
    ) -> Picture:
        if member.lower().endswith(_OLD_DRAWINGS):
            return self.drawing(description, warnings)
        if (member, framing) not in self._known:
            try:
                self._known[member, framing] = self._load(member, framing), ""
            except PictureError as error:
                self._known[member, framing] = missing_picture(basename(member) or "?"), str(error)
        picture, cause = self._known[member, framing]
        if cause:
            warnings.append(cause)
        return replace(picture, description=_described(description))

    def drawing(self, description: str, warnings: list[str]) -> Picture:
        warnings.append(
            translate(
                "banks",
                "A chart, a drawn shape or an EMF or WMF picture cannot be shown. "
                "Put a screenshot of it in its place.",
            )
        )
        return self._stand_in(translate("banks", "drawing {number}"), description)

    def equation(self, warnings: list[str]) -> Picture:
        warnings.append(
            translate(
                "banks",
                "An equation of this kind, such as MathType's, cannot be shown. "
                "Type it again with Insert → Equation.",
            )
        )
        return self._stand_in(translate("banks", "equation {number}"), "")

    def _stand_in(self, name: str, description: str) -> Picture:
        """Each has its own name, or two such options would count as the same."""
        self._missing += 1
        return missing_picture(name.format(number=self._missing), _described(description))

    def _load(self, member: str, framing: Framing) -> Picture:
        if member not in self._archive:
            raise PictureError(
                translate("banks", "The picture is only linked, and is not inside the document.")
            )
        check_bytes(self._archive.size(member))
        data = self._archive.read(member)
        is_framed = max(framing.crop) > _LEAST_CROP or any(framing[1:4])
        return add_picture(_framed(data, framing) if is_framed else data)


def _described(description: str) -> str:
    """What Word makes up by itself is often wrong, and may read the answer out."""
    is_made_up = "automatically generated" in description or "AI-generated" in description
    return "" if is_made_up or _PATH.match(description) else alt_text(description)


def _framed(data: bytes, framing: Framing) -> bytes:
    from PIL import Image, ImageOps

    safe = made_safe(data)
    if safe.ending.endswith("svg"):
        return data
    image: Image.Image = Image.open(io.BytesIO(safe.data))
    whole = _size_in_points(data) if framing.is_in_points else (1, 1)
    shares = (cut / length for cut, length in zip(framing.crop, whole * 2, strict=True))
    left, top, right, bottom = (min(1, max(0, share)) for share in shares)
    x, y = round(left * image.width), round(top * image.height)
    far_x, far_y = round((1 - right) * image.width), round((1 - bottom) * image.height)
    image = image.crop((x, y, max(x + 1, far_x), max(y + 1, far_y))).convert("RGBA")
    image = ImageOps.mirror(image) if framing.is_mirrored else image
    image = ImageOps.flip(image) if framing.is_flipped else image
    framed = io.BytesIO()
    image.rotate(-framing.turn, Image.Resampling.BICUBIC, expand=True).save(framed, "PNG")
    return framed.getvalue()


def _size_in_points(data: bytes) -> tuple[float, float]:
    from PIL import Image

    with catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
        across, down = (dots if dots > 1 else 96 for dots in image.info.get("dpi", (0, 0)))
        return image.width * 72 / across, image.height * 72 / down
