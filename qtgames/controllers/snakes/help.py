"""How to play Snakes and Ladders, under the rules in force."""

from collections.abc import Iterator

from qtgames.messages import translate
from qtgames.rules.snakes.house_rules import BY_DRAW, SnakesRules
from qtgames.rules.snakes.state import SnakesState
from qtgames.views.kit.notes import Note
from qtgames.views.kit.shortcuts import with_own_keys


def how_to_play(state: SnakesState) -> list[Note]:
    rules = state.rules
    values = {
        "last": state.board.last,
        "minutes": rules.game_minutes,
        "seconds": rules.question_seconds,
        "steps": rules.question_steps,
    }
    notes = (
        ("flag", translate("snakes", "Reach {last}"), _goal(state)),
        ("dice", translate("snakes", "Roll and move"), _rolling(rules)),
        ("question", translate("snakes", "The ? cells"), _question_cells(rules)),
        ("clock", translate("snakes", "Time to answer"), _question_clock(state)),
        ("keyboard", translate("snakes", "Keys"), _keys(rules)),
    )
    return [
        Note(glyph, heading.format(**values), " ".join(sentences).format(**values))
        for glyph, heading, sentences in notes
    ]


def _goal(state: SnakesState) -> Iterator[str]:
    rules, is_alone = state.rules, len(state.cells) == 1
    if not is_alone:
        yield translate("snakes", "The first there wins.")
    if not rules.game_minutes:
        yield translate("snakes", "There is no game clock.")
    elif is_alone:
        yield translate("snakes", "Get there before the {minutes}-minute clock runs out.")
    else:
        yield translate("snakes", "If the {minutes}-minute clock runs out, the furthest wins.")
    if rules.game_minutes and rules.equal_turns:
        yield translate("snakes", "The last round is played out, so all have as many turns.")
    if rules.exact_finish:
        yield translate("snakes", "You must land on it exactly.")
    else:
        yield translate("snakes", "Any roll that reaches it will do.")


def _rolling(rules: SnakesRules) -> Iterator[str]:
    if rules.everyone_answers:
        yield translate(
            "snakes", "Every team answers the same question, and each right team rolls."
        )
    elif rules.answer_to_roll:
        yield translate(
            "snakes", "Each turn opens with a question. Only a right answer earns the roll."
        )
    yield translate("snakes", "Ladders take you up, and snakes take you down.")
    if rules.repeat_bonus:
        yield translate("snakes", "Roll the same number as last time, and you move twice as far.")


def _question_cells(rules: SnakesRules) -> Iterator[str]:
    yield translate("snakes", "Land on one, press it and answer.")
    if rules.question_steps == BY_DRAW:
        yield translate(
            "snakes",
            "A right answer draws a cell from yours up to {last}; a wrong one, from 1 up to yours.",
        )
    else:
        yield translate(
            "snakes", "A right answer moves you {steps} forward; a wrong one, {steps} back."
        )
    if rules.jumps_after_question:
        yield translate("snakes", "A snake or ladder there still acts.")
    else:
        yield translate("snakes", "That move is final: no snake or ladder acts on it.")


def _question_clock(state: SnakesState) -> Iterator[str]:
    if state.rules.question_seconds:
        yield translate(
            "snakes",
            "You have {count} seconds. Running out of time counts as wrong.",
            "You have {count} second. Running out of time counts as wrong.",
            state.rules.question_seconds,
        )
    else:
        yield translate("snakes", "Take as long as you need.")
    if any(player.answer_seconds is not None for player in state.setup.players):
        yield translate("snakes", "Some players have an answer time of their own.")


def _keys(rules: SnakesRules) -> Iterator[str]:
    yield translate(
        "snakes", "Space rolls or asks, an option’s letter answers, Enter submits, Esc pauses."
    )
    yield translate("games", "F2 enlarges a picture.")
    if rules.everyone_answers:
        yield translate(
            "snakes",
            "Type each team’s choice in order: 0 for none, Backspace or the arrows to correct.",
        )
        yield translate("snakes", "Where teams write an answer, 1 marks it right and 0 wrong.")
    if rules.teacher_led:
        yield translate("snakes", "S skips a question, and U takes back the last answer.")
        yield with_own_keys(translate("snakes", "+ adds five minutes, and Ctrl+E ends the game."))
