"""Stores the one game of a live lesson. Each answer in it is a pupil's own."""

import json
import sqlite3
from collections.abc import Mapping
from itertools import islice
from typing import cast

from qtgames.rules.game import GameState
from qtgames.rules.live.votes import Vote
from qtgames.storage.history.answers import insert_answers, keep_question, verdict_on
from qtgames.storage.history.journal import Journal

# A pupil's number stands in for the seat.
_KEEP_TAKINGS = """
    INSERT INTO takings (player_id, game_id, seat, diamonds, stars)
    SELECT id, ?, ?, ?, 0 FROM players WHERE id = ?
    ON CONFLICT (game_id, seat) DO UPDATE SET diamonds = excluded.diamonds"""
_DELETED = """SELECT value FROM json_each(?)
    WHERE value IS NOT NULL AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = value)"""


class LiveJournal(Journal):
    """A write costs as much as its own answers, however many came before."""

    # By pupil, and set before the first write. None is for a generated name, whose answers are
    # their team's. A pupil who is not in it has been deleted.
    profiles: Mapping[int, int | None]

    def _write_answers(
        self,
        connection: sqlite3.Connection,
        game_id: int,
        before: GameState,
        state: GameState,
        now: float,
    ) -> None:
        kept = len(before.attempts)
        latest = islice(reversed(state.attempts), len(state.attempts) - kept)
        votes = cast(list[Vote], list(latest)[::-1])
        if votes:
            self._insert_votes(connection, game_id, dict(enumerate(votes, kept)), now)
        self._write_attendance(connection, votes)
        connection.executemany(
            _KEEP_TAKINGS,
            (
                (game_id, pupil, diamonds, self.profiles.get(pupil))
                for pupil, diamonds in self._changed_purses(before, state, votes).items()
            ),
        )

    def _insert_votes(
        self, connection: sqlite3.Connection, game_id: int, votes: Mapping[int, Vote], now: float
    ) -> None:
        """By their numbers. A question that many of them share is stored once."""
        pupils = (vote.pupil for vote in votes.values())
        profiles = [None if each is None else self.profiles.get(each, 0) for each in pupils]
        # Without this, a pupil who was deleted meanwhile would answer as the guest.
        deleted = {each for (each,) in connection.execute(_DELETED, [json.dumps(profiles)])}
        filed: dict[int, tuple[int, float, str]] = {}
        own: list[tuple[object, ...]] = []
        teams: list[tuple[object, ...]] = []
        for (number, vote), profile in zip(votes.items(), profiles, strict=True):
            if vote.card and profile not in deleted:
                question = vote.card.question
                if id(question) not in filed:
                    key = keep_question(connection, question)
                    filed[id(question)] = key, now, self._bank_of(vote)
                details = *filed[id(question)], *verdict_on(vote, question)
                row = game_id, number, profile or vote.seat, *details
                (own if profile else teams).append(row)
        insert_answers(connection, own, is_teams=False)
        insert_answers(connection, teams, is_teams=True)

    def _write_attendance(self, connection: sqlite3.Connection, votes: list[Vote]) -> None:
        """For pupils who take part with no seat. The session writes that of the others."""

    def _changed_purses(
        self, before: GameState, state: GameState, votes: list[Vote]
    ) -> dict[int, int]:
        """The diamonds that each of those pupils now takes home. `votes` are the new ones."""
        raise NotImplementedError
