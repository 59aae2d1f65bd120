"""Where the monkey is let in. It may have changed anything before, so a door brings what it needs.

A screen that the long run does not find by itself needs a door here.
"""

from functools import partial

from PySide6.QtWidgets import QAbstractButton

from qtgames.games.snakes import SNAKES
from qtgames.models.library.entries import BankToEdit, Entry
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.questions.selection import Selection
from qtgames.rules.teach.plan import Answering
from qtgames.storage.bank_keys import GIVEN
from tests.driver import Key, fire
from tests.gradebooks import COLOURS, StoredClass, fill_a_term
from tests.histories import at
from tests.journeys import play_on
from tests.lessons import NAMES, add_class, quiz
from tests.live.lobby_window import Lobby
from tests.monkey import PIN
from tests.people import give_diamonds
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
    others += [_finale, _editor, _pin]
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


def _shop(game, rng):
    game.app.roster.choose(*game.app.roster.add([f"Pupil {rng.randrange(10**6)}"]))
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


def _mending(game, _):
    game.app.library.select("diamond", Selection("tables"))
    game.play("diamond")
    game.finish_work()
    game.wait()
    for _ in range(3):
        game.press(Key.Key_1)
        game.answer(right=False)
        game.press(Key.Key_Return)
    game.controller.model.stop()
    game.wait()
    game.view.end.mend_button.click()


def _rich_game(game, _):
    """With every kind of question, and one for each roll."""
    _give_questions(game)
    game.app.library.select("snakes", Selection(GIVEN))
    game.play("snakes", SNAKES.preset(SNAKES.for_every_kind).setup)


def _classes(game, rng):
    _new_class(game, rng, NAMES[:8])
    game.app.open_classes()


def _gradebook(game, rng):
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


def _editor(game, rng):
    entries = [Entry.checked(each) for each in rng.sample(school_drafts(), 6)]
    game.app.open_editor(BankToEdit("Mine", entries, is_saved=False))


def _pin(game, _):
    game.app.latch.set_pin(PIN)
    game.app.go_home()
    game.app.open_settings()
