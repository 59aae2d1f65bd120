"""Players, the way to play and the questions are chosen by their pictures."""

import pytest

from qtgames.banks.builtin import builtin_banks
from qtgames.games.catalogue import quiz_games
from qtgames.games.rivals import RIVALS
from qtgames.models.library.by_age import FOR_AGE
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import Computer
from qtgames.rules.players.profile import Profile
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import Selection
from qtgames.views.covers import cover, initials
from qtgames.views.library.subjects import subject_cover
from qtgames.views.setup.tile_sets import Newcomer
from tests.controllers.library.teacher import Teacher
from tests.driver import Key, pick
from tests.people import click_tile
from tests.samples import make_question


@pytest.fixture
def game(qapp):
    game = Teacher()
    roster = game.app.roster
    roster.add(["Ben"])
    roster.choose(roster.add_profile(Profile(name="Ada").aged(AgeBand.SEVEN_TO_EIGHT)))
    yield game
    game.close()


def set_up(game, name="snakes"):
    game.app.go_home()
    game.wait()
    game.click(game.controller.cards[name].setup_button)
    return game.view


def click_named(game, grid, caption):
    click_tile(game, grid, next(tile.value for tile in grid.tiles if tile.caption == caption))
    game.finish_work()


def captions(grid):
    return [tile.caption for tile in grid.tiles]


def open_chooser(game):
    game.click(set_up(game).questions_button)
    game.finish_work()
    return game.controller_of("questions").view


def is_drawn_for_it(drawing):
    return drawing.keywords["name"].startswith("covers/")


def test_the_forms_wait_behind_more_each_time_that_it_opens(game):
    for _ in range(2):
        view = set_up(game)
        assert (view.ways.isVisible(), view.rules.isVisible()) == (True, False)
        game.click(view.more_button)
        assert (view.seats[0].isVisible(), view.rules.isVisible()) == (True, True)


def test_a_child_seats_a_friend_and_a_computer_and_takes_out_a_team(game):
    view = set_up(game)
    click_tile(game, view.seat_tiles, Newcomer.SEAT)
    assert captions(view.picker.people) == ["Ben"]
    click_named(game, view.picker.people, "Ben")
    click_tile(game, view.seat_tiles, Newcomer.SEAT)
    click_tile(game, view.picker.strangers, Computer.EXPERT)
    click_tile(game, view.seat_tiles, 1)
    game.click(view.picker.remove_button)
    game.click(view.play_button)
    ada, ben, computer = game.state.setup.players
    assert (ada.name, ben.name, computer.computer) == ("Ada", "Ben", Computer.EXPERT)


@pytest.mark.parametrize(("button", "second"), [("done_button", "Cy"), ("back_button", "Blue")])
def test_a_new_player_takes_the_seat_that_they_were_added_for(game, button, second):
    view = set_up(game)
    click_tile(game, view.seat_tiles, 1)
    click_tile(game, view.picker.strangers, Newcomer.PLAYER)
    game.type("Cy")
    game.click(getattr(game.view, button))
    assert (game.view, captions(view.seat_tiles)) == (view, ["Ada", second, "Add"])


def test_six_fill_the_table_and_the_last_one_cannot_leave(game):
    view = set_up(game)
    for _ in range(4):
        click_tile(game, view.seat_tiles, Newcomer.SEAT)
        click_tile(game, view.picker.strangers, None)
    assert [tile.value for tile in view.seat_tiles.tiles] == [*range(6)]
    for _ in range(5):
        click_tile(game, view.seat_tiles, 0)
        game.click(view.picker.remove_button)
    click_tile(game, view.seat_tiles, 0)
    assert (view.picker.isVisible(), view.picker.remove_button.isVisible()) == (True, False)


def test_a_modes_tile_brings_its_rivals_and_is_remembered(game):
    view = set_up(game)
    assert captions(view.ways)[::4] == ["Rival race", "Classic"]
    click_named(game, view.ways, "Champions")
    assert captions(view.seat_tiles) == ["Ada", "Mango", "Luna", "Add"]
    names = [(row.name_edit.text(), row.name_edit.isEnabled()) for row in view.seats[:3]]
    assert names == [("Ada", True), ("Mango", False), ("Luna", False)]
    game.click(view.game_buttons.button(1))
    click_named(game, set_up(game).ways, "Gentle race")
    assert set_up(game).ways.chosen == (RIVALS, RIVALS.preset("gentle"))
    game.click(view.play_button)
    game.finish_work()
    assert game.controller.game is RIVALS
    assert [each.name for each in game.state.setup.players] == ["Ada", "Pip"]


