"""Connects the Teach screen to the planner, and starts the lesson."""

from collections.abc import Sequence
from functools import partial
from random import Random

from qtgames.controllers.continuing import Continuer
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.controllers.teach.advice import advice_on, count_text
from qtgames.controllers.teach.playing import JustPlaying
from qtgames.controllers.teach.sheets import QuestionTicking, TeamDealing
from qtgames.models.teach.planner import Planner
from qtgames.models.teach.syllabus import SyllabusModel
from qtgames.models.teach.teams import TeamsModel
from qtgames.rules.teach.plan import LESSON_MINUTES
from qtgames.storage.history.lessons import unfinished_lessons
from qtgames.storage.history.live_offers import LiveOffer, live_offer
from qtgames.storage.teach import has_any_again
from qtgames.views.kit.announce import announce
from qtgames.views.teach.screen import NoClass, TeachScreen


class TeachController(ScreenController):
    view: TeachScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = TeachScreen()
        teams = TeamsModel(app.settings, app.classes, app.history, Random(app.launch.seed), self)
        questions = SyllabusModel(
            app.library, app.launch.bank.file if app.launch.bank else None, self
        )
        self.model = model = Planner(app.settings, app.classes, app.library, teams, questions, self)
        self._dealing = TeamDealing(app, view.team_sheet, model)
        self.ticking = QuestionTicking(app, view.question_sheet, model)
        self._playing = JustPlaying(app, view.ways, self)
        self._continuer = Continuer(self)
        self._unfinished: dict[int | None, int] = {}
        self._live: LiveOffer | None = None
        self._is_start_due = False  # once the questions are counted
        view.home_button.clicked.connect(app.go_home)
        view.escaped.connect(app.go_home)
        view.continue_button.clicked.connect(self._continue)
        view.gradebook_button.clicked.connect(self._open_gradebook)
        view.full_screen_button.clicked.connect(app.window.toggle_full_screen)
        view.classes.picked.connect(self._choose_class)
        view.counter.stepped.connect(teams.change_count)
        view.teams_button.clicked.connect(self._dealing.open)
        view.questions_button.clicked.connect(self.ticking.open)
        view.again_button.clicked.connect(model.choose_again)
        for button in (view.in_order_button, view.shuffled_button):
            button.clicked.connect(self._choose_order)
        for button in (view.shorter_button, view.longer_button):
            button.clicked.connect(self._step_minutes)
        for button in view.answering_buttons.values():
            button.clicked.connect(self._choose_answering)
        for button in (view.clock_button, view.mark_button):
            button.clicked.connect(self._choose_ending)
        view.dial.turned.connect(model.set_minutes)
        view.fit_button.clicked.connect(self._fit_minutes)
        view.start_button.clicked.connect(self._start)
        model.changed.connect(self._show)
        app.classes.changed.connect(self._refresh)
        app.library.changed.connect(self._count_again)

    def open(self, bank: str, class_id: int | None, again: Sequence[tuple[str, int]]) -> None:
        if class_id is not None:
            self.model.choose_class(class_id)
        if bank:
            self.view.question_sheet.uncover()  # from which it may have been imported
            self.model.choose_bank(bank)
        if again:
            self.model.teach_again(again)
        self.view.play_panel.setVisible(bool(bank))
        self.view.start_button.setFocus()

    def enter(self) -> None:
        self.model.questions.forget_count()
        self.app.roster.refresh()
        self.app.classes.refresh()
        self.model.refresh()
        self.app.history.read(self._take_unfinished, unfinished_lessons)
        self.app.history.read(self._take_live_offer, live_offer)

    def leave(self) -> None:
        self._is_start_due = False
        self.view.team_sheet.uncover()
        self.view.question_sheet.uncover()

    def _count_again(self) -> None:
        self.model.questions.forget_count()
        self._refresh()

    def _refresh(self) -> None:
        if self.app.current is self:
            self.model.refresh()

    def _take_unfinished(self, found: dict[int | None, int]) -> None:
        self._unfinished = found
        self._show()

    def _take_live_offer(self, offer: LiveOffer | None) -> None:
        self._live = offer
        self._show()

    @property
    def _has_live_offer(self) -> bool:
        return self._live is not None and self._live.class_id == self.model.class_id

    def _show(self) -> None:
        view, model, plan = self.view, self.model, self.model.plan
        view.show_classes(self.app.classes.active(), plan)
        view.counter.show_count(len(plan.teams.members))
        view.teams_button.setEnabled(bool(plan.teams.pupils))
        view.gradebook_button.setVisible(plan.class_id is not None)
        view.continue_button.setVisible(plan.class_id in self._unfinished or self._has_live_offer)
        title = plan.title or self.tr("Choose questions")
        view.show_questions(plan.syllabus, title, count_text(model.questions))
        missed = len(model.again.again or ()) if model.again else 0
        view.show_again(missed, model.is_again, is_offered=has_any_again(self.app.settings))
        view.show_answering(plan)
        view.show_length(plan, model.questions.stock.total)
        advice = advice_on(model)
        if advice.is_warning and advice.text != view.notice_text.text() and view.isVisible():
            announce(view, advice.text)
        cure = self.tr("Make it {minutes} min").format(minutes=advice.minutes)
        view.say(advice.text, is_warning=advice.is_warning, cure=cure if advice.minutes else "")
        view.start_button.setEnabled(advice.can_start)
        if self._is_start_due and not model.questions.is_counting:
            self._is_start_due = False
            is_covered = view.team_sheet.isVisible() or view.question_sheet.isVisible()
            if advice.can_start and not (advice.is_warning or is_covered):
                self._start()

    def _choose_class(self, chosen: int | NoClass) -> None:
        if chosen is NoClass.NEW:
            known = {each.id for each in self.app.classes.all()}
            self.app.open_classes(partial(_come_back, self.app, known), is_for_lesson=True)
        else:
            self.model.choose_class(None if isinstance(chosen, NoClass) else chosen)

    def _choose_order(self) -> None:
        self.model.questions.set_shuffled(self.sender() is self.view.shuffled_button)

    def _choose_answering(self) -> None:
        for answering, button in self.view.answering_buttons.items():
            if button is self.sender():
                self.model.set_answering(answering)

    def _choose_ending(self) -> None:
        self.model.set_ending(with_mark=self.sender() is self.view.mark_button)

    def _step_minutes(self) -> None:
        way = 1 if self.sender() is self.view.longer_button else -1
        self.model.set_minutes(self.model.minutes + way * LESSON_MINUTES.step)
        announce(self.view, self.view.dial.accessibleName())

    def _fit_minutes(self) -> None:
        self.model.set_minutes(self.model.fitting_minutes)

    def _continue(self) -> None:
        """A lesson on the projector is offered only if it is the class's latest."""
        if self.model.class_id in self._unfinished:
            self._continuer.take_up(self._unfinished[self.model.class_id])
        else:
            self.app.continue_live()

    def _open_gradebook(self) -> None:
        if (class_id := self.model.class_id) is not None:
            self.app.open_gradebook(class_id)

    def _start(self) -> None:
        """A warning that comes with the count must be seen first."""
        self._is_start_due = self.model.questions.is_counting
        if not self._is_start_due:
            self.app.start_lesson(self.model.plan)


def _come_back(app: Shell, known: set[int]) -> None:
    """With the class that has just been made."""
    made = (each.id for each in app.classes.active() if each.id not in known)
    app.open_teach(class_id=next(made, None))
