"""Lets the player choose a game's bank, topics and difficulty, over whichever screen asked."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from qtgames.banks.drill_names import DRILL_BANKS, GENERATED_BANKS, labels_of, topic_labels
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.messages import translate
from qtgames.models.library.banks import Bank
from qtgames.models.library.by_age import FOR_AGE
from qtgames.models.library.conditions import condition_label
from qtgames.models.operation import Operation, Report
from qtgames.rules.players.player import Player
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import Selection
from qtgames.storage.banks import Condition
from qtgames.views.library.chooser import BankTile, QuestionChooser

Tally = Counter[tuple[str, Category]]  # questions by topic and difficulty

_MOST_COUNTED_AT_ONCE = 5_000


class QuestionChooserController(ScreenController):
    view: QuestionChooser

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = QuestionChooser(app.window)
        self._game = ""
        self._then: Callable[[], None] | None = None
        self._banks: dict[str, Bank] = {}
        self._for_age = Bank("", "")
        self._obstacle = ""
        self._tally: Tally = Counter()
        self._loading = Operation(self)
        self._loading.succeeded.connect(self._show_topics)
        self._loading.failed.connect(self._show_error)
        self.view.library_button.clicked.connect(self._open_library)
        self.view.banks.picked.connect(self._change_bank)
        self.view.filter_changed.connect(self._count)
        self.view.use_button.clicked.connect(self._use)
        self.view.cancel_button.clicked.connect(self.view.uncover)
        self.view.escaped.connect(self.view.uncover)

    def open(
        self, game: str, then: Callable[[], None] | None = None, seats: Sequence[Player] = ()
    ) -> None:
        """`then` is called if a choice is made. `seats` say whose age counts."""
        self._game, self._then = game, then
        library = self.app.library
        library.refresh()
        self._banks = {bank.key: bank for bank in library.banks()}
        self._for_age = self._banks[library.for_age(seats).bank]
        selection = library.selection(game, seats)
        self._show_banks(library.choice(game).bank)
        self.view.practice_box.setChecked(selection.practice)
        self.view.typed_box.setChecked(bool(selection.typed))
        self.view.show_more(selection)
        self._show(selection)
        self.view.cover(self.view.banks)

    @property
    def _bank(self) -> str:
        return self._for_age.key if self.view.bank == FOR_AGE else self.view.bank

    def _change_bank(self, key: str) -> None:
        if key != self.view.bank:
            self._show_banks(key)
            self._show(Selection(self._bank))

    def _show_banks(self, current: str) -> None:
        tiles = [BankTile(FOR_AGE, "age", "", self.tr("For my age"))]
        for key, bank in self._banks.items():
            trouble = condition_label(self.app.library.condition(key))
            tiles.append(BankTile(key, key, bank.name, f"{bank.name}\n{trouble}".strip()))
        self.view.show_banks(tiles, current)

    def _show(self, selection: Selection) -> None:
        def count(report: Report | None = None) -> tuple[Tally, Selection]:
            questions = library.reading(key, report).questions
            return Counter((each.topic, each.category) for each in questions), selection

        library, key = self.app.library, selection.bank
        self.view.typed_box.setEnabled(key in DRILL_BANKS)
        self._loading.cancel()
        if library.is_slow_to_read(key) or len(library.questions(key)) > _MOST_COUNTED_AT_ONCE:
            self._show_no_topics(self.tr("Reading…"))
            self._loading.start(count)
        else:
            self._show_topics(count())

    def _show_topics(self, loaded: tuple[Tally, Selection]) -> None:
        self._tally, selection = loaded
        self._obstacle = ""
        self._show_banks(self.view.bank)
        self.view.show_filter(
            sorted({topic for topic, _ in self._tally}, key=alphabetical), _worded(selection)
        )

    def _show_error(self) -> None:
        self._show_banks(self.view.bank)
        if self.app.library.condition(self._bank) is Condition.NEWER:
            self._show_no_topics(self.tr("A newer release of qtgames saved this bank."))
        else:
            self._show_no_topics(self.tr("This bank's file is damaged or missing."))

    def _show_no_topics(self, why: str) -> None:
        self._obstacle = why
        self.view.show_filter((), Selection(self.view.bank))

    def _count(self) -> None:
        count = 0 if self._obstacle else _count_chosen(self._tally, self.view.selection)
        text = (
            translate("library", "{count:,} questions", "{count:,} question", count)
            if count
            else self.tr("No questions match.")
        )
        if self.view.bank == FOR_AGE:
            text = f"{self._for_age.name} · {text}"
        self.view.count.setText(self._obstacle or text)
        self.view.use_button.setEnabled(count > 0)

    def _open_library(self) -> None:
        self.view.uncover()
        self.app.open_library(self._bank)

    def _use(self) -> None:
        self.view.uncover()
        self.app.library.select(self._game, _keyed(self.view.selection, self._bank))
        if self._then:
            self._then()


def _worded(selection: Selection) -> Selection:
    """The view knows a drill's topics by their labels."""
    return replace(selection, topics=selection.topics and labels_of(selection.topics))


def _keyed(selection: Selection, bank: str) -> Selection:
    if bank not in GENERATED_BANKS or not selection.topics:
        return selection
    keys = {label: str(key) for key, label in topic_labels().items()}
    return replace(selection, topics=tuple(keys[label] for label in selection.topics))


def _count_chosen(tally: Tally, selection: Selection) -> int:
    topics = {topic for topic, _ in tally} if selection.topics is None else selection.topics
    return sum(tally[topic, category] for topic in topics for category in selection.categories)
