import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageDraw, PngImagePlugin

from qtgames.content.pictures import store
from qtgames.content.pictures.adding import PictureError, add_picture
from qtgames.content.pictures.limits import LONGEST_SIDE, MOST_MEGABYTES
from qtgames.files import MEGABYTE
from tests.pictures import flat, photograph, saved

RED, BLUE = (255, 0, 0), (0, 0, 255)
KINDS = ["PNG", "JPEG", "GIF", "WEBP", "BMP"]


def shown(data):
    """The stored picture, after checking what holds for every one."""
    picture = add_picture(data, "Words")
    stored = store.read(picture)
    assert add_picture(stored, "Words") == picture
    image = Image.open(io.BytesIO(stored))
    image.load()
    assert image.size == (picture.width, picture.height)
    assert {"PNG": "png", "JPEG": "jpg"}[image.format] == picture.name[-3:]
    return image


def is_near(image, place, colour):
    found = image.convert("RGB").getpixel(place)
    return all(abs(one - other) < 12 for one, other in zip(found, colour, strict=True))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("size", "kept"), [((40, 30), (40, 30)), ((4000, 10), (LONGEST_SIDE, 5))])
def test_each_format_is_kept_no_larger_than_a_projector_needs(kind, size, kept):
    image = shown(flat("blue", size, kind))
    assert image.size == kept
    assert is_near(image, (3, 3), BLUE)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "corner"),
    [*enumerate([(2, 2), (57, 2), (57, 37), (2, 37), (2, 2), (37, 2), (37, 57), (2, 57)], 1)],
)
def test_a_photograph_is_turned_upright(kind, orientation, corner):
    image, exif = Image.new("RGB", (60, 40), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 16, 16))
    exif[0x0112] = orientation
    upright = shown(saved(image, kind, exif=exif, quality=95))
    assert upright.size == ((60, 40) if orientation < 5 else (40, 60))
    assert is_near(upright, corner, RED)


@pytest.mark.parametrize("size", [(64, 48), (2000, 48)])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_no_metadata_is_left(kind, size):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = "SECRET artist"
    text.add_text("Author", "SECRET text")
    extras = {"exif": exif, "comment": b"SECRET", "xmp": b"SECRET", "pnginfo": text}
    data = saved(photograph(size), kind, progressive=True, **extras)
    assert b"SECRET" in data
    assert b"SECRET" not in store.read(add_picture(data + b"SECRET film"))


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_that_needs_no_change_loses_nothing(options):
    data = saved(photograph(), "JPEG", **options)
    assert shown(data).tobytes() == Image.open(io.BytesIO(data)).tobytes()


def test_a_large_diagram_stays_crisp_and_a_large_photograph_becomes_small():
    diagram = Image.new("RGB", (2400, 600), "white")
    ImageDraw.Draw(diagram).polygon([(100, 500), (2300, 500), (900, 50)], "gold", "black", 5)
    assert shown(saved(diagram)).format == "PNG"
    assert shown(saved(photograph((1000, 750)), compress_level=1)).format == "JPEG"


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
@pytest.mark.parametrize("width", [40, 2400])
def test_transparency_stays(kind, width):
    image = Image.new("RGBA", (width, 40))
    image.paste((*RED, 255), (20, 0, width, 40))
    kept = shown(saved(image, kind)).convert("RGBA")
    assert (kept.getpixel((2, 2))[3], kept.getpixel((35, 2))[3]) == (0, 255)


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (20, 20), colour) for colour in (RED, BLUE))
    image = shown(saved(first, kind, save_all=True, append_images=[second]))
    assert is_near(image, (5, 5), RED)
    assert not image.is_animated


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (saved(Image.new("CMYK", (20, 20), (0, 255, 255, 0)), "JPEG"), RED),
        (saved(Image.new("RGB", (20, 20), RED), "JPEG", keep_rgb=True), RED),
        (saved(Image.new("I;16", (20, 20), 0x8000)), (128, 128, 128)),
        (saved(Image.new("1", (20, 20), 1), "BMP"), (255, 255, 255)),
        (saved(Image.new("RGB", (20, 20), RED), "JPEG", icc_profile=b"nonsense"), RED),
        (saved(Image.new("RGB", (20, 20), RED), "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\xff"), RED),
    ],
    ids=["CMYK", "RGB JPEG", "16 bits", "1 bit", "bad profile", "bad Exif"],
)
def test_unusual_colours_look_the_same(data, colour):
    assert is_near(shown(data), (5, 5), colour)


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "BGR!".encode("utf-16-be"))
    image = shown(saved(Image.new("RGB", (9, 9), RED), icc_profile=swapped))
    assert is_near(image, (5, 5), BLUE)
    assert "icc_profile" not in image.info


def claiming(side):
    """A PNG whose heading gives a size that its pixels do not have."""
    data = flat()
    heading = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + heading + zlib.crc32(heading).to_bytes(4) + data[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.4", "not a PNG, JPEG"),
        (b"BMW is a make of car, and this is a text", "not a PNG, JPEG"),
        (b"<!DOCTYPE html><html><br>Not found</html>", "not a PNG, JPEG"),
        (flat(kind="TIFF"), "not a PNG, JPEG"),
        (saved(photograph(), "JPEG")[:5000], "cut short"),
        (saved(photograph())[:5000], "cut short"),
        (claiming(8001), "64 million pixels"),
        (claiming(2_000_000_000), "64 million pixels"),
        (b"GIF89a\xff\xff\xff\xff" + flat(kind="GIF")[10:], "64 million pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(PictureError, match=cause):
        add_picture(data)


def test_too_many_bytes_are_refused():
    with pytest.raises(PictureError, match=f"limit of {MOST_MEGABYTES} MB"):
        add_picture(flat() + bytes(MOST_MEGABYTES * MEGABYTE))


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_refused_or_gives_a_sound_picture(kind):
    chance, sound, refused = random.Random(1), saved(photograph((24, 18)), kind), 0
    for _ in range(150):
        data = bytearray(sound)
        data[chance.randrange(min(len(data), chance.choice([40, 9999])))] = chance.randrange(16)
        try:
            picture = add_picture(bytes(data))
        except PictureError:
            refused += 1
        else:
            assert add_picture(store.read(picture)) == picture
    assert refused
