"""What a teacher can do in a game that they lead: add time, end it, see the teams, teach again."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QKeyCombination, QObject, Qt, Signal

from qtgames.controllers.shell import Shell
from qtgames.controllers.teach.again import keep_weak_spots, teach_again
from qtgames.models.snakes import SnakesModel
from qtgames.models.teach.teams import today
from qtgames.rules.game import peoples_attempts
from qtgames.rules.teach.review import weak_spots
from qtgames.storage.history.journal import Journal
from qtgames.storage.history.lessons import update_attendance
from qtgames.storage.teach import change_notes, teams_on
from qtgames.views.kit.dialog import Choice
from qtgames.views.snakes.screen import SnakesScreen
from qtgames.views.teach.review import weak_spot_row
from qtgames.views.teach.team_sheet import TeamSheet

MORE_MINUTES = 5
END_KEYS = QKeyCombination(Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_E)


class LessonControls(QObject):
    pausing = Signal()  # for the teams' sheet
    resuming = Signal()

    def __init__(
        self,
        app: Shell,
        view: SnakesScreen,
        interrupt: Callable[[str, str, Choice], None],
        is_input_held: Callable[[], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._app, self._view = app, view
        self._interrupt, self._is_input_held = interrupt, is_input_held
        self._model: SnakesModel
        self._journal: Journal
        view.bar.time_button.clicked.connect(self.add_time)
        view.bar.end_button.clicked.connect(self.ask_to_end)
        view.teams_button.clicked.connect(self.show_teams)
        view.end.time_button.clicked.connect(self._play_on)
        view.end.teach_button.clicked.connect(self._teach_again)

    def follow(self, model: SnakesModel, journal: Journal) -> None:
        self._model, self._journal = model, journal
        rules = model.state.rules
        self._view.bar.show_teachers(rules.teacher_led, has_clock=rules.game_minutes > 0)
        self._view.teams_button.setVisible(self._has_pupils)
        model.acted.connect(self._enable)
        self._enable()

    def add_time(self) -> None:
        if self._model.is_under_way:
            self._model.add_time(MORE_MINUTES)

    def ask_to_end(self) -> None:
        if self._model.is_under_way and self._model.state.rules.teacher_led:
            text = self.tr("The furthest team wins. Any roll that has been earned is made first.")
            end = Choice(self.tr("End now"), self._model.end_now, "flag")
            self._interrupt(self.tr("End the lesson now?"), text, end)

    def show_teams(self) -> None:
        if self._has_pupils:
            self.pausing.emit()
            label = self.tr("Keep playing") if self._model.actions else self.tr("Let’s play")
            self.sheet.done_button.relabel(label, "play")
            self.sheet.open()
            self._show_teams()

    def show_end(self) -> None:
        """After the result. A game in which a stored player has a seat ends as any other does."""
        state, origin = self._model.state, self._journal.origin
        people = [each for each in state.setup.players if not each.computer]
        self._view.end.time_button.setVisible(state.can_add_time)
        if not all(map(origin.is_team, people)):
            return
        spots = weak_spots(peoples_attempts(state))
        self._view.end.show_weak_spots([weak_spot_row(spot) for spot in spots])
        if state.attempts:
            keep_weak_spots(self._app, self._journal, spots)

    @cached_property
    def sheet(self) -> TeamSheet:
        sheet = TeamSheet(self._view)
        sheet.title.setText(self.tr("Find your team"))
        sheet.dealing.hide()
        sheet.moved.connect(self._ask_to_move)
        sheet.closed.connect(self.resuming)
        self._view.add_sheet(sheet)
        return sheet

    @property
    def _has_pupils(self) -> bool:
        return bool(self._journal.lesson and self._journal.lesson.teams.pupils)

    def _enable(self) -> None:
        """The clock starts with the first action, which should be the first question."""
        for button in (self._view.bar.time_button, self._view.bar.end_button):
            button.setEnabled(bool(self._model.actions))

    def _show_teams(self) -> None:
        if lesson := self._journal.lesson:
            # One who has left the class since is still in this lesson.
            listed = {each.id: each for each in self._app.classes.pupils(lesson.class_id)}
            pupils = (listed.get(each.id, each) for each in self._app.roster.stored())
            self.sheet.show_teams(lesson.teams, {each.id: each.label for each in pupils if each.id})

    def _ask_to_move(self, pupil: int, to: int | None) -> None:
        self._app.for_teacher(partial(self._move, pupil, to))

    def _move(self, pupil: int, to: int | None) -> None:
        """A latecomer is then no longer absent from this lesson."""
        if lesson := self._journal.lesson:
            app, teams = self._app, lesson.teams.moved(pupil, to)
            self._journal.lesson = lesson = replace(lesson, teams=teams)
            app.history.write(partial(update_attendance, lesson=lesson))
            day = today(app.history)
            # Only this move: a continued lesson's teams and absences may be another day's.
            usual = teams_on(app.settings, lesson.class_id, day)
            if len(usual.members) == len(teams.members):
                change_notes(app.settings, lesson.class_id, teams=usual.moved(pupil, to), day=day)
            self._show_teams()

    def _play_on(self) -> None:
        if not self._is_input_held():
            self._model.add_time(MORE_MINUTES)

    def _teach_again(self) -> None:
        if not self._is_input_held():
            teach_again(self._app, self._journal)
