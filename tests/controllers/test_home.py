import shutil

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from qtgames.controllers.launch import GivenBank
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.questions.selection import Selection
from qtgames.storage.settings import Preferences, Settings
from qtgames.views.journey.trail import StopButton
from qtgames.views.kit import kept_pictures
from qtgames.views.kit.art import PictureButton
from tests.driver import Key
from tests.journeys import store_stop
from tests.samples import BANK


def test_besides_its_pictures_it_has_few_buttons(launch):
    buttons = [
        each
        for each in launch().view.findChildren(QAbstractButton)
        if each.isVisible() and not isinstance(each, PictureButton | StopButton)
    ]
    assert len(buttons) == 13
    assert len([each for each in buttons if each.text()]) == 11


def test_the_menu_closes_on_a_click_beside_it_and_starts_nothing(launch):
    game = launch()
    home = game.controller
    game.click(game.view.menu_button)
    game.click_at(home.menu.panel.pos() + QPoint(10, 30))
    assert home.menu.isVisible()
    game.click(game.view.player_button)
    assert (home.menu.isVisible(), game.controller) == (False, home)


def test_the_menu_is_not_waiting_when_home_comes_back(launch):
    game = launch()
    home = game.controller
    game.click(game.view.menu_button)
    game.app.open_library()
    game.app.go_home()
    assert home.menu.isHidden()
    game.choose_in_menu("classes")
    assert game.controller is game.controller_of("classes")
    game.press(Key.Key_Escape)
    assert (game.controller, home.menu.isHidden()) == (home, True)


def captions(game):
    cards = game.controller.cards.items()
    return {name: card.questions.text() for name, card in cards if card.questions.isVisible()}


def test_a_card_names_the_questions_that_were_chosen_for_it(launch):
    first = launch()
    assert captions(first) == {}
    first.app.library.select("diamond", Selection("general"))
    assert captions(first) == captions(launch()) == {"diamond": "Questions: General knowledge"}
    given = launch(bank=GivenBank("Mine", BANK))
    assert captions(given) == {"snakes": "Questions: Mine", "diamond": "Questions: Mine"}


def test_home_looks_the_same_from_its_kept_pictures_and_follows_the_journey(launch):
    def look():
        kept_pictures._latest.clear()
        game = launch()
        picture = game.window.grab().toImage()
        kept_pictures.save_pictures()
        return game, picture

    game, drawn = look()
    assert len(list(kept_pictures.cache_folder().iterdir())) == 5
    assert look()[1] == drawn
    game.app.history.write(lambda database: store_stop(database, STOPS[0]))
    _, later = look()
    shutil.rmtree(kept_pictures.cache_folder())
    assert drawn != later == look()[1]


def test_the_name_of_the_questions_is_as_wide_as_it_needs_and_widens_no_card(launch):
    cards = launch(bank=GivenBank("Mine", BANK)).controller.cards
    assert cards["snakes"].questions.width() < cards["snakes"].width() * 0.6
    width = cards["snakes"].width()
    cards = launch(bank=GivenBank("A very long name " * 5, BANK)).controller.cards
    assert 0.8 * width < cards["snakes"].questions.width() < cards["snakes"].width() == width


def test_the_cards_are_equally_wide_however_long_their_words(launch):
    Settings().set("preferences", Preferences("es", 130))
    widths = [card.width() for card in launch().controller.cards.values()]
    assert max(widths) - min(widths) <= 1
