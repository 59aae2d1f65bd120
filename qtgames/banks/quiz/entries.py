"""A question as it is found, before its key is understood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from qtgames.banks.lines.line import Line
from qtgames.banks.quiz.labels import Label, Sort
from qtgames.banks.quiz.rows import Field, Row
from qtgames.banks.quiz.styled import Styled, joined, space_between
from qtgames.rules.questions.category import Category


@dataclass(slots=True)
class Option:
    rows: list[Row]
    label: Label | None
    styled: Styled  # without its label

    @staticmethod
    def of(rows: list[Row]) -> "Option":
        option = Option(rows[:1], rows[0].label, rows[0].body)
        for row in rows[1:]:
            option.lengthen(row)
        return option

    def lengthen(self, row: Row) -> None:
        is_apart = row.is_code or self.rows[-1].is_code or row.sort is Sort.BULLET
        between = "\n" if is_apart else space_between(self.styled.text, row.text)
        self.styled = joined([self.styled, row.styled], between) if self.styled.text else row.styled
        self.rows.append(row)


class Mark(NamedTuple):
    """The options that a sign, a look or a blank shows to be right."""

    places: tuple[int, ...]
    warning: str = ""


@dataclass(slots=True)
class Entry:
    stem: list[Row]
    label: Label | None = None  # its number, which is not shown
    options: list[Option] = field(default_factory=list)
    keys: list[Field] = field(default_factory=list)
    tail: list[Row] = field(default_factory=list)  # all that follows, up to the next question
    others: list[Row] = field(default_factory=list)  # the rest of the rows that it is made of
    passage: list[Row] = field(default_factory=list)  # which several questions may share
    text: Styled = field(default_factory=lambda: Styled(""))
    marks: list[Mark] = field(default_factory=list)
    explanation: list[Styled] = field(default_factory=list)
    topic: str = ""
    heading: Row | None = None  # above it, which gave its topic or its difficulty
    category: Category = Category.MODERATE
    warnings: list[str] = field(default_factory=list)
    error: str = ""
    doubt: str = ""  # why it may have no key

    @property
    def number(self) -> int:
        return self.label.number if self.label else 0

    @property
    def is_open(self) -> bool:
        return not self.options and not self.keys

    @property
    def lacks_text(self) -> bool:
        """It is only a number, with options."""
        return (
            bool(self.label and self.options) and len(self.stem) == 1 and not self.stem[0].body.text
        )

    @property
    def sort(self) -> Sort | None:
        """Of its options' labels."""
        return self.options[0].label.sort if self.options and self.options[0].label else None

    @property
    def line(self) -> int:
        return (self.stem or self.rows)[0].lines[0].number

    @property
    def rows(self) -> list[Row]:
        options = [row for option in self.options for row in option.rows]
        return [*self.stem, *options, *self.others, *self.passage]

    @property
    def lines(self) -> list[Line]:
        found = {line.number: line for row in self.rows for line in row.lines}
        return [found[number] for number in sorted(found)]
