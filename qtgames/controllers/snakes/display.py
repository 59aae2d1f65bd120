"""Keeps the board and the panel beside it in step with the game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtgames.controllers.game.results import turn_title
from qtgames.controllers.snakes import narration
from qtgames.models.players import Roster
from qtgames.rules.dice import FACES
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.views.game.standings import Standing
from qtgames.views.kit.announce import announce
from qtgames.views.snakes.screen import SnakesScreen


class Display(QObject):
    def __init__(self, view: SnakesScreen, roster: Roster, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._roster = roster

    def set_up(self, start: SnakesState) -> None:
        self._view.board.set_board(start.board)
        self._view.board.set_players(start.setup.players)
        self._view.ring.setVisible(start.game_ms > 0)
        self._view.undo_button.setVisible(start.rules.teacher_led)
        self._view.message.setText(narration.opening(start))

    def place_pieces(self, state: SnakesState) -> None:
        self._view.board.place_tokens(state.cells)
        self._view.tray.show_values([state.rolls_before[state.turn] or FACES[0]])

    def show_last_round(self, state: SnakesState) -> None:
        is_last = state.is_past_time and not state.is_over
        self._view.ring.show_words(self.tr("Last round") if is_last else "")

    def show_moving(self, state: SnakesState, seat: int, from_cell: int) -> None:
        self._view.show_question(False)
        self._view.go_button.setEnabled(False)
        self._view.board.set_waiting(None)
        self._view.board.dim_cell(None)
        # The rules have made the move already, but its token has yet to.
        cells = [from_cell if each == seat else cell for each, cell in enumerate(state.cells)]
        self._show_turn(state, cells, seat, is_everyones=False)

    def show_due(self, state: SnakesState, is_computers: bool) -> None:
        view = self._view
        is_due = state.phase is Phase.QUESTION_DUE
        is_waiting = is_due and not state.is_for_roll
        is_judged = state.phase is Phase.ANSWERED and not state.is_for_roll
        for board in (view.board, view.popup.map):
            board.light_range(
                state.destinations if is_judged else None, is_judged and bool(state.right_seats)
            )
        view.board.set_waiting(state.cell if is_waiting else None)
        view.show_question(state.round is not None and not state.is_over)
        view.undo_button.setEnabled(state.can_undo)
        view.go_button.setEnabled(not is_computers and not state.is_over)
        self._show_turn(state, state.cells, state.turn, state.is_everyones_turn)
        if is_waiting:
            view.go_button.relabel(self.tr("Press the ?"), "question")
        elif is_due:
            view.go_button.relabel(self.tr("Ask the question"), "question")
        else:
            view.go_button.relabel(self.tr("Roll"), "dice")

    def announce_turn(self) -> None:
        view = self._view
        announce(view, view.banner.name.text(), view.go_button.text())

    def _show_turn(
        self, state: SnakesState, cells: Sequence[int], seat: int, is_everyones: bool
    ) -> None:
        view = self._view
        players = state.setup.players
        at, to_go = narration.position(state.board, cells[seat])
        if is_everyones:
            view.banner.show_turn(
                None, self.tr("Everyone answers"), self.tr("Each right team rolls.")
            )
        elif len(players) == 1:
            view.banner.show_turn(players[seat], at, to_go)
        else:
            view.banner.show_turn(players[seat], turn_title(players[seat]), f"{at} · {to_go}")
        rows = [Standing(player, str(cell)) for player, cell in zip(players, cells, strict=True)]
        for standings in (view.standings, view.popup.players):
            standings.show_rows(rows, None if is_everyones else seat)
        tokens = list(zip(players, cells, strict=True))
        view.popup.map.show_places(state.board, [*tokens[:seat], *tokens[seat + 1 :], tokens[seat]])
        view.board.set_current(seat)
        view.show_die(self._roster.profile_of(players[seat]).die)
