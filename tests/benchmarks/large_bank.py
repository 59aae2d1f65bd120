"""How long the window goes without answering while 100,000 questions are read on a worker.

python -m tests.benchmarks.large_bank [csv] [gift] [xlsx]
"""

import gc
import os
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from qtgames.banks.drafts import Draft
from qtgames.banks.writing import export
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.selection import Selection
from qtgames.storage.banks import BankFolder
from tests.benchmarks.gaps import longest_gap
from tests.controllers.library.teacher import Teacher
from tests.samples import question

COUNT = 100_000
TOPICS = 200
RUNS = 3


def questions():
    """With letters beyond ASCII, which take the readers' slower paths."""
    for number in range(COUNT):
        made = Draft.of(question(number, Category(number % 3 + 1)))
        yield replace(made, body=Content(f"Şu {made.body.text}"), topic=f"Topic {number % TOPICS}")


def run(teacher, key, bank_file, files):
    def measure(name, start, before=lambda: None):
        gaps = []
        for _ in range(RUNS):
            before()
            gaps.append(longest_gap(teacher.app, start))
        print(f"{name}: longest gaps {', '.join(f'{gap:.0f}' for gap in gaps)} ms", flush=True)

    app, touch = teacher.app, bank_file.touch  # which has the file read again
    chooser, importer = teacher.controller_of("questions"), teacher.controller_of("import")
    measure("library", partial(teacher.controller_of("library").open, key), touch)
    app.go_home()
    app.library.select("snakes", Selection(key))
    measure("chooser", partial(chooser.open, "snakes"), touch)
    measure("chooser, already read", partial(chooser.open, "snakes"))
    measure("chooser, a difficulty ticked", chooser.view.easy_box.click)
    chooser.view.uncover()
    for path in files:
        measure(f"import {path.suffix}", partial(importer.open_files, [path]))


def main():
    qt = QApplication([])
    qt.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QTGAMES_HOME"] = folder
        items, banks = list(questions()), BankFolder()
        banks.write("large", "Large", items, lambda _: None)
        files = [Path(folder, f"large.{suffix}") for suffix in sys.argv[1:] or ["csv"]]
        for path in files:
            export(items, path)
        del items
        teacher = Teacher()
        # Building a screen is not reading, so each is shown once beforehand.
        teacher.controller_of("import").open_text("Question,A,B,Answer\nWhich?,x,y,A\n")
        teacher.wait()
        teacher.click(teacher.preview.cancel_button)
        teacher.controller_of("questions").open("snakes")
        teacher.press(Qt.Key.Key_Escape)
        teacher.visit("tables")
        sys.setswitchinterval(0.001)  # both as in controllers/run.py
        gc.freeze()
        run(teacher, "own:large", banks.path("large"), files)
        teacher.close()


if __name__ == "__main__":
    main()
