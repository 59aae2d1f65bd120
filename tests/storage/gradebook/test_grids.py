"""The grids and what lies behind them, checked against the answers given."""

from dataclasses import replace
from datetime import date
from threading import Event

import pytest

from qtgames.rules.gradebook.grid import OWN_PLAY, Attendance, By, RowKind
from qtgames.rules.gradebook.score import Score
from qtgames.storage.gradebook.answers import Columns
from qtgames.storage.gradebook.details import answers_behind, score_of
from qtgames.storage.gradebook.doubts import doubtful_keys
from qtgames.storage.gradebook.grids import read_grid
from qtgames.storage.gradebook.scope import ClassScope, class_choices
from qtgames.storage.history.database import unless_stopped
from qtgames.storage.history.past_games import past_games
from qtgames.storage.history.progress import Tally, progress
from qtgames.storage.history.scope import Scope, guests, people
from tests.gradebooks import OTHER, RIGHT, WRONG, StoredClass, about, marks
from tests.histories import add_player, at, quiz


def scores(database, scope, by):
    grid = read_grid(database, scope, by).grid
    return {
        row.name: {c.heading.text: row.score(c.key) for c in grid.columns if c.key in row.answers}
        for row in grid.rows
    }


def test_by_topic_teams_have_rows_of_their_own_and_everyone_is_listed(database, seven_a):
    assert list(scores(database, seven_a.scope, By.TOPIC).items()) == [
        ("Whole class", {"Angles": (2, 4), "Fractions": (11, 22)}),
        ("All teams", {"Angles": (3, 6)}),
        ("Ada", {"Angles": (1, 2), "Fractions": (9, 12)}),
        ("Bo", {"Fractions": (2, 10)}),
        ("Cy", {"Angles": (1, 2)}),
        ("Di", {}),
        ("Red", {"Angles": (2, 3)}),
        ("Blue", {"Angles": (1, 3)}),
    ]


def test_by_lesson_a_member_has_the_teams_result_and_no_mark(database, seven_a):
    grid = read_grid(database, seven_a.scope, By.LESSON).grid
    assert [each.heading.text for each in grid.columns] == ["Outside lessons", "Quiz", "Angles"]
    cells = {r.name: [r.cell(c.key)[:2] for c in grid.columns] for r in grid.rows_of(RowKind.PUPIL)}
    none, absent = ((0, 0), Attendance()), ((0, 0), Attendance(is_absent=True))
    assert cells == {
        "Ada": [((9, 12), none[1]), ((1, 2), none[1]), ((0, 0), (False, "Red", (2, 3)))],
        "Bo": [((2, 10), none[1]), absent, ((0, 0), (False, "Blue", (1, 3)))],
        "Cy": [none, ((1, 2), none[1]), absent],
        "Di": [none, none, none],
    }


def test_by_question_the_worst_comes_first(database, seven_a):
    found = scores(database, seven_a.scope, By.QUESTION)
    assert found["Whole class"]["Angles 1?"] == (0, 2)
    assert found["All teams"]["Angles 1?"] == (1, 2)
    assert found["Whole class"]["Fractions 0?"] == (2, 2)
    order = [c.heading.text for c in read_grid(database, seven_a.scope, By.QUESTION).grid.columns]
    assert order[0] == "Fractions 9?"
    assert len(order) == 15


@pytest.mark.parametrize("by", By)
def test_every_grid_has_the_same_totals_and_each_cell_its_own_answers(database, seven_a, by):
    found = read_grid(database, seven_a.scope, by)
    totals = [row.total for row in found.grid.rows]
    assert totals == [(13, 26), (3, 6), (10, 14), (2, 10), (1, 2), (0, 0), (2, 3), (1, 3)]
    for row in found.grid.rows:
        for key in (None, *(column.key for column in found.grid.columns)):
            behind = answers_behind(
                database, found, row, None if key is None else Columns(by, [key])
            )
            score = Score.of(score_of(each.answers) for each in behind)
            assert score == (row.total if key is None else row.score(key))


def test_both_days_of_a_period_count_from_midnight_to_midnight(database):
    stored = StoredClass(database, "7A", ["Ada"])
    for when in (at(6, 1, 23, 59), at(6, 2, 0), at(6, 3, 23, 59), at(6, 4, 0)):
        stored.play("Ada", marks("Sums", 1, 1), when)
    scope = replace(stored.scope, first=date(2025, 6, 2), last=date(2025, 6, 3))
    assert scores(database, scope, By.TOPIC)["Ada"] == {"Sums": (2, 2)}
    scope = replace(scope, first=date.min, last=date.max)
    assert scores(database, scope, By.TOPIC)["Ada"] == {"Sums": (4, 4)}


def test_a_class_that_only_had_teams_starts_with_them(database):
    stored = StoredClass(database, "7A", ["Ada", "Bo"])
    stored.teach(stored.lesson("One", (["Ada"], ["Bo"])), [(about(""), RIGHT, WRONG)], at(6, 1))
    found = read_grid(database, stored.scope, By.TOPIC)
    assert [row.name for row in found.grid.rows] == ["All teams", "Red", "Blue", "Ada", "Bo"]
    (answered,) = answers_behind(
        database, found, found.grid.rows[0], Columns(By.TOPIC, ["No topic"])
    )
    assert [(each.team, each.chosen.text) for each in answered.answers] == [
        ("Red", ""),
        ("Blue", "no"),
    ]


