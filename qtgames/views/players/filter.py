"""Narrows a long list of players to one class, or to a part of a name."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from qtgames.rules.classes.school_class import SchoolClass
from qtgames.rules.classes.search import Group, Search
from qtgames.views.kit.form import Form
from qtgames.views.kit.search_edit import SearchEdit

MOST_IN_A_BOX = 40  # players in a drop-down list; more are searched for


class PlayerFilter(Form):
    form_name = "player_filter"

    class_box: QComboBox
    search_edit: SearchEdit

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._groups: dict[Group | int, str] = {}
        self.show_classes(())
        self.class_box.activated.connect(self.changed)
        self.search_edit.textChanged.connect(self.changed)

    @property
    def search(self) -> Search:
        return Search(list(self._groups)[self.class_box.currentIndex()], self.search_edit.text())

    def show_classes(self, classes: Sequence[SchoolClass]) -> None:
        """A chosen class that is gone gives way to everyone."""
        groups: dict[Group | int, str] = {Group.EVERYONE: self.tr("Everyone")}
        groups |= {each.id: each.label for each in classes if not each.is_archived}
        groups[Group.NO_CLASS] = self.tr("In no class")
        groups |= {each.id: each.full_label for each in classes if each.is_archived}
        self.class_box.setVisible(bool(classes))
        if list(groups.items()) != list(self._groups.items()):
            chosen = self.search.group if self._groups and classes else Group.EVERYONE
            self._groups = groups
            self.class_box.clear()
            self.class_box.addItems(list(groups.values()))
            self.class_box.setCurrentIndex(list(groups).index(chosen) if chosen in groups else 0)
