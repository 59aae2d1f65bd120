"""Chooses the bank, the topics and the difficulty to play."""

from collections.abc import Collection, Iterable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from qtgames.rules.questions.question import Category
from qtgames.rules.questions.selection import Selection
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel

_KEY = Qt.ItemDataRole.UserRole


class QuestionChooser(Overlay):
    form_name = "question_chooser"

    banks: QListWidget
    topics: QListWidget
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
        self.topics.itemPressed.connect(self._note_press)
        self.topics.itemClicked.connect(self._toggle_topic)
        self._state_at_press = Qt.CheckState.Unchecked
        self.all_topics_button.clicked.connect(self._tick_all)
        self.no_topics_button.clicked.connect(self._tick_none)

    @property
    def bank(self) -> str:
        return str(self.banks.currentItem().data(_KEY))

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

    def show_banks(self, titles: Mapping[str, str], current: str) -> None:
        """The titles are keyed as the banks are."""
        self.banks.blockSignals(True)
        self.banks.clear()
        for key, title in titles.items():
            item = QListWidgetItem(title, self.banks)
            item.setData(_KEY, key)
            if key == current:
                self.banks.setCurrentItem(item)
        self.banks.blockSignals(False)

    def retitle_bank(self, title: str) -> None:
        self.banks.currentItem().setText(title)

    def show_filter(self, topics: Iterable[str], selection: Selection) -> None:
        self.topics.clear()
        for topic in topics:
            item = QListWidgetItem(topic or self.tr("No topic"))
            item.setData(_KEY, topic)
            self.topics.addItem(item)
        for category, box in self._boxes.items():
            box.setChecked(category in selection.categories)
        self._tick(selection.topics)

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

    def _note_press(self, item: QListWidgetItem) -> None:
        self._state_at_press = item.checkState()

    def _toggle_topic(self, item: QListWidgetItem) -> None:
        """Qt toggles only for a click on the little box. The whole row is an easier target."""
        if item.checkState() == self._state_at_press:
            was_ticked = self._state_at_press == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if was_ticked else Qt.CheckState.Checked)
