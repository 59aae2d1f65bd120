"""A bank that is being edited. Every change is a command on an undo stack."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from qtgames.banks.drafts import Draft
from qtgames.models.library.answer_kinds import AnswerKind
from qtgames.models.library.entries import Entry
from qtgames.models.library.question_table import QuestionTable
from qtgames.rules.questions.category import Category

_TYPING = 1


class _Change(QUndoCommand):
    """Keys typed one after another into the same `field` of a question are undone as one."""

    def __init__(self, table: QuestionTable, after: dict[int, Entry], field: str = "") -> None:
        super().__init__()
        self._table, self.after, self.field = table, after, field
        self._before = {place: table.entries[place] for place in after}
        self.places = list(after)

    def id(self) -> int:
        return _TYPING if self.field else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or (other.field, other.places) != (
            self.field,
            self.places,
        ):
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self._table.replace_entries(self.after)

    def undo(self) -> None:
        self._table.replace_entries(self._before)


class _Insert(QUndoCommand):
    def __init__(self, table: QuestionTable, entries: dict[int, Entry]) -> None:
        super().__init__()
        self._table, self._entries = table, entries
        self.places = list(entries)

    def redo(self) -> None:
        self._table.insert_entries(self._entries)

    def undo(self) -> None:
        self._table.remove_entries(self._entries)


class _Remove(_Insert):
    def redo(self) -> None:
        super().undo()

    def undo(self) -> None:
        super().redo()


class BankEditor(QObject):
    """Places are as in QuestionTable, and are given in rising order."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table = QuestionTable(self)
        self.history = QUndoStack(self)

    def open(self, entries: Iterable[Entry], *, is_saved: bool) -> None:
        self.history.clear()
        self.table.show_entries(entries)
        if not is_saved:
            self.history.resetClean()
        self.changed.emit()

    def change(self, place: int, draft: Draft, typed_field: str = "") -> None:
        old = self.table.entries[place]
        if draft != Draft.of(old.item):
            entry = Entry.checked(draft)._replace(set_aside=_set_aside(old, draft))
            self._do(_Change(self.table, {place: entry}, typed_field))

    def file_under(
        self, places: Sequence[int], category: Category | None = None, topic: str | None = None
    ) -> None:
        """Gives them all that category, or that topic."""
        after = {}
        for place in places:
            entry = self.table.entries[place]
            old = entry.item
            new = (category or old.category, old.topic if topic is None else topic)
            if new != (old.category, old.topic):
                item = replace(old, category=new[0], topic=new[1])
                after[place] = entry._replace(item=item)
        if after:
            self._do(_Change(self.table, after))

    def add(self, after: int | None) -> int:
        """A blank question, of the kind and filing of the one before it. Returns its place."""
        place = len(self.table.entries) if after is None else after + 1
        like = self.table.entries[place - 1].item if place else Draft()
        blank = Entry.checked(Draft(category=like.category, topic=like.topic, kind=like.kind))
        self._do(_Insert(self.table, {place: blank}))
        return place

    def duplicate(self, places: Sequence[int]) -> range:
        """Returns the copies' places."""
        copies = range(places[-1] + 1, places[-1] + 1 + len(places))
        originals = (self.table.entries[place] for place in places)
        self._do(_Insert(self.table, dict(zip(copies, originals, strict=True))))
        return copies

    def delete(self, places: Sequence[int]) -> None:
        self._do(_Remove(self.table, {place: self.table.entries[place] for place in places}))

    def step(self, *, back: bool) -> Sequence[int]:
        """Undoes or redoes one change, and returns the places that it touched."""
        command = self.history.command(self.history.index() - back)
        if not isinstance(command, _Change | _Insert):
            return ()
        (self.history.undo if back else self.history.redo)()
        self.changed.emit()
        return command.places

    def _do(self, command: QUndoCommand) -> None:
        self.history.push(command)
        self.changed.emit()


def _set_aside(old: Entry, new: Draft) -> tuple[Draft, ...]:
    """The question as it last was in each kind that it has left, the latest last."""
    if (left := AnswerKind.of(old.item)) is AnswerKind.of(new):
        return old.set_aside
    return (*(each for each in old.set_aside if AnswerKind.of(each) is not left), old.item)
