"""Writes one game to the database, action by action."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace

from qtgames.rules.game import Action, Attempt, GameState
from qtgames.rules.players import Player
from qtgames.storage.documents import Document, encode
from qtgames.storage.history.answers import insert_answer
from qtgames.storage.history.database import Database
from qtgames.storage.history.games import Origin, StoredGame
from qtgames.storage.house_rules import rules_from_document, rules_to_document
from qtgames.storage.records import Record, action_to_document, record_to_document


@dataclass(frozen=True)
class _Saved:
    """What this journal knows to be in the database."""

    game_id: int | None = None
    started: float = 0
    length: int = 0
    attempts: tuple[Attempt, ...] = ()


class Journal:
    """A write that fails changes nothing, and the next one makes up for it."""

    def __init__(self, start: GameState, origin: Origin) -> None:
        self._setup = record_to_document(Record(start))
        self._origin = origin
        self._saved = _Saved()

    @classmethod
    def continuing(cls, stored: StoredGame) -> "Journal":
        record = stored.record
        journal = cls(record.start, stored.origin)
        journal._saved = _Saved(
            stored.id, stored.started, len(record.actions), record.replay().attempts
        )
        return journal

    @property
    def game_id(self) -> int | None:
        return self._saved.game_id

    @property
    def length(self) -> int:
        """How many of the game's actions are stored."""
        return self._saved.length

    def write(
        self, database: Database, actions: Sequence[Action], state: GameState, now: float
    ) -> None:
        with database.transaction() as connection:
            saved = self._saved
            # Another window may have continued the same game. Then this one goes on as a copy.
            game_id = saved.game_id if self._is_still_ours(connection) else None
            if game_id is None:
                game_id = self._insert_game(connection, state, now)
                saved = replace(saved, started=now, length=0)
            bodies = (json.dumps(action_to_document(each)) for each in actions[saved.length :])
            connection.executemany(
                "INSERT INTO actions VALUES (?, ?, ?)",
                ((game_id, number, body) for number, body in enumerate(bodies, saved.length)),
            )
            self._write_answers(connection, game_id, state, now)
            self._write_standing(connection, game_id, len(actions), state, now)
        self._saved = _Saved(game_id, saved.started, len(actions), state.attempts)

    def checkpoint(self, database: Database, elapsed_ms: int) -> None:
        self._update(database, "UPDATE games SET elapsed_ms = ? WHERE id = ?", elapsed_ms)

    def give_up(self, database: Database) -> None:
        """The game stays in the history, but is no longer offered."""
        self._update(database, "UPDATE games SET is_offered = ? WHERE id = ?", False)

    def _update(self, database: Database, sql: str, value: int) -> None:
        with database.transaction() as connection:
            if self._is_still_ours(connection):
                connection.execute(sql, (value, self.game_id))

    def _is_still_ours(self, connection: sqlite3.Connection) -> bool:
        sql = "SELECT 1 FROM games WHERE id = ? AND started = ? AND length = ?"
        saved = self._saved
        return bool(
            connection.execute(sql, (saved.game_id, saved.started, saved.length)).fetchall()
        )

    def _insert_game(self, connection: sqlite3.Connection, state: GameState, now: float) -> int:
        setup, origin = self._setup, self._origin
        game_id = connection.execute(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, 0, '', 0, 1)",
            (setup["game"], now, now, json.dumps(setup), json.dumps(encode(origin)), origin.bank),
        ).lastrowid
        connection.executemany(
            "INSERT INTO seats VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, 0, 0, ?)",
            [
                (
                    game_id,
                    seat,
                    player.profile,
                    player.name,
                    bool(player.computer),
                    _league(setup, origin, player),
                )
                for seat, player in enumerate(state.table.players)
            ],
        )
        return game_id or 0

    def _write_answers(
        self, connection: sqlite3.Connection, game_id: int, state: GameState, now: float
    ) -> None:
        before = self._saved.attempts
        if state.attempts is before:
            return
        pairs = enumerate(zip(before, state.attempts, strict=False))
        kept = next(
            (n for n, (old, new) in pairs if old != new), min(len(before), len(state.attempts))
        )
        # What the teacher has undone was never answered.
        connection.execute("DELETE FROM answers WHERE game_id = ? AND number >= ?", (game_id, kept))
        for number, attempt in enumerate(state.attempts[kept:], kept):
            player = state.table.players[attempt.seat]
            if not player.computer:
                insert_answer(
                    connection, (game_id, number), attempt, player.profile, self._origin.bank, now
                )

    def _write_standing(
        self,
        connection: sqlite3.Connection,
        game_id: int,
        length: int,
        state: GameState,
        now: float,
    ) -> None:
        connection.execute(
            "UPDATE games SET touched = ?, length = ?, elapsed_ms = ?, status = ?, is_over = ?,"
            " is_offered = ? WHERE id = ?",
            (
                now,
                length,
                state.at,
                state.summary()["status"],
                state.is_over,
                not state.is_over,
                game_id,
            ),
        )
        connection.executemany(
            "UPDATE seats SET score = ?, is_winner = ? WHERE game_id = ? AND seat = ?",
            [
                (score, seat in state.winners, game_id, seat)
                for seat, score in enumerate(state.totals)
            ],
        )


def _league(setup: Document, origin: Origin, player: Player) -> str | None:
    """The same for two scores only if they were made on the same terms."""
    if origin.is_seed_chosen or origin.selection.practice or player.computer:
        return None
    board = {
        key: value for key, value in setup.get("board", {}).items() if key not in ("name", "rules")
    }
    # Only what differs from the defaults, so that a later release's new rule splits no table.
    rules = rules_to_document(rules_from_document(setup["rules"]))
    chosen = origin.selection
    bank = origin.bank if origin.bank_file else chosen.bank  # a key outlasts a change of name
    questions = bank, chosen.topics and sorted(chosen.topics), sorted(chosen.categories)
    own = player.difficulty, player.answer_seconds
    terms = setup["game"], board, rules, len(setup["players"]), own, questions
    return hashlib.blake2b(json.dumps(terms, sort_keys=True).encode(), digest_size=8).hexdigest()
