"""Small pictures for tests, made on the spot."""

import io
import random

from PIL import Image

from qtgames.content.pictures.adding import add_picture


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def flat(colour="red", size=(40, 30), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def photograph(size=(640, 480), seed=0):
    """Soft blotches of many colours."""
    blotches = Image.frombytes("RGB", (32, 24), random.Random(seed).randbytes(32 * 24 * 3))
    return blotches.resize(size, Image.Resampling.BICUBIC)


def drawing(inside='<circle cx="20" cy="15" r="10" fill="green"/>', size='width="40" height="30"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{inside}</svg>".encode()


def fresh_picture(description=""):
    """Staged, and like no other: the staging folder lasts from one test to the next."""
    return add_picture(saved(Image.frombytes("L", (4, 4), random.randbytes(16))), description)
