"""A lesson of Earn Diamond as it is played: the pupils' moves, and the teacher's controls."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from PySide6.QtCore import Signal

from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.models.game.clocks import Clock
from qtgames.models.live.game import Message, Room, View, Write, answer_in
from qtgames.models.live.hoard.device_views import DeviceViews
from qtgames.models.live.hoard.moves import receipt_for, route_in
from qtgames.models.live.hoard.questions import Questions
from qtgames.models.live.recorded import RecordedGame
from qtgames.rules.game import Action, Ask, Wait, replay
from qtgames.rules.given import given
from qtgames.rules.live.hoard import actions
from qtgames.rules.live.hoard.caves import CaveStock
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.live.hoard.trail import Trail
from qtgames.rules.live.seats import Seat
from qtgames.rules.packed_list import PackedList
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Receipt
from qtgames.rules.snakes.actions import AddTime, EndNow
from qtgames.storage.history.games import StoredGame
from qtgames.storage.history.live_hoard import HoardJournal


@lru_cache(maxsize=4096)
def _shared(value: tuple[Any, ...]) -> tuple[Any, ...]:
    """Every action stays in memory, and most routes and orders have been met before."""
    return value


class HoardGame(RecordedGame[HoardState]):
    """A method that is called when its action is not due does nothing.

    Each pupil's game is begun in the lobby, at time 0, so that the start has little left to do.
    None of that is stored or sent before the start.
    """

    kind = LIVE_HOARD
    stored_changed = Signal(object)  # the diamonds that each pupil has found since the last time

    def __init__(
        self,
        start: HoardState,
        questions: Questions,
        caves: CaveStock,
        journal: HoardJournal,
        clock: Clock,
        now: Callable[[], float],
    ) -> None:
        super().__init__(start, journal, clock, now)
        self.stored_state = start  # which is what the projector shows
        self.questions, self._caves = questions, caves
        self._upcoming: dict[int, Card] = {}  # by pupil, so that its formulas are drawn in time
        self._is_started = False
        self._finds = Counter[int]()
        self._written = start, Counter[int]()
        self.countdown.expired.connect(self._let_time_pass)
        self._timer.timeout.connect(self._ask_for_write)  # which stores the clock

    def resume(self, stored: StoredGame) -> None:
        super().resume(stored)
        self.stored_state, self._is_started = self.state, True
        self.questions.note_listed(self.state.questions)
        # A solution that had to stay has been on its device all the while.
        held = (trail.held_until for trail in self.state.trails.values())
        latest = max(held, default=0)
        self._stopwatch.reset(max(self._at, min(latest, self.state.game_ms or latest)))

    # What the session needs

    def attach(self, room: Room) -> None:
        super().attach(room)
        self.views = DeviceViews(room.publish, self)
        self.views.changed.connect(self.views_changed)
        self._recall_profiles(self.state.trails)
        self._match_seats()

    @property
    def is_started(self) -> bool:
        return self._is_started

    def start(self) -> None:
        self._is_started = True
        self._advance(Wait(0))
        self._set_clock()

    def has_answered(self, seat: int) -> bool:
        return seat in self.state.trails and bool(self.state.trails[seat].rights)

    def seat_joined(self, seat: Seat) -> None:
        if seat.is_freed and not self.has_answered(seat.number):
            return  # perhaps a name tapped by mistake, which a marked lesson must not wait for
        if (at := self._time_to_act()) is not None:
            self._admit(seat, at)
        if not self.is_started:
            self.view_for(seat)  # which makes its question's JSON

    def seat_retaken(self, seat: Seat) -> None:
        self.seat_joined(seat)

    def seat_freed(self, seat: Seat) -> None:
        """The last to be playing stays, or the lesson would end before they had their own name."""
        others = (self.state.trails[each] for each in self.state.playing - {seat.number})
        is_last = self.is_started and all(each.is_over for each in others)
        if not (self.has_answered(seat.number) or is_last):
            self.seat_left(seat)

    def seat_left(self, seat: Seat) -> None:
        if not self.is_started:
            self._forget(seat.number)
        elif seat.number in self.state.playing and (at := self._time_to_act()) is not None:
            self._advance(actions.Drop(at, seat.number))

    def handle(self, seat: Seat, message: Message) -> Receipt:
        if (at := self._time_to_act()) is None:
            return Receipt.LATE
        if self.is_paused:
            return Receipt.PAUSED
        pupil, trail = seat.number, self.state.trails[seat.number]
        if (receipt := receipt_for(trail, message, at)) is not Receipt.ACCEPTED:
            return receipt
        if message["do"] == "answer":
            self._advance(actions.Reply(at, pupil, **given(answer_in(message))))
            if self.views.questions.has_met_formulas:
                self._look_ahead(seat, self.state.trails[pupil])
        elif message["do"] in ("next", "skip"):
            self._go_on(seat, trail, at)
        elif trail.hunt and message["do"] == "aim":
            self.views.aim(pupil, trail.hunt, route_in(trail.hunt, message))
        elif trail.hunt and (route := route_in(trail.hunt, message)):
            self._advance(actions.Go(at, pupil, _shared(route)))
        else:
            return Receipt.NO_SUCH_OPTION
        return receipt

    def view_for(self, seat: Seat) -> View:
        return self.views.view(self.state, seat, is_paused=self.is_paused)

    def take_write(self) -> Write | None:
        if write := super().take_write():
            self._written, self._finds = (self.state, self._finds), Counter()
        return write

    def stored(self) -> None:
        self.stored_state, finds = self._written
        self.stored_changed.emit(finds)

    # What the teacher does

    def add_time(self, minutes: int) -> None:
        if self.is_started and self.state.can_add_time:
            self._advance(AddTime(self._at, minutes))
            self._match_seats()
            self._set_clock()

    def end_now(self) -> None:
        if self.is_started and (at := self._time_to_act()) is not None:
            self._advance(EndNow(at))

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self.is_paused:
            self.is_paused = is_paused
            self.views_changed.emit(None)
        self._set_clock()

    # Applying actions

    def _time_to_act(self) -> int | None:
        """None once it is over. The deadline may have passed with its timer still in the queue."""
        at = self._at
        if 0 < self.state.game_ms < at and not self.is_over:
            self._advance(Wait(at))
        return None if self.is_over else at

    def _let_time_pass(self) -> None:
        self._time_to_act()

    def _match_seats(self) -> None:
        """Pupils may have come and gone while the lesson was over or closed."""
        seats = self.room.seats
        for seat in seats:
            self.seat_joined(seat)
        for pupil in sorted(self.state.playing - {seat.number for seat in seats}):
            if (at := self._time_to_act()) is not None:
                self._advance(actions.Drop(at, pupil))

    def _admit(self, seat: Seat, at: int) -> None:
        self._note_profile(seat)
        if seat.number not in self.state.playing:
            self._advance(actions.Join(at, seat.number))
        if not (trail := self.state.trails[seat.number]).asked:
            self._go_on(seat, trail, at)

    def _forget(self, pupil: int) -> None:
        """They have left the lobby, and so were never in the lesson."""
        kept = (each for each in self.actions if getattr(each, "pupil", None) != pupil)
        self.actions = PackedList(kept)
        self.state = replay(self._start, self.actions)

    def _look_ahead(self, seat: Seat, trail: Trail) -> None:
        if not trail.is_last_round:
            card = self._upcoming[seat.number] = self.questions.next_for(seat, trail)
            self.views.questions.prepare(card.question)

    def _go_on(self, seat: Seat, trail: Trail, at: int) -> None:
        pupil = seat.number
        if not (trail.hunt or trail.has_questions_left):
            best, variant = self._caves.next_for(pupil, trail)
            if best not in self.state.caves:
                self._advance(actions.Dig(at, best.cave, best.moves, best.route))
            self._advance(actions.Explore(at, pupil, self.state.caves.index(best), variant))
        elif trail.is_last_round:
            self._advance(actions.Finish(at, pupil))
        else:
            card = self._upcoming.pop(pupil, None) or self.questions.next_for(seat, trail)
            if (listed := self.questions.listed_at(card.question)) is None:
                listed = len(self.state.questions)
                self._advance(Ask(at, card))
                self.questions.note_listed([card.question])
            self._advance(actions.Deal(at, pupil, listed, _shared(card.order)))

    def _advance(self, action: Action) -> None:
        before = self.state
        self.state, events = before.after(action)
        self.actions.append(action)
        for event in events:
            if isinstance(event, actions.Found):
                self._finds[event.pupil] += event.diamonds
        if (before.is_over, before.goal.reached) != (self.is_over, self.state.goal.reached):
            self._set_clock()
            self.views_changed.emit(None)
        self._ask_for_write()

    def _ask_for_write(self) -> None:
        if self.is_started and not self._is_write_due:
            self._is_write_due = True
            self.views_changed.emit(())

    def _set_clock(self) -> None:
        is_running = self.is_started and not (self.is_over or self.is_paused)
        self._stopwatch.set_running(is_running)
        if self.state.game_ms:
            self.countdown.run(self.state.game_ms)
        (self._timer.start if is_running else self._timer.stop)()
