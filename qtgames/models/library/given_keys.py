"""The right options that a teacher picks in the import preview, over those that were read."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from qtgames.banks.checking import check
from qtgames.banks.drafts import Draft
from qtgames.banks.results import Reading, row_of
from qtgames.messages import translate
from qtgames.models.library.entries import Entry
from qtgames.rules.questions.keys import FEWEST_OPTIONS, Kind
from qtgames.rules.questions.limits import MOST_OPTIONS

Answers = tuple[int, ...]


def has_options(item: Draft) -> bool:
    return not item.kind.is_typed and FEWEST_OPTIONS <= len(item.options) <= MOST_OPTIONS


def lacks_only_key(entry: Entry) -> bool:
    """The file gives no key, and nothing else is wrong. A key that makes no sense is a fault."""
    if entry.is_playable or entry.item.answers or not has_options(entry.item):
        return False
    causes = (
        translate("banks", "No option is marked as the right one."),
        translate("banks", "The right answer is not given."),
    )
    return entry.problem.startswith(causes) and not check(replace(entry.item, answers=(0,))).errors


class _Address(NamedTuple):
    """Where a question stands in the file, however that is read."""

    sheet: str | None
    row: int
    turn: int  # among those on its line: a JSON file may have only one line


class _Given(NamedTuple):
    answers: Answers
    item: Draft  # as it was read then
    encoding: str | None


class GivenKeys:
    """A key whose question is not in the reading on show is kept, in case it comes back."""

    def __init__(self) -> None:
        self.as_read: Sequence[Entry] = ()
        self._reading = Reading()
        self._placed: dict[int, _Given] = {}
        self._set_aside: dict[_Address, _Given] = {}

    def __len__(self) -> int:
        return len(self._placed) + len(self._set_aside)

    @property
    def set_aside(self) -> int:
        return len(self._set_aside)

    def is_given(self, place: int) -> bool:
        return place in self._placed

    def clear(self) -> None:
        self.as_read, self._reading, self._placed, self._set_aside = (), Reading(), {}, {}

    def carry_over(self, reading: Reading, entries: Sequence[Entry]) -> dict[int, Entry]:
        """Takes a new reading of the same file, and gives the entries that the keys change."""
        waiting = self._set_aside
        waiting |= {self._address(place): given for place, given in self._placed.items()}
        self.as_read, self._reading, self._placed = entries, reading, {}
        turns: Counter[int] = Counter()
        for place, entry in enumerate(entries if waiting else ()):
            address = _Address(reading.sheet_of(entry.line), row_of(entry.line), turns[entry.line])
            turns[entry.line] += 1
            given = waiting.get(address)
            if given and (answers := self._answers_in(entry.item, given)) is not None:
                del waiting[address]
                self._placed[place] = _Given(answers, entry.item, reading.encoding)
        return {place: self._entry(place) for place in self._placed}

    def pick(self, place: int, option: int, *, adds: bool = False) -> Entry:
        """With `adds`, the option is ticked or unticked and the others stay as they are."""
        item = self.as_read[place].item
        ticked = {at for at in self._entry(place).item.answers if 0 <= at < len(item.options)}
        answers = tuple(sorted(ticked ^ {option})) if adds else (option,)
        self._set_aside.pop(self._address(place), None)
        if answers == item.answers:
            return self.take_back(place)
        self._placed[place] = _Given(answers, item, self._reading.encoding)
        return self._entry(place)

    def take_back(self, place: int) -> Entry:
        self._placed.pop(place, None)
        return self.as_read[place]

    def _address(self, place: int) -> _Address:
        line = self.as_read[place].line
        first = bisect_left(self.as_read, line, key=attrgetter("line"))
        return _Address(self._reading.sheet_of(line), row_of(line), place - first)

    def _entry(self, place: int) -> Entry:
        entry = self.as_read[place]
        if not (given := self._placed.get(place)):
            return entry
        kind = Kind.SEVERAL if len(given.answers) > 1 else entry.item.kind
        item = replace(entry.item, answers=given.answers, kind=kind)
        errors, warnings = check(item)
        doubts = entry.problem if entry.is_playable else " ".join((*entry.warnings, *warnings))
        return entry._replace(item=item, is_playable=not errors, problem=" ".join(errors) or doubts)

    def _answers_in(self, new: Draft, given: _Given) -> Answers | None:
        """None unless it is surely the same question, and still has those options."""
        old, is_respelt = given.item, given.encoding != self._reading.encoding
        if not has_options(new):
            return None
        if old.body.text != new.body.text and not is_respelt:
            return None
        if old.options == new.options:
            return given.answers
        right = [old.options[at] for at in given.answers]
        if all(new.options.count(option) == 1 for option in right):
            return tuple(sorted(map(new.options.index, right)))
        return given.answers if is_respelt and _differ_only_in_letters(old, new) else None


def _differ_only_in_letters(old: Draft, new: Draft) -> bool:
    """As one question does in two encodings."""
    if (len(old.options), old.answers) != (len(new.options), new.answers):
        return False
    pairs = zip(old.option_texts, new.option_texts, strict=True)
    return all(one == other or not (one.isascii() or other.isascii()) for one, other in pairs)
