"""The banks that can be played, and which of their questions each game draws from."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from qtgames.banks.builtin import GENERAL, builtin_banks
from qtgames.rules.deck import Deck
from qtgames.rules.questions import Category, Question
from qtgames.storage.settings import Settings

GIVEN = "given"  # the key of the bank that `--bank` named


@dataclass(frozen=True)
class Bank:
    key: str
    name: str


@dataclass(frozen=True)
class Selection:
    bank: str = GENERAL
    topics: tuple[str, ...] | None = None  # None: all of them
    categories: tuple[Category, ...] = tuple(Category)


class Library(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._given: Bank | None = None
        self._selections: dict[str, Selection] = {}
        self._questions: dict[str, Sequence[Question]] = {}
        self._decks: dict[Selection, Deck] = {}

    def give(self, name: str, questions: Sequence[Question]) -> None:
        """Every game plays these until another bank is chosen. Nothing of them is stored."""
        self._given = Bank(GIVEN, name)
        self._questions[GIVEN] = questions

    def banks(self) -> list[Bank]:
        builtin = [Bank(key, bank.name) for key, bank in builtin_banks().items()]
        return [self._given, *builtin] if self._given else builtin

    def name_of(self, key: str) -> str:
        return next(bank.name for bank in self.banks() if bank.key == key)

    def questions(self, key: str) -> Sequence[Question]:
        """Raises BadInputError if the bank's file can no longer be read."""
        if key not in self._questions:
            self._questions[key] = builtin_banks()[key].load()
        return self._questions[key]

    def selected(self, selection: Selection) -> list[Question]:
        topics = None if selection.topics is None else set(selection.topics)
        return [
            question
            for question in self.questions(selection.bank)
            if question.category in selection.categories
            and (topics is None or question.topic in topics)
        ]

    def selection(self, game: str) -> Selection:
        remembered = self._settings.get(f"{game} questions", Selection, Selection())
        selection = self._selections.get(game, Selection(GIVEN) if self._given else remembered)
        return (
            selection if any(bank.key == selection.bank for bank in self.banks()) else Selection()
        )

    def describe(self, game: str) -> str:
        selection = self.selection(game)
        parts = [self.name_of(selection.bank), *(selection.topics or ())]
        if len(selection.categories) < len(Category):
            parts += [category.label for category in selection.categories]
        return " · ".join(filter(None, parts))

    def select(self, game: str, selection: Selection) -> None:
        self._selections[game] = selection
        if selection.bank != GIVEN:
            self._settings.set(f"{game} questions", selection)
        self.changed.emit()

    def deck(self, game: str, *, fresh: bool = False) -> Deck:
        """The same deck from game to game, so that Play again brings new questions."""
        selection = self.selection(game)
        if fresh or selection not in self._decks:
            # An edited bank may have lost every question of the remembered topics.
            self._decks[selection] = Deck(
                self.selected(selection) or self.questions(selection.bank)
            )
        return self._decks[selection]
