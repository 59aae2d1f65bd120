"""Takes the real clock and the system's chance out of a run, so that its seed decides all of it."""

import math
import secrets
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QAbstractAnimation, QEvent, QObject, QTimer
from shiboken6 import isValid

from qtgames.analysis.search import search
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.live.batches import Batches
from qtgames.models.live.session import LiveSession
from qtgames.models.operation import Operation
from qtgames.views.kit.motion import Motion

STRETCH = 1000  # no animation ends by itself, however busy the machine is

_boards = {}


def seed_secrets(patch, seed):
    """Ids decide the order of some lists."""
    rng = Random(seed)
    patch.setattr(secrets, "randbelow", rng.randrange)
    patch.setattr(secrets, "randbits", rng.getrandbits)
    patch.setattr(secrets, "token_hex", lambda length: rng.randbytes(length).hex())


def remember_boards(patch, most_tries=math.inf):
    """A lesson's board takes a second to find, and the same plan and seed find the same one."""

    def search_once(plan, judge, rng, progress):
        plan = replace(plan, tries=min(plan.tries, most_tries))
        if (key := (repr(plan), rng.getstate())) not in _boards:
            _boards[key] = search(plan, judge, rng, progress)
        return _boards[key]

    patch.setattr("qtgames.analysis.lesson.search", search_once)


class StillTime(QObject):
    """Timers and animations move only when told to, but for the disk's and the server's."""

    def __init__(self, patch):
        super().__init__()
        self._ms, self._due, self._motions = 0, {}, {}
        start, play = QTimer.start, Motion.play

        def start_held(timer, *interval):
            start(timer, *interval)
            if not isinstance(timer.parent(), Batches | DiskQueue):
                timer.installEventFilter(self)
                if not isinstance(timer.parent(), Operation):  # it ends when it is waited for
                    self._due[timer] = self._ms + timer.interval()

        def play_stretched(motion, milliseconds, loops=1):
            self._motions[motion] = None
            play(motion, milliseconds * STRETCH, loops)

        patch.setattr(QTimer, "start", start_held)
        patch.setattr(Motion, "play", play_stretched)
        patch.setattr("qtgames.models.live.batches._BATCH_SECONDS", 0)
        timeless = partial(LiveSession, clock=float)  # so no device is dropped for its silence
        patch.setattr("qtgames.controllers.live.lobby.opening.LiveSession", timeless)

    def eventFilter(self, _, event):
        return event.type() is QEvent.Type.Timer

    def advance(self, milliseconds):
        """Each timer that falls due fires once, as after a stall."""
        self._ms += milliseconds
        for motion in list(self._motions) if milliseconds else ():
            if isValid(motion) and motion.state() is QAbstractAnimation.State.Running:
                played = motion.currentTime() + milliseconds * STRETCH
                motion.setCurrentTime(min(played, 2**30))
            else:
                del self._motions[motion]
        for timer in [timer for timer, due in self._due.items() if due <= self._ms]:
            del self._due[timer]
            if isValid(timer) and timer.isActive():
                timer.stop() if timer.isSingleShot() else timer.start()
                timer.timeout.emit()
