"""The banks that can be played, and which of their questions each game draws from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLocale, QObject, Signal

from qtgames.banks.builtin import FIRST_BANK_BY_LANGUAGE, GENERAL, builtin_banks
from qtgames.banks.choices import Choices
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.models.operation import Report
from qtgames.models.shelf import Shelf, new_stem
from qtgames.rules.deck import Deck
from qtgames.rules.questions import Category, Question
from qtgames.rules.selection import BankFile, Selection
from qtgames.storage.documents import decode
from qtgames.storage.settings import Settings

if TYPE_CHECKING:
    from qtgames.banks.drafts import Item
    from qtgames.banks.results import Reading

GIVEN = "given"  # the key of the bank that `--bank` named
_OWN = "own:"  # begins the key of a bank on the user's shelf


@dataclass(frozen=True)
class Bank:
    key: str  # stays the same when the bank is edited or renamed
    name: str

    @property
    def is_own(self) -> bool:
        return self.key.startswith(_OWN)


class Counts(NamedTuple):
    questions: int
    unfinished: int = 0


class Dealt(NamedTuple):
    deck: Deck
    selection: Selection
    cause: str  # why the general bank stands in, if it does


class Library(QObject):
    """`reading` and `store` can be slow. They emit nothing, so a worker may call them."""

    changed = Signal()
    fell_back = Signal(str)  # why a game got the general bank in place of the chosen one

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._shelf = Shelf()
        self._labels = self._shelf.labels()
        self._given: Bank | None = None
        self._selections: dict[str, Selection] = {}
        self._readings: dict[str, tuple[str, Reading]] = {}  # each with its file's stamp
        self._decks: dict[Selection, tuple[Sequence[Question], Deck]] = {}  # and what it is from

    def give(self, name: str, questions: Sequence[Question]) -> None:
        """Every game plays these until another bank is chosen. Nothing of them is stored."""
        self._given = Bank(GIVEN, name)
        self._readings[GIVEN] = "", _reading_of(questions)

    def banks(self) -> list[Bank]:
        own = [Bank(_OWN + stem, label.name) for stem, label in self._labels.items()]
        own.sort(key=lambda bank: (bank.name.casefold(), bank.key))
        builtin = [Bank(key, bank.name) for key, bank in builtin_banks().items()]
        return [*([self._given] if self._given else []), *own, *builtin]

    def name_of(self, key: str) -> str:
        return next(bank.name for bank in self.banks() if bank.key == key)

    def named(self, name: str) -> Bank | None:
        return next((b for b in self.banks() if b.name.casefold() == name.casefold()), None)

    def free_name(self, name: str) -> str:
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in numbered if not self.named(each))

    def is_slow_to_read(self, key: str) -> bool:
        return key.startswith(_OWN) and self._cached(key) is None

    def reading(self, key: str, report: Report | None = None) -> Reading:
        """Raises BadInputError if the bank's file can no longer be read."""
        if reading := self._cached(key):
            return reading
        stamp = self._stamp(key)
        if not key.startswith(_OWN):
            reading = _reading_of(builtin_banks()[key].load())
        else:
            try:
                reading = self._shelf.read(_stem(key), report)
            except FileError as error:
                cause = translate("library", "The bank's file was changed or removed. {error}")
                raise BadInputError(cause.format(error=error)) from error
        self._readings[key] = stamp, reading
        return reading

    def questions(self, key: str) -> Sequence[Question]:
        return self.reading(key).questions

    def counts(self, key: str) -> Counts | None:
        """None if only reading the file can tell."""
        if not self.is_slow_to_read(key):
            reading = self.reading(key)
            return Counts(len(reading.questions), sum(p.left_out for p in reading.problems))
        return None if self.was_changed_outside(key) else self.saved_counts(key)

    def saved_counts(self, key: str) -> Counts | None:
        label = self._labels[_stem(key)]
        return None if label.questions is None else Counts(label.questions, label.unfinished)

    def was_changed_outside(self, key: str) -> bool:
        return key.startswith(_OWN) and self._stamp(key) != self._labels[_stem(key)].stamp

    def store(self, key: str | None, name: str, items: Sequence[Item], report: Report) -> str:
        """Saves over the user's bank `key`, or as a new one. Call `refresh` afterwards."""
        key = key or _OWN + new_stem(name)
        reading = self._shelf.write(_stem(key), name, items, report)
        self._readings[key] = self._stamp(key), reading
        return key

    def rename(self, key: str, name: str) -> None:
        self._shelf.rename(_stem(key), name)
        self.refresh()

    def delete(self, key: str) -> None:
        self._shelf.delete(_stem(key))
        self._readings.pop(key, None)
        self.refresh()

    def forget_builtin_banks(self) -> None:
        """The drills are worded in the language of the moment."""
        for key in builtin_banks():
            self._readings.pop(key, None)

    def refresh(self) -> None:
        """Looks at the user's folder again."""
        self._labels = self._shelf.labels()
        self.changed.emit()

    def reload(self) -> None:
        """The settings and the folder have been replaced."""
        self._selections.clear()
        self.refresh()

    def selected(self, selection: Selection) -> list[Question]:
        return selection.among(self.questions(selection.bank))

    def selection(self, game: str) -> Selection:
        first = Selection(FIRST_BANK_BY_LANGUAGE.get(QLocale().name().split("_")[0], GENERAL))
        remembered = self._settings.get(f"{game} questions", Selection, first)
        selection = self._selections.get(game, Selection(GIVEN) if self._given else remembered)
        return selection if any(bank.key == selection.bank for bank in self.banks()) else first

    def describe(self, game: str) -> str:
        selection = self.selection(game)
        parts = [self.name_of(selection.bank), *(selection.topics or ())]
        if selection.practice:
            parts.insert(0, self.tr("Practice"))
        if len(selection.categories) < len(Category):
            parts += [category.label for category in selection.categories]
        return " · ".join(filter(None, parts))

    def select(self, game: str, selection: Selection) -> None:
        self._selections[game] = selection
        if selection.bank != GIVEN:
            self._settings.set(f"{game} questions", selection)
        self.changed.emit()

    def deal(self, selection: Selection, report: Report, *, fresh: bool = False) -> Dealt:
        """The same deck from game to game, so that Play again brings new questions."""
        selection, cause = self._mended(selection, report)
        questions = self.questions(selection.bank)
        if fresh or selection not in self._decks or self._decks[selection][0] is not questions:
            self._decks[selection] = questions, Deck(self.selected(selection))
        return Dealt(self._decks[selection][1], selection, cause)

    def accept(self, game: str, dealt: Dealt) -> None:
        """Remembers a selection that had to be mended, and says why if the bank is another."""
        wanted = self.selection(game)
        if dealt.selection != wanted:
            self.select(game, dealt.selection)
        if dealt.cause:
            text = self.tr("This game uses “{general}” in place of “{name}”. {cause}")
            general, name = self.name_of(GENERAL), self.name_of(wanted.bank)
            self.fell_back.emit(text.format(general=general, name=name, cause=dealt.cause))

    def deck_of(self, selection: Selection, file: BankFile | None = None) -> Deck:
        """A stored game's deck. `file` is where its bank was, if `--bank` named it."""
        if file:
            from qtgames.banks.reading import load_questions

            choices = decode(file.choices, Choices, "choices")
            questions = selection.among(load_questions(Path(file.exact_path), choices).questions)
        elif any(bank.key == selection.bank for bank in self.banks()):
            questions = self.selected(selection)
        else:
            raise BadInputError(self.tr("The bank is no longer in the library."))
        if not questions:
            raise BadInputError(self.tr("The bank no longer has the chosen questions."))
        return Deck(questions)

    def _mended(self, selection: Selection, report: Report) -> tuple[Selection, str]:
        """A bank may have lost the remembered topics, all its questions, or its file."""
        try:
            questions = self.reading(selection.bank, report).questions
        except BadInputError as error:
            return Selection(), str(error)
        if not questions:
            return Selection(), self.tr("It has no finished questions.")
        whole = Selection(selection.bank, practice=selection.practice)
        return selection if selection.among(questions) else whole, ""

    def _stamp(self, key: str) -> str:
        return self._shelf.stamp(_stem(key)) if key.startswith(_OWN) else ""

    def _cached(self, key: str) -> Reading | None:
        stamp, reading = self._readings.get(key, ("", None))
        return reading if stamp == self._stamp(key) else None


def _stem(key: str) -> str:
    return key.removeprefix(_OWN)


def _reading_of(questions: Sequence[Question]) -> Reading:
    from qtgames.banks.results import Reading

    return Reading(tuple(questions), tuple(range(1, len(questions) + 1)))
