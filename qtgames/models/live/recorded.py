"""What both ways to play share: the actions so far, the lesson's clock, and storing them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import QTimer

from qtgames.games.description import QuizGame
from qtgames.models.game.clocks import Clock, Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.live.game import LiveGame, Room, Write
from qtgames.rules.game import Action, GameState
from qtgames.rules.growing_list import ListSoFar
from qtgames.rules.live.seats import Seat
from qtgames.rules.packed_list import PackedList
from qtgames.rules.teach.teams import Teams
from qtgames.storage.history.games import StoredGame
from qtgames.storage.history.lessons import Lesson
from qtgames.storage.history.live_games import LiveJournal
from qtgames.storage.records import Record

State = TypeVar("State", bound=GameState)
_TICK_MS = 1000


class RecordedGame(LiveGame, Generic[State]):
    kind: ClassVar[QuizGame]

    def __init__(
        self, start: State, journal: LiveJournal, clock: Clock, now: Callable[[], float]
    ) -> None:
        super().__init__()
        self._start = self.state = start
        self.actions = PackedList[Action]()
        self.journal = journal
        self.is_paused = False
        self._now = now
        self._profiles: dict[int, int | None] = {}
        self._is_write_due = False
        self._stopwatch = Stopwatch(clock)
        self.countdown = Countdown(self._stopwatch, self)
        self._timer = QTimer(self, interval=_TICK_MS)

    def resume(self, stored: StoredGame) -> None:
        """It takes over the list of actions. Its clock waits for `set_paused`."""
        self.state, actions = cast(State, stored.state), stored.record.actions
        self.actions = actions if isinstance(actions, PackedList) else PackedList(actions)
        self._stopwatch.reset(max(stored.elapsed_ms, self.state.at))

    def attach(self, room: Room) -> None:
        super().attach(room)
        self.journal.lesson = Lesson(room.setup.title, room.setup.class_id, Teams(), room.lesson_id)
        self.journal.profiles = self._profiles

    @property
    def record(self) -> Record:
        return Record(self.kind, self._start, ListSoFar(self.actions))

    @property
    def is_started(self) -> bool:
        return bool(self.actions)

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    def take_write(self) -> Write | None:
        if not self._is_write_due:
            return None
        self._is_write_due = False
        return partial(
            self.journal.write,
            actions=ListSoFar(self.actions),
            state=self.state,
            now=self._now(),
            elapsed_ms=0 if self.is_over else self._at,
        )

    @property
    def _at(self) -> int:
        return max(self._stopwatch.elapsed_ms, self.state.at)

    def _recall_profiles(self, pupils: Iterable[int]) -> None:
        """Of those who played before the lesson was continued."""
        for pupil in pupils:
            with suppress(LookupError):  # the seat's row was damaged
                self._note_profile(self.room.seat(pupil))

    def _note_profile(self, seat: Seat) -> None:
        if seat.name:  # a deleted pupil's seat has none
            self._profiles[seat.number] = seat.profile
