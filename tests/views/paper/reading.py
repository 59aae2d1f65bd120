"""Reads a PDF back with Poppler, which shares no code with its writer."""

import shutil
import subprocess
from typing import NamedTuple
from xml.etree import ElementTree

import PySide6
import pytest

MARGIN = 25  # points

# Qt 6.8 prints the text of a drawing as shapes, which look the same and cannot be read back.
LABELS_ARE_OUTLINES = PySide6.__version_info__ < (6, 12)


class Page(NamedTuple):
    size: tuple[int, int]  # in points
    text: str


def pages_of(content):
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler reads the PDF back.")
    command = ["pdftotext", "-raw", "-bbox", "-enc", "UTF-8", "-", "-"]
    found = subprocess.run(command, input=content, capture_output=True, check=True).stdout
    pages = []
    for page in ElementTree.fromstring(found).iterfind(".//{*}page"):
        width, height = (round(float(page.get(side))) for side in ("width", "height"))
        assert all(float(word.get("xMax")) < width - MARGIN for word in page)
        assert all(float(word.get("yMax")) < height - MARGIN for word in page)
        pages.append(Page((width, height), " ".join(word.text for word in page)))
    return pages


class Image(NamedTuple):
    width: int
    dots_an_inch: int


def images_in(content):
    found = subprocess.run(
        ["pdfimages", "-list", "-"], input=content, capture_output=True, check=True
    )
    rows = [line.split() for line in found.stdout.decode().splitlines()[2:]]
    return [Image(int(row[3]), round(int(row[12]), -1)) for row in rows if row[2] == "image"]


def smallest_line(content):
    """In points. A line is a sixth to a third taller than the size of its type."""
    command = ["pdftotext", "-f", "2", "-bbox", "-enc", "UTF-8", "-", "-"]
    found = subprocess.run(command, input=content, capture_output=True, check=True).stdout
    words = ElementTree.fromstring(found).iterfind(".//{*}word")
    return min(float(w.get("yMax")) - float(w.get("yMin")) for w in words if len(w.text) > 1)
