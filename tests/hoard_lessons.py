"""A lesson of Earn Diamond through its real model, with no server and no disk."""

import heapq
from functools import cache
from random import Random

from PySide6.QtCore import QCoreApplication

from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.models.live.hoard.cave_views import number_of
from qtgames.models.live.hoard.game import HoardGame
from qtgames.models.live.hoard.questions import Questions
from qtgames.rules.chance import Chance
from qtgames.rules.live.hoard.caves import CaveStock
from qtgames.rules.live.hoard.dealer import Dealer
from qtgames.rules.live.hoard.house_rules import HoardRules
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.live.seats import LiveSetup, Seat
from qtgames.rules.players.player import Player
from qtgames.rules.questions.round import Receipt
from qtgames.rules.setup import GameSetup
from qtgames.storage.history.games import Origin
from qtgames.storage.history.live_hoard import HoardJournal
from qtgames.storage.records import Record
from tests.benchmarks.treasure import greedy, thoughtful
from tests.live.hoard_pupil import next_message
from tests.samples import BANK


@cache
def _caves():
    return CaveStock(Chance(1))


def new_game(clock, now=float, bank=BANK, *, seed=1, journal=None, **rules):
    start = HoardState.start(GameSetup((Player("Whole class"),), HoardRules(**rules)))
    origin = Origin(seed, bank="Given", has_teams=True)
    journal = journal or HoardJournal(Record(LIVE_HOARD, start), origin)
    return HoardGame(start, Questions(Dealer(bank), Chance(seed)), _caves(), journal, clock, now)


class Lesson:
    """It stands in for the session."""

    lesson_id, setup = 1, LiveSetup("hoard")

    def __init__(self, pupils=1, *, starts=True, **options):
        self.seconds, self.seats = 0.0, []
        self.game = new_game(lambda: self.seconds, **options)
        # Left to the collector, its timers could be deleted on another thread.
        self.game.setParent(QCoreApplication.instance())
        self.game.attach(self)
        for _ in range(pupils):
            self.join()
        if starts:
            self.game.start()

    @property
    def state(self):
        return self.game.state

    def seat(self, number):
        return Seat(number, f"Pupil {number}", "pawn", "red")

    def publish(self, picture):
        return "/picture/x.png"

    def join(self, number=None):
        self.seats.append(self.seat(len(self.seats) if number is None else number))
        self.game.seat_joined(self.seats[-1])

    def remove(self, number):
        self.seats.remove(self.seat(number))
        self.game.seat_left(self.seat(number))

    def trail(self, pupil=0):
        return self.state.trails[pupil]

    def view(self, pupil=0):
        return self.game.view_for(self.seat(pupil))

    def send(self, do, pupil=0, **fields):
        """For the question or the cave that the pupil is at, unless the fields say otherwise."""
        number = {"question" if do == "answer" else "number": self.trail(pupil).number}
        return self.game.handle(self.seat(pupil), {"do": do} | number | fields)

    def move(self, pupil=0, is_right=True):
        """After enough thought."""
        trail = self.trail(pupil)
        self.seconds += 2.5 if trail.is_asking else trail.learner.look_ms / 1000
        assert self.send(pupil=pupil, **next_message(trail, is_right)) is Receipt.ACCEPTED

    def answer(self, *rights, pupil=0):
        """It walks any cave on the way, and stops at whatever follows the last answer."""
        for is_right in rights:
            while not self.trail(pupil).is_asking:
                self.move(pupil)
            self.move(pupil, is_right)
            self.move(pupil)


def simulate(pupils, *, accuracy=0.7, thinking=10, seed=1, **options):
    """Gives the lesson, and the part of it that had gone by when the first goal was reached.

    Pupils differ around that `accuracy` and those seconds a question. Half of them plan two gems
    ahead, and the others go to the nearest.
    """
    lesson, rng, reached = Lesson(pupils, seed=seed, **options), Random(seed), None
    skills = [min(0.98, max(0.25, rng.gauss(accuracy, 0.13))) for _ in range(pupils)]
    paces = [rng.lognormvariate(0, 0.25) for _ in range(pupils)]

    def seconds_for(pupil):
        trail = lesson.trail(pupil)
        if trail.is_asking:
            return thinking * paces[pupil] * rng.lognormvariate(0, 0.3)
        if not trail.hunt:
            return 1.5 + trail.learner.look_ms / 1000
        return paces[pupil] * (4 if trail.hunt.is_done else 2.5 if trail.hunt.route else 8)

    due = sorted((seconds_for(pupil), pupil) for pupil in range(pupils))
    while not lesson.state.is_over:
        lesson.seconds, pupil = heapq.heappop(due)
        trail = lesson.trail(pupil)
        message = next_message(trail, rng.random() < skills[pupil])
        if message["do"] == "walk":
            message["to"] = number_of((thoughtful, greedy)[pupil % 2](trail.hunt, rng))
        lesson.send(pupil=pupil, **message)
        if not lesson.trail(pupil).is_over:
            heapq.heappush(due, (lesson.seconds + seconds_for(pupil), pupil))
        if reached is None and (state := lesson.state).goal.reached:
            answers = state.rules.quota * pupils
            reached = len(state.attempts) / answers if answers else state.at / state.game_ms
    return lesson, reached
