"""The stored players and the guest, and which of them is playing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from qtgames.errors import BadInputError
from qtgames.models.history import History
from qtgames.rules.game import Table
from qtgames.rules.looks import Kind, looks_of
from qtgames.rules.players import Player
from qtgames.rules.profiles import Profile, newcomer, tidy_name
from qtgames.rules.seating import team_name, vacated, with_seat_given
from qtgames.storage.history import backups, players
from qtgames.storage.settings import Settings

_GUEST = 0  # in the settings, where a stored player's id would be


@dataclass(frozen=True)
class Earnings:
    """A person's right answers without one game, and with it."""

    profile: Profile
    before: int
    after: int


class Roster(QObject):
    """Reads the database afresh each time, as another window may have changed it."""

    changed = Signal()

    def __init__(self, history: History, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history = history
        self._settings = settings
        history.changed.connect(self.changed)

    @property
    def guest(self) -> Profile:
        return replace(self._settings.get("guest", Profile, Profile()), id=None, name="")

    @property
    def current(self) -> Profile:
        return self.find(self._settings.get("player", int, _GUEST))

    def stored(self) -> list[Profile]:
        return self._history.use(players.all_players) or []

    def everyone(self) -> list[Profile]:
        return [self.guest, *self.stored()]

    def find(self, player_id: int | None) -> Profile:
        """The guest, if there is no such player."""
        found = self._history.use(players.find_player, player_id) if player_id else None
        return found or self.guest

    def profile_of(self, player: Player) -> Profile:
        """A computer has the plain looks."""
        return Profile() if player.computer else self.find(player.profile)

    def right_answers(self, player_id: int | None, but_for_game: int | None = None) -> int:
        return self._history.use(players.right_answers, player_id, but_for_game) or 0

    def tokens_of(self, player: Player) -> list[str]:
        earned = 0 if player.computer else self.right_answers(player.profile)
        return [look.key for look in looks_of(Kind.TOKEN) if look.price <= earned]

    def earnings(self, table: Table, game_id: int | None) -> list[Earnings]:
        """Of each person at the table. All guests count as one."""
        people = dict.fromkeys(
            self.find(each.profile) for each in table.players if not each.computer
        )
        return [
            Earnings(each, self.right_answers(each.id, game_id), self.right_answers(each.id))
            for each in people
        ]

    def seated_first(self, table: Table) -> Table:
        player = self.current.player
        if not player.name and len(table.players) > 1:
            player = replace(player, name=team_name(player.colour))
        return replace(table, players=with_seat_given(table.players, 0, player))

    def choose(self, profile: Profile) -> None:
        self._settings.set("player", profile.id or _GUEST)
        self.changed.emit()

    def checked_name(self, text: str, owner: Profile | None = None) -> str:
        """Raises BadInputError for a name that could not be told from the others."""
        if not (name := tidy_name(text)):
            raise BadInputError(self.tr("A name needs at least one letter."))
        for each in self.everyone():
            if each.label.casefold() == name.casefold() and not (owner and owner.id == each.id):
                cause = self.tr("There is already a player called “{name}”. Try adding an initial.")
                raise BadInputError(cause.format(name=each.label))
        return name

    def add(self, names: Iterable[str]) -> list[Profile]:
        everyone = self.everyone()
        known = len(everyone)
        for name in names:
            everyone.append(newcomer(name, everyone))
        added = self._history.use(players.add_players, everyone[known:]) or []
        self.changed.emit()
        return added

    def update(self, profile: Profile) -> None:
        if profile.id is None:
            self._settings.set("guest", profile)
        else:
            self._history.use(players.update_player, profile)
        self.changed.emit()

    def delete(self, player_id: int) -> bool:
        """False if a file could not be changed, so that their data may still be in it."""
        self._history.backing_up.wait()  # while it reads, the log cannot be emptied
        self._history.use(players.delete_player, player_id)
        is_gone = self._history.is_saving and self._remove_traces(player_id)
        self._history.changed.emit()
        return is_gone

    def _remove_traces(self, player_id: int) -> bool:
        history, settings = self._history, self._settings
        seats = settings.get("table", Table, Table()).players
        if (left := vacated(seats, player_id)) != seats:
            settings.set("table", Table(left))
        if settings.get("player", int, _GUEST) == player_id:
            settings.set("player", _GUEST)
        # The old backup goes now, as making the new one may fail.
        outcomes = history.use(players.wipe_leftovers), history.use(backups.discard)
        history.back_up(even_if_recent=True)
        return all(outcomes)
