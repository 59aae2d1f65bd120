"""A lesson in teams as it is played: the teacher's controls, and the pupils' answers."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from qtgames.games.live_teams import LIVE_TEAMS
from qtgames.models.game.quiz import Sources
from qtgames.models.live.game import Message, Room, View, Write, answer_in, number_in
from qtgames.models.live.recorded import RecordedGame
from qtgames.models.live.teams.device_views import DeviceViews
from qtgames.models.live.teams.turnout import RollCall, Turnout, turnouts
from qtgames.rules.dice import roll_die
from qtgames.rules.game import Action, Ask, Event, Skip, Wait
from qtgames.rules.live.lone_pupils import team_for_latecomer
from qtgames.rules.live.seats import Seat
from qtgames.rules.live.teams.actions import Give, GoOn, Tally
from qtgames.rules.live.teams.chart import known_answers
from qtgames.rules.live.teams.poll import Poll
from qtgames.rules.live.teams.state import Phase, TeamsState
from qtgames.rules.live.votes import Vote
from qtgames.rules.questions.keys import Answer
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Receipt
from qtgames.rules.snakes.actions import AddTime, EndNow, Roll
from qtgames.storage.history.games import StoredGame
from qtgames.storage.history.live_teams import TeamsJournal


class TeamsGame(RecordedGame[TeamsState]):
    """A method that is called when its action is not due does nothing."""

    kind = LIVE_TEAMS
    journal: TeamsJournal

    happened = Signal(object)  # the events of one of the teacher's actions, or of the clock's
    turnout_changed = Signal()

    def __init__(
        self, start: TeamsState, sources: Sources, journal: TeamsJournal, now: Callable[[], float]
    ) -> None:
        super().__init__(start, journal, sources.clock, now)
        journal.banks = sources.deck.banks
        self.known_answers = known_answers(sources.deck.questions)
        self._deck, self._chance = sources.deck, sources.chance
        self._votes: dict[int, Vote] = {}  # of the poll, by pupil
        self._roll_call = RollCall()
        self._passes = [0] * len(start.cells)
        self._written_poll: Poll | None = None  # as it is on its way to the disk
        self._stored_poll: Poll | None = None
        self.countdown.expired.connect(self._let_time_pass)
        self._timer.timeout.connect(self.tick)

    def resume(self, stored: StoredGame) -> None:
        super().resume(stored)
        for question in self.state.asked:
            self._deck.mark_asked(question)
        self._stored_poll = poll = self.state.poll
        votes = poll.votes if poll else ()
        self._votes = {vote.pupil: vote for vote in votes if vote.pupil is not None}

    # What the session needs

    def attach(self, room: Room) -> None:
        super().attach(room)
        self._views = DeviceViews(room.publish)
        self.journal.team_of = room.setup.team_of
        self._recall_profiles({*self.state.purses, *self._votes})

    def has_answered(self, seat: int) -> bool:
        return seat in self.state.purses or seat in self._votes

    def team_for_newcomer(self, sizes: Sequence[int]) -> int:
        return team_for_latecomer(sizes) if self.is_started else super().team_for_newcomer(sizes)

    def start(self) -> None:
        self._do(Wait)

    def handle(self, seat: Seat, message: Message) -> Receipt:
        """A pause holds only the lesson's clock, so an answer that is on its way still counts."""
        poll, number, answer = self.state.poll, number_in(message, "question"), answer_in(message)
        if message.get("do") != "answer" or not 1 <= (number or 0) <= self.state.questions:
            return Receipt.NOT_ASKED
        if not poll or number != poll.number:
            return Receipt.LATE
        receipt = poll.receipt_for(seat.number, answer)
        if receipt is Receipt.ACCEPTED and answer is not None:
            self._note_profile(seat)
            self._advance(Give.of(self._at, seat.team or 0, seat.number, answer))
            self._is_write_due = True
        return receipt

    def view_for(self, seat: Seat) -> View:
        return self._views.view(self.state, seat, self._votes.get(seat.number))

    def take_write(self) -> Write | None:
        if write := super().take_write():
            self._written_poll = self.state.poll
        return write

    def stored(self) -> None:
        self._stored_poll = self._written_poll
        self.turnout_changed.emit()

    # What the teacher does

    @property
    def turnouts(self) -> list[Turnout]:
        """Of the latest question. A pupil's answer is counted once it is stored."""
        poll, stored = self.state.poll, self._stored_poll
        if poll:
            answered = stored.answered if stored and stored.number == poll.number else 0
            poll = replace(poll, answered=answered)
        return turnouts(self.room, poll, self._passes)

    def upcoming(self) -> list[Card]:
        """It changes nothing, so a worker may call it."""
        return [self._deck.draw(self._chance.for_draw("question", self.state.questions))]

    def ask(self) -> None:
        """Any throws that are due are made first, with no event. They may end the lesson."""
        if self.state.phase is Phase.REVEALED:
            self._advance(GoOn(self._at))
        while self.state.phase is Phase.THROWING:
            self._advance(Roll(self._at, self._throw(0)))
        if self.state.phase is Phase.QUESTION_DUE:
            self._roll_call.open(self.room)
            self._do(Ask, *self.upcoming())
        elif self.is_over:
            self._do(Wait)

    def answer_for(self, team: int, answer: Answer) -> Receipt:
        if self.state.phase is not Phase.ASKING or not self.state.poll:
            return Receipt.NOT_ASKED
        if (receipt := self.state.poll.receipt_for(None, answer)) is Receipt.ACCEPTED:
            self._do(Give.of, team, None, answer, is_for_devices=False)
        return receipt

    def reveal(self) -> None:
        if self.state.phase is Phase.ASKING and (poll := self.state.poll):
            for team, each in enumerate(turnouts(self.room, poll, self._passes)):
                is_passed = each.needs_teacher and not (each.has_team_answer or each.asleep)
                self._passes[team] = self._passes[team] + 1 if is_passed else 0
            removed = frozenset(self._votes) - {seat.number for seat in self.room.seats}
            self._do(Tally, self._roll_call.silent(self.room, len(self.state.cells), poll), removed)

    def go_on(self) -> None:
        if self.state.phase is Phase.REVEALED:
            self._do(GoOn, is_for_devices=False)

    def roll(self) -> None:
        """The devices wait for `show_places`, or they would know before the die has settled."""
        if self.state.phase is Phase.THROWING:
            self._do(Roll, self._throw(0), is_for_devices=False)

    def show_places(self) -> None:
        self.views_changed.emit(None)

    def skip(self) -> None:
        """Another question takes its place, if there is time."""
        if self.state.phase is Phase.ASKING:
            self._advance(Skip(self._at))
            self.ask()

    def add_time(self, minutes: int) -> None:
        if self.is_started and self.state.can_add_time:
            self._do(AddTime, minutes)

    def end_now(self) -> None:
        if self.is_started and not self.is_over:
            self._do(EndNow, tuple(map(self._throw, range(len(self.state.to_throw)))))

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._set_clock()

    def tick(self) -> None:
        if self.state.phase is Phase.ASKING:
            self._roll_call.check(self.room)
        if self._stopwatch.is_running:
            self._is_write_due = True
            self.views_changed.emit(())
        self.turnout_changed.emit()

    # Applying actions

    def _throw(self, ahead: int) -> int:
        return roll_die(self._chance.for_draw("roll", self.state.rolls + ahead))

    def _let_time_pass(self) -> None:
        self._do(Wait, is_for_devices=False)

    def _do(
        self, kind: Callable[..., Action], *details: object, is_for_devices: bool = True
    ) -> None:
        events = self._advance(kind(self._at, *details))
        self._is_write_due = True
        self._set_clock()
        self.views_changed.emit(None if is_for_devices else ())
        self.happened.emit(events)

    def _advance(self, action: Action) -> list[Event]:
        self.state, events = self.state.after(action)
        self.actions.append(action)
        if isinstance(action, Ask) and action.card:
            self._deck.mark_asked(action.card.question)
            self._votes = {}
        elif isinstance(action, Give) and action.pupil is not None:
            self._votes[action.pupil] = next(reversed(self.state.attempts))
        return events

    def _set_clock(self) -> None:
        is_under_way = self.is_started and not self.is_over
        self._stopwatch.set_running(is_under_way and not self.is_paused)
        self.countdown.run(self.state.game_ms)
        if self.state.is_past_time:  # the last question is being played out
            self.countdown.stop()
        if not is_under_way:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
