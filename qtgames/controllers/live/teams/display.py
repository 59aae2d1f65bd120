"""Keeps the teams' tiles, the counter, the clock and the buttons in step with the lesson."""

from PySide6.QtCore import QObject

from qtgames.controllers.live.teams import narration
from qtgames.models.live.session import LiveSession
from qtgames.models.live.teams.game import TeamsGame
from qtgames.models.live.teams.turnout import Turnout
from qtgames.rules.live.teams.poll import Count, Poll
from qtgames.rules.live.teams.state import Phase
from qtgames.rules.modes.places import Place
from qtgames.views.live.teams.meters import TeamRow
from qtgames.views.live.teams.screen import TeamsScreen


class Display(QObject):
    def __init__(self, view: TeamsScreen, session: LiveSession, game: TeamsGame) -> None:
        super().__init__(game)
        self._view, self._session, self._game = view, session, game
        self._cells = game.state.cells  # the rules make a move before its token does
        self._thrower: int | None = None
        places = list(Place)  # so that a class does not see the same board every week
        view.board.set_place(places[game.journal.origin.seed % len(places)])
        view.board.set_board(game.state.board)
        view.board.set_players(game.state.setup.players)
        view.message.setText("" if game.state.questions else narration.opening())
        game.countdown.changed.connect(view.ring.show_time)

    def place_tokens(self) -> None:
        self._cells, self._thrower = self._game.state.cells, None
        self._view.board.place_tokens(self._cells)

    def show_thrower(self, team: int) -> None:
        self._thrower = team
        self._view.show_die_of(self._game.state.setup.players[team])
        self._view.board.set_current(team)

    def show(self, answering: int | None) -> None:
        """`answering` is the team whose answer the teacher is to enter."""
        view, session, state = self._view, self._session, self._game.state
        view.sign.show_lesson(
            session.short_url, session.code, len(session.joined), is_locked=session.is_locked
        )
        is_last = state.is_past_time and not state.is_over
        view.ring.show_words(self.tr("Last round") if is_last else "")
        view.skip_button.setEnabled(state.phase is Phase.ASKING)
        view.go_button.relabel(*narration.next_step(state))
        notes = [("", "")] * len(state.cells)
        if state.poll and state.phase is Phase.ASKING:
            turnouts = self._game.turnouts
            self._show_turnout(state.poll, turnouts)
            notes = list(map(_note_on, turnouts))
        elif state.poll and state.phase is Phase.REVEALED:
            self._show_score(state.poll)
            notes = [(self._gain_text(count), "") for count in state.poll.counts]
        teams = zip(state.setup.players, self._cells, map(float, state.meters), notes, strict=True)
        rows = [TeamRow(player, cell, meter, *note) for player, cell, meter, note in teams]
        view.teams.show_rows(rows, self._thrower if answering is None else answering)

    def _gain_text(self, count: Count) -> str:
        """Nothing where the figure would say that one pupil, or a whole team, was wrong."""
        if not count.right or count.counted == 1:
            return ""
        gain = self._game.state.rules.gain(count.share)
        return self.tr("+{share}%").format(share=round(100 * gain))

    def _show_turnout(self, poll: Poll, turnouts: list[Turnout]) -> None:
        answered = sum(each.answered + each.has_team_answer for each in turnouts)
        waiting = sum(each.waiting or each.awaits_teacher for each in turnouts)
        is_exposed = any(each.rests_on_one for each in turnouts)
        is_complete = bool(answered and not waiting and not is_exposed)
        heading = self.tr("All answers are in") if is_complete else self.tr("Question {number}")
        if is_exposed:
            heading = self.tr("Wake your devices")  # which points at nobody
        if self._session.is_stuck:
            heading = self.tr("Waiting for the disk…")
        self._view.heading.setText(heading.format(number=poll.number))
        self._view.counter.show_count(answered, answered + waiting, is_good=is_complete)

    def _show_score(self, poll: Poll) -> None:
        right, count = sum(vote.right for vote in poll.counted), len(poll.counted)
        words = self.tr("{right} of {count} right") if count else self.tr("No answers")
        if count and poll.key.kind.is_typed:  # the ring has the numbers
            words = self.tr("Right answers")
        self._view.heading.setText(words.format(right=right, count=count))
        self._view.counter.show_count(right, count, is_good=True)


def _note_on(turnout: Turnout) -> tuple[str, str]:
    """A moon says that some of the team's devices are asleep, and so are not counted."""
    if turnout.needs_teacher:
        return "", "lock" if turnout.has_team_answer else "edit"
    count = f"{turnout.answered}/{turnout.answered + turnout.waiting}"
    return count, "moon" if turnout.asleep else "" if turnout.waiting else "send"
