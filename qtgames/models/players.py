"""The stored players and the guest, and which of them is playing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce

from PySide6.QtCore import QObject, Signal

from qtgames.conventions import conventions
from qtgames.errors import BadInputError
from qtgames.models.history import History
from qtgames.models.purse import Purse
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import Player
from qtgames.rules.players.prizes import (
    PRIZES,
    Collection,
    Prize,
    PrizeKind,
    prizes_of,
    unlocked_between,
)
from qtgames.rules.players.profile import Profile, in_name_order, name_key, rarest_looks, tidy_name
from qtgames.rules.players.seating import team_name, vacated, with_seat_given
from qtgames.rules.setup import GameSetup
from qtgames.storage.history import players
from qtgames.storage.history.database import Database
from qtgames.storage.history.purses import copy_guests
from qtgames.storage.settings import Settings

_GUEST = 0  # in the settings, where a stored player's id would be
_NEEDS_SEAT = "player needs a seat"
_OFFERED_AT = "guest prizes offered at"
_DIAMONDS_OFFERED_AT = "guest diamonds offered at"
_WELCOMED = "welcomed"

Changes = Mapping[int | None, Profile | None]  # by id; None for a player who is deleted


@dataclass(frozen=True)
class Earnings:
    """A person's right answers when they were last told of a prize, and now."""

    profile: Profile
    before: int
    after: int
    bought: frozenset[Prize] = frozenset()

    @property
    def collection(self) -> Collection:
        return Collection(self.after, self.bought)

    @property
    def unlocked(self) -> list[Prize]:
        """For one that they had bought, the news is that its diamonds come back."""
        return unlocked_between(self.before, self.after)


def right_answer_counts(database: Database, people: Iterable[Profile]) -> dict[int | None, int]:
    return {each.id: players.right_answers(database, each.id) for each in people}


