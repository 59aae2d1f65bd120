"""Reads a live lesson's game on a worker, a page at a time: it may have 140,000 actions.

Between two pages the history is free for others, and `report` lets the work rest or be cancelled.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from qtgames.banks.garbage import collector_paused
from qtgames.documents import Document, decode
from qtgames.errors import BadInputError
from qtgames.rules.game import Action, GameState, about_action
from qtgames.rules.packed_list import PackedList
from qtgames.storage.history.games import (
    StoredGame,
    UnreadableGame,
    damaged,
    parse,
    read_origin,
)
from qtgames.storage.history.queries import Queries
from qtgames.storage.history.timeline import stored_time
from qtgames.storage.record_actions import actions_of, read_action
from qtgames.storage.records import Record, for_export, read_record

Fetch = Callable[[Callable[[Queries], Any]], Any]  # runs a reading on the history's thread
Entries = Iterator[Document]
Fold = Callable[[Record, Entries], tuple[Record, GameState]]  # from the record with no actions

_PAGE = 2000
_ACTIONS_A_REPORT = 100  # a few milliseconds' worth
# The length is NULL unless the actions agree. One query, as another window may be adding some.
_GAME = """SELECT game, started, elapsed_ms, origin, setup, iif(
        length = (SELECT max(number) + 1 FROM actions WHERE game_id = games.id), length, NULL
    ) FROM games WHERE id = ?"""
_ACTIONS = """SELECT count(*), group_concat(body) FROM (
    SELECT body FROM actions WHERE game_id = ? AND number >= ? AND number < ? ORDER BY number)"""


def replayed(record: Record, entries: Entries) -> tuple[Record, GameState]:
    kinds, state, actions = actions_of(record.game), record.start, PackedList[Action]()
    for entry in entries:
        try:
            action, state = read_action(entry, kinds, state)
        except BadInputError as error:
            raise BadInputError(about_action(len(actions), error)) from error
        actions.append(action)
    return replace(record, actions=actions), state


def load_live_game(
    fetch: Fetch, game_id: int, report: Callable[[float], object], fold: Fold = replayed
) -> StoredGame | UnreadableGame | None:
    """As `load_game`, but its `document` has no actions. Any that are added meanwhile are left."""
    for game, started, elapsed_ms, origin, setup, length in _query(fetch, _GAME, game_id):
        started = stored_time(started)
        try:
            document = {**parse(setup, dict), "actions": []}
            record, _ = read_record(document)
            if game != document["game"]:
                raise damaged()
            with collector_paused():
                record, state = fold(record, _entries(fetch, game_id, length, report))
            whence, elapsed_ms = read_origin(origin), decode(elapsed_ms, int, "elapsed_ms")
        except BadInputError as error:
            return UnreadableGame(game_id, started, str(error))
        return StoredGame(game_id, started, elapsed_ms, whence, record, state, document)
    return None


def game_of_lesson(
    fetch: Fetch, lesson_id: int, report: Callable[[float], object] = bool
) -> StoredGame | UnreadableGame | None:
    sql = "SELECT max(game_id) FROM lesson_games WHERE lesson_id = ?"
    ((game_id,),) = _query(fetch, sql, lesson_id)
    return load_live_game(fetch, game_id, report) if game_id else None


def exported_game(fetch: Fetch, game_id: int) -> Document:
    """Its record as it is stored, with no replay. Raises if it is damaged or gone."""
    for *_, setup, length in _query(fetch, _GAME, game_id):
        document = {**parse(setup, dict), "actions": []}
        read_record(document)
        return for_export(document | {"actions": list(_entries(fetch, game_id, length, bool))})
    raise damaged()


def _entries(fetch: Fetch, game_id: int, length: Any, report: Callable[[float], object]) -> Entries:
    if type(length) is not int:
        raise damaged()
    for start in range(0, length, _PAGE):
        end = min(start + _PAGE, length)
        ((count, bodies),) = _query(fetch, _ACTIONS, game_id, start, end)
        entries = parse(f"[{bodies or ''}]", list)
        if not count == len(entries) == end - start:
            raise damaged()
        for number, entry in enumerate(entries, start):
            if number % _ACTIONS_A_REPORT == 0:
                report(number / length)
            yield entry if type(entry) is dict else decode(entry, dict, "actions")


def _query(fetch: Fetch, sql: str, *values: object) -> list[Any]:
    rows: list[Any] = fetch(lambda database: database.query(sql, values))
    return rows
