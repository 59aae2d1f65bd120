"""Reads stored games back. One that cannot be read is named as such, and left as it is."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from qtgames.documents import Document, DocumentError, decode
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.game import GameState
from qtgames.rules.players.player import Player
from qtgames.rules.questions.selection import BankFile, Selection
from qtgames.rules.teach.syllabus import Syllabus
from qtgames.storage.bank_keys import key_in_history
from qtgames.storage.first_drills import with_topic_keys
from qtgames.storage.history.queries import Queries
from qtgames.storage.history.timeline import stored_time
from qtgames.storage.records import Record, read_record


@dataclass(frozen=True)
class Origin:
    """What a game needs, besides its record, to go on as it would have."""

    seed: int
    is_seed_chosen: bool = False
    bank: str = ""  # its name when the game began
    selection: Selection = field(default_factory=Selection)
    bank_file: BankFile | None = None  # for one that `--bank` named
    practice_ms: int | None = None  # since 1970: practice knows the answers from before then
    stop: int | None = None  # of the Journey, from 1
    has_teams: bool | None = None  # each seat that would be a guest's is a team's
    syllabus: Syllabus | None = None  # a lesson's. `bank` and `selection` are then of its first.

    def is_team(self, player: Player) -> bool:
        return bool(self.has_teams) and player.profile is None and not player.computer

    @property
    def bank_key(self) -> str:
        return key_in_history(self.selection.bank, self.bank)


@dataclass(frozen=True)
class StoredGame:
    id: int
    started: float
    elapsed_ms: int
    origin: Origin
    record: Record
    state: GameState  # after the last action
    document: Document  # the record as it is stored


@dataclass(frozen=True)
class UnreadableGame:
    id: int
    started: float
    cause: str


def load_game(database: Queries, game_id: int) -> StoredGame | UnreadableGame | None:
    # One query, so that a window which is playing the game cannot add an action in between.
    sql = """SELECT game, started, elapsed_ms, origin, setup, length, (
            SELECT group_concat(body) FROM (
                SELECT body FROM actions WHERE game_id = :id ORDER BY number
            )
        ) FROM games WHERE id = :id"""
    for game, started, elapsed_ms, origin, setup, length, bodies in database.query(
        sql, {"id": game_id}
    ):
        started = stored_time(started)
        try:
            document = {**parse(setup, dict), "actions": parse(f"[{bodies or ''}]", list)}
            record, state = read_record(document)
            if (game, length) != (document["game"], len(record.actions)):
                raise damaged()
            whence = read_origin(origin)
            elapsed_ms = decode(elapsed_ms, int, "elapsed_ms")
        except BadInputError as error:
            return UnreadableGame(game_id, started, str(error))
        return StoredGame(game_id, started, elapsed_ms, whence, record, state, document)
    return None


def all_games(database: Queries) -> Iterator[StoredGame | UnreadableGame]:
    """Newest first."""
    for (game_id,) in database.query("SELECT id FROM games ORDER BY id DESC"):
        if game := load_game(database, game_id):
            yield game


def read_origin(stored: object) -> Origin:
    origin = decode(parse(stored, dict), Origin, "origin")
    return replace(origin, selection=with_topic_keys(origin.selection))


def parse(stored: object, kind: type) -> Any:
    """JSON as this package writes it, which is in ASCII."""
    try:
        value = json.loads(stored) if isinstance(stored, str) and stored.isascii() else None
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, kind):
        raise damaged()
    return value


def damaged() -> DocumentError:
    return DocumentError(translate("history", "Its record is damaged."))
