"""Makes a photograph or a screenshot upright, no larger than is needed, and bare of metadata."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from PIL import Image, ImageFile

from qtgames.content.pictures.errors import DamagedPictureError, NotAPictureError, PictureError
from qtgames.content.pictures.limits import TooManyPixelsError, check_pixels, fitted
from qtgames.content.pictures.stripping import bare_jpeg, bare_png

_JPEG_QUALITY = 88
_HEAVY_PNG_BYTES = 500_000  # from here on, a photograph is worth turning into a JPEG
_SAMPLE_SIDE = 96
_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Fitted(NamedTuple):
    data: bytes
    ending: str
    width: int
    height: int


def fit_raster(data: bytes) -> Fitted:
    with _opened(data) as image:
        check_pixels(image.width * image.height)
        return _fit(image, data)


def pixels_in(data: bytes) -> int:
    """Without decoding it."""
    with _opened(data) as image:
        return image.width * image.height


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module=r"PIL\.")  # of metadata, which goes anyway
            with _open(data) as image:
                yield image
    except PictureError:
        raise
    except Image.DecompressionBombError:
        raise TooManyPixelsError from None
    except Exception as error:  # Pillow's decoders raise many unrelated types
        raise DamagedPictureError from error


def _open(data: bytes) -> ImageFile.ImageFile:
    """Reads only the heading. `Image.open` would load the code of every other format too."""
    from PIL import BmpImagePlugin, GifImagePlugin, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    file = io.BytesIO(data)
    if data.startswith(b"\x89PNG"):
        return PngImagePlugin.PngImageFile(file)
    if data.startswith(b"\xff\xd8\xff"):
        return JpegImagePlugin.JpegImageFile(file)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return GifImagePlugin.GifImageFile(file)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return WebPImagePlugin.WebPImageFile(file)
    if data.startswith(b"BM") and data[15:18] == b"\0\0\0":
        return BmpImagePlugin.BmpImageFile(file)
    raise NotAPictureError


def _fit(image: ImageFile.ImageFile, data: bytes) -> Fitted:
    size = fitted(*image.size)
    small_enough = size == image.size
    if image.format != "JPEG":
        image.load()  # its metadata may follow its pixels
    turn, profile = _turn_of(image), _unusual_profile(image)
    # What needs no change is not encoded again. So nothing is lost, and a stored picture that is
    # added again keeps its name, whichever release of Pillow made it.
    if small_enough and turn is None and not profile:
        if image.format == "JPEG" and _has_usual_colours(image):
            image.draft(None, (1, 1))
            image.load()  # only to find damage
            return Fitted(bare_jpeg(data), "jpg", *size)
        if image.format == "PNG" and not image.mode.startswith("I"):
            bare = bare_png(data)
            if len(bare) < _HEAVY_PNG_BYTES or not _is_photograph(_in_eight_bits(image)):
                return Fitted(bare, "png", *size)
    image.draft(None, size)  # a JPEG can be decoded at a half, a quarter or an eighth
    plain = _in_eight_bits(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    plain = _in_screen_colours(plain, profile)
    plain = plain if turn is None else plain.transpose(turn)
    return _encoded(plain, was_jpeg=image.format == "JPEG")


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    with suppress(Exception):  # damaged metadata need not cost the picture
        return _TURNS.get(image.getexif().get(_ORIENTATION, 1))
    return None


def _unusual_profile(image: Image.Image) -> bytes:
    """The colour profile, unless it is the one that screens assume."""
    profile: bytes = image.info.get("icc_profile") or b""
    if profile:
        with suppress(Exception):  # a profile that cannot be read is ignored
            from PIL import ImageCms

            name = ImageCms.getProfileDescription(ImageCms.ImageCmsProfile(io.BytesIO(profile)))
            return b"" if name.startswith("sRGB") else profile
    return b""


def _has_usual_colours(jpeg: Image.Image) -> bool:
    """Otherwise the colours would change when Adobe's marker is stripped."""
    channels = bytes(channel[0] for channel in getattr(jpeg, "layer", ()))
    is_ycc = jpeg.info.get("adobe_transform", 1) == 1 and channels != b"RGB"
    return jpeg.mode == "L" or (jpeg.mode == "RGB" and is_ycc)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # `convert` would clip all but the darkest greys to white
        return image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        clear = image.convert("RGBA")
        return clear if clear.getchannel("A").getextrema() != (255, 255) else clear.convert("RGB")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def _is_photograph(image: Image.Image) -> bool:
    """A diagram is mostly a few flat colours, and JPEG would blur its lines."""
    if image.mode == "RGBA" or image.width * image.height * 3 < _HEAVY_PNG_BYTES:
        return False
    sample = image.resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Image.Resampling.NEAREST)
    counts = sorted(count for count, _ in sample.getcolors(_SAMPLE_SIDE**2) or ())
    return sum(counts[-8:]) < _SAMPLE_SIDE**2 / 2


def _in_screen_colours(image: Image.Image, profile: bytes) -> Image.Image:
    if profile:
        with suppress(Exception):  # such as a profile for another kind of picture
            from PIL import ImageCms

            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            source, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, screen, outputMode=mode) or image
    return image.convert("RGB") if image.mode == "CMYK" else image


def _encoded(image: Image.Image, *, was_jpeg: bool) -> Fitted:
    file = io.BytesIO()
    image.info = {}
    if was_jpeg or _is_photograph(image):
        # A screenshot may have coloured lettering, which needs the colour of every pixel.
        colours = "4:2:0" if was_jpeg else "4:4:4"
        image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=colours)
        return Fitted(bare_jpeg(file.getvalue()), "jpg", *image.size)
    image.save(file, "PNG")
    return Fitted(bare_png(file.getvalue()), "png", *image.size)
