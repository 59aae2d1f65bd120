"""Where the monkey is let in. It may have changed anything before, so a door brings what it needs.

A screen that the long run does not find by itself needs a door here.
"""

from functools import partial

from PySide6.QtWidgets import QAbstractButton

from qtgames.banks import drills
from qtgames.games.catalogue import MODES
from qtgames.games.snakes import SNAKES
from qtgames.models.library.entries import BankToEdit, Entry
from qtgames.models.ways import Way
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.questions.content import Picture
from qtgames.rules.questions.selection import Selection
from qtgames.rules.teach.plan import Answering
from qtgames.storage.bank_keys import GIVEN
from tests.classes import choose_class, click_row
from tests.driver import Key, fire, game_named
from tests.gradebooks import COLOURS, StoredClass, click_cell, fill_a_term
from tests.histories import at, diamond_game, missed_game
from tests.journeys import play_on
from tests.lessons import NAMES, add_class, quiz
from tests.live.lobby_window import Lobby
from tests.monkey import PIN
from tests.people import answer_easy, give_diamonds
from tests.school_questions import school_drafts, school_questions


def doors(game, rng):
    """Each is called on the home screen. Between them they take two launches."""
    home = [partial(_from_home, place) for place in range(len(_home_buttons(game)))]
    home += [partial(_from_menu, name) for name in ("library", "progress", "studio", "settings")]
    teach = [partial(_teach, f"{name}_button") for name in ("teams", "questions", "start", "start")]
    live = [
        partial(_live, answering, keys)
        for answering in (Answering.TEAMS, Answering.OWN_PACE)
        for keys in ([Key.Key_P], [Key.Key_Space, Key.Key_P])  # in the lobby, and in the game
    ]
    others = [_welcome, _shop, _end_of_a_stop, _mending, _rich_game, _classes, _gradebook]
    others += [_new_look, _finale, _doubted_key, _finder, _editor, _picture_sheet, _pin]
    others += [_moving_pupils, _generator, _backups]
    others += [partial(_rules_of, mode) for mode in MODES]
    others += [partial(_progress, tab) for tab in ("facts", "scores")]
    return [partial(door, game, rng) for door in (*home, *teach, *live, *others)]


def _home_buttons(game):
    return [each for each in game.view.findChildren(QAbstractButton) if each.isVisible()]


def _from_home(place, game, _):
    buttons = _home_buttons(game)
    game.click(buttons[place % len(buttons)])


def _from_menu(name, game, _):
    game.choose_in_menu(name)


def _give_questions(game):
    game.app.library.give("School", school_questions())


def _new_class(game, rng, names):
    return add_class(game, f"Class {rng.randrange(10**6)}", names).id


def _plan(game, rng, names):
    _give_questions(game)
    game.app.open_teach(bank=GIVEN, class_id=_new_class(game, rng, names))
    game.finish_work()
    game.wait()


def _teach(button, game, rng):
    _plan(game, rng, NAMES)
    game.click(game.view.answering_buttons[Answering.PROJECTOR])
    game.click(getattr(game.view, button))


def _live(answering, keys, game, rng):
    _plan(game, rng, ["Ada", "Ben", "Cleo"])
    lobby = Lobby(game, answering)
    devices = lobby.join("Ada", "Ben")
    game.press(*keys)
    lobby.choose("Ada")
    return devices


def _welcome(game, _):
    game.app.add_player(game.app.go_home, is_welcome=True)


def _new_player(game, rng):
    game.app.roster.choose(*game.app.roster.add([f"Pupil {rng.randrange(10**6)}"]))


def _shop(game, rng):
    _new_player(game, rng)
    give_diamonds(game, 200)
    game.app.open_looks()


def _end_of_a_stop(game, rng):
    game.app.library.select("journey", Selection("tables"))
    game.app.play_stop(rng.choice(STOPS[:2]))
    game.finish_work()
    game.wait()
    play_on(game, [True, True, False])