class Roster(QObject):
    """Answers from memory, so it never waits. A change holds at once, and is stored in its turn."""

    changed = Signal()
    deleted = Signal()  # from the database; the backups are still to do

    def __init__(
        self, history: History, settings: Settings, purse: Purse, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.is_loaded = False
        self._history = history
        self._settings = settings
        self._purse = purse
        self._stored: dict[int | None, Profile] = {}
        self._unsaved: dict[int | None, Profile | None] = {}  # None for one who is being deleted
        self._in_order: list[Profile] | None = None
        self._ordered_by = conventions()
        self._right_answers: dict[int | None, int] = {}
        history.changed.connect(self.refresh)
        purse.refused.connect(self._take_off)

    @property
    def guest(self) -> Profile:
        return replace(self._settings.get("guest", Profile, Profile()), id=None, name="")

    @property
    def current(self) -> Profile:
        player_id = self._settings.get("player", int, _GUEST)
        if players.is_possible_id(player_id) and not self.is_loaded:
            return Profile(player_id, "…")  # so that their answers are theirs all the same
        return self.find(player_id)

    def refresh(self) -> None:
        """Another window may have changed the players."""
        self._history.read(self._take_players, players.all_players)

    def stored(self) -> list[Profile]:
        if self._in_order is None or self._ordered_by is not conventions():
            self._ordered_by = conventions()
            profiles = filter(None, (self._stored | self._unsaved).values())
            self._in_order = sorted(profiles, key=in_name_order)
        return list(self._in_order)

    def everyone(self) -> list[Profile]:
        return [self.guest, *self.stored()]

    def find(self, player_id: int | None) -> Profile:
        """The guest, if there is no such player."""
        return self._unsaved.get(player_id, self._stored.get(player_id)) or self.guest

    def profile_of(self, player: Player) -> Profile:
        """A computer has the plain die and wand."""
        return Profile() if player.computer else self.find(player.profile)

    def people_at(self, setup: GameSetup) -> list[Profile]:
        """All guests count as one."""
        people = (self.find(each.profile) for each in setup.players if not each.computer)
        return list(dict.fromkeys(people))

    def right_answers(self, player_id: int | None) -> int:
        """On a slow disk, the count as last read. `changed` then tells of the new one."""
        self._history.read(
            self._take_count,
            lambda database: (player_id, players.right_answers(database, player_id)),
        )
        return self.earnings(player_id, self._right_answers.get(player_id, 0)).after

    def earnings(self, player_id: int | None, counted: int) -> Earnings:
        """`counted` is what the history holds under their own name."""
        profile = self.find(player_id)
        count = counted + max(0, profile.guest_answers or 0)
        return Earnings(profile, profile.announced_at or 0, count, self._purse.bought(player_id))

    def collection(self, player_id: int | None) -> Collection:
        return Collection(self.right_answers(player_id), self._purse.bought(player_id))

    def age_at(self, seats: Iterable[Player] = ()) -> AgeBand | None:
        """Of the youngest person there. If none has given one, the chosen player's."""
        ages = {self.find(each.profile).age for each in seats if each.profile}
        return next((band for band in AgeBand if band in ages), self.current.age)

    def take_welcome(self) -> bool:
        """True once, if there are no players yet."""
        if not self.is_loaded or self._settings.get(_WELCOMED, bool, False):
            return False
        self._settings.set(_WELCOMED, True)
        return not self.stored()

    def take_guest_prizes(self) -> bool:
        """Whether the guest has won a prize or a diamond since this was last asked."""
        offered_at, count = self._settings.get(_OFFERED_AT, int, 0), self.right_answers(None)
        diamonds = self._purse.balance(None) + sum(each.cost for each in self._purse.bought(None))
        has_more = diamonds > self._settings.get(_DIAMONDS_OFFERED_AT, int, 0)
        if has_won := has_more or bool(unlocked_between(offered_at, count)):
            self._settings.set(_OFFERED_AT, count)
            self._settings.set(_DIAMONDS_OFFERED_AT, diamonds)
        return has_won

    def give_guest_prizes(self, player_id: int | None) -> None:
        """With those that the guest has on, the Journey and the purse. The guest keeps it all."""
        guest, profile = self.guest, self.find(player_id)
        for prize in PRIZES:
            if prize.price and prize.key == guest.worn(prize.kind):
                profile = profile.wearing(prize)
        count = self.right_answers(None)
        if profile.id:
            self.update(replace(profile, guest_answers=count, announced_at=count))
            self._history.write(partial(copy_guests, player_id=profile.id), then=self._on_copied)

    def tokens_of(self, player: Player) -> list[str]:
        owned = Collection() if player.computer else self.collection(player.profile)
        return [prize.key for prize in prizes_of(PrizeKind.TOKEN) if prize in owned]

    def seated_first(self, setup: GameSetup) -> GameSetup:
        player = self.current.player
        if not player.name and len(setup.players) > 1:
            player = replace(player, name=team_name(player.colour))
        return replace(setup, players=with_seat_given(setup.players, 0, player))

    def choose(self, profile: Profile) -> None:
        self._settings.set("player", profile.id or _GUEST)
        self._settings.set(_NEEDS_SEAT, True)
        self.changed.emit()

    def take_new_choice(self) -> bool:
        """True once after each `choose`, so that seats changed since then are left alone."""
        if is_new := self.is_loaded and self._settings.get(_NEEDS_SEAT, bool, False):
            self._settings.set(_NEEDS_SEAT, False)
        return is_new

    def checked_name(self, text: str, is_rival: Callable[[Profile], bool] = bool) -> str:
        """Raises BadInputError for a name that a rival has. By default everyone is one."""
        if not (name := tidy_name(text)):
            raise BadInputError(self.tr("A name needs at least one letter."))
        self.refresh()
        for each in self.everyone():
            if name_key(each.name or each.label) == name_key(name) and is_rival(each):
                cause = self.tr("There is already a player called “{name}”. Try adding an initial.")
                raise BadInputError(cause.format(name=each.label))
        return name

    def add(self, names: Iterable[str]) -> list[Profile]:
        looks = rarest_looks(self.everyone())
        self._store_new(added := [Profile(players.new_id(), name, *next(looks)) for name in names])
        return added

    def add_profile(self, profile: Profile) -> Profile:
        self._store_new([added := players.with_new_id(profile)])
        return added

    def update(self, profile: Profile) -> None:
        if profile.id is None:
            self._settings.set("guest", profile)
            self.changed.emit()
        elif (before := self.find(profile.id)).id:
            write = partial(players.update_player, before=before, after=profile)
            self.change({profile.id: profile}, write)
            if profile.name != before.name:
                self.refresh()  # they may have gained or lost a namesake

    def delete(self, *player_ids: int) -> None:
        from qtgames.storage.backups.erasing import begin_erasing

        self.change(
            dict.fromkeys(player_ids), lambda database: begin_erasing(database, *player_ids)
        )

    def change(
        self, changes: Changes, write: Callable[[Database], None], then: Callable[[], object] = bool
    ) -> None:
        """`write` stores them, with whatever else must be stored in the same step."""
        self._unseat({key for key, profile in changes.items() if not profile})
        self._unsaved |= changes
        self._in_order = None
        self._history.write(write, then=partial(self._on_written, changes, then))
        self.changed.emit()

    def _unseat(self, gone: set[int | None]) -> None:
        settings = self._settings
        if gone and (seated := {each.profile or _GUEST for each in settings.seats} & gone):
            settings.set_seats(reduce(vacated, seated, settings.seats))
        if settings.get("player", int, _GUEST) in gone:
            settings.set("player", _GUEST)

    def _store_new(self, added: list[Profile]) -> None:
        self.change({each.id: each for each in added}, partial(players.add_players, profiles=added))

    def _take_off(self, buyer: Profile, prize: Prize) -> None:
        """It could not be paid for, so they wear what they wore before."""
        if (profile := self.find(buyer.id)).look(prize.kind) == prize:
            self.update(profile.wearing(buyer.look(prize.kind)))

    def _on_written(self, changes: Changes, then: Callable[[], object], _: object) -> None:
        for key, profile in changes.items():
            if self._unsaved.get(key) is profile:
                self._unsaved.pop(key, None)
            if profile:
                self._stored[key] = profile
            else:
                self._stored.pop(key, None)
        self._in_order = None
        then()
        if not all(changes.values()):
            self.deleted.emit()
            self._history.changed.emit()

    def _on_copied(self, _: object) -> None:
        self._history.changed.emit()

    def _take_players(self, profiles: list[Profile]) -> None:
        stored = {each.id: each for each in profiles}
        if (stored, True) != (self._stored, self.is_loaded):
            self._stored, self.is_loaded, self._in_order = stored, True, None
            self.changed.emit()

    def _take_count(self, counted: tuple[int | None, int]) -> None:
        player_id, count = counted
        if count != self._right_answers.get(player_id, 0):
            self._right_answers[player_id] = count
            self.changed.emit()
