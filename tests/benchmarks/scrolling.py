"""Scrolls a bank of 500 photographs with formulas: `python -m tests.benchmarks.scrolling`."""

import io
import os
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtgames.banks.drafts import Draft
from qtgames.content.pictures import store
from qtgames.content.pictures.adding import add_picture
from qtgames.rules.questions.content import Content, Words
from tests.benchmarks.editor import measure_on_worker
from tests.controllers.library.teacher import Teacher

COUNT = 500
STEP_MS = 33  # a held arrow key


def photograph(seed, size):
    """Noise with a photograph's detail, and so its size as a file."""
    small, file = (size[0] // 8, size[1] // 8), io.BytesIO()
    noise = Image.frombytes("RGB", small, Random(seed).randbytes(3 * small[0] * small[1]))
    noise.resize(size, Image.Resampling.BILINEAR).save(file, "JPEG", quality=80)
    return file.getvalue()


def make_bank(folder):
    Path(folder, "camera.jpg").write_bytes(photograph(0, (6000, 4000)))
    drafts = []
    for number in range(COUNT):
        picture = add_picture(photograph(number, (1920, 1280)))
        store.keep([picture])
        body = Content.of([Words(rf"Is \(\frac{{{number}}}{{x^2}}\) of it shaded?"), picture])
        options = (rf"\(\sqrt{{{number}}}\)", "Less", "More")
        drafts.append(replace(Draft.plain("", options, 0), body=body))
    return drafts


def scroll(name, rows):
    """A row at each step. The window's own CPU time for a step, and the time between two."""
    bar, loop, costs, beats = rows.verticalScrollBar(), QEventLoop(), [], []

    def step():
        beats.append(time.perf_counter())
        costs.append(time.thread_time())
        bar.setValue(bar.value() + 1)
        if bar.value() == bar.maximum():
            loop.quit()

    timer = QTimer(interval=STEP_MS)
    timer.timeout.connect(step)
    timer.start()
    loop.exec()
    timer.stop()
    cost, gaps = ([(b - a) * 1000 for a, b in pairwise(each)] for each in (costs, beats))
    print(
        f"{name}: {median(cost):.0f} ms of CPU a row, worst {max(cost):.0f} ms; 95% of steps came "
        f"within {quantiles(gaps, n=20)[-1]:.0f} ms, all within {max(gaps):.0f} ms"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QTGAMES_HOME"] = folder
        with ProcessPoolExecutor(1) as pool:  # so that making them adds nothing to our peak
            drafts = pool.submit(make_bank, folder).result()
        qt = QApplication([])
        qt.setStyle("Fusion")
        teacher = Teacher(size=(1920, 1080))
        teacher.visit(teacher.keep("Photographs", drafts))
        scroll("the library", teacher.view.questions)
        teacher.click(teacher.view.edit_button)
        scroll("the editor", teacher.view.grid)
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
        camera = [Path(folder, "camera.jpg")]
        measure_on_worker(
            "add 24 megapixels", teacher, lambda: teacher.controller.take_drop(camera)
        )
        teacher.close()


if __name__ == "__main__":
    main()
