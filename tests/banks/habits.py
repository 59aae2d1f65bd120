"""Writes a bank out as a teacher might, in a random combination of habits.

`quiz = write(seed)` has `lines` to read or to render as a document, and the `bank` that they hold.
With `is_plain=True` the lines have no looks, lists or tables, and `as_text` gives their text.
"""

import random
import textwrap
from dataclasses import dataclass, replace
from typing import NamedTuple

from qtgames.banks.lines.line import PLAIN, Line, Look, Part, Place, Run
from qtgames.rules.questions.content import Emphasis

BOLD = Look(Emphasis.BOLD)
LOOKS = {
    "bold": BOLD,
    "underline": Look(Emphasis.UNDERLINE),
    "highlight": Look(highlight="#ffff00"),
    "colour": Look(colour="#c00000"),
}
# The right option comes first.
QUESTIONS = [
    ("Which planet is the largest?", "Jupiter", "Mars", "Venus", "Earth"),
    ("What do bees make?", "Honey", "Milk", "Silk", "Paper"),
    ("What is 7 × 8?", "56", "54", "48", "64"),
    ("The longest river in Africa is the", "Nile", "Congo", "Niger", "Zambezi"),
    ("Who wrote Rendezvous with Rama?", "Arthur C. Clarke", "H. G. Wells", "Verne", "Le Guin"),
    ("Which language came first?", "Fortran", "C++", "Java", "C#"),
    ("Türkiye'nin başkenti neresidir?", "Ankara", "İzmir", "Bursa", "Çanakkale"),
    ("Сколько дней в неделе?", "семь", "пять", "шесть", "восемь"),
    ("Choose the correct word: she ___ to school.", "goes", "go", "going", "gone"),
    ("What is half of 5?", "2.5", "1.5", "0.5", "10"),
    (
        "A car travels 100 m in 5 s along a straight road, and then the driver takes her foot off "
        "the pedal. Why does the car slow down?",
        "Friction and air resistance are now greater than the force that drives it along",
        "The driving force is used up",
        "Gravity pulls it backwards more strongly at low speed than it does at high speed",
        "A car has no energy left",
    ),
    ("Which of these is a mammal, and not a fish?", "Dolphin", "Shark", "Trout", "Eel"),
]
STATEMENTS = ("Ice floats on water.", "Steam is a gas.", "Salt is a metal.")
TRUTHS = [("The Sun is a star.", "True"), ("Spiders have six legs.", "False")]
TYPED = [("What is the capital of Peru?", "Lima"), ("How many sides has an octagon?", "8")]
OPENING = ("Science Quiz, Week 4", "Name: __________  Date: ______", "Choose the best answer.")
TOPICS = ("Part One: Nature", "Part Two: The Wider World")
ALPHABETS = ("ABCD", "abcd", "ABCD", "абвг", "АБВГ", "ΑΒΓΔ", "أبجد", "कखगघ", "1234")
KEY_LEADS = (
    "ANSWER: ",
    "Answer - ",
    "Correct answer: ",
    "Cevap: ",
    "答案：",
    "Jibu: ",
    "Atsakymas: ",
)
KEY_HEADINGS = ("Answer Key", "Answers:", "CEVAP ANAHTARI", "Vastaukset")
SIGNS = ("{} *", "{} ✓", "{} (correct)", "{} +++", "✅ {}", "*{}", "{} <-- correct")


class Asked(NamedTuple):
    text: str
    options: tuple[str, ...]
    right: tuple[str, ...]
    topic: str = ""
    explanation: str = ""


@dataclass(frozen=True)
class Habits:
    number: str  # how a question's number is written; empty for none
    option: str  # and an option's label; a bullet, a box, or empty for none
    alphabet: str
    layout: str  # lines, side, columns, cells or cells-down
    key: str  # line, list, run-on, table, across, box, star, sign, blank, or one of LOOKS
    names: str  # what a written key gives: label, both or text
    lead: str
    sign: str
    heading: str
    has_gaps: bool
    has_opening: bool
    has_sections: bool
    restarts: bool
    explains: bool
    has_worth: bool
    has_statements: bool
    has_other_kinds: bool
    has_several: bool
    is_automatic: bool  # labels are the word processor's
    has_bold_labels: bool
    width: int  # at which lines wrap and pages are headed; 0 if they do not


class Quiz(NamedTuple):
    lines: list[Line]
    bank: list[Asked]
    habits: Habits


