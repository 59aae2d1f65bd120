"""Snakes and Ladders with no computer: its cards, and its rules in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from qtgames.messages import translate
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.rules.questions.question import Card, Question
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import BY_DRAW, QUESTION_STEPS, SnakesRules
from qtgames.rules.snakes.traps import check_playable, find_problems

USUAL_CARDS = 24
MOST_CARDS = 200

_USUAL_STEPS = 6


def deal_cards(board: Board, questions: Sequence[Question], count: int, rng: Random) -> list[Card]:
    """No question twice, so a small bank gives fewer. Paper plays every kind, under any rules."""

    def most_options(question: Question) -> int:
        return board.usual_rules.most_options if question.key.kind is Kind.ONE else MOST_OPTIONS

    distinct = list(dict.fromkeys(questions))
    drawn = rng.sample(distinct, min(count, len(distinct)))
    return [Card.deal(rng, question, most_options(question)) for question in drawn]


def paper_rules(board: Board) -> SnakesRules:
    """One die cannot draw a cell, so steps stand in for the draw: as few as leave no trap."""
    rules = board.usual_rules
    if rules.question_steps == BY_DRAW:
        counts = range(_USUAL_STEPS, QUESTION_STEPS.stop)
        choices = [replace(rules, question_steps=steps) for steps in counts]
        rules = next((each for each in choices if not find_problems(board, each)), choices[0])
    check_playable(board, rules)
    return rules


def how_to_play(board: Board) -> list[str]:
    rules = paper_rules(board)
    points = (_turns(rules), _moves(rules), _question_cells(board, rules), _finish(rules))
    texts = (" ".join(sentences) for sentences in points)
    return [text.format(last=board.last, steps=rules.question_steps) for text in texts if text]


def _turns(rules: SnakesRules) -> Iterator[str]:
    yield translate(
        "paper", "You need one die, and a counter each. Begin on Start, and take turns."
    )
    yield translate("paper", "Shuffle the cards. One person keeps the answer key.")
    if rules.everyone_answers:
        yield translate("paper", "Each round opens with a card for all. Whoever is right rolls.")
    elif rules.answer_to_roll:
        yield translate("paper", "Each turn opens with a card. Only a right answer earns the roll.")


def _moves(rules: SnakesRules) -> Iterator[str]:
    yield translate("paper", "Roll, and move that many cells.")
    if rules.repeat_bonus:
        yield translate("paper", "The same number as your last roll moves you twice as far.")
    yield translate("paper", "Climb from a ladder’s foot, and slide down from a snake’s head.")


def _question_cells(board: Board, rules: SnakesRules) -> Iterator[str]:
    if not board.questions:
        return
    yield translate("paper", "On a ?, take a card. Right: go {steps} forward. Wrong: {steps} back.")
    if rules.jumps_after_question:
        yield translate("paper", "A snake or a ladder there still counts, but another ? does not.")
    else:
        yield translate("paper", "That move is final: no snake, ladder or ? counts after it.")


def _finish(rules: SnakesRules) -> Iterator[str]:
    yield translate("paper", "The first to reach {last} wins.")
    if rules.exact_finish:
        yield translate("paper", "If your roll would pass it, stay where you are.")
    if rules.exact_finish and rules.repeat_bonus:
        yield translate("paper", "If only the doubled roll would, move the plain roll.")
    yield translate("paper", "If time runs out, the furthest wins.")
