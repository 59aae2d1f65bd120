"""CPU time and memory to take in, save, export, import and back up a bank of 500 photographs.

python -m tests.benchmarks.photographs
"""

import os
import resource
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PIL import Image

from qtgames.banks.reading import read_file
from qtgames.banks.writing import export
from qtgames.content.pictures.adding import add_picture
from qtgames.files import MEGABYTE
from qtgames.rules.questions.content import Content
from qtgames.storage.backups.making import back_up_to, no_report
from qtgames.storage.backups.upkeep import back_up_daily
from qtgames.storage.banks import BankFolder
from tests.pictures import photograph, saved
from tests.samples import question

COUNT = 500


def grainy(size):
    return Image.blend(photograph(size), Image.effect_noise(size, 40).convert("RGB"), 0.15)


def measure(name, work):
    start = time.process_time()
    result = work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{name}: {time.process_time() - start:.2f} s, peak so far {peak:.0f} MB", flush=True)
    return result


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ["QTGAMES_HOME"], file = name, Path(name, "photographs.qtbank")
        image, questions = grainy((1920, 1440)), []
        for number in range(COUNT):
            image.paste("black", (number * 3, 0, number * 3 + 3, 9))
            picture = add_picture(saved(image, "JPEG", quality=88))
            questions.append(replace(question(number), body=Content.of([picture])))
        measure("save", lambda: BankFolder().write("photographs", "All", questions, no_report))
        measure("open", lambda: BankFolder().read("photographs"))
        measure("export", lambda: export(questions, file))
        measure(f"import {file.stat().st_size // MEGABYTE} MB", lambda: read_file(file))
        measure("back up", lambda: back_up_to(Path(name, "backup.zip"), time.time()))
        back_up_daily(time.time())
        measure("check at a start", lambda: back_up_daily(time.time(), or_else_check=True))
        camera = saved(grainy((4000, 3000)), "JPEG", quality=92)
        measure("add one of 12 million pixels", lambda: add_picture(camera))


if __name__ == "__main__":
    main()