def choose(chance: random.Random, *, is_plain: bool) -> Habits:
    def maybe(share: float = 0.5) -> bool:
        return chance.random() < share

    pick = chance.choice
    keys = [
        "line",
        "line",
        "line",
        "list",
        "list",
        "run-on",
        "across",
        "box",
        "star",
        "sign",
        "blank",
    ]
    key = pick(keys if is_plain else [*keys, "table", *LOOKS])
    is_listed = key in ("list", "run-on", "table", "across")
    option = pick(["{})", "{}.", "({})", "{})", "{}.", "•", ""])
    option = "☐" if key == "box" else "{})" if key in ("star", "blank") or is_listed else option
    number = pick(["{}.", "{})", "Q{}.", "Question {}:", "Soru {}.", *[""] * (not is_listed)])
    alphabet = pick(ALPHABETS[:-1] if key in ("blank", "run-on", "across") else ALPHABETS)
    is_lettered = "{" in option and alphabet != "1234"
    layouts = ["lines", "lines", "side", "columns", *([] if is_plain else ["cells", "cells-down"])]
    names = pick(["label", "label", "both", "text"] if "{" in option else ["label", "text"])
    is_written = key in ("line", "list")
    has_sections = maybe(0.4)
    return Habits(
        number=number,
        option=option,
        alphabet=alphabet if "{" in option else "ABCD",
        layout=pick(layouts) if is_lettered else "lines",
        key=key,
        names=names if is_written else "label",
        lead=pick(KEY_LEADS),
        sign=pick(SIGNS),
        heading=pick(KEY_HEADINGS),
        has_gaps=maybe(0.7) or not (number or is_lettered),
        has_opening=maybe(),
        has_sections=has_sections,
        restarts=has_sections and maybe(),
        explains=is_written and maybe(0.4),
        has_worth=maybe(0.2),
        has_statements=is_lettered and maybe(0.4),
        has_other_kinds=is_written and bool(number) and maybe(0.4),
        has_several=key not in ("blank", "across") and maybe(0.25),
        is_automatic=not is_plain and maybe(),
        has_bold_labels=not is_plain and key != "bold" and maybe(0.3),
        width=0 if is_plain or not option or maybe(0.6) else pick([50, 70]),
    )


def write(seed: int, *, is_plain: bool = False, count: int = 0, **habits: object) -> Quiz:
    """Any of `Habits`' fields may be given, in place of the seed's choice."""
    chance = random.Random(seed)
    chosen = replace(choose(chance, is_plain=is_plain), **habits)
    bank = _bank(chance, chosen, count or chance.randint(5, len(QUESTIONS)))
    return Quiz(_Writer(chosen, is_plain=is_plain).write(bank), bank, chosen)


def as_text(lines: list[Line]) -> str:
    return "".join("\n" * line.follows_gap + line.text + "\n" for line in lines)


