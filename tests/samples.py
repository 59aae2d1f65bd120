"""Small questions and tables for tests to play with."""

from dataclasses import fields, replace
from typing import NamedTuple

from qtgames.banks.drafts import Draft
from qtgames.games.diamond import DIAMOND
from qtgames.games.snakes import SNAKES
from qtgames.rules.diamond.house_rules import DiamondRules
from qtgames.rules.game import Respond
from qtgames.rules.house import HouseRules
from qtgames.rules.players.player import seated
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Marked
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.storage.boards import builtin_board
from qtgames.storage.records import Record

CLASSIC = builtin_board("classic")


def make_question(*fields, **named):
    """From the fields of a Draft."""
    return Draft.plain(*fields, **named).to_question()


def several(text, options, *right):
    draft = Draft.plain(text, options)
    return replace(draft, kind=Kind.SEVERAL, answers=right).to_question()


def typed(kind, text, *accepted, **settings):
    return replace(Draft.plain(text).with_accepted(kind, accepted), **settings).to_question()


class QuestionText(NamedTuple):
    text: str
    options: tuple[str, ...]
    answer: int | None
    category: Category
    topic: str
    explanation: str


def as_text(items):
    return [
        QuestionText(
            one.body.text,
            one.option_texts,
            one.answer,
            one.category,
            one.topic,
            one.explanation.text,
        )
        for one in drafts(items)
    ]


def drafts(questions):
    return [Draft.of(each) for each in questions]


def marked(at, is_right, category=None, seat=0):
    return Respond(at, seat, Marked(is_right, category))


def rules_of(**rules):
    """Of whichever game has them."""
    is_diamonds = rules.keys() & {field.name for field in fields(DiamondRules)}
    return (DiamondRules if is_diamonds else SnakesRules if rules else HouseRules)(**rules)


def record_of(start, actions=()):
    return Record(SNAKES if hasattr(start, "board") else DIAMOND, start, tuple(actions))


def question(number=0, category=Category.MODERATE, options=4):
    wrong = (f"wrong {number}.{index}" for index in range(1, options))
    return make_question(
        f"Question {number}?", (f"right {number}", *wrong), 0, category, "Topic", f"Why {number}."
    )


def card(number=0, category=Category.MODERATE):
    """The right option is shown second."""
    return Card(question(number, category), (2, 0, 1))


def setup(players=1, **rules):
    return GameSetup(
        tuple(seated(seat, f"Team {seat}") for seat in range(players)), rules_of(**rules)
    )


BANK = tuple(question(10 * category + n, category) for category in Category for n in range(4))
