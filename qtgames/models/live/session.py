"""A live lesson as the teacher's screens know it: its address, its seats and their controls."""

import time
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from qtgames.errors import BadInputError
from qtgames.live import limits
from qtgames.live.addresses import authority
from qtgames.live.codes import new_code
from qtgames.live.inbox import Inbox
from qtgames.live.messages import view_text
from qtgames.live.server import Server
from qtgames.live.site import Site
from qtgames.models.history import History
from qtgames.models.live.batches import Batches
from qtgames.models.live.game import LiveGame
from qtgames.models.live.register import Register
from qtgames.rules.live.seats import LiveSetup, Seat
from qtgames.rules.questions.content import Picture
from qtgames.storage.history.live import StoredLive, forget_live
from qtgames.storage.history.players import new_id


class LiveSession(QObject):
    """It listens from `listen` until `end` or `close`, or until it is deleted.

    Made from a `StoredLive`, it continues that lesson. At the old address, the devices come back
    by themselves.
    """

    seats_changed = Signal()  # or who is connected, or the lock. It may stand for many changes.
    visited = Signal()  # the first device has got through, with the code or without
    stuck_changed = Signal(bool)  # the disk is keeping the devices waiting
    failed = Signal(object)  # a BadInputError. It has closed, and what was acknowledged is stored.
    closed = Signal()

    def __init__(
        self,
        setup: LiveSetup | StoredLive,
        game: LiveGame,
        history: History,
        parent: QObject | None = None,
        clock: limits.Clock = time.monotonic,
    ) -> None:
        super().__init__(parent)
        self.game = game
        self.has_visitors = False
        self._history, self._clock = history, clock
        stored = setup if isinstance(setup, StoredLive) else StoredLive(new_id(), setup, new_code())
        self._register = Register(stored, game.has_answered)
        self._seating = self._register.seating
        self._site = Site()
        self._is_closed = False
        self._batches = Batches(self._register, game, history, clock, self)
        self._batches.seats_changed.connect(self.seats_changed)
        self._batches.stuck_changed.connect(self.stuck_changed)
        self._batches.heard.connect(self._on_heard)
        # Queued, as the first write may fail before the lesson's screen is listening.
        self._batches.failed.connect(self._on_failed, Qt.ConnectionType.QueuedConnection)
        game.attach(self)

    @property
    def lesson_id(self) -> int:
        return self._register.live.id

    @property
    def setup(self) -> LiveSetup:
        return self._register.live.setup

    @property
    def code(self) -> str:
        return self._register.live.code

    @property
    def host(self) -> str:
        return self._register.host

    @property
    def port(self) -> int:
        return self._register.port

    @property
    def short_url(self) -> str:
        """To be typed. Without its http:// a browser would try https."""
        return f"http://{authority(self.host, self.port)}"

    @property
    def url(self) -> str:
        return f"{self.short_url}/#code={self.code}"

    @property
    def is_open(self) -> bool:
        return self._batches.server is not None

    @property
    def is_locked(self) -> bool:
        return self._seating.is_locked

    @property
    def is_stuck(self) -> bool:
        return self._batches.is_stuck

    @property
    def seats(self) -> list[Seat]:
        return self._seating.playing

    @property
    def joined(self) -> list[Seat]:
        """Without the freed seats, which wait for a pupil."""
        return [seat for seat in self.seats if not seat.is_freed]

    @property
    def members(self) -> list[list[int]]:
        """The seats of those who have joined, for each team."""
        joined, teams = self.joined, range(len(self.setup.teams))
        return [[seat.number for seat in joined if seat.team == team] for team in teams]

    @property
    def passes(self) -> dict[str, int]:
        """For the next lesson to `expect`."""
        return self._register.passes

    def expect(self, passes: Mapping[str, int]) -> None:
        """Those devices need no code, and get their names back."""
        self._register.expected = dict(passes)

    @property
    def removed(self) -> list[Seat]:
        """Those whom `free` can let back."""
        return [seat for seat in self._seating.all if seat.is_removed and seat.name]

    def seat(self, number: int) -> Seat:
        return self._seating[number]

    def is_connected(self, number: int) -> bool:
        return self.is_open and bool(self._batches.post.devices_of(number))

    def is_awake(self, number: int) -> bool:
        since, devices = self._clock() - limits.AWAKE_SECONDS, self._batches.post.devices_of(number)
        return self.is_open and any(device.awake_at >= since for device in devices)

    def serve(self, files: Mapping[str, bytes]) -> None:
        """Generated ones, by path. It can be called again when the theme changes."""
        self._site.serve(files)

    def publish(self, picture: Picture) -> str:
        return self._site.publish(picture)

    def listen(self, host: str, port: int | None = None) -> None:
        """Called again, it moves. If it raises `ListenError`, nothing has changed.

        A browser keeps its token under the old address, so moving frees every seat.
        """
        old, inbox = self._batches.server, self._batches.inbox
        if self._is_closed or (old and host == old.host and port in (None, 0, old.port)):
            return
        server = Server(host, port, self._site, inbox, self._clock)
        self.destroyed.connect(partial(_stop, server, inbox))
        has_moved = (self.host, self.port) != (server.host, server.port)
        self._register.host, self._register.port = server.host, server.port
        self._batches.open(server)
        if old:
            old.close()
        if has_moved and self.seats:
            for seat in self.seats:
                self._batches.door.free(seat.number)
            self._after_control()

    def start(self) -> None:
        if not self.game.is_started:
            self.game.start()
            self._batches.note_change(None)
            self._batches.send_now()

    def lock(self, is_locked: bool) -> None:
        """Against newcomers. Those who have a seat can still come back."""
        self._seating.is_locked = is_locked
        self._after_control()

    def free(self, number: int) -> None:
        """The seat stays in the game, for whoever taps its name. It lets a removed pupil back."""
        self._batches.door.free(number)
        self._after_control()

    def remove(self, number: int) -> None:
        """That device is shut out. A name of the class list can be taken again by its owner."""
        if not self._seating[number].is_removed:
            seat = self._seating.remove(number)
            self._register.note_change(number)
            self._batches.door.show_removed(number)
            self.game.seat_left(seat)
            self._after_control()

    def move(self, number: int, team: int) -> None:
        seat = self._seating.move(number, team)
        self._register.note_change(number)
        if not seat.is_removed:
            self.game.seat_moved(seat)
        self._after_control(number)

    def end(self) -> None:
        """For good. The devices are told, and the answers stay."""
        self._close(is_for_good=True)

    def close(self) -> None:
        """For now. The devices keep trying, so that Continue brings them back."""
        is_empty = not (self.game.is_started or self._seating.all)
        self._close(is_for_good=self.is_open and (is_empty or self.game.is_over))

    def _close(self, *, is_for_good: bool) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._batches.close(view_text({"screen": "ended"}) if is_for_good else None)
            if is_for_good:
                self._history.write(partial(forget_live, live=self._register.live))
            self.closed.emit()

    def _after_control(self, *stale: int) -> None:
        self._batches.door.refresh_names(has_changed=True)
        self._batches.note_change(stale)
        self.seats_changed.emit()

    def _on_heard(self) -> None:
        if not self.has_visitors:
            self.has_visitors = True
            self.visited.emit()

    def _on_failed(self, error: BadInputError) -> None:
        self._close(is_for_good=False)
        self.failed.emit(error)


def _stop(server: Server, inbox: Inbox, *_deleted: object) -> None:
    inbox.close()
    server.close()