def test_the_classroom_sends_the_rivals_home(game):
    view = set_up(game)
    click_named(game, view.ways, "Rival race")
    click_tile(game, view.seat_tiles, 0)
    click_named(game, view.picker.people, "Ben")
    click_named(game, view.ways, "Champions")
    assert captions(view.seat_tiles) == ["Ben", "Mango", "Luna", "Add"]
    click_named(game, view.ways, "Classroom")
    assert captions(view.seat_tiles) == ["Red", "Blue", "Green", "Yellow", "Add"]


def test_the_form_reaches_the_mode_and_a_preset_saved_there_becomes_a_tile(game):
    view = set_up(game, "diamond")
    game.click(view.more_button)
    pick(view.preset_box, "Deep caves")
    view.rules.form.numbers["rounds"].setValue(2)
    game.click(view.save_preset_button)
    game.type("Friday")
    game.press(Key.Key_Return)
    game.click(view.more_button)
    click_named(game, view.ways, "Classic")
    click_named(game, view.ways, "Friday")
    model = game.controller.model
    assert (model.game.name, model.rules.rounds) == ("treasure", 2)


def test_for_my_age_comes_first_and_undoes_a_teachers_choice(game):
    library, chooser = game.app.library, open_chooser(game)
    assert (captions(chooser.banks)[0], chooser.banks.chosen) == ("For my age", FOR_AGE)
    assert chooser.count.text().startswith("Ages 7 to 8 · ")
    click_named(game, chooser.banks, "Fractions")
    game.click(chooser.use_button)
    assert library.selection("snakes") == Selection("fractions")
    click_named(game, open_chooser(game).banks, "For my age")
    click_named(game, chooser.subjects, "Nature")
    game.click(chooser.use_button)
    assert library.choice("snakes") == Selection(FOR_AGE, ("Nature",))
    assert game.view.questions_title.text() == "Ages 7 to 8 · Nature"


def test_the_chooser_counts_for_the_youngest_who_is_seated(game):
    roster = game.app.roster
    roster.choose(roster.add_profile(Profile(name="Cy").aged(AgeBand.FOUR_TO_SIX)))
    set_up(game)
    roster.choose(roster.stored()[1])
    game.click(game.view.questions_button)
    game.finish_work()
    chooser = game.controller_of("questions").view
    click_named(game, chooser.subjects, "Counting")
    game.click(chooser.use_button)
    assert game.app.library.choice("snakes") == Selection(FOR_AGE, ("drill:counting",))


def test_more_opens_by_itself_only_on_what_the_pictures_cannot_show(game):
    for selection, has_more in (
        (Selection("general", ("Arts",)), False),
        (Selection("general", ("Arts", "History")), True),
        (Selection("general", categories=(Category.EASY,)), True),
        (Selection("general", practice=True), True),
        (Selection("general"), False),
    ):
        game.app.library.select("snakes", selection)
        chooser = open_chooser(game)
        assert (chooser.topics.isVisible(), chooser.selection) == (has_more, selection)
        game.press(Key.Key_Escape)


def test_the_last_of_200_topics_in_the_last_of_200_banks_can_be_chosen(game):
    def ask(topic):
        return make_question(f"{topic}?", ("a", "b"), 0, Category.EASY, topic)

    library = game.app.library
    for number in range(199):
        library.store(None, f"Week {number:03}", [ask("One")], lambda _: None)
    key = game.keep("Week 199", [ask(f"Topic {number:03}") for number in range(200)])
    chooser = open_chooser(game)
    click_named(game, chooser.banks, "Week 199")
    click_named(game, chooser.subjects, "Others")
    game.click(chooser.no_topics_button)
    chooser.topics.setFocus()
    game.press(Key.Key_End, Key.Key_Space)
    game.click(chooser.use_button)
    assert library.selection("snakes") == Selection(key, ("Topic 199",))


def test_every_built_in_bank_subject_and_preset_has_a_picture_of_its_own(game):
    topics = {each.topic for key in builtin_banks() for each in game.app.library.questions(key)}
    drawings = {key: cover(key) for key in builtin_banks()}
    drawings |= {topic: subject_cover(topic) for topic in topics}
    for card in {each.card_name for each in quiz_games().values()}:
        drawings |= {tile.value: tile.drawing for tile in set_up(game, card).ways.tiles}
    assert [key for key, drawing in drawings.items() if not is_drawn_for_it(drawing)] == []


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Week 12 spelling", "W12"), ("Solar System quiz", "SS"), ("çarpım", "ç"), ("…", "?")],
)
def test_a_users_cover_has_the_names_initials(name, letters):
    assert initials(name) == letters
