"""Connects the lobby's panel to a session: who has come, the teacher's controls and the help."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from qtgames.controllers.live.lobby import narration
from qtgames.controllers.live.lobby.addressing import Addressing, Reach
from qtgames.controllers.shell import Shell
from qtgames.models.game.clocks import Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.live.networks import Networks
from qtgames.models.live.plans import absent_in
from qtgames.models.live.session import LiveSession
from qtgames.models.sound.effects import Sound
from qtgames.rules.live.lone_pupils import lone_teams
from qtgames.rules.live.roll import Entry, Roll
from qtgames.views.kit.announce import announce
from qtgames.views.live.lobby.panel import LobbyScreen, LobbySheet

HELP_SECONDS = 30
_SHOWING_MS = 80  # 200 arrivals at once are not 200 layouts


class LobbyControls(QObject):
    session: LiveSession

    def __init__(
        self, app: Shell, screen: LobbyScreen | LobbySheet, networks: Networks, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._app, self._screen, self._networks = app, screen, networks
        self._view = view = screen.lobby
        self._is_following = False
        self._is_help_unasked = False  # it came by itself, and so it goes by itself
        self._joined: set[int] = set()
        self._reach = Reach.LIKELY
        self._addressing = Addressing(view, screen.dialog, networks, self)
        self._addressing.changed.connect(self._on_address_changed)
        self._stopwatch = Stopwatch(app.clock)
        self._stopwatch.set_running(True)
        self._help_countdown = Countdown(self._stopwatch, self)
        self._help_countdown.expired.connect(self._offer_help)
        self._showing = QTimer(self, singleShot=True, interval=_SHOWING_MS)
        self._showing.timeout.connect(self.show)
        view.full_screen_button.clicked.connect(app.window.toggle_full_screen)
        view.pupils_button.clicked.connect(self._toggle_seats)
        view.help_button.clicked.connect(self._toggle_help)
        view.lock_button.clicked.connect(self._toggle_lock)
        view.crowd.picked.connect(self._show_seat_of)
        view.seats.freed.connect(self._free)
        view.seats.removed.connect(self._remove)
        view.seats.moved.connect(self._move)
        screen.key_pressed.connect(self._on_key)

    def follow(self, session: LiveSession, *, is_fixed: bool) -> None:
        """Until `let_go`, or until the session closes."""
        self.let_go()
        self._networks.watch()
        self.session, self._is_following, view, setup = session, True, self._view, session.setup
        self._roll = Roll(setup, absent_in(setup))
        self._joined = {each.key for each in self._entries() if each.has_joined}
        self._reach = Reach.LIKELY
        for signal, slot in self._connections():
            signal.connect(slot)
        view.title.setText(setup.title)
        view.crowd.begin(setup.teams, is_listed=bool(setup.pupils))
        view.seats.begin(setup.teams)
        self._turn_to(view.seats if session.game.is_started else view.crowd)
        self._addressing.follow(session, is_fixed=is_fixed)
        self._help_countdown.run(HELP_SECONDS * 1000, self._stopwatch.elapsed_ms)

    def let_go(self) -> None:
        if self._is_following:
            self._is_following = False
            for signal, slot in self._connections():
                signal.disconnect(slot)
            self._addressing.follow(None)
            self._networks.stop()
            self._help_countdown.stop()
            self._screen.dialog.uncover()

    def turn_back(self) -> bool:
        """To the crowd. False if that was showing."""
        is_elsewhere = self._view.pages.currentWidget() is not self._view.crowd
        self._turn_to(self._view.crowd)
        return is_elsewhere

    def show(self) -> None:
        if not self._is_following:
            return
        view, session, entries = self._view, self.session, self._entries()
        if self._is_help_unasked and session.has_visitors:
            self._turn_to(view.crowd)
        view.crowd.show_entries(entries)
        view.seats.show_entries(entries)
        view.show_locked(session.is_locked)
        count = narration.count_text(entries, is_listed=bool(session.setup.pupils))
        warning = self._warning()
        if warning and warning != view.notice_text.text():
            announce(view, warning)
        # In the lobby, a pupil who is alone may only be waiting for the others.
        is_settled = session.game.is_started or not any(each.is_awaited for each in entries)
        is_lone = is_settled and lone_teams(session.members)
        notice = narration.lone_text() if is_lone else narration.missing_text(entries)
        view.say(count, warning or notice, is_warning=bool(warning))
        view.crowd.setAccessibleName(count)
        joined = {each.key for each in entries if each.has_joined}
        if joined - self._joined:
            self._app.sounds.play(Sound.STEP)
        self._joined = joined

    def _connections(self) -> list[tuple[SignalInstance, Callable[[], None]]]:
        session = self.session
        news = (session.seats_changed, session.stuck_changed, session.visited)
        return [*((signal, self._show_soon) for signal in news), (session.closed, self.let_go)]

    def _entries(self) -> list[Entry]:
        session = self.session
        return self._roll.entries([*session.seats, *session.removed], session.is_connected)

    def _show_soon(self) -> None:
        if not self._showing.isActive():
            self._showing.start()

    def _warning(self) -> str:
        if self.session.is_stuck:
            return self.tr("Waiting for the disk, which is full or busy. The devices wait too.")
        if self._reach is Reach.DOUBTFUL and self.session.has_visitors:
            return ""
        return {
            Reach.NO_NETWORK: self.tr("This computer is on no network."),
            Reach.GONE: self.tr("This address is not on the network. Pick another above."),
            Reach.DOUBTFUL: self.tr("This may not be a network that the pupils can reach."),
        }.get(self._reach, "")

    # The three pages

    def _on_address_changed(self) -> None:
        view, before, self._reach = self._view, self._reach, self._addressing.reach
        if self._reach is Reach.NO_NETWORK:
            view.help_title.setText(self.tr("This computer is on no network"))
            view.causes.show_notes(narration.without_network())
            self._turn_to(view.help_page, is_unasked=True)
        else:
            has_others = len(self._networks.addresses) > 1
            view.help_title.setText(self.tr("If nobody can join"))
            view.causes.show_notes(
                narration.causes(self.session.port, has_other_addresses=has_others)
            )
            if before is Reach.NO_NETWORK:
                self._turn_to(view.crowd)
                self._help_countdown.run(HELP_SECONDS * 1000, self._stopwatch.elapsed_ms)
        self.show()

    def _offer_help(self) -> None:
        if not self.session.has_visitors and self._view.pages.currentWidget() is self._view.crowd:
            self._turn_to(self._view.help_page, is_unasked=True)
            announce(self._view, self._view.help_title.text())

    def _turn_to(self, page: QWidget, *, is_unasked: bool = False) -> None:
        self._is_help_unasked = is_unasked and not self.session.has_visitors
        self._view.turn_to(page)

    def _toggle(self, page: QWidget) -> None:
        self._turn_to(self._view.crowd if self._view.pages.currentWidget() is page else page)

    def _toggle_seats(self) -> None:
        self._view.seats.clear_choice()
        self._toggle(self._view.seats)

    def _toggle_help(self) -> None:
        self._toggle(self._view.help_page)

    def _show_seat_of(self, entry: Entry) -> None:
        self._toggle_seats()
        self._view.seats.choose(entry)

    # From the teacher

    def _on_key(self, event: QKeyEvent) -> None:
        if self._is_following and not event.isAutoRepeat() and event.key() == Qt.Key.Key_L:
            self._toggle_lock()

    def _toggle_lock(self) -> None:
        self.session.lock(not self.session.is_locked)
        self.show()

    def _free(self, seat: int) -> None:
        self.session.free(seat)
        self.show()
        if self.session.seat(seat).is_removed:
            self._screen.dialog.ask(
                self.tr("Every seat is taken"), self.tr("Remove someone first.")
            )

    def _remove(self, seat: int) -> None:
        self.session.remove(seat)
        self.show()

    def _move(self, seat: int, team: int) -> None:
        self.session.move(seat, team)
        self.show()
