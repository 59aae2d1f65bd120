"""The Journey of whoever is playing."""

from PySide6.QtCore import QObject, Signal

from qtgames.models.history import History
from qtgames.models.players import Roster
from qtgames.rules.journey.stops import Stop
from qtgames.rules.journey.travels import Travels
from qtgames.storage.history.travels import travels_of


class Journey(QObject):
    """Answers from memory, so it never waits. The games' own journals do all the writing."""

    changed = Signal()

    def __init__(self, history: History, roster: Roster, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history = history
        self._roster = roster
        self._read: dict[int | None, Travels] = {}
        self._shown: dict[int | None, Travels] = {}
        self._brought: dict[int | None, set[Stop]] = {}
        history.changed.connect(self.refresh)
        roster.changed.connect(self.refresh)

    @property
    def travels(self) -> Travels:
        player_id = self._roster.current.id
        return self._read.get(player_id, Travels(player_id))

    def refresh(self) -> None:
        self._history.read(self._take, travels_of, self._roster.current.id, self._history.now())

    def take_last_shown(self) -> Travels:
        """For a screen that is about to show `travels`, so that each step is celebrated once."""
        travels = self.travels
        before = self._shown.get(travels.player_id, travels)
        if travels.player_id in self._read:
            self._shown[travels.player_id] = travels
        return before

    def take_newly_finished(self) -> Stop | None:
        """The furthest stop that was first finished since the map last asked."""
        travels = self.travels
        brought = self._brought.get(travels.player_id, set())
        new = travels.stars.keys() - brought
        brought |= new
        return max(new, key=lambda stop: stop.number, default=None)

    def _take(self, travels: Travels) -> None:
        self._brought.setdefault(travels.player_id, set(travels.stars))
        if travels != self._read.get(travels.player_id):
            self._read[travels.player_id] = travels
            self.changed.emit()
