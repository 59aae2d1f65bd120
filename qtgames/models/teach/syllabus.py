"""The questions that are ticked for a lesson, and how many they come to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtgames.errors import BadInputError
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.library.banks import Library
from qtgames.models.operation import Operation, Report, reporting
from qtgames.models.teach.questions import gather
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import BankFile, Selection, topic_key
from qtgames.rules.teach.syllabus import Source, Syllabus
from qtgames.storage.bank_keys import GIVEN


class Stock(NamedTuple):
    total: int
    topics: Mapping[str, Mapping[str, int]]  # each bank's, with their questions of that difficulty
    unread: tuple[str, ...]  # the names of the banks that cannot be read


class SyllabusModel(QObject):
    changed = Signal()
    edited = Signal()  # by the teacher, and before `changed`

    def __init__(self, library: Library, given: BankFile | None, parent: QObject) -> None:
        super().__init__(parent)
        self.syllabus = Syllabus()
        self.stock = Stock(0, {}, ())  # the last that was counted
        self._library, self._given = library, given
        self._counted: Syllabus | None = None
        self._counting = Operation(self)
        self._counting.succeeded.connect(self._take_stock)

    @property
    def is_counting(self) -> bool:
        return self._counting.is_running

    @property
    def categories(self) -> tuple[Category, ...]:
        sources = self.syllabus.sources
        return sources[0].selection.categories if sources else tuple(Category)

    def as_in_library(self, syllabus: Syllabus) -> Syllabus:
        """With its banks' present names, and without those that were deleted."""
        return replace(syllabus, sources=self.sources(each.selection for each in syllabus.sources))

    def sources(self, selections: Iterable[Selection]) -> tuple[Source, ...]:
        names = {bank.key: bank.name for bank in self._library.banks()}
        return tuple(
            Source(each, names[each.bank], self._given if each.bank == GIVEN else None)
            for each in selections
            if each.bank in names
        )

    def show(self, syllabus: Syllabus) -> None:
        self.syllabus = self.as_in_library(syllabus)
        if self.syllabus == self._counted:
            self.changed.emit()
        else:
            self._count()

    def forget_count(self) -> None:
        """A bank may have changed."""
        self._counted = None

    def set_shuffled(self, is_shuffled: bool) -> None:
        self.syllabus = replace(self.syllabus, is_shuffled=is_shuffled)
        self.edited.emit()
        self.changed.emit()

    def toggle_bank(self, bank: str) -> None:
        """A bank that is ticked later comes later in the lesson."""
        others = [each for each in self._selections if each.bank != bank]
        is_new = len(others) == len(self._selections)
        self._edit([*others, Selection(bank, categories=self.categories)] if is_new else others)

    def set_topics(self, bank: str, topics: Iterable[str]) -> None:
        """With all of them ticked, topics that the bank gains later are asked too."""
        ticked = tuple(topics)
        kept = None if set(ticked) >= self.stock.topics.get(bank, {}).keys() else ticked
        self._edit(
            replace(each, topics=kept) if each.bank == bank else each for each in self._selections
        )

    def set_categories(self, categories: Iterable[Category]) -> None:
        chosen = tuple(categories)
        self._edit(replace(each, categories=chosen) for each in self._selections)

    @property
    def _selections(self) -> list[Selection]:
        return [source.selection for source in self.syllabus.sources]

    def _edit(self, selections: Iterable[Selection]) -> None:
        self.syllabus = replace(self.syllabus, sources=self.sources(selections))
        self.edited.emit()
        self._count()

    def _count(self) -> None:
        library, syllabus = self._library, self.syllabus
        self._counted = syllabus
        self._counting.start(lambda report: _stock_of(library, syllabus, report))
        self._counting.wait(DiskQueue.patience / 2)
        if self.is_counting:
            self.changed.emit()

    def _take_stock(self, stock: Stock) -> None:
        self.stock = stock
        self.changed.emit()


def _stock_of(library: Library, syllabus: Syllabus, report: Report) -> Stock:
    gathered, topics = gather(library, syllabus, report), {}
    for selection in (source.selection for source in syllabus.sources):
        counts = Counter[str]()  # in the bank's order
        with suppress(BadInputError):
            for question in reporting(library.reading(selection.bank, report).questions, report):
                counts[topic_key(question)] += question.category in selection.categories
        topics[selection.bank] = counts
    unread = tuple(source.name for source, _ in gathered.unread)
    return Stock(len(gathered.questions), topics, unread)
