"""Finds the headings, footers and numbers of pages in a text that does not say where pages end."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from qtgames.banks.quiz.labels import Sort
from qtgames.banks.quiz.leads import may_be_field
from qtgames.banks.quiz.rows import Row
from qtgames.banks.quiz.stems import is_instruction
from qtgames.banks.quiz.styled import PICTURE

_PAGE = (
    r"(?:page|sayfa|seite|página|pagina|страница|стр\.|صفحة|صفحه|עמוד) (\d{1,4}+)"
    r"(?> ?(?:of|/|von|de|sur|di|из|من|از|מתוך) ?\d++)?+"
)
PAGE_MARK = re.compile(rf"[-–—=_*\[( ]*+{_PAGE}[-–—=_*\]) ]*+|[-–—]++ \d++ [-–—]++", re.IGNORECASE)
_PAGE_NUMBER = re.compile(rf"^{_PAGE}\b|\b{_PAGE}$|^(\d{{1,3}})$", re.IGNORECASE)
_FIRST = re.compile(r"\D{0,12}1(?!\d)")
_PROGRAM = re.compile(r"[;{}=]|\w\(")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]{3}")
_OF_OPTIONS = (Sort.LETTER, Sort.BOX, Sort.BULLET)
_SHORTEST_PAGE, _LONGEST_PAGE = 6, 120  # rows
_LONGEST = 120
_MOST_OPTIONS = 6
_MOST_LINES = 4  # of one heading


def without_page_headings(rows: list[Row], beside_marks: set[int]) -> list[Row]:
    """`beside_marks` are the rows that stood next to a line such as "Page 2"."""
    places: dict[str, list[int]] = defaultdict(list)
    for at, row in enumerate(rows):
        if not (row.label and not row.label.is_faint):
            places[row.text].append(at)
    recurring = {
        text: own for text, own in places.items() if len(own) > 1 and _may_head(rows[own[0]])
    }
    edges = beside_marks | {0} if beside_marks else set()
    found = [own for own in recurring.values() if edges.issuperset(own) and rows[own[0]].is_title]
    if rows and not rows[0].lines[0].page:  # or else its reader has seen the margins
        pages = _Pages(rows, recurring)
        found += pages.headings()
        found += pages.numbers()
    gone = {at for own in found for at in own}
    return [row for at, row in enumerate(rows) if at not in gone] if gone else rows


def _may_head(row: Row) -> bool:
    text = row.text
    if len(text) > _LONGEST or row.is_code or row.lines[0].place or PICTURE in text:
        return False
    return not (row.leads_on or may_be_field(text) or _PROGRAM.search(text))


class _Pages:
    def __init__(self, rows: Sequence[Row], recurring: dict[str, list[int]]) -> None:
        self._rows = rows
        self._recurring = {text: own for text, own in recurring.items() if self._are_apart(own)}

    @cached_property
    def _lists(self) -> int:
        return sum(map(_is_first_option, self._rows))

    def headings(self) -> Iterator[list[int]]:
        rows = self._rows
        options = {row.body.text for row in rows if row.is_labelled} if self._recurring else set()
        recurring = {
            text: own
            for text, own in self._recurring.items()
            if text not in options and not (self._may_answer(own) or self._heads_keys(own))
        }
        if not recurring:
            return
        # What opens or closes the document is no part of a question, wherever else it stands.
        is_closed = rows[-1].text in recurring and (
            self._lists > 1 or self._is_after_end(len(rows) - 1)
        )
        ends = [rows[:_MOST_LINES], rows[: -_MOST_LINES - 1 : -1] if is_closed else []]
        for end in ends:
            for row in end:
                own = recurring.get(row.text)
                if not own or not (self._interrupts(own) or self._is_aside(own)):
                    break
                yield own
        for text, own in recurring.items():
            is_line = _words(text) > 1 and not text[0].islower()
            is_named = _words(text) > 2 and rows[own[0]].is_title
            is_shown = len(own) > 2 or is_named or all(rows[at].follows_gap for at in own)
            if is_line and is_shown and self._are_even(own) and self._interrupts(own):
                yield own

    def numbers(self) -> Iterator[list[int]]:
        """Lines that differ only in the page's number, and that number alone between gaps."""
        rows = self._rows
        found: dict[str, dict[int, int]] = defaultdict(dict)
        for at, row in enumerate(rows):
            text = row.styled.text
            if (row.label and not row.label.is_faint) or len(text) > _LONGEST:
                continue
            find = _PAGE_NUMBER.search if text[-1:].isdigit() else _PAGE_NUMBER.match
            if (match := find(text)) and _may_head(row):
                is_alone = row.follows_gap and all(one.follows_gap for one in rows[at + 1 : at + 2])
                if not match[3] or is_alone:
                    rest = text[: match.start()] + text[match.end() :]
                    found[rest][at] = int(match[1] or match[2] or match[3])
        for rest, numbers in found.items():
            own, first = list(numbers), min(numbers.values())
            counts = first <= 2 and list(numbers.values()) == list(range(first, first + len(own)))
            is_rare = len(own) * 2 <= self._lists and self._are_even(own)
            if len(own) > 1 and counts and self._are_apart(own) and (rest or is_rare):
                yield own

    def _may_answer(self, own: list[int]) -> bool:
        """A word or two may be the quiz's title, and also an answer or an option with no letter."""
        rows = self._rows
        if _words(rows[own[0]].text) > 2 or is_instruction(rows[own[0]]):
            return False
        befores = [rows[at - 1] for at in own if at]
        is_led = any(row.text.endswith((":", "：")) or not row.body.text for row in befores)
        return is_led or not self._lists or own[0] >= _MOST_LINES

    def _heads_keys(self, own: list[int]) -> bool:
        """A section's heading stands again over its keys, which count from 1."""
        rows = self._rows
        return all(
            any(_FIRST.match(row.text) for row in rows[at + 1 : at + 3]) and not rows[at - 1].asks
            for at in own[1:]
        )

    def _are_apart(self, own: list[int]) -> bool:
        return all(after - at >= _SHORTEST_PAGE for at, after in pairwise(self._of_full_pages(own)))

    def _of_full_pages(self, own: list[int]) -> list[int]:
        """The last footer may end a short page."""
        return own[:-1] if len(own) > 2 and own[-1] == len(self._rows) - 1 else own

    def _are_even(self, own: list[int]) -> bool:
        """Whether they part the whole text into pages of about one length."""
        own = self._of_full_pages(own)
        sizes = [after - at for at, after in pairwise(own)]
        longest = max([*sizes, own[0] / 1.5, len(self._rows) - own[-1]])
        return longest <= min(2 * min(sizes, default=0), _LONGEST_PAGE)

    def _is_aside(self, own: list[int]) -> bool:
        """Unlike an instruction that each question has, or that is the whole question."""
        rows = self._rows
        edge = own[0] if own[0] < _MOST_LINES else own[-1]
        if any(_is_first_option(row) for row in rows[edge + 1 : edge + 2]):
            return False
        questions = self._lists or sum(row.asks for row in rows)
        is_headed = rows[edge].is_title or any(row.number for row in rows[edge + 1 : edge + 2])
        return is_headed and (len(own) - 1) * 2 <= questions

    def _interrupts(self, own: list[int]) -> bool:
        """An instruction or an option keeps its place in a question, and parts no two options."""
        sides = [self._around(at) for at in own]
        cuts = sum(_cuts_list(*pair) for pair in sides)
        if cuts:
            return cuts > 2 or len({tuple(map(_kind, pair)) for pair in sides}) > 1
        return any(_is_within(*pair) for pair in sides) and any(map(self._is_after_end, own))

    def _around(self, at: int) -> tuple[Row | None, Row | None]:
        """The rows on either side of the whole heading."""
        rows, text = self._rows, self._rows[at].text
        sides = (rows[max(at - _MOST_LINES, 0) : at][::-1], rows[at + 1 : at + 1 + _MOST_LINES])
        size = len(self._recurring[text])
        before, after = (
            next((row for row in side if len(self._recurring.get(row.text, ())) != size), None)
            for side in sides
        )
        return before, after

    def _is_after_end(self, at: int) -> bool:
        """Of a question's options or of its key, where no bare option can stand."""
        before = self._around(at)[0]
        if not before:
            return False
        is_last_of_list = at > 1 and self._rows[at - 2].number == before.number - 1 > 0
        is_option = before.is_labelled and before.sort in _OF_OPTIONS
        return is_option or is_last_of_list or may_be_field(before.text)


