"""Says what happened in Snakes and Ladders, and why."""

from typing import Protocol

from qtgames.controllers.game.results import answers_line, shared_result
from qtgames.messages import translate
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.actions import Rolled
from qtgames.rules.snakes.board import START, Board
from qtgames.rules.snakes.moves import Bonus, Move
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.views.game.end import Result
from qtgames.views.game.timer_ring import clock_text


class Race(Protocol):
    @property
    def board(self) -> Board: ...
    @property
    def setup(self) -> GameSetup: ...


def opening(state: SnakesState) -> str:
    if state.rules.answer_to_roll:
        return translate("snakes", "A right answer earns the roll.")
    if state.game_ms:
        return translate("snakes", "The clock starts with the first roll.")
    return translate("snakes", "Reach {last}, in your own time.").format(last=state.board.last)


def position(board: Board, cell: int) -> tuple[str, str]:
    at = translate("snakes", "Start") if cell == START else translate("snakes", "Cell {cell}")
    to_go = translate("snakes", "{count} to go").format(count=board.last - cell)
    return at.format(cell=cell), to_go


def about(state: Race, seat: int, line: str) -> str:
    """The line is still showing when the next player's turn has begun, so it says whose it is."""
    return f"{state.setup.players[seat].name}: {line}" if len(state.setup.players) > 1 else line


def roll(board: Board, rolled: Rolled) -> str:
    move, room = rolled.move, board.last - rolled.move.start
    if move.is_blocked and room == 1:
        line = translate("snakes", "{value} is too many. You need exactly 1.")
    elif move.is_blocked:
        line = translate("snakes", "{value} is too many. You need {room} or less.")
    elif move.bonus is Bonus.DROPPED:
        line = translate("snakes", "{value} again, but the bonus would pass {last}: no bonus.")
    elif move.landing - move.start <= rolled.value:  # a loose finish can leave no room for a bonus
        line = translate("snakes", "Rolled {value}. On to {cell}!")
    elif room < 2 * rolled.value:
        line = translate("snakes", "{value} again: the bonus reaches {last}!")
    else:
        line = translate(
            "snakes",
            "{count} again: {count} bonus steps!",
            "{count} again: {count} bonus step!",
            rolled.value,
        )
    return line.format(value=rolled.value, room=room, last=board.last, cell=move.landing)


def jump(move: Move) -> str:
    if move.end > move.landing:
        return translate("snakes", "A ladder! Up to {cell}.").format(cell=move.end)
    return translate("snakes", "A snake! Down to {cell}.").format(cell=move.end)


def question_move(move: Move) -> str:
    if move.landing > move.start:
        return translate("snakes", "Forward to {cell}!").format(cell=move.landing)
    if move.landing < move.start:
        return translate("snakes", "Back to {cell}.").format(cell=move.landing)
    return translate("snakes", "It is {cell}: no move.").format(cell=move.landing)


def why_nothing_happens(board: Board, cell: int) -> str:
    """Why the cell that a question led to does nothing, or "" if it has nothing to do."""
    if cell in board.ladders:
        return translate("snakes", "A question’s move is final: no ladder.")
    if cell in board.snakes:
        return translate("snakes", "A question’s move is final: the snake sleeps.")
    if cell in board.questions:
        return translate("snakes", "A question’s move is final: no new question.")
    return ""


def question_heading(state: SnakesState, seat_to_answer: int | None) -> str:
    player = state.setup.players[state.turn if seat_to_answer is None else seat_to_answer]
    if state.round and state.round.is_being_marked:
        heading = (
            translate("snakes", "Every team is marked")
            if seat_to_answer is None
            else translate("snakes", "Was {name} right?")
        )
    elif state.is_for_everyone and seat_to_answer is None:
        heading = translate("snakes", "Everyone answers")
    elif state.is_for_everyone:
        heading = translate("snakes", "What does {name} say?")
    elif player.computer:
        heading = translate("snakes", "{name} is thinking…")
    elif len(state.cells) == 1:
        heading = translate("snakes", "Your question")
    else:
        heading = translate("snakes", "For {name}")
    return heading.format(name=player.name)


def verdict(state: SnakesState) -> str:
    asked, player = state.round, state.setup.players[state.turn]
    if asked and asked.timed_out and not asked.responses:
        word = translate("snakes", "Time is up.")
    elif state.is_for_everyone:
        word = translate("snakes", "{right} of {count} right")
    elif player.computer and state.right_seats:
        word = translate("snakes", "{name} got it right.")
    elif player.computer:
        word = translate("snakes", "{name} got it wrong.")
    elif state.right_seats:
        word = translate("snakes", "Right!")
    else:
        word = translate("snakes", "Not this time.")
    word = word.format(right=len(state.right_seats), count=len(state.cells), name=player.name)
    if state.is_for_roll:
        return word
    cells = state.destinations
    reach = (
        translate("snakes", "Next: a cell from {low} to {high}")
        if len(cells) > 1
        else translate("snakes", "Next: cell {low}")
    )
    return f"{word}\n{reach.format(low=cells[0], high=cells[-1])}"


def result(state: SnakesState) -> Result:
    has_finished, last = state.phase is Phase.FINISHED, state.board.last
    if len(state.cells) > 1:
        why = (
            translate("snakes", "First to reach {last}.")
            if has_finished
            else translate("snakes", "Furthest when the time ran out.")
        )
        if state.phase is Phase.STOPPED:
            why = translate("snakes", "Furthest when the game was ended.")
        places = [position(state.board, cell)[0] for cell in state.cells]
        return shared_result(state, places, why.format(last=last))
    if has_finished:
        title, art = translate("snakes", "You win!"), "trophy"
        line = translate("snakes", "You reached {last} in {time}.")
    else:
        title, art = translate("snakes", "Time is up"), "time-up"
        if state.phase is Phase.STOPPED:
            title = translate("snakes", "The game was ended")
        line = (
            translate("snakes", "You were still at the start.")
            if state.cell == START
            else translate("snakes", "You got as far as {cell}.")
        )
    line = line.format(last=last, time=clock_text(state.at), cell=state.cell)
    return Result(title, f"{line}\n{answers_line(state)}".strip(), art, has_finished)
