"""Lists every game with its record, quickly enough for a school year of them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from qtgames.errors import BadInputError
from qtgames.storage.documents import Document
from qtgames.storage.history.database import Database
from qtgames.storage.history.games import UnreadableGame, load_game, parse
from qtgames.storage.history.timeline import stored_time
from qtgames.storage.records import action_names, record_from_document

# Replaying takes 6 ms a game. Of older games, only the setup and the actions' names are checked.
REPLAYED = 200

_ACTIONS = """
    SELECT count(*), group_concat(DISTINCT iif(json_valid(body), json_extract(body, '$.do'), '?')),
        group_concat(iif(:with_actions, body, NULL))
    FROM (SELECT body FROM actions WHERE game_id = :id ORDER BY number)"""


@dataclass(frozen=True)
class ListedGame:
    """As `qtgames history --json` prints it."""

    id: int
    status: str
    started: float
    bank: str
    record: Document


def list_games(database: Database, *, with_actions: bool) -> Iterator[ListedGame | UnreadableGame]:
    """Newest first."""
    checked_setup = cache(_checked_setup)
    sql = "SELECT id, status, started, bank, setup, length FROM games ORDER BY id DESC"
    for place, (game_id, status, started, bank, setup, length) in enumerate(database.query(sql)):
        record = None
        values = {"id": game_id, "with_actions": with_actions}
        ((count, names, bodies),) = database.query(_ACTIONS, values)
        with suppress(BadInputError):
            document = checked_setup(setup)
            known = action_names(document["game"])
            if place >= REPLAYED and count == length and known >= set(str(names).split(",")):
                record = {**document, "actions": parse(f"[{bodies or ''}]", list)}
        if record:
            yield ListedGame(game_id, str(status), stored_time(started), str(bank), record)
        elif isinstance(game := load_game(database, game_id), UnreadableGame):
            yield game
        elif game:
            yield ListedGame(game_id, str(status), game.started, str(bank), game.document)


def _checked_setup(setup: str) -> Document:
    document: Document = parse(setup, dict)
    record_from_document({**document, "actions": []})
    return document
