"""The banks that can be played, and which of their questions each game draws from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from qtgames.banks.builtin import WITH_PICTURES, builtin_banks, count_written
from qtgames.banks.choices import Choices
from qtgames.banks.drill_names import labels_of
from qtgames.banks.garbage import free_gradually
from qtgames.documents import decode
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.models.library.by_age import FOR_AGE, fitted, selection_for
from qtgames.models.library.conditions import condition_label
from qtgames.models.operation import Report, reporting
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import Player
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.selection import BankFile, Selection
from qtgames.storage.bank_keys import GIVEN, OWN, key_of, stem_of
from qtgames.storage.bank_labels import NewerLabelError
from qtgames.storage.banks import BankContents, BankFolder, Condition, Listed, Version, new_stem
from qtgames.storage.first_drills import with_topic_keys
from qtgames.storage.settings import Settings, questions_key

if TYPE_CHECKING:
    from qtgames.banks.drafts import Item
    from qtgames.banks.results import Reading


@dataclass(frozen=True)
class Bank:
    key: str  # stays the same when the bank is edited or renamed
    name: str

    @property
    def is_own(self) -> bool:
        return self.key.startswith(OWN)


class Counts(NamedTuple):
    questions: int
    unfinished: int = 0


class Dealt(NamedTuple):
    deck: Deck
    selection: Selection
    cause: str  # why the bank for the players' age stands in, if it does


class Library(QObject):
    """Reading, storing, renaming and deleting can be slow. They emit nothing, so workers may."""

    changed = Signal()
    fell_back = Signal(str)  # why a game got another bank in place of the chosen one

    def __init__(
        self,
        settings: Settings,
        parent: QObject | None = None,
        age_at: Callable[[Sequence[Player]], AgeBand | None] = lambda _: None,
    ) -> None:
        super().__init__(parent)
        self._age_at = age_at
        self._age: AgeBand | None = None  # the chosen player's, when `changed` last told of it
        self._settings = settings
        self._folder = BankFolder()
        self._listed: dict[str, Listed] = {}
        self.folder_error: FileError | None = None  # why the user's banks cannot be listed
        self._given: Bank | None = None
        self._selections: dict[str, Selection] = {}
        self._contents: dict[str, BankContents] = {}
        self._unreadable: dict[str, str] = {}  # each with its file's stamp at the time
        self._decks: dict[Selection, tuple[Sequence[Question], Deck]] = {}  # and what it is from
        self._list()

    def give(self, name: str, questions: Sequence[Question]) -> None:
        """Every game plays these until another bank is chosen. Nothing of them is stored."""
        self._given = Bank(GIVEN, name)
        self._contents[GIVEN] = BankContents(_reading_of(questions))

    def banks(self) -> list[Bank]:
        own = [Bank(key, listed.label.name) for key, listed in self._listed.items()]
        own.sort(key=lambda bank: (alphabetical(bank.name), bank.key))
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
        return key.startswith((OWN, WITH_PICTURES)) and self._cached(key) is None

    def reading(self, key: str, report: Report | None = None) -> Reading:
        """Raises BadInputError if the bank's file can no longer be read."""
        return self.contents(key, report).reading

    def contents(self, key: str, report: Report | None = None) -> BankContents:
        """The reading, with what tells whether the file is still the same later on."""
        if contents := self._cached(key):
            return contents
        if key.startswith(OWN):
            contents = self._read_own(key, report)
        else:
            contents = BankContents(_reading_of(builtin_banks()[key].load()))
        if outdated := self._contents.get(key):
            free_gradually(list(outdated.reading.questions))
        self._contents[key] = contents
        return contents

    def questions(self, key: str) -> Sequence[Question]:
        return self.reading(key).questions

    def counts(self, key: str) -> Counts | None:
        """None if only reading the file can tell."""
        if written := count_written(key):
            return Counts(written)
        if not self.is_slow_to_read(key):
            reading = self.reading(key)
            return Counts(len(reading.questions), sum(p.left_out for p in reading.problems))
        return self.saved_counts(key) if self.condition(key) is Condition.SOUND else None

    def saved_counts(self, key: str) -> Counts | None:
        label = self._listed[key].label if key in self._listed else None
        if label is None or label.questions is None:
            return None
        return Counts(label.questions, label.unfinished)

    def condition(self, key: str) -> Condition:
        """As far as is known: damage inside a file is found when it is read."""
        if not key.startswith(OWN):
            return Condition.SOUND
        listed = self._listed[key].condition if key in self._listed else Condition.MISSING
        if listed is Condition.NEWER:
            return listed
        if self._unreadable.get(key) == (stamp := self._stamp(key)):
            return Condition.UNREADABLE if stamp else Condition.MISSING
        contents = self._cached(key)
        if not contents or listed in (Condition.NO_LABEL, Condition.BAD_LABEL):
            return listed
        return contents.condition

    def label_error(self, key: str) -> FileError | None:
        return self._listed[key].label_error if key in self._listed else None

    def can_change(self, key: str) -> bool:
        """Not a bank whose label cannot be read: saving or renaming would write over that."""
        return key.startswith(OWN) and not self.label_error(key)

    def store(
        self,
        key: str | None,
        name: str,
        items: Sequence[Item],
        report: Report,
        opened: Version | None = None,
    ) -> str:
        """Saves over the user's bank `key`, or as a new one. Call `refresh` afterwards.

        Raises BankConflictError if the bank is no longer the `opened` one.
        """
        key = key or OWN + new_stem(name)
        self._contents[key] = self._folder.write(stem_of(key), name, items, report, opened)
        return key

    def known_digest(self, key: str) -> str:
        """Of the file as this window last read or stored it, whatever it holds now."""
        return self._contents[key].digest

    def rename(self, key: str, name: str) -> None:
        """Call `refresh` afterwards."""
        self._folder.rename(stem_of(key), name)

    def delete(self, key: str) -> None:
        """Call `refresh` afterwards."""
        self._folder.delete(stem_of(key))
        self._contents.pop(key, None)

    def forget_wording(self) -> None:
        """The drills, and any bank's problems, are worded in the language of the moment."""
        for key, contents in list(self._contents.items()):
            if key in builtin_banks() or (key.startswith(OWN) and contents.reading.problems):
                del self._contents[key]

    def refresh(self) -> None:
        """Looks at the user's folder again."""
        self._list()
        self.changed.emit()

    def reload(self) -> None:
        """The settings and the folder have been replaced."""
        self._selections.clear()
        self.refresh()

    def selected(self, selection: Selection) -> list[Question]:
        return selection.among(self.questions(selection.bank))

    def for_age(self, seats: Sequence[Player] = ()) -> Selection:
        return selection_for(self._age_at(seats))

    def follow_age(self) -> None:
        if (age := self._age_at(())) is not self._age:
            self._age = age
            self.changed.emit()

    def choice(self, game: str) -> Selection:
        """As it was made. Its bank is `FOR_AGE` if nobody has chosen one, or that one is gone."""
        first = Selection(FOR_AGE)
        remembered = with_topic_keys(self._settings.get(questions_key(game), Selection, first))
        choice = self._selections.get(game, Selection(GIVEN) if self._given else remembered)
        return choice if choice.bank in (FOR_AGE, *(each.key for each in self.banks())) else first

    def selection(self, game: str, seats: Sequence[Player] = ()) -> Selection:
        """What those players, or else the chosen one, would be asked."""
        choice = self.choice(game)
        return fitted(choice, self.for_age(seats).bank) if choice.bank == FOR_AGE else choice

    def describe(self, game: str, seats: Sequence[Player] = ()) -> str:
        selection = self.selection(game, seats)
        trouble = condition_label(self.condition(selection.bank))
        parts = [self.name_of(selection.bank), trouble, *labels_of(selection.topics)]
        if selection.practice:
            parts.insert(0, self.tr("Practice"))
        if selection.typed:
            parts.append(self.tr("Typed"))
        if len(selection.categories) < len(Category):
            parts += [category.label for category in selection.categories]
        return " · ".join(filter(None, parts))

    def describe_choice(self, game: str) -> str:
        """Empty while it is left to each player's age."""
        return "" if self.choice(game) == Selection(FOR_AGE) else self.describe(game)

    def select(self, game: str, selection: Selection) -> None:
        self._selections[game] = selection
        if selection.bank != GIVEN:
            self._settings.set(questions_key(game), selection)
        self.changed.emit()

    def deal(
        self,
        selection: Selection,
        report: Report,
        *,
        fresh: bool = False,
        stand_in: Selection | None = None,
    ) -> Dealt:
        """The same deck from game to game, so that Play again brings new questions."""
        selection, cause = self._mended(selection, report)
        if cause and stand_in:
            selection = stand_in
        questions = self.questions(selection.bank)
        if fresh or selection not in self._decks or self._decks[selection][0] is not questions:
            chosen = selection.among(reporting(questions, report))
            self._decks[selection] = questions, Deck(chosen)
        return Dealt(self._decks[selection][1], selection, cause)

    def accept(self, game: str, dealt: Dealt, seats: Sequence[Player] = ()) -> None:
        """Remembers a selection that had to be mended, and says why if the bank is another."""
        wanted = self.selection(game, seats)
        if dealt.cause or dealt.selection != wanted:
            by_age = dealt.cause or self.choice(game).bank == FOR_AGE
            self.select(game, replace(dealt.selection, bank=FOR_AGE) if by_age else dealt.selection)
        if dealt.cause:
            text = self.tr("This game uses “{general}” in place of “{name}”. {cause}")
            general, name = self.name_of(dealt.selection.bank), self.name_of(wanted.bank)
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
        whole = Selection(selection.bank, practice=selection.practice, typed=selection.typed)
        return selection if selection.among(reporting(questions, report)) else whole, ""

    def _list(self) -> None:
        try:
            banks, self.folder_error = self._folder.banks(), None
        except FileError as error:
            banks, self.folder_error = {}, error
        self._listed = {key_of(stem): listed for stem, listed in banks.items()}

    def _read_own(self, key: str, report: Report | None) -> BankContents:
        stamp = self._stamp(key)
        try:
            contents = self._folder.read(stem_of(key), report)
        except NewerLabelError:
            raise
        except FileError as error:
            self._unreadable[key] = stamp
            cause = translate("library", "The bank's file was changed or removed. {error}")
            raise BadInputError(cause.format(error=error)) from error
        self._unreadable.pop(key, None)
        return contents

    def _stamp(self, key: str) -> str:
        return self._folder.stamp(stem_of(key)) if key.startswith(OWN) else ""

    def _cached(self, key: str) -> BankContents | None:
        contents, listed = self._contents.get(key), self._listed.get(key)
        if not contents or (listed and listed.condition is Condition.NEWER):
            return None
        is_current = contents.stamp == self._stamp(key) and contents.has_same_pictures
        return contents if is_current else None


def _reading_of(questions: Sequence[Question]) -> Reading:
    from qtgames.banks.results import Reading

    return Reading(tuple(questions), tuple(range(1, len(questions) + 1)))
