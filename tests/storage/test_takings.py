"""Stars and diamonds are stored with a game's actions: once, for good, and for the right child."""

import sqlite3
from contextlib import closing

import pytest

from qtgames.rules.game import replay
from qtgames.rules.journey.stars import ALL_STARS, Stars
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.players.player import Player
from qtgames.rules.players.prizes import PRIZES
from qtgames.storage.history import purses
from qtgames.storage.history.contents import checked_contents
from qtgames.storage.history.database import Database
from qtgames.storage.history.errors import DatabaseError
from qtgames.storage.history.games import load_game
from qtgames.storage.history.journal import Journal
from qtgames.storage.history.past_games import unfinished_games
from qtgames.storage.history.players import delete_player
from qtgames.storage.history.salvage import set_aside
from qtgames.storage.history.travels import travels_of
from tests.disks import DAY, TODAY, run_sql
from tests.histories import add_player
from tests.journeys import stop_played, store_stop

HUNT, RACE = STOPS[:2]
pytestmark = pytest.mark.usefixtures("qapp")
either_mode = pytest.mark.parametrize("stop", [HUNT, RACE], ids=["hunt", "race"])


def balance(database, player_id=None):
    return purses.holdings_of(database, player_id).balance


def write_first(count, model, journal, database):
    actions = model.actions[:count]
    journal.write(database, actions, replay(model.start, actions), TODAY)


@either_mode
@pytest.mark.parametrize(
    ("answers", "stars"),
    [
        ([True], ALL_STARS),
        ([False], Stars.FINISHED),
        ([False] + [True] * 99, ALL_STARS),  # right at its second chance
        ([False, True, True, False] + [True] * 99, Stars.FINISHED | Stars.ANSWERED_WELL),
    ],
)
def test_the_stars_of_a_stop(database, stop, answers, stars):
    store_stop(database, stop, answers=answers)
    travels = travels_of(database, None, TODAY)
    assert (travels.stars, travels.next_stop) == ({stop: stars}, STOPS[stop.number])


def test_a_stop_keeps_the_crowns_of_its_best_visit(database):
    store_stop(database, HUNT)  # the nearest gem first is the best way there
    store_stop(database, STOPS[2])
    run_sql("INSERT INTO takings (diamonds, stop, stars, crowns) VALUES (0, 1, 1, 2)")
    assert travels_of(database, None, TODAY).crowns == {HUNT: 4}


def test_a_race_gives_its_cup_only_to_a_winner_who_then_keeps_it(database):
    races = (stop_played(RACE, seed=seed) for seed in range(20))
    model, journal = next(each for each in races if each[0].state.winners == (0,))
    for crowns in ({}, {RACE: 1}):
        store_stop(database, RACE, answers=[False])
        assert travels_of(database, None, TODAY).crowns == crowns
        journal.write(database, model.actions, model.state, TODAY)


def test_a_worse_visit_loses_no_star_and_adds_its_diamonds(database):
    paid = store_stop(database, HUNT) + store_stop(database, HUNT, answers=[True, False, False])
    assert (travels_of(database, None, TODAY).stars, balance(database)) == ({HUNT: ALL_STARS}, paid)


@either_mode
def test_a_continued_stop_is_still_that_stop_and_pays_once(database, stop):
    model, journal = stop_played(stop)
    write_first(len(model.actions) // 2, model, journal, database)
    travels = travels_of(database, None, TODAY)
    assert (travels.stars, travels.unfinished) == ({}, {stop: journal.game_id})
    assert (travels.next_stop, unfinished_games(database)) == (stop, {})
    assert 0 < balance(database) < model.state.learners[0].diamonds
    later = Journal.continuing(load_game(database, journal.game_id))
    for _ in range(2):
        later.write(database, model.actions, model.state, TODAY)
    travels = travels_of(database, None, TODAY)
    assert (travels.stars, travels.unfinished) == ({stop: ALL_STARS}, {})
    assert balance(database) == model.state.learners[0].diamonds


def test_a_game_that_a_restore_took_back_is_written_again_and_pays_once(database):
    model, journal = stop_played(HUNT)
    write_first(len(model.actions) // 2, model, journal, database)
    with closing(Database.copy_of(database.path)) as backup:
        journal.write(database, model.actions, model.state, TODAY)
        backup.copy_to(database)
    journal.write(database, model.actions, model.state, TODAY)
    assert balance(database) == model.state.learners[0].diamonds


def test_the_last_action_is_not_stored_without_its_stars(database):
    model, journal = stop_played(HUNT)
    write_first(-1, model, journal, database)
    run_sql("CREATE TRIGGER full BEFORE UPDATE ON takings BEGIN SELECT RAISE(ABORT, 'no'); END")
    with pytest.raises((DatabaseError, sqlite3.Error)):
        journal.write(database, model.actions, model.state, TODAY)
    assert not load_game(database, journal.game_id).state.is_over


def test_each_child_has_their_own_and_it_goes_with_them(database):
    ada, ben = (add_player(database, name) for name in ("Ada", "Ben"))
    paid = store_stop(database, RACE, Player("Ada", profile=ada))
    assert [balance(database, each) for each in (ada, ben, None)] == [paid, 0, 0]
    model, journal = stop_played(HUNT, Player("Ada", profile=ada))
    write_first(3, model, journal, database)
    purses.buy(database, ada, next(prize for prize in PRIZES if prize.cost))
    delete_player(database, ada)
    journal.write(database, model.actions, model.state, TODAY)  # her game goes on in a window
    assert checked_contents(database).journey == 0


def test_only_todays_right_answers_count_towards_the_goal(database):
    store_stop(database, HUNT, now=TODAY)
    today, tomorrow = (travels_of(database, None, now) for now in (TODAY, TODAY + DAY))
    assert (today.right_today, tomorrow.right_today, tomorrow.stars) == (12, 0, today.stars)


def test_salvage_keeps_the_takings_of_a_lost_game_and_gives_a_lost_players_to_the_guest(database):
    ada = add_player(database, "Ada")
    paid = store_stop(database, HUNT, Player("Ada", profile=ada))
    database.close()
    run_sql("DELETE FROM games; DELETE FROM players")  # with no cascade, as damage does it
    set_aside(database.path)
    with closing(Database.open(database.path)) as saved:
        paid += store_stop(saved, RACE)  # under the lost game's id
        stars = travels_of(saved, None, TODAY).stars
        assert (stars, balance(saved)) == ({HUNT: ALL_STARS, RACE: ALL_STARS}, paid)


@pytest.mark.parametrize("value", ["'x'", "-5", "1e300", "x'00ff'", "999"])
def test_damaged_numbers_are_no_harm(database, value):
    store_stop(database, HUNT)
    store_stop(database, RACE)
    run_sql(f"UPDATE takings SET stop = {value}, diamonds = {value} WHERE id = 1")
    run_sql(f"UPDATE takings SET stars = {value} WHERE id = 2")
    assert travels_of(database, None, TODAY).star_count() <= 3
    assert balance(database) >= 0