def _bank(chance: random.Random, habits: Habits, count: int) -> list[Asked]:
    rows = chance.sample(QUESTIONS * (count // len(QUESTIONS) + 1), count)
    rows = chance.sample(QUESTIONS, count) if count <= len(QUESTIONS) else rows
    bank = []
    for at, (text, right, *wrong) in enumerate(rows):
        options = tuple(chance.sample([right, *wrong], 4))
        text = text if count <= len(QUESTIONS) else f"In round {at + 1}: {text}"
        bank.append(Asked(text, options, (right,)))
    if habits.has_statements:
        marks = chance.choice([("I", "II", "III"), ("1", "2", "3")])
        listed = [f"{mark}. {text}" for mark, text in zip(marks, STATEMENTS, strict=True)]
        text = "\n".join(["Consider these statements:", *listed, "Which are true?"])
        options = ("Only the first", "The first two", "All", "None")
        bank.insert(chance.randrange(len(bank)), Asked(text, options, options[1:2]))
    if habits.has_several:
        even = Asked("Which are even?", ("Two", "Three", "Four", "Five"), ("Two", "Four"))
        bank.insert(chance.randrange(len(bank)), even)
    if habits.has_other_kinds:
        for text, answer in (chance.choice(TRUTHS), chance.choice(TYPED)):
            bank.insert(chance.randrange(len(bank) + 1), Asked(text, (), (answer,)))
    return [
        each._replace(
            topic=TOPICS[at >= len(bank) // 2] if habits.has_sections else "",
            explanation=f"See chapter {at + 1} of the book." if habits.explains else "",
        )
        for at, each in enumerate(bank)
    ]


class _Writer:
    def __init__(self, habits: Habits, *, is_plain: bool) -> None:
        self._habits, self._is_plain = habits, is_plain
        self._lines: list[Line] = []
        self._tables = 0

    def write(self, bank: list[Asked]) -> list[Line]:
        habits = self._habits
        if habits.has_opening:
            self._heading(OPENING[0], 1)
            for text in OPENING[1:]:
                self._add([Run(text)])
        sections: dict[str, list[tuple[int, Asked]]] = {}
        for at, asked in enumerate(bank, 1):
            if asked.topic not in sections and asked.topic:
                self._heading(asked.topic, 2)
            section = sections.setdefault(asked.topic, [])
            section.append((len(section) + 1 if habits.restarts else at, asked))
            self._question(*section[-1])
        if habits.key in ("list", "run-on", "table", "across"):
            self._heading(habits.heading, 2)
            for topic, section in sections.items():
                if habits.restarts:
                    self._heading(topic, 3)
                self._key_list(section)
        return self._lines

    def _add(self, runs: list[Run], label: str = "", **fields: object) -> None:
        habits, lines = self._habits, self._lines
        mark = Run(label, BOLD if habits.has_bold_labels else PLAIN)
        if label and habits.is_automatic:
            fields["label"] = mark
        elif label:
            runs = [mark, Run(" "), *runs]
        *before, last = runs
        wraps = habits.width and "place" not in fields and "\t" not in "".join(r.text for r in runs)
        pieces = textwrap.wrap(last.text, habits.width, break_on_hyphens=False) if wraps else []
        for piece in pieces[:-1]:
            lines.append(
                Line(len(lines) + 1, (*before, Run(piece, last.look)), **fields, is_wrapped=True)
            )
            before, fields, last = [], {}, Run(pieces[-1], last.look)
            if len(lines) % 3 == 0:
                lines.append(Line(len(lines) + 1, (Run("Hill School"),), part=Part.MARGIN))
        lines.append(Line(len(lines) + 1, (*before, last), **fields))

    def _heading(self, text: str, depth: int) -> None:
        style = {} if self._is_plain else {"part": Part.HEADING, "depth": depth}
        self._add([Run(text)], follows_gap=bool(self._lines), **style)

    def _question(self, number: int, asked: Asked) -> None:
        habits = self._habits
        rows = asked.text.split("\n")
        rows[-1] += f" ( {self._key(asked)} )" if habits.key == "blank" else ""
        rows[-1] += " [2 marks]" if habits.has_worth else ""
        has_gap = habits.has_gaps and bool(self._lines)
        self._add([Run(rows[0])], habits.number.format(number), depth=1, follows_gap=has_gap)
        for row in rows[1:]:
            self._add([Run(row)])
        self._options([self._option(asked, at) for at in range(len(asked.options))])
        if habits.key == "line":
            self._add([Run(habits.lead + self._key(asked))])
            if asked.explanation:
                self._add([Run(f"Explanation: {asked.explanation}")])

    def _option(self, asked: Asked, at: int) -> tuple[str, Run]:
        habits, text = self._habits, asked.options[at]
        label = habits.option.format(habits.alphabet[at])
        if text not in asked.right:
            return label, Run(text)
        label = {"box": "☒", "star": f"*{label}"}.get(habits.key, label)
        text = habits.sign.format(text) if habits.key == "sign" else text
        return label, Run(text, LOOKS.get(habits.key, PLAIN))

    def _options(self, options: list[tuple[str, Run]]) -> None:
        layout = self._habits.layout
        if layout == "lines" or not options:
            for label, run in options:
                self._add([run], label, depth=2 * bool(label))
            return
        order = [[0, 1, 2, 3]] if layout == "side" else [[0, 1], [2, 3]]
        order = [[0, 2], [1, 3]] if layout in ("columns", "cells-down") else order
        cells = [[options[at] for at in row] for row in order]
        if layout.startswith("cells"):
            self._table(cells)
            return
        for row in cells:
            runs = [each for label, run in row for each in (Run("\t"), Run(f"{label} "), run)]
            self._add(runs[1:])

    def _table(self, cells: list[list[tuple[str, Run]]]) -> None:
        self._tables += 1
        for row, across in enumerate(cells):
            for column, (label, run) in enumerate(across):
                self._add([run], label, place=Place(self._tables, row, column))

    def _key(self, asked: Asked) -> str:
        habits = self._habits
        if not asked.options or (habits.names == "text" and len(asked.right) == 1):
            return asked.right[0]
        labels = [habits.alphabet[asked.options.index(text)] for text in asked.right]
        if habits.names == "both":
            return ", ".join(f"{at}) {text}" for at, text in zip(labels, asked.right, strict=True))
        return ", ".join(labels)

    def _key_list(self, section: list[tuple[int, Asked]]) -> None:
        keys = [(str(number), self._key(asked)) for number, asked in section]
        if self._habits.key == "list":
            for (number, key), (_, asked) in zip(keys, section, strict=True):
                self._add([Run(key)], f"{number}.", depth=1)
                if asked.explanation:
                    self._add([Run(f"Explanation: {asked.explanation}")])
        elif self._habits.key == "run-on":
            self._add([Run("  ".join(f"{number}. {key}" for number, key in keys))])
        elif self._is_plain:
            for row in zip(*keys, strict=True):
                self._add([Run("\t".join(row))])
        else:
            rows = [("Question", "Answer"), *keys]
            rows = list(zip(*rows, strict=True)) if self._habits.key == "across" else rows
            self._table([[("", Run(cell)) for cell in row] for row in rows])
