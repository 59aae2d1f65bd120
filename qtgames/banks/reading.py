"""Reads a question file."""

import csv
import io
from pathlib import Path

from qtgames.banks.choices import NO_CHOICES, Choices
from qtgames.banks.drafts import Draft, check
from qtgames.banks.limits import MOST_MEGABYTES
from qtgames.banks.results import Problem, Reading
from qtgames.files import FileError, read_bytes
from qtgames.messages import translate
from qtgames.rules.questions import Category

_NATIVE = ["question no", "question category", "question text"]
_NATIVE += [*(f"option {letter}" for letter in "abcd"), "correct choice"]


def load_questions(path: Path, choices: Choices = NO_CHOICES) -> Reading:
    text = read_bytes(path, MOST_MEGABYTES).decode(choices.encoding or "utf-8-sig", "replace")
    rows = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True)
    names, questions, lines, problems = _NATIVE, [], [], []
    for row in filter(None, rows):
        if row[0].strip().lower() == _NATIVE[0]:
            names = [cell.strip().lower() for cell in row]
            continue
        cells = dict(zip(names, map(str.strip, row), strict=False))
        letters = [letter for letter in "abcdef" if cells.get(f"option {letter}")]
        key, level = cells.get("correct choice", "").lower(), cells.get("question category")
        draft = Draft(
            cells.get("question text", ""),
            tuple(cells[f"option {letter}"] for letter in letters),
            letters.index(key) if key in letters else None,
            Category(int(level)) if level in ("1", "3") else Category.MODERATE,
            cells.get("topic", ""),
            cells.get("explanation", ""),
        )
        if faults := check(draft).faults:
            problems.append(Problem(rows.line_num, faults[0], draft))
        else:
            questions.append(draft.to_question())
            lines.append(rows.line_num)
    if not questions:
        raise FileError(path, translate("banks", "No question can be played."))
    return Reading(tuple(questions), tuple(lines), tuple(problems))
