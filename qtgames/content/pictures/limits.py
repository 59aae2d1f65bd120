"""How large a picture may be, and how large it is kept."""

from qtgames.content.pictures.errors import PictureError
from qtgames.files import MEGABYTE
from qtgames.messages import translate

MOST_MEGABYTES = 25
MOST_MEGAPIXELS = 64
LONGEST_SIDE = 1920  # a projector's width

MOST_SVG_MEGABYTES = 10
MOST_SVG_SHAPES = 100_000  # counting each copy of a shape that is used again
MOST_SVG_DEPTH = 100  # of groups within groups, and of shapes that use other shapes


def check_bytes(count: int, most_megabytes: int = MOST_MEGABYTES) -> None:
    if count > most_megabytes * MEGABYTE:
        cause = translate("pictures", "The picture is larger than the limit of {limit} MB.")
        raise PictureError(cause.format(limit=most_megabytes))


class TooManyPixelsError(PictureError):
    def __init__(self) -> None:
        cause = translate("pictures", "The picture is over the limit of {limit} million pixels.")
        super().__init__(cause.format(limit=MOST_MEGAPIXELS))


class TooIntricateError(PictureError):
    def __init__(self) -> None:
        cause = translate(
            "pictures",
            "The drawing is over the limit of {limit:,} shapes, or {depth} within each other. "
            "Save it as a PNG.",
        )
        super().__init__(cause.format(limit=MOST_SVG_SHAPES, depth=MOST_SVG_DEPTH))


def check_pixels(count: int) -> None:
    if count > MOST_MEGAPIXELS * 1_000_000:
        raise TooManyPixelsError


def fitted(width: float, height: float) -> tuple[int, int]:
    """The size at which a picture is kept: never larger than it came."""
    scale = min(1, LONGEST_SIDE / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))
