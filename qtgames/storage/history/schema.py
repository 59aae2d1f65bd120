"""The database's tables, as the steps that lead to them.

A database at version N has had the first N steps. To change the schema, append a step and keep a
database of the new version in tests/formats: a step that has been released never changes.

The first release notices newer data by this version alone. So a change to game records takes a
step too, even an empty one.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache

_VERSION_1 = """
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    details TEXT NOT NULL  -- JSON: token, colour, usual difficulty and so on
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    started REAL NOT NULL,  -- seconds since 1970, as are all times of day
    touched REAL NOT NULL,
    setup TEXT NOT NULL,  -- JSON: the record without its actions
    origin TEXT NOT NULL,  -- JSON: the seed, and where the questions came from
    bank TEXT NOT NULL,
    length INTEGER NOT NULL,  -- the number of actions
    elapsed_ms INTEGER NOT NULL,  -- the game's clock when it was last seen
    status TEXT NOT NULL,
    is_over INTEGER NOT NULL,
    is_offered INTEGER NOT NULL  -- to be continued
);
CREATE INDEX games_offered ON games (touched, id, game) WHERE is_offered;
CREATE INDEX games_unfinished ON games (id) WHERE NOT is_over;
CREATE INDEX games_by_bank ON games (bank);
CREATE TABLE actions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,  -- JSON, as in a record
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,  -- NULL for a guest or a computer
    name TEXT NOT NULL,
    is_computer INTEGER NOT NULL,
    score INTEGER NOT NULL,  -- the cell, or the points
    is_winner INTEGER NOT NULL,
    league TEXT,  -- scores compare within one league; NULL where they enter no table
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);
CREATE INDEX seats_by_league ON seats (league, score);
CREATE TABLE questions (
    id INTEGER PRIMARY KEY,  -- from its text and right option, so no bank's order matters
    text TEXT NOT NULL,
    right_option TEXT NOT NULL
);
CREATE TABLE answers (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a guest
    question_id INTEGER NOT NULL REFERENCES questions,
    answered REAL NOT NULL,
    bank TEXT NOT NULL,
    topic TEXT NOT NULL,
    category INTEGER NOT NULL,
    outcome INTEGER NOT NULL,  -- an Outcome
    chosen TEXT,  -- the wrong option, if one was chosen
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE INDEX answers_by_player ON answers (player_id, outcome, answered, bank);
CREATE INDEX answers_by_question  -- holds all that progress is counted from
    ON answers (question_id, outcome, topic, category, answered, player_id, bank);
"""

# From here on, `answers` holds a bank's key, and for a drill its topic's key. `games.bank` is
# still the name that the game was played under. `questions.expression` is NULL but for a drill.
# Each `_parts` column holds a content as JSON, and is NULL where its text says it all.
# `questions.has_formulas` is 0 for the first release's rows, whose reports stay as they were.
_VERSION_2 = """
ALTER TABLE games ADD COLUMN bank_key TEXT NOT NULL DEFAULT '';
ALTER TABLE questions ADD COLUMN expression TEXT;
ALTER TABLE questions ADD COLUMN text_parts TEXT;
ALTER TABLE questions ADD COLUMN right_parts TEXT;
ALTER TABLE questions ADD COLUMN has_formulas INTEGER NOT NULL DEFAULT 0;
ALTER TABLE answers ADD COLUMN chosen_parts TEXT;
DROP INDEX IF EXISTS games_by_bank;
CREATE INDEX games_by_bank ON games (bank_key, bank);
"""

# The step for the records of Treasure hunt and Rival race too. Takings outlast a damaged game.
# A team's answers are apart from `answers`, so that no query can take them for a pupil's own.
_VERSION_3 = """
CREATE TABLE takings (
    id INTEGER PRIMARY KEY,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a guest
    game_id INTEGER REFERENCES games ON DELETE SET NULL,
    seat INTEGER,  -- NULL, as is the game, in a new player's copy of the guest's
    diamonds INTEGER NOT NULL,
    stop INTEGER,  -- of the Journey, from 1
    stars INTEGER NOT NULL  -- Stars
);
CREATE UNIQUE INDEX takings_by_game ON takings (game_id, seat);
CREATE INDEX takings_by_player ON takings (player_id, diamonds);
CREATE TABLE purchases (
    id INTEGER PRIMARY KEY,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a guest
    kind TEXT NOT NULL,
    prize TEXT NOT NULL,
    cost INTEGER NOT NULL
);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    is_archived INTEGER NOT NULL
);
CREATE TABLE members (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (class_id, player_id)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,  -- NULL for one with no class list
    title TEXT NOT NULL,
    started REAL NOT NULL
);
CREATE INDEX lessons_by_class ON lessons (class_id, started);
CREATE TABLE lesson_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE
);
CREATE INDEX lesson_games_by_lesson ON lesson_games (lesson_id);
CREATE TABLE attendance (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    team INTEGER,  -- its seat in the lesson's game; NULL for a pupil who is in none
    is_absent INTEGER NOT NULL,
    PRIMARY KEY (lesson_id, player_id)
) WITHOUT ROWID;
CREATE INDEX attendance_by_player ON attendance (player_id);
CREATE TABLE team_answers (  -- as `answers`, with a seat in place of the player
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    team INTEGER NOT NULL,
    question_id INTEGER NOT NULL REFERENCES questions,
    answered REAL NOT NULL,
    bank TEXT NOT NULL,
    topic TEXT NOT NULL,
    category INTEGER NOT NULL,
    outcome INTEGER NOT NULL,
    chosen TEXT,
    chosen_parts TEXT,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE live_lessons (  -- only until each ends
    id INTEGER PRIMARY KEY,  -- also its lesson's, once it has started
    class_id INTEGER REFERENCES classes ON DELETE CASCADE,
    setup TEXT NOT NULL,  -- JSON: the way to play, the teams and the pupils' ids
    touched REAL NOT NULL,
    host TEXT NOT NULL,
    port INTEGER NOT NULL,
    is_locked INTEGER NOT NULL,
    is_started INTEGER NOT NULL,
    code TEXT NOT NULL
);
CREATE TABLE live_seats (
    live_id INTEGER NOT NULL REFERENCES live_lessons ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    name TEXT NOT NULL,  -- only a generated one
    piece TEXT NOT NULL,
    colour TEXT NOT NULL,
    team INTEGER,
    state TEXT NOT NULL,  -- a SeatState
    token_hash TEXT NOT NULL,
    receipts TEXT NOT NULL,  -- JSON: the latest messages' ids, and what each was told
    PRIMARY KEY (live_id, seat)
) WITHOUT ROWID;
CREATE INDEX team_answers_by_question ON team_answers (question_id, outcome);
DROP INDEX IF EXISTS answers_by_player;
CREATE INDEX answers_by_player  -- holds all that a gradebook is counted from
    ON answers (player_id, outcome, answered, bank, topic, question_id);
"""

# The step for the later twists of both modes, and for steps back in a cave, too.
_VERSION_4 = """
ALTER TABLE takings ADD COLUMN crowns INTEGER NOT NULL DEFAULT 0;
"""


def _version_2(connection: sqlite3.Connection) -> None:
    _run(connection, _VERSION_2)
    if connection.execute("SELECT 1 FROM games").fetchone():
        from qtgames.storage.history.version_2 import migrate_rows  # too slow for every start

        migrate_rows(connection)


STEPS: list[str | Callable[[sqlite3.Connection], None]] = [
    _VERSION_1,
    _version_2,
    _VERSION_3,
    _VERSION_4,
]


def take_steps(connection: sqlite3.Connection, start: int, end: int | None = None) -> None:
    end = len(STEPS) if end is None else end
    for step in STEPS[start:end]:
        if callable(step):
            step(connection)
        else:
            _run(connection, step)
    connection.execute(f"PRAGMA user_version = {end}")


def has_tables_of(connection: sqlite3.Connection, version: int) -> bool:
    """Someone may have added tables of their own, but not to a database that was never ours."""
    found = _columns(connection)
    if version <= 0:
        return version == 0 and not found
    wanted = _columns_of_version(version)
    return all(found.get(table) == columns for table, columns in wanted.items())


def has_journey(connection: sqlite3.Connection) -> bool:
    """A backup, and what is saved of a damaged file, stay at the version that they had."""
    return bool(connection.execute("SELECT 1 FROM pragma_table_info('takings')").fetchone())


def has_classes(connection: sqlite3.Connection) -> bool:
    """And the tables of their lessons, which came in the same step."""
    return bool(connection.execute("SELECT 1 FROM pragma_table_info('classes')").fetchone())


def _run(connection: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";\n"):
        connection.execute(statement)


def nearest_version(connection: sqlite3.Connection) -> int:
    """By its tables, for a damaged database whose own word cannot be trusted."""
    try:
        found = _columns(connection)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        found = {}

    def likeness(version: int) -> tuple[int, int]:
        wanted = _columns_of_version(version).items()
        return sum(len(found.get(table, ())) == len(each) for table, each in wanted), version

    return max(range(1, len(STEPS) + 1), key=likeness)


def _columns_of_version(version: int) -> dict[str, list[object]]:
    return _columns_after(*STEPS[:version])


@cache
def _columns_after(*steps: object) -> dict[str, list[object]]:
    with closing(sqlite3.connect(":memory:")) as model:
        take_steps(model, 0, len(steps))
        return _columns(model)


def _columns(connection: sqlite3.Connection) -> dict[str, list[object]]:
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    sql = """SELECT name, type, pk, NULL FROM pragma_table_info(:table) UNION ALL
        SELECT "from", "table", "to", on_delete FROM pragma_foreign_key_list(:table)"""
    return {name: connection.execute(sql, {"table": name}).fetchall() for (name,) in tables}
