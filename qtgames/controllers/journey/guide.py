"""Keeps the map, or the home screen's banner, up to date, and starts the stop that is chosen."""

from functools import partial

from PySide6.QtCore import QObject

from qtgames.controllers.continuing import Continuer
from qtgames.controllers.shell import ScreenController
from qtgames.models.sound.effects import Sound
from qtgames.rules.journey.stops import Stop
from qtgames.rules.journey.travels import DAILY_GOAL
from qtgames.views.game.confetti import Confetti
from qtgames.views.journey.counters import PurseButton
from qtgames.views.journey.panel import JourneyPanel
from qtgames.views.kit.announce import announce


class Guide(QObject):
    def __init__(self, screen: ScreenController, panel: JourneyPanel, purse: PurseButton) -> None:
        super().__init__(screen)
        self._screen, self._app = screen, screen.app
        self._panel, self._purse = panel, purse
        self._continuer = Continuer(screen)
        self._confetti = Confetti(screen.view)
        self._shown_at: tuple[int | None, Stop] | None = None  # whose token, and where
        self._is_new_place = False
        panel.play_button.clicked.connect(self.play_next)
        panel.trail.stop_clicked.connect(self._play)
        panel.trail.hopped.connect(self._step)
        panel.trail.arrived.connect(self._arrive)
        panel.goal.met.connect(self._meet_goal)
        purse.clicked.connect(self._open_looks)
        for model in (self._app.journey, self._app.purse, self._app.roster):
            model.changed.connect(self._show)

    def enter(self) -> None:
        self._app.journey.refresh()
        self._show()

    def leave(self) -> None:
        self._shown_at, self._is_new_place = None, False
        self._panel.trail.rest()

    def play_next(self) -> None:
        self._play(self._app.journey.travels.next_stop)

    def _play(self, stop: Stop) -> None:
        travels = self._app.journey.travels
        if not travels.has_reached(stop):
            self._panel.trail.beckon()
            announce(self._screen.view, self._panel.play_button.accessibleName())
        elif stop in travels.unfinished:
            self._continuer.take_up(travels.unfinished[stop])
        else:
            self._app.play_stop(stop)

    def _show(self) -> None:
        if self._app.current is not self._screen:
            return
        journey, profile, trail = self._app.journey, self._app.roster.current, self._panel.trail
        before, travels = journey.take_last_shown(), journey.travels
        self._purse.show_balance(self._app.purse.balance(profile.id))
        self._panel.show_travels(travels, profile)
        self._panel.goal.show_count(before.right_today, travels.right_today)
        if travels.right_today >= DAILY_GOAL:
            owned = self._app.roster.collection(profile.id)
            self._panel.goal.show_next(owned.next_prize, profile.colour)
        shown_at, self._shown_at = self._shown_at, (profile.id, travels.next_stop)
        if travels.next_stop.number == before.furthest.number + 1:
            self._is_new_place = travels.next_stop.page > before.furthest.page
            trail.walk()
        elif shown_at != self._shown_at:
            trail.beckon()
        if travels.is_complete > before.is_complete:
            self._celebrate(self.tr("You have finished the Journey!"))

    def _open_looks(self) -> None:
        self._app.open_looks(back=partial(self._app.show, self._screen))

    def _step(self) -> None:
        if self._shown_at:
            self._app.sounds.play(Sound.STEP)

    def _arrive(self) -> None:
        if self._is_new_place:
            self._celebrate(self._app.journey.travels.next_stop.place.label)

    def _meet_goal(self) -> None:
        self._celebrate(self._panel.goal.accessibleName())

    def _celebrate(self, news: str) -> None:
        if self._app.current is self._screen:
            self._confetti.burst()
            self._app.sounds.play(Sound.WIN)
            announce(self._screen.view, news)
