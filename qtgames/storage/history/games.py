"""Reads stored games back."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from qtgames.errors import BadInputError
from qtgames.rules.selection import BankFile, Selection
from qtgames.storage.documents import Document, decode
from qtgames.storage.history.database import DamagedDatabaseError, Database
from qtgames.storage.records import Record, record_from_document


@dataclass(frozen=True)
class Origin:
    """What a game needs, besides its record, to go on as it would have."""

    seed: int
    is_seed_chosen: bool = False
    bank: str = ""  # its name
    selection: Selection = field(default_factory=Selection)
    bank_file: BankFile | None = None  # for one that `--bank` named
    practice_ms: int | None = None  # since 1970: practice knows the answers from before then


@dataclass(frozen=True)
class StoredGame:
    id: int
    game: str
    started: float
    elapsed_ms: int
    origin: Origin
    record: Record


def load_game(database: Database, game_id: int) -> StoredGame | None:
    sql = "SELECT game, started, elapsed_ms, origin, setup FROM games WHERE id = ?"
    for game, started, elapsed_ms, origin, setup in database.query(sql, [game_id]):
        document = _document(database, game_id, setup)
        try:
            record = record_from_document(document)
            record.replay()
            whence = decode(json.loads(origin), Origin, "origin")
        except (ValueError, TypeError, BadInputError) as error:
            raise DamagedDatabaseError(database.path) from error
        return StoredGame(game_id, game, started, elapsed_ms, whence, record)
    return None


def all_games(database: Database, *, with_actions: bool = True) -> Iterator[Document]:
    """Newest first, as `qtgames history --json` prints them."""
    sql = "SELECT id, status, started, bank, setup FROM games ORDER BY id DESC"
    for game_id, status, started, bank, setup in database.query(sql):
        record = _document(database, game_id if with_actions else None, setup)
        yield {"id": game_id, "status": status, "started": started, "bank": bank, "record": record}


def _document(database: Database, game_id: int | None, setup: str) -> Document:
    rows = database.query("SELECT body FROM actions WHERE game_id = ? ORDER BY number", [game_id])
    try:
        return {**json.loads(setup), "actions": [json.loads(body) for (body,) in rows]}
    except (ValueError, TypeError) as error:
        raise DamagedDatabaseError(database.path) from error
