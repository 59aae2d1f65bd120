"""How tests/benchmarks/live.py opens each way to play in the real window, and teaches it."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt

from qtgames.controllers.live.hoard import loading as hoard_loading
from qtgames.controllers.live.lobby.screen import LobbyController
from qtgames.controllers.live.teams.controller import TeamsController
from qtgames.controllers.live.teams.loading import prepare
from qtgames.live.prompts import prompt_json
from qtgames.models.live.plans import hoard_setup, live_setup
from qtgames.models.live.session import LiveSession
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.round import Receipt
from qtgames.rules.questions.selection import Selection
from qtgames.rules.teach.plan import LessonPlan
from qtgames.rules.teach.syllabus import Source, Syllabus
from qtgames.rules.teach.teams import Teams
from qtgames.storage.bank_keys import GIVEN
from tests.live.device import HOST
from tests.live.tiny_game import TinyGame
from tests.samples import BANK, question


class WalkingGame(TinyGame):
    """Its views hold a real question and a cave's worth of cells, and each step is stored."""

    def __init__(self, prompt):
        super().__init__()
        self._prompt, self._steps = prompt, 0

    def ask_next(self):
        super().ask_next()
        question = prompt_json(self._prompt, self.question, self.room.publish)
        self.extra = {"question": question, "within_reach": list(range(100))}

    def handle(self, seat, message):
        if message["do"] != "walk":
            return super().handle(seat, message)
        self._steps += 1
        self._unwritten.append((seat.number, -self._steps, message["to"]))
        return Receipt.ACCEPTED

    def view_for(self, seat):
        return super().view_for(seat) | {"steps": self._steps}


class Tiny:
    """The server's own cost, behind the home screen."""

    is_paced_by_teacher = is_paced_by_pupils = True

    def __init__(self, driver, setup):
        self.game = WalkingGame(Deck(BANK).draw(Random(1)).prompt)
        self.session = LiveSession(setup, self.game, driver.app.history)
        self.session.listen(HOST, 0)

    def ask(self):
        self.game.ask_next()

    def reveal(self):
        pass


class InTeams:
    """Snakes and Ladders, on the projector's own screen."""

    is_paced_by_teacher, is_paced_by_pupils = True, False

    def __init__(self, driver, setup):
        syllabus = Syllabus((Source(Selection(GIVEN), "Given"),))
        plan = LessonPlan(setup.title, setup.class_id, Teams(), syllabus, 60)
        self._app = driver.app
        self._app.library.give("Given", BANK)
        setup = live_setup("teams", plan, setup.pupils)
        prepare(self._app, setup, None, partial(setattr, self, "game"))
        driver.finish_work()
        self.session = LiveSession(setup, self.game, self._app.history)
        self.session.listen(HOST, 0)
        self._app.screen(TeamsController).play(self.session, bool)

    def ask(self):
        self.game.ask()

    def reveal(self):
        self.game.reveal()


class ForAHoard:
    """Earn Diamond, on the projector's own screen with its top five."""

    is_paced_by_teacher, is_paced_by_pupils = False, True

    def __init__(self, driver, setup, minutes=20):
        syllabus = Syllabus((Source(Selection(GIVEN), "Given"),))
        plan = LessonPlan(setup.title, setup.class_id, Teams(), syllabus, minutes)
        app, setup = driver.app, hoard_setup(plan, setup.pupils)
        app.library.give("Given", [question(n, Category(1 + n % 3)) for n in range(150)])
        hoard_loading.prepare(app, setup, None, partial(setattr, self, "game"))
        driver.finish_work()
        self.session = LiveSession(setup, self.game, app.history)
        self.session.listen(HOST, 0)
        self._driver = driver
        app.screen(LobbyController)._receive(self.session)

    def ask(self):
        """The teacher's key in the lobby."""
        self._driver.tap(Qt.Key.Key_Space)

    def reveal(self):
        self._driver.view.top_button.setChecked(True)


WAYS = {"tiny": Tiny, "teams": InTeams, "hoard": ForAHoard}
