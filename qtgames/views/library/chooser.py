"""Chooses the bank and a subject by their pictures. Topics and difficulty are behind More."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QWidget

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import Selection
from qtgames.views.covers import cover
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel
from qtgames.views.kit.tick_list import TickList
from qtgames.views.library.subjects import subject_cover
from qtgames.views.players.tiles import Tile, TileGrid

_KEY = Qt.ItemDataRole.UserRole
_WIDE, _NARROW = (6, 2), (3, 3)  # the banks' columns and rows, without More and with it
_SUBJECTS_A_ROW = 9
_OTHERS = "others"  # the tile that leads to the topics for which the row has no room


class BankTile(NamedTuple):
    key: str
    art: str
    name: str
    title: str


class QuestionChooser(Overlay):
    form_name = "question_chooser"

    banks: TileGrid
    subjects: TileGrid
    more_panel: QWidget
    more_button: Button
    topics: TickList
    all_topics_button: Button
    no_topics_button: Button
    easy_box: QCheckBox
    moderate_box: QCheckBox
    difficult_box: QCheckBox
    practice_box: QCheckBox
    typed_box: QCheckBox
    count: FitLabel
    library_button: Button
    cancel_button: Button
    use_button: Button

    filter_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        boxes = (self.easy_box, self.moderate_box, self.difficult_box)
        self._boxes = dict(zip(Category, boxes, strict=True))
        for box in boxes:
            box.clicked.connect(self.filter_changed)
        self.topics.itemChanged.connect(self.filter_changed)
        self.all_topics_button.clicked.connect(self._tick_all)
        self.no_topics_button.clicked.connect(self._tick_none)
        self.subjects.picked.connect(self._pick_subject)
        self.filter_changed.connect(self._mark_subject)
        self.more_button.toggled.connect(self._lay_out)
        self._lay_out(False)

    @property
    def bank(self) -> str:
        return str(self.banks.chosen)

    @property
    def selection(self) -> Selection:
        items = self._topic_items()
        ticked = tuple(
            item.data(_KEY) for item in items if item.checkState() == Qt.CheckState.Checked
        )
        categories = tuple(category for category, box in self._boxes.items() if box.isChecked())
        # With all ticked, topics that the bank gains later are played too.
        topics = None if len(ticked) == len(items) else ticked
        is_typed = self.typed_box.isEnabled() and self.typed_box.isChecked()
        return Selection(
            self.bank, topics, categories, self.practice_box.isChecked(), is_typed or None
        )

    def show_banks(self, banks: Sequence[BankTile], current: str) -> None:
        tiles = [Tile(key, title, cover(art, name), title) for key, art, name, title in banks]
        self.banks.show_tiles(tiles, current)

    def show_more(self, selection: Selection) -> None:
        """It opens by itself on a choice that the pictures do not show."""
        plain = Selection(selection.bank, selection.topics and selection.topics[:1])
        self.more_button.setChecked(selection != plain)

    def show_filter(self, topics: Sequence[str], selection: Selection) -> None:
        self._show_subjects(topics)
        self.topics.clear()
        for topic in topics:
            item = QListWidgetItem(topic or self.tr("No topic"))
            item.setData(_KEY, topic)
            self.topics.addItem(item)
        for category, box in self._boxes.items():
            box.setChecked(category in selection.categories)
        self._tick(selection.topics)

    def _lay_out(self, has_more: bool) -> None:
        self.more_panel.setVisible(has_more)
        self.subjects.setVisible(not has_more)
        self.banks.lay_out(*_NARROW if has_more else _WIDE)

    def _show_subjects(self, topics: Sequence[str]) -> None:
        """A tile's value is the topics that it plays."""
        every, others = self.tr("Everything"), self.tr("Others")
        tiles = [Tile(None, every, cover("everything"), every)]
        for topic in topics[: _SUBJECTS_A_ROW - 1] if len(topics) > 1 else ():
            label = topic or self.tr("No topic")
            tiles.append(Tile((topic,), label, subject_cover(topic), label))
        if len(topics) >= _SUBJECTS_A_ROW:
            tiles[-1] = Tile(_OTHERS, others, cover("add"), others)
        self.subjects.show_tiles(tiles, None)

    def _pick_subject(self, topics: tuple[str] | str | None) -> None:
        if topics == _OTHERS:
            self.more_button.setChecked(True)
            self.topics.setFocus()
        else:
            self._tick(topics)

    def _mark_subject(self) -> None:
        tiles, topics = self.subjects.tiles, self.selection.topics
        has_tile = any(tile.value == topics for tile in tiles)
        self.subjects.show_tiles(tiles, topics if has_tile else _OTHERS)

    def _topic_items(self) -> list[QListWidgetItem]:
        return [self.topics.item(row) for row in range(self.topics.count())]

    def _tick(self, topics: Collection[str] | None) -> None:
        self.topics.blockSignals(True)
        for item in self._topic_items():
            is_ticked = topics is None or item.data(_KEY) in topics
            item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
        self.topics.blockSignals(False)
        self.filter_changed.emit()

    def _tick_all(self) -> None:
        self._tick(None)

    def _tick_none(self) -> None:
        self._tick(())
