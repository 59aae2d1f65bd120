"""The words of Earn Diamond: how to play under the rules in force, and the results."""

from collections.abc import Iterator
from itertools import groupby

from qtgames.controllers.game.results import answers_line, shared_result, turn_title
from qtgames.messages import translate
from qtgames.rules.diamond.actions import TurnEnded
from qtgames.rules.diamond.house_rules import DiamondRules, Pace
from qtgames.rules.diamond.matrix import Direction, Matrix
from qtgames.rules.diamond.state import LONGEST_PAID_STREAK, STREAK_POINTS, DiamondState
from qtgames.views.game.end import Result
from qtgames.views.kit.notes import Note


def how_to_play(state: DiamondState) -> list[Note]:
    rules = state.rules
    keys = translate(
        "diamond",
        "1 to 3 choose a category, A to F or 1 to 6 answer, S skips, P starts Part 2, Esc pauses.",
    )
    keys += " " + translate("games", "F2 enlarges a picture.")
    return [
        Note("question", translate("diamond", "Part 1: answer"), " ".join(_asking(state))),
        Note("clock", translate("diamond", "Points buy time"), pace_line(rules.pace)),
        Note("diamond", translate("diamond", "Part 2: gather"), " ".join(_gathering(rules))),
        Note("trophy", translate("diamond", "The score"), " ".join(_scoring(state))),
        Note("keyboard", translate("diamond", "Keys"), keys),
    ]


def points(count: int) -> str:
    return translate("diamond", "{count} points", "{count} point", count)


def pace_line(pace: Pace) -> str:
    return {
        Pace.THREE_SECONDS: translate("diamond", "Each point buys 3 seconds of play."),
        Pace.ONE_SECOND: translate("diamond", "Each point buys 1 second of play."),
        Pace.THIRD_OF_A_SECOND: translate("diamond", "Every 3 points buy 1 second of play."),
    }[pace]


def wrong_answer_line(rules: DiamondRules) -> str:
    if rules.streak_bonus:
        return translate("diamond", "A wrong answer ends a streak.")
    return translate("diamond", "A wrong answer costs nothing.")


def picker_words(state: DiamondState, has_a_choice: bool) -> tuple[str, str]:
    """The title and the hint of the page between two questions."""
    if not state.can_ask:
        return translate("diamond", "This turn has no questions left."), ""
    title = (
        translate("diamond", "Choose a category")
        if has_a_choice
        else translate("diamond", "Ask and answer")
    )
    if limit := state.rules.question_limit:
        hint = translate("diamond", "Question {number} of {count}")
        return title, hint.format(number=state.turn_answers + 1, count=limit)
    return title, wrong_answer_line(state.rules)


def next_step_label(state: DiamondState) -> str:
    """What follows an answer."""
    if state.can_ask:
        return translate("diamond", "Next question")
    if state.can_play:
        return translate("diamond", "Start Part 2")
    return translate("diamond", "End turn")


def _asking(state: DiamondState) -> Iterator[str]:
    rules = state.rules
    yield translate("diamond", "A right answer earns 10, 30 or 50 points, by category.")
    yield wrong_answer_line(rules)
    if any(player.difficulty for player in state.setup.players):
        yield translate("diamond", "Players with a difficulty of their own earn 30 for each.")
    if rules.streak_bonus:
        line = translate(
            "diamond",
            "Right answers in a row add a bonus to the score: {step} more each time, up to {most}.",
        )
        yield line.format(step=STREAK_POINTS, most=STREAK_POINTS * LONGEST_PAID_STREAK)
    if rules.question_limit:
        yield translate(
            "diamond",
            "A turn has {count} questions.",
            "A turn has {count} question.",
            rules.question_limit,
        )
    else:
        yield translate("diamond", "Answer as many as you like.")


def _gathering(rules: DiamondRules) -> Iterator[str]:
    yield translate(
        "diamond", "Move the wand with the four buttons, the arrow keys or W, A, S and D."
    )
    yield translate("diamond", "Take the last diamond, and more appear.")
    if rules.rocks:
        yield translate("diamond", "Rocks are in the way, but there is always a route.")


def _scoring(state: DiamondState) -> Iterator[str]:
    yield translate("diamond", "Your points from the questions, and 100 for each diamond.")
    if state.rules.rounds > 1:
        yield translate(
            "diamond", "There are {count} rounds.", "There is {count} round.", state.rules.rounds
        )
    if len(state.scores) > 1:
        yield translate("diamond", "Players take turns, and the highest score wins.")


def directions(matrix: Matrix, basket: int) -> str:
    """For a player who cannot see the matrix: the first leg of the way to the nearest diamond."""
    way, leg = next(groupby(matrix.route_to_nearest_diamond()))
    line = {
        Direction.UP: translate("diamond", "Up {count}. Basket: {basket}."),
        Direction.DOWN: translate("diamond", "Down {count}. Basket: {basket}."),
        Direction.LEFT: translate("diamond", "Left {count}. Basket: {basket}."),
        Direction.RIGHT: translate("diamond", "Right {count}. Basket: {basket}."),
    }[way]
    return line.format(count=len(list(leg)), basket=basket)


def round_line(state: DiamondState) -> str:
    line = translate("diamond", "Round {round} of {count}") if state.rules.rounds > 1 else ""
    return line.format(round=state.round_number, count=state.rules.rounds)


def turn_summary(state: DiamondState, ended: TurnEnded) -> tuple[str, str]:
    """A title for the turn that has ended, and a text that says what comes next."""
    players, is_shared = state.setup.players, len(state.scores) > 1
    title = translate("diamond", "{name}: +{points}") if is_shared else "+{points}"
    coming = (turn_title(players[state.turn]) if is_shared else "", round_line(state))
    text = translate(
        "diamond",
        "{count} diamonds gathered\nNext: {coming}",
        "{count} diamond gathered\nNext: {coming}",
        ended.diamonds,
    )
    return (
        title.format(name=players[ended.seat].name, points=ended.points),
        text.format(coming=" · ".join(filter(None, coming))),
    )


def result(state: DiamondState) -> Result:
    if len(state.scores) > 1:
        return shared_result(state, list(map(points, state.totals)))
    score = state.score
    title = points(score.total)
    line = translate("diamond", "{points} from questions + {count} × 100 from diamonds")
    line = line.format(points=score.question_points, count=score.basket)
    text = f"{line}\n{answers_line(state)}".strip()
    return Result(title, text, "basket" if score.basket else "time-up", score.basket > 0)
