"""Reads dice from a picture as a player would, knowing nothing of how they were drawn."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QImage

# Pips in colours that nothing else in the tray comes near.
YELLOW_PIPS = QColor("#202020"), QColor("#ffff00")
MAGENTA_PIPS = QColor("#202020"), QColor("#ff00ff")


def is_yellow(red, green, blue):
    return red - blue > 60 and green - blue > 60 and abs(red - green) < 20


def is_magenta(red, green, blue):
    return red - green > 60 and blue - green > 60


@dataclass
class Blob:
    area: int
    roundness: float  # 1 for a disc, near 0 for a sliver


def blobs(picture, is_pip):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    data = bytes(image.constBits())
    matches = map(is_pip, data[0::4], data[1::4], data[2::4])
    left = {complex(*divmod(n, image.width())) for n, match in enumerate(matches) if match}
    found = []
    while left:
        points = [left.pop()]
        for point in points:
            neighbours = left & {point + 1, point - 1, point + 1j, point - 1j}
            left -= neighbours
            points += neighbours
        centre = sum(points) / len(points)
        radius = max(abs(point - centre) for point in points) + 0.5
        found.append(Blob(len(points), len(points) / (3.14 * radius**2)))
    return found


def read_die(picture, is_pip):
    """Counts the round pips. Any other must be far too small to be taken for one of them."""
    found = [blob for blob in blobs(picture, is_pip) if blob.area > 20]
    top = [blob.area for blob in found if blob.roundness > 0.7]
    sides = [blob.area for blob in found if blob.roundness <= 0.7]
    assert max(sides, default=0) <= 0.5 * min(top, default=0)
    return len(top)