def test_a_namesake_in_another_class_is_another_pupil_and_needs_no_tag(database, seven_a):
    StoredClass(database, "8C", ["Ada"]).play("Ada", marks("Money", 1, 1), at(6, 1))
    assert list(scores(database, seven_a.scope, By.TOPIC)["Ada"]) == ["Angles", "Fractions"]


def test_another_classs_lesson_is_outside_this_ones(database, seven_a):
    club = StoredClass(database, "Club", [])
    database.query("INSERT INTO members VALUES (?, ?)", [club.scope.class_id, seven_a.ids["Cy"]])
    grid = read_grid(database, club.scope, By.LESSON).grid
    assert [(row.name, dict(row.answers)) for row in grid.rows] == [
        ("Whole class", {OWN_PLAY: 2}),
        ("Cy", {OWN_PLAY: 2}),
    ]


def test_players_in_no_class_have_a_gradebook_without_the_guests(database, seven_a):
    assert list(class_choices(database).values()) == ["7A", "7B"]
    for person in (("Gil", add_player(database, "Gil")), ("", None)):
        quiz(database, person, marks("Sums", 1, 2), at(6, 1))
    database.query("UPDATE classes SET is_archived = 1 WHERE name = '7A'")
    assert list(class_choices(database).values()) == ["7B", "No class", "7A, archived"]
    found = scores(database, ClassScope(None, ""), By.TOPIC)
    assert found == {"Whole class": {"Sums": (1, 2)}, "Gil": {"Sums": (1, 2)}}


@pytest.mark.parametrize("damage", ["topic = x'ff00'", "outcome = 7", "question_id = 'x'"])
def test_a_damaged_answer_stops_nothing(database, seven_a, damage):
    database.query("PRAGMA foreign_keys = OFF")
    for table in ("answers", "team_answers"):
        database.query(f"UPDATE {table} SET {damage} WHERE number = 0")
    for by in By:
        found = read_grid(database, seven_a.scope, by)
        behind = answers_behind(database, found, found.grid.rows[0], None)
        assert sum(len(each.answers) for each in behind) == found.grid.rows[0].total.answers
    assert doubts_in(database, seven_a) == []


def test_a_grid_reads_only_an_index_and_sorts_no_pupils_answers(database, seven_a):
    statements = []
    database.connection.set_trace_callback(statements.append)
    for by in By:
        read_grid(database, seven_a.scope, by)
    database.connection.set_trace_callback(None)
    counting = [sql.replace("Inf", "9e999") for sql in statements if "FROM answers" in sql]
    assert len(counting) == len(By)
    for sql in counting:
        plan = " ".join(row[3] for row in database.query(f"EXPLAIN QUERY PLAN {sql}"))
        assert "COVERING INDEX answers_by_player" in plan
        assert "TEMP B-TREE" not in plan


def doubts_in(database, stored):
    found = doubtful_keys(lambda read: read(database), stored.scope)
    return [
        (d.question.body.text, d.chosen.text, d.agreeing, d.stronger, d.is_by_teams) for d in found
    ]


def test_a_doubt_goes_by_first_answers_as_pupils_learn_the_wrong_key(database):
    stored = StoredClass(database, "7A", "ABCDEFGH")
    for place, name in enumerate(stored.ids):
        first = [(about("Odd"), WRONG if place < 6 else RIGHT), (about("Hard"), 1 + place % 2)]
        stored.play(name, [*marks("Sums", 12 - place, 12), *first], at(6, 1))
        stored.play(name, [(about("Odd"), RIGHT)] * 3, at(6, 2))
    assert doubts_in(database, stored) == [("Odd 0?", "no", 4, 4, False)]


def test_four_good_teams_agreeing_against_the_key_is_a_doubt(database):
    stored = StoredClass(database, "7A", [])
    rounds = [(about("Sums", number), *[RIGHT] * 4) for number in range(8)]
    rounds += [(about("Odd"), *[OTHER] * 4), (about("Hard"), WRONG, OTHER, WRONG, OTHER)]
    stored.teach(stored.lesson("One", [()] * 4), rounds, at(6, 1))
    assert doubts_in(database, stored) == [("Odd 0?", "maybe", 4, 4, True)]


def test_the_overview_tells_each_classs_teams_from_the_guests(database, seven_a):
    quiz(database, ("", None), marks("Sums", 1, 1), at(6, 1))
    now = at(6, 18)
    everyone = progress(database, Scope(), now)
    assert [(line.name, line.tally) for line in everyone.players[-3:]] == [
        ("7A in teams", Tally(2, 3, 1)),
        ("7B in teams", Tally(1, 1, 0)),
        ("Guests", Tally(0, 1, 0)),
    ]
    assert everyone.total == Tally.of(line.tally for line in everyone.topics)
    assert everyone.total.answers == 26 + 6 + 5 + 2 + 1
    scope = Scope(next(each for each in people(database) if each.name == "7A in teams"))
    teams = progress(database, scope, now)
    assert [(line.name, line.tally) for line in teams.topics] == [("Angles", Tally(2, 3, 1))]
    assert {each.text: each.chosen.text for each in teams.missed}["Angles 2?"] == "maybe"
    assert [game.started for game in past_games(database, scope, now)] == [at(6, 3)]
    assert [game.started for game in past_games(database, Scope(guests()), now)] == [at(6, 1)]


def test_a_long_reading_can_be_stopped_and_leaves_the_connection_sound(database):
    stop = Event()
    database.connection.create_function("stop", 0, stop.set)
    endless = "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT stop() FROM n) SELECT count(*) FROM n"
    assert unless_stopped(database, stop, lambda each: each.query(endless)) is None
    assert unless_stopped(database, Event(), lambda each: each.query("SELECT 1")) == [(1,)]
