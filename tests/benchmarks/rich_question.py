"""A question with a photograph and five formulas, from its key to its frame.

`python -m tests.benchmarks.rich_question`. No two questions share a formula or a picture.
"""

import io
import os
import statistics
import tempfile

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtgames.content.pictures.adding import add_picture
from tests.benchmarks.playing import milliseconds_for
from tests.driver import Driver, Key, game_named
from tests.school_questions import ask

QUESTIONS = 12
READING_MS = 1500


def photograph():
    stream = io.BytesIO()
    bands = [Image.effect_noise((500, 375), 60).resize((4000, 3000)) for _ in "RGB"]
    Image.merge("RGB", bands).save(stream, "JPEG")
    return add_picture(stream.getvalue(), "Grain")


def question(n):
    options = [rf"\(\frac{{\sqrt{{{n}x+{each}}}}}{{{each}y^2}}\)" for each in range(2, 6)]
    body = [rf"Which of these is \(\frac{{-b\pm\sqrt{{b^2-{n}ac}}}}{{2a}}\)?", photograph()]
    return ask("", body, options, 0).to_question()


def read_the_screen():
    """In a real event loop, which lets the worker run."""
    loop = QEventLoop()
    QTimer.singleShot(READING_MS, loop.quit)
    loop.exec()


def measure(name, preset, size, first):
    game = Driver(size=size)
    game.app.library.give("Rich", [question(first + n) for n in range(QUESTIONS)])
    game.play(name, game_named(name).preset(preset).setup)
    game.finish_work()
    times = []
    for _ in range(QUESTIONS if name == "snakes" else 3):
        game.wait()
        read_the_screen()
        times.append(milliseconds_for(game.tap, Key.Key_Space))
        assert game.state.round.is_open
        game.wait()
        keys = [Key.Key_0] * 4 + [Key.Key_Return] * 2 if name == "snakes" else [Key.Key_1]
        game.press(*keys)
    game.close()
    median = statistics.median(times)
    print(f"{name} at {size}: first {times[0]:.0f}, median {median:.0f}, most {max(times):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["QTGAMES_HOME"]:
        qt = QApplication([])
        qt.setStyle("Fusion")
        for number, size in enumerate([(1280, 720), (1920, 1080)]):
            measure("snakes", "classroom", size, 100 * number + 2)
            measure("diamond", "rounds", size, 100 * number + 52)