def _cuts_list(before: Row | None, after: Row | None) -> bool:
    if not (before and after and before.label and after.label):
        return False
    if after.number and (after.number > _MOST_OPTIONS or after.leads_on or before.leads_on):
        return False  # the rest of a question that has no options may stand between two numbers
    is_alike = (before.sort, before.label.style) == (after.sort, after.label.style)
    return is_alike and after.is_labelled and (not after.label.name or after.label.place > 0)


def _is_within(before: Row | None, after: Row | None) -> bool:
    """Between a question and its options, or between those and its key."""
    if not (before and after):
        return False
    if before.sort in _OF_OPTIONS:
        return may_be_field(after.text)
    if after.number:
        return after.number == 1 and before.leads_on and not may_be_field(before.text)
    return bool(before.asks or before.number) and after.is_labelled


def _words(text: str) -> int:
    """Roughly, also in a script that has no spaces."""
    return len(text.split()) + len(_UNSPACED.findall(text))


def _kind(row: Row | None) -> str:
    if not row:
        return ""
    if may_be_field(row.text):
        return "field"
    if row.label and row.is_labelled:
        return row.label.name if row.sort is Sort.LETTER else row.label.sort.name
    return "question" if row.asks else ""


def _is_first_option(row: Row) -> bool:
    label = row.label
    return bool(label and label.sort is Sort.LETTER and not label.is_faint and label.place == 0)
