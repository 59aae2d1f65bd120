"""Finds the pictures in what is pasted or dropped."""

import re
from pathlib import Path

from PySide6.QtCore import QMimeData, QMimeDatabase
from PySide6.QtGui import QImage

PictureSource = Path | bytes | QImage

_AS_FILES = ("image/png", "image/jpeg", "image/svg+xml", "image/webp", "image/gif")
_ADDRESS = re.compile(r"\s*((https?|file|data|blob):\S*)?\s*")


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def looks_like_picture(path: Path) -> bool:
    """Also one of a kind that cannot be used, so that the teacher is told why."""
    return QMimeDatabase().mimeTypeForFile(str(path)).name().startswith("image/")


def pictures_offered(data: QMimeData) -> list[PictureSource]:
    """A word processor offers a picture of the words that were copied, and the words are meant."""
    if files := local_files(data):
        return list(files)
    if not _ADDRESS.fullmatch(data.text()):
        return []
    for kind in _AS_FILES:
        if data.hasFormat(kind) and (encoded := bytes(data.data(kind).data())):
            return [encoded]
    image = data.imageData() if data.hasImage() else None
    return [image] if isinstance(image, QImage) and not image.isNull() else []
