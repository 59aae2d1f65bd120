"""The teams' choices as the teacher enters them, when everyone answers."""

from collections.abc import Sequence

from qtgames.rules.players.player import Player
from qtgames.views.game.standings import Standing


class TeamChoices:
    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._seats = [seat for seat, player in enumerate(players) if not player.computer]
        self._entered: dict[int, int | None] = {}
        self.current: int | None = None
        self._move_on()

    @property
    def is_complete(self) -> bool:
        return len(self._entered) == len(self._seats)

    @property
    def choices(self) -> list[int | None]:
        return [self._entered.get(seat) for seat in range(len(self._players))]

    @property
    def rows(self) -> list[Standing]:
        return [
            Standing(player, choice_text(self._entered[seat]) if seat in self._entered else "")
            for seat, player in enumerate(self._players)
        ]

    def enter(self, choice: int | None) -> None:
        if self.current is not None:
            self._entered[self.current] = choice
            self._move_on()

    def reopen(self, seat: int) -> None:
        if seat in self._seats:
            self._entered.pop(seat, None)
            self.current = seat

    def take_back(self) -> None:
        if self._entered:
            self.reopen(next(reversed(self._entered)))

    def _move_on(self) -> None:
        self.current = next((seat for seat in self._seats if seat not in self._entered), None)


def choice_text(choice: int | None) -> str:
    return "–" if choice is None else str(choice + 1)
