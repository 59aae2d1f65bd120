"""The lobby: it holds a session from when it listens until its game takes it over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from qtgames.controllers.game.controller import SETTLING_SECONDS
from qtgames.controllers.launch import LiveLaunch
from qtgames.controllers.live.lobby import narration
from qtgames.controllers.live.lobby.controls import LobbyControls
from qtgames.controllers.live.lobby.opening import Opener
from qtgames.controllers.live.lobby.sheet import SheetControls
from qtgames.controllers.live.ways import LIVE_WAYS
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.errors import BadInputError
from qtgames.models.live.networks import Networks
from qtgames.models.live.plans import setup_for
from qtgames.models.live.session import LiveSession
from qtgames.models.teach.planner import usual_plan
from qtgames.models.teach.syllabus import SyllabusModel
from qtgames.models.teach.teams import TeamsModel
from qtgames.rules.live.lone_pupils import moves_for_company
from qtgames.rules.teach.plan import LessonPlan
from qtgames.storage.history.live import StoredLive, unfinished_lesson
from qtgames.views.kit.dialog import Choice
from qtgames.views.live.lobby.panel import LobbyScreen


class LobbyController(ScreenController):
    view: LobbyScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = LobbyScreen()
        self.session: LiveSession | None = None
        self.networks = Networks(app.settings, self)
        self.controls = LobbyControls(app, view, self.networks, self)
        self.sheets: dict[str, SheetControls] = {}  # for each way to play
        self._opener = Opener(app, self.networks, self)
        self._back: Callable[[], object] = app.go_home
        self._asker: ScreenController | None = None  # the screen on which Continue was pressed
        self._opened_at = 0.0
        view.lobby.back_button.clicked.connect(self._ask_to_go_back)
        view.lobby.go_button.clicked.connect(self._ask_to_start)
        view.escaped.connect(self._escape)
        view.key_pressed.connect(self._on_key)

    def open(self, plan: LessonPlan, launch: LiveLaunch | None = None) -> None:
        setup = setup_for(plan, self.app.classes.pupils(plan.class_id))
        self._back = self.app.go_home if launch else self.app.open_teach
        self._opener.open_new(setup, launch, partial(self._receive, launch=launch))

    def open_as_launched(self) -> None:
        self.app.classes.refresh()
        self.app.history.read(self._open_once_classes_are_read, bool)

    def continue_lesson(self) -> None:
        """It is read afresh, as another window may have gone on with it or ended it."""
        self._asker, self._back = self.app.current, self.app.go_home
        self.app.history.read(self._reopen, unfinished_lesson)

    def leave(self) -> None:
        if session := self._let_go():
            session.close()
            session.deleteLater()

    def settle(self, then: Callable[[], object]) -> None:
        self._ask_to_close(self.app.go_home, then)

    def may_close(self) -> bool:
        if self.session:
            text = self.tr("The devices wait. Continue on the home screen brings them back.")
            self.view.dialog.ask(
                self.tr("Quit, and close the lobby?"),
                text if self.session.seats else self.tr("Nobody will be able to join."),
                Choice(self.tr("Stay")),
                Choice(self.tr("Quit"), self._quit),
            )
        return not self.session

    # Opening

    def _open_once_classes_are_read(self, _: object) -> None:
        if launch := self.app.launch.live:
            app, file = self.app, self.app.launch.bank.file if self.app.launch.bank else None
            teams = TeamsModel(
                app.settings, app.classes, app.history, Random(app.launch.seed), self
            )
            teams.follow(launch.class_id)
            questions = SyllabusModel(app.library, file, self)
            plan = usual_plan(app.settings, app.library, questions, launch.class_id, teams.teams)
            self.open(replace(plan, answering=launch.answering), launch)

    def _reopen(self, stored: StoredLive | None) -> None:
        if not self._asker or self.app.current is not self._asker:
            return
        if stored and stored.setup.game in LIVE_WAYS:
            self._opener.reopen(stored, partial(self._receive, was_at=(stored.host, stored.port)))
        else:
            self._asker.enter()

    def _receive(
        self,
        session: LiveSession,
        launch: LiveLaunch | None = None,
        was_at: tuple[str, int] | None = None,
    ) -> None:
        self.leave()
        if session.game.is_started:
            show_seats = self._hand_over(session)
            if was_at != (session.host, session.port):
                show_seats()
            return
        self.session, self._opened_at = session, self.app.clock()
        session.failed.connect(self._give_up)
        self.app.show(self)
        is_asked_for = bool(launch and (launch.host or launch.port is not None))
        self.controls.follow(session, is_fixed=is_asked_for or was_at is not None)
        QTimer.singleShot(200, self, self._get_ready)  # the screen is drawn first
        if launch:  # once the window is up, so that Space can follow at once
            QTimer.singleShot(0, self, partial(launch.announce, session.url))

    # Starting

    def _on_key(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not self.session:
            return
        # The Space that opened the lobby may have been pressed twice.
        is_settled = self.app.clock() >= self._opened_at + SETTLING_SECONDS
        if event.key() == Qt.Key.Key_Space and (is_settled or self.session.seats):
            self._ask_to_start()
        elif event.key() == Qt.Key.Key_P:
            self.view.lobby.pupils_button.click()
        elif event.key() == Qt.Key.Key_F1:
            self.view.lobby.help_button.click()

    def _get_ready(self) -> None:
        """Now, while nobody is waiting for it."""
        self.app.sounds.prepare()
        if self.session:
            self.app.screen(LIVE_WAYS[self.session.setup.game].controller)

    def _ask_to_start(self) -> None:
        if not (self.session and moves_for_company(self.session.members)):
            self._start()
            return
        shared = self.tr("Keep the teams if a group is sharing that device.")
        self.view.dialog.ask(
            self.tr("Someone is alone in a team"),
            f"{narration.lone_text()} {shared}",
            Choice(self.tr("Back")),
            Choice(self.tr("Keep the teams"), self._start),
            Choice(self.tr("Regroup and start"), self._regroup, "players"),
        )

    def _regroup(self) -> None:
        if session := self.session:
            for seat, team in moves_for_company(session.members).items():
                session.move(seat, team)
            self._start()

    def _start(self) -> None:
        if session := self._let_go():
            self._hand_over(session)

    def _hand_over(self, session: LiveSession) -> Callable[[], None]:
        name = session.setup.game
        controller = self.app.screen(LIVE_WAYS[name].controller)

        def show_seats() -> None:
            if name not in self.sheets:
                self.sheets[name] = SheetControls(self.app, controller.view, self.networks, self)
            self.sheets[name].open(session)

        controller.play(session, show_seats)
        return show_seats

    # Leaving

    def _let_go(self) -> LiveSession | None:
        session, self.session = self.session, None
        if session:
            session.failed.disconnect(self._give_up)
            self.controls.let_go()
        return session

    def _escape(self) -> None:
        if not self.controls.turn_back():
            self._ask_to_go_back()

    def _ask_to_go_back(self) -> None:
        self._ask_to_close(self._back)

    def _ask_to_close(self, *steps: Callable[[], object]) -> None:
        def close() -> None:
            if self.session:
                self.session.end()
            for step in steps:
                step()

        has_seats = self.session and self.session.seats
        text = self.tr("Those who have joined will have to join again.")
        self.view.dialog.ask(
            self.tr("Close the lobby?"),
            text if has_seats else self.tr("Nobody will be able to join."),
            Choice(self.tr("Stay")),
            Choice(self.tr("Close it"), close),
        )

    def _quit(self) -> None:
        self.app.go_home()
        self.app.window.close()

    def _give_up(self, error: BadInputError) -> None:
        self.app.go_home()
        self.app.alert(self.tr("The lobby has closed"), str(error))
