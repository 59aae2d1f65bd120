from dataclasses import replace

from qtgames.rules.diamond.house_rules import DiamondRules
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Wait
from qtgames.rules.players.player import Computer
from qtgames.rules.players.profile import Profile
from qtgames.rules.questions.category import Category
from qtgames.rules.snakes.actions import Roll
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage.history.high_scores import TOP, Rank, leagues, rank_of, top_scores
from qtgames.storage.history.past_games import PAGE, past_games
from qtgames.storage.history.players import update_player
from qtgames.storage.history.scope import Period, Person, Scope, guests
from tests.histories import add_player, at, diamond_game, setup_of, store
from tests.samples import marked

NOW = at(6, 18)
PLAIN = Board("Plain", 5, 5, {3: 25}, {}, frozenset())


def snakes_game(database, setup, *actions):
    return store(database, SnakesState.start(PLAIN, setup), actions, NOW)


def only_table(database):
    (league,) = leagues(database)
    return [score[:4] for score in top_scores(database, league)]


def test_snakes_and_ladders_ranks_by_cell_and_then_by_time(database):
    games = {
        "slow": [Roll(0, 1), Roll(90_000, 2)],
        "late": [Roll(0, 5), Wait(180_040)],
        "last": [Roll(0, 4), Wait(180_001)],
        "quick": [Roll(0, 1), Roll(2000, 2)],
        "later": [Roll(0, 5), Wait(180_002)],
        "unfinished": [Roll(0, 6)],
    }
    ids = [snakes_game(database, setup_of((name, None)), *each) for name, each in games.items()]
    assert only_table(database) == [
        (1, "quick", 25, 2000),
        (2, "slow", 25, 90_000),
        (3, "late", 5, 180_000),
        (3, "later", 5, 180_000),
        (5, "last", 4, 180_000),
    ]
    ranks = [rank_of(database, each) for each in ids]
    assert [rank and rank[:2] for rank in ranks] == [(2, 5), (3, 5), (5, 5), (1, 5), (3, 5), None]


def test_earn_diamond_ranks_by_points_and_a_rank_goes_beyond_the_table(database):
    ids = [diamond_game(database, (str(n), None), 10 * n, NOW) for n in range(TOP + 3)]
    assert only_table(database) == [(n + 1, str(12 - n), 120 - 10 * n, None) for n in range(TOP)]
    assert rank_of(database, ids[0]) == Rank(13, 13, "0")


def test_games_on_other_terms_have_other_tables_and_seeded_ones_have_none(database):
    diamond_game(database, ("a", None), 10, NOW)
    diamond_game(database, ("b", None), 20, NOW, bank="Other")
    diamond_game(database, ("c", None), 30, NOW, rules=DiamondRules(rocks=2))
    seeded = diamond_game(database, ("d", None), 40, NOW, is_seed_chosen=True)
    tables = [[score.name for score in top_scores(database, each)] for each in leagues(database)]
    assert (tables, rank_of(database, seeded)) == ([["c"], ["b"], ["a"]], None)
    assert [(each.rules.rocks, each.origin.bank) for each in leagues(database)][:2] == [
        (2, "General"),
        (0, "Other"),
    ]


def test_a_computer_has_no_score_and_a_handicap_has_its_own_table(database):
    setup = setup_of(("Bot", None), ("Ada", None), ("Ben", None))
    bot, ada, ben = setup.players
    players = (replace(bot, computer=Computer.EXPERT), ada, replace(ben, difficulty=Category.EASY))
    rolls = [Roll(0, 6), Roll(1, 2), Roll(2, 4), Wait(180_001)]
    game = snakes_game(database, replace(setup, players=players), *rolls)
    assert [
        (each.players, each.player.difficulty, [score.name for score in top_scores(database, each)])
        for each in leagues(database)
    ] == [(3, None, ["Ada"]), (3, Category.EASY, ["Ben"])]
    assert rank_of(database, game) == Rank(1, 1, "Ben")


def test_a_renamed_player_has_the_new_name(database):
    key = add_player(database, "Adda")
    diamond_game(database, ("Adda", key), 10, NOW)
    update_player(database, Profile(key), Profile(key, "Ada"))
    assert (
        only_table(database)[0][1] == past_games(database, Scope(), NOW)[0].seats[0].name == "Ada"
    )


def test_past_games_come_newest_first_a_page_at_a_time(database):
    ids = [diamond_game(database, ("", None), 0, NOW) for _ in range(PAGE + 2)]
    first = past_games(database, Scope(), NOW)
    second = past_games(database, Scope(), NOW, first[-1].id)
    assert (len(first), [game.id for game in first + second]) == (PAGE, ids[::-1])


def test_past_games_follow_the_scope_and_a_computer_is_no_guest(database):
    ada = Person(add_player(database, "Ada"), "Ada")
    setup = setup_of((ada.name, ada.id), ("Bot", None))
    players = setup.players[0], replace(setup.players[1], computer=Computer.CLEVER)
    start = DiamondState.start(replace(setup, players=players))
    hers = store(database, start, [marked(0, True, category=Category.EASY)], NOW)
    old = diamond_game(database, ("", None), 0, at(6, 1), bank="Other")
    scopes = [Scope(ada), Scope(guests()), Scope(bank="Other"), Scope(period=Period.WEEK)]
    found = [[game.id for game in past_games(database, scope, NOW)] for scope in scopes]
    assert found == [[hers], [old], [old], [hers]]
