import os

import pytest
from PySide6.QtGui import QColor, QImage

from qtgames.views.kit import kept_pictures
from qtgames.views.kit.kept_pictures import cache_folder, kept_picture, save_pictures


@pytest.fixture
def start(qapp, home, tmp_path):
    """A run of the app that would draw the picture in that colour. Gives the colour shown."""
    home.mkdir(exist_ok=True)
    (tmp_path / "card.svg").touch()

    def run(colour, side=8):
        def draw():
            picture = QImage(side, side, QImage.Format.Format_RGB32)
            picture.fill(QColor(colour))
            return picture

        kept_pictures._latest.clear()
        shown = kept_picture("card", tmp_path / "card.svg", side, draw)
        save_pictures()
        return shown.pixelColor(0, 0).name()

    return run


def test_a_picture_is_drawn_again_only_when_its_size_or_its_file_changes(start, tmp_path):
    assert start("#110000") == start("#220000") == "#110000"
    assert start("#330000", side=9) == "#330000"
    os.utime(tmp_path / "card.svg", (1, 1))
    assert start("#440000", side=9) == start("#550000", side=9) == "#440000"
    assert len(list(cache_folder().iterdir())) == 1


@pytest.mark.parametrize("length", [0, 20, 100])
def test_a_damaged_one_is_drawn_again(start, length):
    start("#110000")
    (kept,) = cache_folder().iterdir()
    kept.write_bytes(kept.read_bytes()[:length])
    assert start("#220000") == start("#330000") == "#220000"


def test_a_folder_that_cannot_be_written_stops_nothing(start):
    cache_folder().touch()
    assert (start("#110000"), start("#220000")) == ("#110000", "#220000")
