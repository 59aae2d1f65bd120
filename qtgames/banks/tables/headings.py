"""Finds a table's header row, and reads what its headings say."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from qtgames.banks.choices import Role
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.tables.labels import alphabet_of, label_of, place_of, split_label
from qtgames.banks.tables.picture_columns import read_picture_heading
from qtgames.banks.tables.traits import asks, is_number, shape_of
from qtgames.banks.tables.words import Idea, fold, ideas_in

NATIVE = (
    "Question no",
    "question category",
    "question text",
    *(f"option {letter}" for letter in "abcd"),
    "correct choice",
)
EXPORTED_LAST = ("topic", "explanation")

_REMARK = re.compile(r"(?<=\S)\s*(?:\((?![a-fA-F\d]\))|\s[-–—]\s|\n).*", re.DOTALL)
_WORD = re.compile(r"[^\s_./:*()\[\]-]+")
# The first idea that a heading holds decides: "answer explanation" is no answer.
_ROLES = {
    Idea.PICTURE: Role.PICTURE,
    Idea.EXPLANATION: Role.EXPLANATION,
    Idea.TOLERANCE: Role.TOLERANCE,
    Idea.TIME: Role.IGNORED,
    Idea.ASIDE: Role.IGNORED,
    Idea.WRONG: Role.WRONG,
    Idea.CORRECT: Role.ANSWER,
    Idea.DIFFICULTY: Role.CATEGORY,
    Idea.CATEGORY: Role.CATEGORY,
    Idea.TOPIC: Role.TOPIC,
    Idea.KIND: Role.KIND,
    Idea.OPTION: Role.OPTION,
    Idea.ANSWER: Role.ANSWER,
    Idea.NUMBER: Role.IGNORED,
    Idea.INDEX: Role.IGNORED,
    Idea.QUESTION: Role.QUESTION,
}


class Heading(NamedTuple):
    role: Role | None = None
    ideas: frozenset[Idea] = frozenset()
    label: str = ""
    is_exact: bool = False  # every word of it is known


def read_heading(cell: str) -> Heading:
    if cell in ("±", "+/-"):
        return Heading(Role.TOLERANCE, frozenset({Idea.TOLERANCE}), "", True)
    heading = _read_words(cell)
    is_plain = Idea.PICTURE not in heading.ideas and heading.is_exact
    # "Answer 1 (text or picture)" is an option all the same.
    picture = None if is_plain else read_picture_heading(cell)
    if picture is None or (
        heading.role not in (None, Role.PICTURE, Role.IGNORED) and not picture.is_exact
    ):
        return heading
    role = Role.DESCRIPTION if picture.is_description else Role.PICTURE
    label = picture.owner if len(picture.owner) == 1 else ""
    return Heading(role, heading.ideas | {Idea.PICTURE}, label, picture.is_exact)


def _read_words(cell: str) -> Heading:
    name = _REMARK.sub("", cell[:200]).replace("#", " no ") if not label_of(cell) else cell
    words = _WORD.findall(name)
    label = ""
    for at in (-1, 0):
        if words and not label and len(words[at]) == 1 and words[at] not in "Qq答답题":
            label = label_of(words.pop(at))
    if not label and len(words) == 1 and ideas_in(fold(words[0])) is None:
        glued = split_label(words[0])
        if glued and (glued.label.isdigit() or ideas_in(glued.word)):
            words, label = [glued.word], glued.label
    whole = ideas_in(fold("".join(words)))
    ideas = whole or frozenset().union(*(ideas_in(fold(word)) or () for word in words))
    role = next((role for idea, role in _ROLES.items() if idea in ideas), None)
    if label and role != Role.WRONG:
        is_option = whole is not None and whole <= {
            Idea.OPTION,
            Idea.ANSWER,
            Idea.NUMBER,
            Idea.FILLER,
        }
        role = Role.OPTION if is_option else Role.IGNORED if ideas else None
    return Heading(role, ideas, label, whole is not None)


def read_headings(cells: Sequence[str]) -> list[Heading]:
    headings = [read_heading(cell) for cell in cells[:MOST_COLUMNS]]
    if not any(heading.role in (Role.OPTION, Role.WRONG) for heading in headings):
        # Whatever its language, "Vaihtoehto 1" next to "Vaihtoehto 2" heads an option.
        for at in _run(cells[: len(headings)]):
            if headings[at].role is None:
                headings[at] = headings[at]._replace(role=Role.OPTION)
    return headings


def is_native(cells: Sequence[str]) -> bool:
    return set(map(fold, NATIVE)) <= {fold(cell[:40]) for cell in cells[:MOST_COLUMNS]}


def names_columns(cells: Sequence[str]) -> bool:
    """Whether known headings show the row to be a header, and not a question about A, B and C."""
    headings = read_headings(cells)
    roles = Counter(heading.role for heading in headings if heading.is_exact)
    if (roles[Role.QUESTION] or roles[Role.PICTURE]) and roles[Role.ANSWER]:
        # Unless they are options: "Which word means reply?, Question, Answer".
        first = next(at for at, heading in enumerate(headings) if heading.is_exact and cells[at])
        return not any(asks(cell) and " " in cell for cell in cells[:first])
    labels = [heading.label for heading in headings if heading.role == Role.OPTION]
    labels = [label for label in labels if label]
    alphabet = alphabet_of(labels)
    places = sorted(place for label in labels if (place := place_of(label, alphabet)) is not None)
    in_order = len(places) == len(set(places)) and len({label.isdigit() for label in labels}) < 2
    if not in_order or any(asks(cell) or (is_number(cell) and len(cell) > 1) for cell in cells):
        return False
    options = roles[Role.OPTION] + roles[Role.WRONG]
    return options >= 2 and bool(roles[Role.QUESTION] or roles[Role.ANSWER])


def stands_out(first: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Whether a row of unknown words is a header: it has words where the others have keys."""
    if not others or any(asks(cell) or len(cell.split()) > 4 for cell in first):
        return False
    run = _run(first)
    contrasts = []
    for at in range(min(len(first), MOST_COLUMNS)):
        shapes = Counter(shape_of(row[at], row) for row in others if at < len(row))
        shape, count = max(shapes.items(), key=lambda item: item[1], default=("", 0))
        if shape and count * 10 >= len(others) * 7 and at not in run:
            contrasts.append(not shape_of(first[at], first))
    named = sum(heading.is_exact and bool(heading.ideas) for heading in read_headings(first))
    return all(contrasts) and (bool(contrasts) or named >= 2)


def _run(cells: Sequence[str]) -> list[int]:
    """The columns of the first run of one word with the labels A, B, ... or 1, 2, ..."""
    parts = [split_label(cell) for cell in cells[:MOST_COLUMNS]]
    alphabet = alphabet_of(part.label for part in parts if part and not part.word)
    run: list[int] = []
    for at, part in enumerate(parts):
        place = place_of(part.label, alphabet) if part else None
        start = parts[run[0]] if run else None
        if part and start and part.word == start.word and place == len(run):
            run.append(at)
        elif len(run) >= 2:
            break
        else:
            run = [at] if place == 0 else []
    return run if len(run) >= 2 else []
