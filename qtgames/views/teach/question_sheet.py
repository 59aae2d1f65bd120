"""Ticks the banks, topics and difficulties of a lesson."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from qtgames.banks.drill_names import topic_labels
from qtgames.models.item_data import Index, one_line
from qtgames.rules.questions.category import Category
from qtgames.rules.teach.syllabus import Source
from qtgames.views.covers import cover
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import as_read
from qtgames.views.kit.lines import MOST_SHOWN, bold
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel, apart
from qtgames.views.kit.tick_list import TickList
from qtgames.views.players.tiles import Tile, TileGrid

_State = Qt.CheckState


class BankGrid(TileGrid):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ticked: Collection[str] = ()

    def _is_chosen(self, tile: Tile) -> bool:
        return tile.value in self.ticked


class _Row(NamedTuple):
    bank: str
    topic: str | None  # None for the bank's own row, which ticks all its topics


class _TopicIndent(QStyledItemDelegate):
    """A bank's own row is the one with a font of its own."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shifted = QStyleOptionViewItem(option)
        if index.data(Qt.ItemDataRole.FontRole) is None:
            before, after = as_read(round(1.5 * option.fontMetrics.height()), 0)
            shifted.rect = option.rect.adjusted(before, 0, -after, 0)
        super().paint(painter, shifted, index)


class QuestionSheet(Overlay):
    form_name = "question_sheet"

    banks: BankGrid
    topics: TickList
    easy_box: QCheckBox
    moderate_box: QCheckBox
    difficult_box: QCheckBox
    count: FitLabel
    library_button: Button
    import_button: Button
    done_button: Button

    topics_ticked = Signal(str, object)  # a bank, and the keys of its topics
    categories_ticked = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows: list[_Row] = []
        boxes = (self.easy_box, self.moderate_box, self.difficult_box)
        self._boxes = dict(zip(Category, boxes, strict=True))
        for box in boxes:
            box.clicked.connect(self._tell_categories)
        self.topics.setItemDelegate(_TopicIndent(self.topics))
        self.topics.itemChanged.connect(self._tell_topics)
        self.done_button.clicked.connect(self.uncover)
        self.escaped.connect(self.uncover)

    def show_banks(self, banks: Sequence[tuple[str, str, str]], ticked: Collection[str]) -> None:
        """Each bank's key, name and caption."""
        self.banks.ticked = ticked
        tiles = [Tile(key, caption, cover(key, name), caption) for key, name, caption in banks]
        self.banks.show_tiles(tiles, None)

    def show_categories(self, categories: Collection[Category], is_enabled: bool) -> None:
        for category, box in self._boxes.items():
            box.setChecked(category in categories)
            box.setEnabled(is_enabled)

    def show_topics(
        self, sources: Sequence[Source], topics: Mapping[str, Mapping[str, int]]
    ) -> None:
        """The items are used again, so that the list stays where it was scrolled to."""
        labels, shown = topic_labels(), []
        for source in sources:
            bank, chosen = source.selection.bank, source.selection.topics
            counts = topics.get(bank, {})
            ticked = counts.keys() if chosen is None else counts.keys() & chosen
            state = _State.PartiallyChecked if ticked else _State.Unchecked
            is_whole = len(ticked) == len(counts)
            shown.append((_Row(bank, None), source.name, _State.Checked if is_whole else state))
            for topic, count in counts.items():
                label = one_line(labels.get(topic, topic)[:MOST_SHOWN]) or self.tr("No topic")
                state = _State.Checked if topic in ticked else _State.Unchecked
                shown.append((_Row(bank, topic), f"{apart(label)} ({count})", state))
        self._rows = [row for row, _, _ in shown]
        self.topics.blockSignals(True)
        while self.topics.count() > len(shown):
            self.topics.takeItem(self.topics.count() - 1)
        for place, (row, text, state) in enumerate(shown):
            item = self.topics.item(place) or QListWidgetItem(self.topics)
            item.setText(text)
            item.setHidden(row.topic is not None and len(topics[row.bank]) == 1)
            item.setCheckState(state)
            item.setData(
                Qt.ItemDataRole.FontRole, bold(self.topics.font()) if row.topic is None else None
            )
        self.topics.blockSignals(False)

    def _tell_topics(self, item: QListWidgetItem) -> None:
        bank, topic = self._rows[self.topics.row(item)]
        ticked = [
            row.topic
            for place, row in enumerate(self._rows)
            if row.bank == bank and row.topic is not None
            if (item if topic is None else self.topics.item(place)).checkState() is _State.Checked
        ]
        self.topics_ticked.emit(bank, ticked)

    def _tell_categories(self) -> None:
        self.categories_ticked.emit([each for each, box in self._boxes.items() if box.isChecked()])