def _finale(game, rng):
    game.app.open_map()
    game.view.trail.bring(rng.choice([STOPS[5], STOPS[-1]]))
    game.wait()


def _rules_of(mode, game, _):
    game.app.open_setup(game_named(mode.card_name))
    game.view.ways.picked.emit(Way(mode, mode.presets[0]))
    game.wait()
    game.click(game.view.more_button)


def _new_look(game, rng):
    _new_player(game, rng)
    _play_diamond(game, [True] * 5)
    game.controller.end.prizes.show_all()


def _mending(game, _):
    _play_diamond(game, [False] * 3)
    game.view.end.mend_button.click()


def _play_diamond(game, verdicts):
    game.app.library.select("diamond", Selection("tables"))
    game.play("diamond")
    game.finish_work()
    game.wait()
    answer_easy(game, verdicts)
    game.controller.model.stop()
    game.wait()


def _rich_game(game, _):
    """With every kind of question, and one for each roll."""
    _give_questions(game)
    game.app.library.select("snakes", Selection(GIVEN))
    game.play("snakes", SNAKES.preset(SNAKES.for_every_kind).setup)


def _classes(game, rng):
    _new_class(game, rng, NAMES[:8])
    game.app.open_classes()


def _moving_pupils(game, rng):
    _classes(game, rng)
    game.wait()
    choose_class(game, next(row.title for row in game.view.classes.rows if row.class_id))
    if game.view.pupils.pupils:  # it may have emptied that class
        click_row(game, game.view.pupils, 0)
        game.view.move_button.click()


def _backups(game, rng):
    _new_class(game, rng, NAMES[:2])
    game.look_after_backups()
    game.show("settings").view.restore_button.click()
    game.finish_work()


def _generator(game, _):
    game.app.open_studio()
    game.view.generator_button.click()


def _finder(game, rng):
    _new_class(game, rng, NAMES)
    game.app.open_progress()
    game.view.search_wanted.emit()


def _progress(tab, game, _):
    def fill(database):
        missed_game(database, drills.sums()[:5], at(6, 9))
        diamond_game(database, ("", None), 30, at(6, 9))

    game.app.history.fetch(fill)
    game.app.open_progress()
    game.wait()
    getattr(game.view, f"{tab}_button").click()
    game.wait()


def _gradebook(game, rng):
    _open_gradebook(game, rng)
    click_cell(game, 0, 1)


def _doubted_key(game, rng):
    _open_gradebook(game, rng)
    # It is hidden if no key is in doubt, as when the monkey has accepted this one.
    if (button := game.view.gradebook.doubts_button).isVisible():
        button.click()


def _open_gradebook(game, rng):
    """With a key that the answers put in doubt."""

    def fill(database):
        stored = StoredClass(database, name, NAMES[:20], bank)
        fill_a_term(stored, questions, at(6, 9), COLOURS, "Lesson", miskeyed=questions[0])
        return stored.scope.class_id

    name, questions = f"Class {rng.randrange(10**6)}", quiz("Sum", 8)
    bank = game.app.library.store(None, name, questions, lambda _: None)
    game.app.library.refresh()
    game.app.open_gradebook(game.app.history.fetch(fill))
    fire(game.controller.gradebook.doubts.model.timer)
    game.finish_work()
    game.wait()


def _editor(game, rng):
    entries = [Entry.checked(each) for each in rng.sample(school_drafts(), 6)]
    game.app.open_editor(BankToEdit("Mine", entries, is_saved=False))


def _picture_sheet(game, rng):
    _editor(game, rng)
    game.wait()
    game.view.form.text_edit.setFocus()
    game.view.form.text_edit.put(Picture("", "A triangle", source="triangle"))
    game.click(game.view.form.tools.picture_button)


def _pin(game, _):
    game.app.latch.set_pin(PIN)
    game.app.go_home()
    game.app.open_settings()
