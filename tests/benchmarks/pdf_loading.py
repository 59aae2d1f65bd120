"""How long a PDF takes to load. The target is 2 s of CPU and 300 MB for each 500 questions.

Run it from the project's root, on Linux: python -m tests.benchmarks.pdf_loading
"""

import resource
import sys

from qtgames.banks.reading import read_content
from tests.banks.lines.pdf.pages import STEP, box, column, image, pdf, text

SECONDS, MEGABYTES = 2, 300
A_COLUMN = 5


def asked(x, y, number):
    """Its key is highlighted, and one in 25 has a picture."""
    stem = [f"{number}. Which of these places is number {number} on", "the list of the capitals?"]
    options = [f"A) City {number}", f"B) Town {number}", "C) The old harbour", "D) Mile Creek"]
    key = box(x, y + STEP * (2 + number % 4) - 10, 110, 13, "f", "1 1 0")
    picture = "" if number % 25 else image(x + 150, y + 25, 60, 50, f"{number:06x}")
    return key + column(x, y, stem + options) + picture


def quiz(count):
    pages = []
    for first in range(0, count, 2 * A_COLUMN):
        page = text(50, 50, "Capitals, year 7") + text(290, 810, str(len(pages) + 1))
        for at in range(2 * A_COLUMN):
            page += asked(50 + 260 * (at // A_COLUMN), 130 + 120 * (at % A_COLUMN), first + at + 1)
        pages.append(page)
    return pdf(*pages, packs=True)


def used():
    """CPU seconds so far, and the most megabytes, of this process and its children together."""
    both = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    return sum(u.ru_utime + u.ru_stime for u in both), sum(u.ru_maxrss for u in both) / 1024


def main():
    is_met = True
    for count in (500, 5000):
        content, (start, _) = quiz(count), used()
        questions = read_content(content).questions
        end, megabytes = used()
        print(f"{len(questions):5} of {count} questions: {end - start:.2f} s, {megabytes:.0f} MB")
        is_met &= len(questions) == count
        is_met &= end - start <= SECONDS * count / 500 and megabytes <= MEGABYTES * count / 500
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
