"""Hands the devices' messages to the game, stores what came of them, and only then replies."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from qtgames.errors import BadInputError
from qtgames.live import limits
from qtgames.live.inbox import Device, Inbox
from qtgames.live.messages import view_text
from qtgames.live.server import Server
from qtgames.messages import translate
from qtgames.models.history import History
from qtgames.models.live.door import Door
from qtgames.models.live.game import LiveGame, Message, Write
from qtgames.models.live.post import Batch, Post
from qtgames.models.live.register import Register
from qtgames.storage.history.database import Database

_READING_SECONDS = 0.002  # at a time, so that the window keeps its frames
_BATCH_SECONDS = 0.02  # from one to the next, so that a busy room shares its transactions

_log = logging.getLogger(__name__)


class Batches(QObject):
    tick_ms = 1000  # for the list of names, and codes that are held
    stuck_ms = 2000

    seats_changed = Signal()
    heard = Signal()  # a hello
    stuck_changed = Signal(bool)
    failed = Signal(object)  # a BadInputError, which no retry can mend
    _woken = Signal()  # from the server's thread

    def __init__(
        self,
        register: Register,
        game: LiveGame,
        history: History,
        clock: limits.Clock,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.server: Server | None = None  # None unless the lesson is open
        self.is_stuck = False
        self.inbox = Inbox(partial(_emit_unless_deleted, self))
        self.post = Post()
        self.door = Door(register, self.post, game, clock, self._drop)
        self._register, self._game, self._history = register, game, history
        self._is_due = False  # something may have to be stored
        self._is_writing = False
        self._has_failed = False  # nothing later may be stored, or there would be a gap
        self._next_batch_at = 0.0
        self._turn = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._turn.timeout.connect(self._take_turn)
        self._tick = QTimer(self, interval=self.tick_ms)
        self._tick.timeout.connect(self._on_tick)
        self._stuck = QTimer(self, singleShot=True, interval=self.stuck_ms)
        self._stuck.timeout.connect(self._on_stuck)
        self._woken.connect(self._turn_soon, Qt.ConnectionType.QueuedConnection)
        game.views_changed.connect(self.note_change)

    def open(self, server: Server) -> None:
        self.server = server
        self._tick.start()
        self.note_change(None)

    def close(self, final_view: str | None = None) -> None:
        """What is not stored yet joins the history's queue, which outlasts this."""
        if self.server and not self._has_failed:
            self._store_batch(is_urgent=True)
            if final_view:
                self.post.tell(self.door.devices, final_view)
            self._send()
        server, self.server = self.server, None
        self.inbox.close()
        for timer in (self._turn, self._tick, self._stuck):
            timer.stop()
        if server:
            server.close(lingers=bool(final_view))

    def note_change(self, seats: Iterable[int] | None = ()) -> None:
        """With None, every seat's view is out of date."""
        everyone = (seat.number for seat in self._register.seating.playing) if seats is None else ()
        self.post.stale.update(everyone, seats or ())
        self._is_due = True
        self._turn_soon()

    def send_now(self) -> None:
        """For what the whole class is waiting for. On a sound disk it has left on return."""
        if self.server and not self._is_writing:
            self._store_batch(is_urgent=True)

    def _on_tick(self) -> None:
        self.door.read_held_codes()
        self.door.refresh_names()
        self._turn_soon()  # which sends that, and takes up the inbox if a fault cut a turn short

    def _turn_soon(self) -> None:
        if self.server:
            self._turn.start(0)

    def _take_turn(self) -> None:
        is_all_read = self._read_some()
        wait = self._next_batch_at - time.monotonic()
        if self.server and not self._is_writing and (self._is_due or self.post.has_batch):
            if wait <= 0:
                self._store_batch()
            else:
                self._turn.start(1 + int(wait * 1000))
        self._send()
        if not is_all_read:
            self._turn_soon()
        if self.door.has_changes:
            self.door.has_changes = False
            self.seats_changed.emit()

    def _read_some(self) -> bool:
        deadline = time.monotonic() + _READING_SECONDS
        while self.server and (received := self.inbox.take()):
            self._read(*received)
            if time.monotonic() > deadline:
                return False
        return True

    def _read(self, device: Device, message: Message | None) -> None:
        if message is None:
            self.door.leave(device)
        elif self.post.is_full_for(device):
            self.post.ack_now(device, message["id"], "busy")
        elif message["do"] == "hello":
            self.door.hello(device, message)
            self.heard.emit()
        elif message["do"] == "join":
            self.door.join(device, message)
        elif message["do"] == "not_me":
            self.door.give_up(device, message)
        elif (seat := self.door.seat_of(device)) is None:
            self.post.ack_now(device, message["id"], "no_seat")
        else:
            receipt = self._register.receipt_for(seat, message["id"]) or self._play(seat, message)
            self.post.ack_when_stored(device, message["id"], receipt)

    def _play(self, number: int, message: Message) -> str:
        receipt = "not_asked"
        if self._game.is_started:
            self.post.stale.add(number)
            try:
                receipt = self._game.handle(self._register.seating[number], message).name.lower()
            except Exception:  # a crash report would let one device pause the whole lesson
                _log.exception("The game could not handle %r", message)
                receipt = "malformed"
        self._register.note_receipt(number, message["id"], receipt)
        return receipt

    def _store_batch(self, *, is_urgent: bool = False) -> None:
        self._is_due = False
        self._next_batch_at = time.monotonic() + _BATCH_SECONDS
        try:
            game_write = self._game.take_write()
        except Exception as error:  # it fails as a write would, so that nothing is acknowledged
            game_write = partial(_raise, error)
        own_write = self._register.take_write(
            self._history.now(), is_started=self._game.is_started, is_needed=bool(game_write)
        )
        batch = self.post.take_batch(self._views(self.post.stale))
        writes = [each for each in (own_write, game_write) if each]
        if writes or self._is_writing:  # a last batch waits behind the one that is under way
            self._is_writing = True
            self._stuck.start()
            then = partial(self._on_stored, batch, has_game_write=bool(game_write))
            # A short wait gets the teacher's question out sooner. The pupils' moves never end.
            work, is_teachers = partial(_write_all, writes), not batch.receipts
            self._history.write(work, then=then, is_urgent=is_urgent, is_awaited=is_teachers)
        else:
            self.post.release(batch)

    def _views(self, numbers: Iterable[int]) -> dict[int, str]:
        setup, views = self._register.live.setup, {}
        lobby = None if self._game.is_started else {"screen": "lobby", "title": setup.title}
        for seat in [self._register.seating[number] for number in numbers]:
            me = {"name": seat.name, "piece": seat.piece, "colour": seat.colour, "team": None}
            if seat.team is not None:
                team = setup.teams[seat.team]
                me |= {"team": team.name, "team_piece": team.token, "team_colour": team.colour}
            try:
                if not seat.is_removed:
                    view = lobby or self._game.view_for(seat)
                    more = {"can_give_up": True} if self.door.may_give_up(seat.number) else {}
                    views[seat.number] = view_text(view | more | {"me": me})
            except Exception:  # the rest of the batch has yet to be stored
                _log.exception("The game could not show seat %d", seat.number)
        return views

    def _on_stored(
        self, batch: Batch, refusal: BadInputError | None, *, has_game_write: bool
    ) -> None:
        if not (isValid(self) and self.server):
            return
        if refusal:
            self._has_failed = True
            self.failed.emit(refusal)
            return
        self._is_writing = False
        self._stuck.stop()
        self.post.release(batch)
        self._send(waits=bool(batch.views) and not batch.receipts)
        self._turn_soon()
        if self.is_stuck:
            self.is_stuck = False
            self.stuck_changed.emit(False)
        if has_game_write:
            self._game.stored()

    def _on_stuck(self) -> None:
        self.is_stuck = True
        self.stuck_changed.emit(True)

    def _send(self, *, waits: bool = False) -> None:
        if self.server:
            self.server.send(self.post.take_ready(), waits=waits)

    def _drop(self, device: Device) -> None:
        if self.server:
            self.server.drop(device)


def _emit_unless_deleted(batches: Batches) -> None:
    with suppress(RuntimeError):
        batches._woken.emit()


def _raise(error: Exception, _: Database) -> None:
    raise error


def _write_all(writes: list[Write], database: Database) -> None:
    try:
        with database.transaction():
            for write in writes:
                write(database)
    except BadInputError:
        raise
    except Exception as error:  # unreported, it would leave the lesson waiting for ever
        _log.exception("A live lesson could not be stored")
        cause = translate("live", "The lesson stopped, because its answers could not be stored.")
        raise BadInputError(cause) from error
