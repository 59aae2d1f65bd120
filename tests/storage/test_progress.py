import time
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import product
from random import Random

import pytest

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content
from qtgames.storage.history.played_banks import banks_played
from qtgames.storage.history.progress import MOST_MISSED, Missed, Tally, progress
from qtgames.storage.history.scope import Period, Person, Scope, guests, people
from qtgames.storage.history.timeline import Timeline, Unit
from tests.histories import add_player, at, quiz
from tests.samples import question

NOW = at(6, 18)  # a Wednesday
RIGHT, TIMED_OUT = 0, None
GUEST = ("", None)


def test_time_outs_are_counted_apart_everywhere(database):
    ada = ("Ada", add_player(database, "Ada"))
    quiz(database, ada, [(question(), option) for option in (RIGHT, 1, 2, *[TIMED_OUT] * 3)], NOW)
    found, tally = progress(database, Scope(), NOW), Tally(right=1, wrong=2, timed_out=3)
    lines = (*found.topics, found.difficulties[1], *found.players, *found.missed)
    assert [found.total, found.trend[-1], *(line.tally for line in lines)] == [tally] * 6
    assert tally.accuracy == 1 / 6


def test_the_most_missed_come_first_with_the_wrong_option_most_chosen(database):
    options = {1: [1, 3, 3, RIGHT], 2: [TIMED_OUT] * 4, 3: [RIGHT], 4: [2, 2, 1]}
    quiz(database, GUEST, [(question(n), each) for n in options for each in options[n]], NOW)
    assert progress(database, Scope(), NOW).missed == [
        Missed(Content("Question 2?"), Content("right 2"), Tally(timed_out=4)),
        Missed(Content("Question 4?"), Content("right 4"), Tally(wrong=3), Content("wrong 4.2"), 2),
        Missed(
            Content("Question 1?"),
            Content("right 1"),
            Tally(wrong=3, right=1),
            Content("wrong 1.3"),
            2,
        ),
    ]


def test_the_wrong_option_is_that_of_the_player_looked_at(database):
    ada = Person(add_player(database, "Ada"), "Ada")
    quiz(database, (ada.name, ada.id), [(question(), 1)], NOW)
    quiz(database, GUEST, [(question(), 2)] * 2, NOW)
    chosen = [progress(database, Scope(who), NOW).missed[0].chosen.text for who in (ada, guests())]
    assert chosen == ["wrong 0.1", "wrong 0.2"]


def test_the_list_of_the_most_missed_has_an_end(database):
    quiz(database, GUEST, [(question(n), 1) for n in range(MOST_MISSED + 1)], NOW)
    assert len(progress(database, Scope(), NOW).missed) == MOST_MISSED


def test_every_scope_agrees_with_a_plain_count(database):
    rng, log = Random(1), []
    keys = [add_player(database, "zoe"), add_player(database, "Ada"), None]
    for _ in range(300):
        asked = replace(question(0, rng.choice(list(Category))), topic=rng.choice(["A", "B", ""]))
        key, bank, option = rng.choice(keys), rng.choice("XY"), rng.choice([RIGHT, 1, TIMED_OUT])
        when = at(6, 18 - (back := rng.choice([0, 1, 6, 7, 17])), rng.choice([0, 23]))
        quiz(database, ("", key), [(asked, option)], when, bank)
        log.append((key, bank, back, asked, option))
    assert [each.name for each in people(database)] == ["Ada", "zoe", "Guests"]
    assert banks_played(database) == {"X": "X", "Y": "Y"}

    def tally(entries):
        counts = Counter(option for *_, option in entries)
        return Tally(right=counts[RIGHT], wrong=counts[1], timed_out=counts[TIMED_OUT])

    periods = {Period.TODAY: 1, Period.WEEK: 7, Period.YEAR: 365, Period.ALL: 999}
    for who, bank, period in product([None, *people(database)], [None, "X"], periods):
        found = progress(database, Scope(who, bank, period), NOW)
        kept = [each for each in log if not who or each[0] == who.id]
        kept = [each for each in kept if bank in (None, each[1]) and each[2] < periods[period]]
        assert found.total == tally(kept)
        assert {line.name: line.tally for line in found.topics} == {
            topic or "No topic": tally(each for each in kept if each[3].topic == topic)
            for topic in {each[3].topic for each in kept}
        }
        assert [line.tally for line in found.difficulties] == [
            tally(each for each in kept if each[3].category == level) for level in Category
        ]
        assert [line.tally for line in found.players] == [
            tally(each for each in kept if each[0] == one.id) for one in people(database) if not who
        ]
        shares = [line.tally.accuracy for line in found.topics]
        assert shares == sorted(shares)


@pytest.mark.parametrize(
    ("period", "unit", "steps"),
    [
        (Period.TODAY, Unit.DAY, 1),
        (Period.MONTH, Unit.DAY, 30),
        (Period.QUARTER, Unit.WEEK, 14),
        (Period.YEAR, Unit.MONTH, 13),
        (Period.ALL, Unit.DAY, 7),
    ],
)
def test_the_steps_suit_the_period(database, period, unit, steps):
    found = progress(database, Scope(period=period), NOW)
    assert (found.timeline.unit, found.trend) == (unit, [Tally()] * steps)


def test_weeks_begin_on_monday_and_months_cross_the_new_year():
    weeks = Timeline(date(2025, 5, 15), date(2025, 6, 18)).edges
    assert [day.day for day in weeks] == [15, 19, 26, 2, 9, 16, 19]
    months = Timeline(date(2024, 11, 30), date(2025, 6, 1)).edges
    assert months[:3] == [date(2024, 11, 30), date(2024, 12, 1), date(2025, 1, 1)]


def test_answers_from_a_wrong_clock_still_count_in_all_time(database):
    for year in (1999, 2025, 2031):
        quiz(database, GUEST, [(question(), RIGHT)], at(6, 18, year=year))
    found = progress(database, Scope(), NOW)
    assert (found.timeline.unit, len(found.trend), found.total.right) == (Unit.YEAR, 33, 3)
    assert progress(database, Scope(period=Period.WEEK), NOW).topics[0].tally.right == 1


@pytest.fixture
def new_york(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("The time zone cannot be changed here.")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def test_days_are_local_also_when_the_clocks_change(database, new_york):
    for when in (at(3, 8, 23, 59), at(3, 9, 0), at(3, 9, 23, 59), *[at(3, 10, 0)] * 3):
        quiz(database, GUEST, [(question(), RIGHT)], when)
    found = progress(database, Scope(period=Period.WEEK), at(3, 10, 23, 30))
    assert [step.right for step in found.trend] == [0, 0, 0, 0, 1, 2, 3]


def test_no_query_reads_all_the_answers_themselves_or_sorts_them(database):
    quiz(database, GUEST, [(question(), 1)], NOW)
    statements = []
    database.connection.set_trace_callback(statements.append)
    for scope in (Scope(), Scope(guests(), "General", Period.YEAR)):
        progress(database, scope, NOW)
    database.connection.set_trace_callback(None)
    counting = [sql for sql in statements if "FROM answers" in sql and "chosen" not in sql]
    assert len(counting) == 5
    for sql in counting:
        plan = [
            row[3] for row in database.query("EXPLAIN QUERY PLAN " + sql.replace("Inf", "9e999"))
        ]
        assert all("COVERING INDEX" in step for step in plan if " answers" in step), plan
        assert not any("TEMP B-TREE" in step for step in plan), plan
