"""A live lesson's seats, their tokens and receipts, and what of that is not stored yet."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qtgames.live.codes import hashed
from qtgames.models.live.game import Write
from qtgames.rules.live.seating import Seating
from qtgames.rules.live.seats import Seat
from qtgames.storage.history.live import StoredLive, StoredSeat, write_live

_RECEIPTS_KEPT = 256  # more than a device may have waiting
_RECEIPTS_STORED = 16  # for the messages that a kill leaves stored and not acknowledged


class Register:
    def __init__(self, stored: StoredLive, has_answered: Callable[[int], bool]) -> None:
        self._has_answered = has_answered
        self.live = stored  # as it was last handed to the disk
        self.host, self.port = stored.host, stored.port
        self.seating = Seating(
            stored.setup, stored.id, (each.seat for each in stored.seats.values())
        )
        self.seating.is_locked = stored.is_locked
        self._hashes = {number: each.token_hash for number, each in stored.seats.items()}
        self._by_hash = {each: number for number, each in self._hashes.items() if each}
        self._receipts = {number: dict(each.receipts) for number, each in stored.seats.items()}
        self.expected: dict[str, int] = {}  # the `passes` of this class's last lesson
        self._changed: set[int] = set()
        self._answered: set[int] = set()

    @property
    def passes(self) -> dict[str, int]:
        """The profile of each pupil who has a seat, by their token's hash."""
        seats = ((self._hashes.get(seat.number), seat.profile) for seat in self.seating.playing)
        return {token_hash: profile for token_hash, profile in seats if token_hash and profile}

    def take_pass(self, token: str) -> int | None:
        """That pupil's place in the class list. It works once, so a freed seat stays free."""
        profile, pupils = self.expected.pop(hashed(token), None), self.live.setup.pupils
        return next((at for at, each in enumerate(pupils) if profile and each.id == profile), None)

    def seat_for(self, token: str) -> Seat | None:
        number = self._by_hash.get(hashed(token))
        return None if number is None else self.seating[number]

    def set_token(self, number: int, token: str | None) -> None:
        """The seat's earlier one stops working."""
        self._by_hash.pop(self._hashes.get(number, ""), None)
        self._hashes[number] = hashed(token) if token else ""
        if token:
            self._by_hash[self._hashes[number]] = number
        self._receipts[number] = {}
        self._changed.add(number)

    def note_change(self, number: int) -> None:
        self._changed.add(number)

    def receipt_for(self, number: int, message_id: str) -> str | None:
        return self._receipts[number].get(message_id)

    def note_receipt(self, number: int, message_id: str, receipt: str) -> None:
        receipts = self._receipts[number]
        receipts[message_id] = sys.intern(receipt)  # a full room keeps 50,000
        if len(receipts) > _RECEIPTS_KEPT:
            del receipts[next(iter(receipts))]
        self._answered.add(number)

    def take_write(self, now: float, *, is_started: bool, is_needed: bool) -> Write | None:
        """Receipts alone are not worth one: they go with the game's, which `is_needed`."""
        live = replace(
            self.live,
            host=self.host,
            port=self.port,
            is_locked=self.seating.is_locked,
            is_started=is_started,
        )
        if not (is_needed or self._changed or live != self.live):
            return None
        changed, answered = self._changed, self._answered - self._changed
        self._changed, self._answered = set(), set()
        seats = {number: self._stored(number) for number in changed | answered}
        self.live = replace(live, seats={**live.seats, **seats})
        return partial(write_live, live=self.live, now=now, changed=changed, answered=answered)

    def _stored(self, number: int) -> StoredSeat:
        latest = tuple(self._receipts[number].items())[-_RECEIPTS_STORED:]
        seat, token_hash = self.seating[number], self._hashes[number]
        return StoredSeat(seat, token_hash, latest, self._has_answered(number))
