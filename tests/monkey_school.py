"""The monkey of the long run: it owns the clock, and in a live lesson it has a class to help it."""

from zlib import crc32

from PySide6.QtWidgets import QApplication

from qtgames.models.live.session import LiveSession
from tests.histories import at
from tests.live.device import Device, wait_until
from tests.monkey import Monkey

MOST_DEVICES = 6
PUPILS_SHARE = 0.35  # of the events, while a lesson is open
RESPONSES = [0, 0, 1, 2, 9, [0], [0, 1], [], "1", "0.5", "<b>a&b</b>", "x" * 300, None]


class SchoolMonkey(Monkey):
    def __init__(self, driver, seed, folder, time, forms):
        super().__init__(driver, seed, folder)
        self._time, self._forms = time, forms
        self._session, self._devices = None, []
        self.digest = 0  # of every event so far: the same seed gives the same
        self._weights[self._let_a_moment_pass] = 4
        driver.app.history.now = lambda: at(6, 18) + driver.clock.seconds
        QApplication.clipboard().clear()

    def act(self):
        self._forms.look()
        if self._lesson() and self.rng.random() < PUPILS_SHARE:
            self.screens[screen := type(self.game.controller).__name__] += 1
            self.trail.append((screen, "_be_a_pupil", self._be_a_pupil()))
            self._settle()
        else:
            super().act()
        self.digest = crc32(repr(self.trail[-1]).encode(), self.digest)

    def close(self):
        for device in self._devices:
            device.close()

    def _settle(self):
        self._time.advance(0)
        super()._settle()
        if session := self._lesson():
            batches = session._batches
            wait_until(lambda: not (batches.server and (batches._is_due or batches._is_writing)))

    def _paint(self):
        super()._paint()
        self._forms.look()

    def _wait(self):
        before = self.game.clock.seconds
        super()._wait()
        self._time.advance(1000 * (self.game.clock.seconds - before))

    def _let_a_moment_pass(self):
        """So that it also meets animations half-way."""
        milliseconds = self.rng.choice([30, 100, 400])
        self.game.clock.seconds += milliseconds / 1000
        self._time.advance(milliseconds)

    def _lesson(self):
        """The one that devices can reach. A new one gets new devices."""
        session = getattr(self.game.controller, "session", None)
        if not (isinstance(session, LiveSession) and session.is_open):
            return None
        if session is not self._session:
            self.close()
            self._session, self._devices = session, []
        return session

    def _be_a_pupil(self):
        session, place = self._session, self.rng.randrange(MOST_DEVICES)
        if place >= len(self._devices):
            self._devices.append(device := Device(session.port))
            device.hello(session.code)
        elif self._devices[place].ask("ping") is None or self.rng.random() < 0.05:
            self._devices[place].close()  # and the page is loaded again
            self._devices[place] = device = Device(session.port, self._devices[place].token)
            device.hello(session.code)
        else:
            device = self._devices[place]
        message = self._message_for(device.view)
        return message["do"], device.ask(**message)

    def _message_for(self, view):
        """Mostly what that page has a button for, and now and then one from another page."""
        choice, question = self.rng.choice, view.get("question") or {}
        number = question.get("number", view.get("number", 0))
        join = {"do": "join", "pupil": choice([None, *(e["pupil"] for e in view.get("names", ()))])}
        answer = {"do": "answer", "question": number, "response": choice(RESPONSES)}
        step = {"do": "walk", "number": number, "way": choice(["up", "down", "left", "right"])}
        walk = {"do": choice(["walk", "aim"]), "number": number, "to": self.rng.randrange(36)}
        go_on, skip = ({"do": do, "number": number} for do in ("next", "skip"))
        if self.rng.random() < 0.1:
            return choice([join, answer, step, walk, go_on, skip, {"do": "not_me"}])
        if "names" in view:
            return join
        return answer if question and "solution" not in view else choice([go_on, step, walk])
