"""Shows the class its hoard as the pupils play, and takes the teacher's few controls."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer

from qtgames.controllers.live.controller import LiveController
from qtgames.controllers.live.hoard import narration
from qtgames.controllers.shell import Shell
from qtgames.conventions import number_text
from qtgames.models.live.hoard.game import HoardGame
from qtgames.models.sound.effects import Sound
from qtgames.rules.live.hoard.results import first_attempts, top_pupils
from qtgames.rules.live.teams.chart import known_answers, spots_to_show
from qtgames.views.kit.announce import announce
from qtgames.views.kit.notes import Note
from qtgames.views.live.hoard.meters import TOP, TopRow
from qtgames.views.live.hoard.screen import HoardScreen

_COUNTING_MS = 250  # 200 pupils at once are not 200 repaints


class HoardController(LiveController):
    view: HoardScreen
    model: HoardGame

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := HoardScreen())
        self._finds = Counter[int]()  # that have yet to be shown
        self._goals = 0  # that have been celebrated
        self._counting = QTimer(self, singleShot=True, interval=_COUNTING_MS)
        self._counting.timeout.connect(self._show_figures)
        view.top_button.toggled.connect(self._show_figures)

    def _begin(self) -> None:
        view, session, game = self.view, self.session, self.model
        has_clock = bool(game.state.game_ms)
        self._finds.clear()
        self._goals = len(game.state.goal.reached)
        view.bar.show_teachers(True, has_clock=has_clock)
        view.ring.setVisible(has_clock)
        view.top_button.setChecked(False)
        view.confetti.stop()
        super()._begin()
        game.countdown.changed.connect(view.ring.show_time)
        game.stored_changed.connect(self._on_stored)
        for changed in (session.seats_changed, session.stuck_changed):
            changed.connect(self._show_figures_soon)
        self._set_paused(False)

    def _help(self) -> Sequence[Note]:
        return narration.how_to_play(self.model.state)

    # From the teacher

    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_T:
            self.view.top_button.toggle()
        else:
            super()._on_key(key)

    @property
    def _what_ending_does(self) -> str:
        kept = self.tr("Every device stops. The answers and the diamonds so far are kept.")
        return "\n\n".join(filter(None, (narration.marks_at_stake(self.model.state), kept)))

    def _end_now(self) -> None:
        self.model.end_now()
        self._resume()

    def _set_paused(self, is_paused: bool) -> None:
        super()._set_paused(is_paused)
        self._show_figures()

    # From the lesson

    def _on_stored(self, finds: Counter[int]) -> None:
        self._finds += finds
        if self.model.stored_state.is_over:
            self._show_figures()
        else:
            self._show_figures_soon()

    def _show_figures_soon(self) -> None:
        if not self._counting.isActive():
            self._counting.start()

    def _show_figures(self) -> None:
        if not self._is_live:
            return
        view, game = self.view, self.model
        state, finds, self._finds = game.stored_state, self._finds, Counter()
        # Who is there need not wait for the disk, or a lesson would open with no goal.
        goal = state.goal if state.hoard else game.state.goal
        session, seats = self.session, self.session.joined
        view.sign.show_lesson(
            session.short_url, session.code, len(seats), is_locked=session.is_locked
        )
        view.count.setText(number_text(state.hoard))
        view.goal.setText(number_text(goal.diamonds) if goal.aim else "")
        view.goal_bar.show_hoard(state.hoard, goal.diamonds, goal.reached)
        view.caption.setText(self._caption())
        view.top_list.show_rows(self._top())
        view.hall.show_seats(seats)
        first_goal = (*goal.reached, goal.diamonds)[0]
        view.hall.chest.fill(state.hoard / first_goal, is_lit=bool(goal.reached))
        if state.is_over and game.is_over:
            self._end()
            return
        view.hall.show_find(finds)
        if len(goal.reached) > self._goals:
            self._goals = len(goal.reached)
            view.celebrate()
            self.app.sounds.play(Sound.WIN)
            announce(view, view.caption.text())

    def _caption(self) -> str:
        if self.session.is_stuck:
            return self.tr("Waiting for the disk…")
        if self.model.is_paused:
            return self.tr("Paused")
        stored = self.model.stored_state
        return narration.caption(stored if stored.attempts else self.model.state)

    def _top(self) -> list[TopRow]:
        top = top_pupils(self.model.stored_state, TOP) if self.view.top_button.isChecked() else ()
        return [TopRow(self.session.seat(pupil), diamonds) for pupil, diamonds in top]

    def _end(self) -> None:
        view, state = self.view, self.model.stored_state
        if view.end.isHidden():
            self._goals = len(state.goal.reached)
            view.confetti.stop()
            known = known_answers(self.model.questions.dealer.questions)
            spots = spots_to_show(first_attempts(state), known)
            self._show_end(narration.result(state, self._top()), spots)
