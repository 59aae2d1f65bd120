"""A game's actions as JSON. Each is read and written beside the state that it acts on.

Format 1 has `answer`, which names no seat and carries its own verdict, and `answers`, which has
every team's choice at once. Format 2 adds `respond` and `withdraw`, for choices that are not yet
revealed, and `mark` and `reveal`, for answers that are more than one choice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from qtgames.banks.checking import key_errors
from qtgames.banks.drafts import Draft
from qtgames.banks.question_json import draft_from_document, draft_to_document
from qtgames.conventions import list_text
from qtgames.documents import Document, DocumentError, decode, encode, take
from qtgames.games.description import QuizGame
from qtgames.messages import translate
from qtgames.rules.game import (
    Action,
    Ask,
    BeginMarking,
    GameState,
    IllegalActionError,
    Respond,
    Reveal,
    Skip,
    Wait,
    Withdraw,
    require,
)
from qtgames.rules.given import Given, given
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Marked, Round

UNREVEALED_ACTIONS = ("respond", "withdraw")
LESSON_ACTIONS = ("extend", "end")  # of Snakes and Ladders, and unknown to format 1


@dataclass(frozen=True)
class _Answer(Given):
    right: bool
    category: Category | None = None


@dataclass(frozen=True)
class _Answers(Action):
    choices: tuple[int | None, ...]


@dataclass(frozen=True)
class _Respond(Given):
    seat: int
    right: bool | None = None  # a teacher's mark


@dataclass(frozen=True)
class _Reveal(Action):
    pass


_SHARED: dict[str, type[Action]] = {
    "wait": Wait,
    "ask": Ask,
    "answer": _Answer,
    "skip": Skip,
    "answers": _Answers,
    "respond": _Respond,
    "withdraw": Withdraw,
    "mark": BeginMarking,
    "reveal": _Reveal,
}


def actions_of(game: QuizGame) -> dict[str, type[Action]]:
    return {**game.actions, **_SHARED}


def read_action(
    entry: Document, kinds: Mapping[str, type[Action]], state: GameState
) -> tuple[Action, GameState]:
    """And the state after it."""
    written = decode(entry, kinds[one_of(entry, "do", kinds)], "actions")
    if written.at < 0:
        raise DocumentError(translate("records", '"at" cannot be negative.'))
    if isinstance(written, Given) and len(written.answers) > 1:
        cause = translate("records", 'Give only one of "choice", "choices" and "typed".')
        raise IllegalActionError(cause)
    action = _as_action(written, entry, state)
    after, _ = state.after(action)
    if isinstance(written, _Answer):
        _check_answer(written, state, after)
    return action, after


def write_action(action: Action, kinds: Mapping[str, type[Action]], state: GameState) -> Document:
    written = _as_written(action, state)
    kind: type = type(written)
    defaults = _defaults_of(kind)
    details = {key: value for key, value in encode(written).items() if value != defaults[key]}
    if isinstance(action, Ask) and action.card:
        question = draft_to_document(Draft.of(action.card.question))
        details |= {"question": question, "order": list(action.card.order)}
    name = next(name for name, each in kinds.items() if each is kind)
    return {"at": details.pop("at"), "do": name, **details}


@cache
def _defaults_of(kind: Any) -> Document:
    return {field.name: encode(field.default) for field in fields(kind)}


def one_of(document: Document, key: str, known: Mapping[str, object]) -> str:
    name = take(document, key, str)
    if name not in known:
        cause = translate("records", '"{key}" must be one of {known}, not "{name}".')
        raise DocumentError(cause.format(key=key, known=list_text(known), name=name[:40]))
    return name


def _as_action(written: Action, entry: Document, state: GameState) -> Action:
    match written:
        case Ask(at=at, aloud=aloud):
            return Ask(at, _card(entry) if "question" in entry else None, aloud)
        case _Answer(at=at, right=right, answer=answer, category=category):
            has_card = state.round and state.round.card and state.round.is_open
            if has_card and answer is not None:
                return Respond(at, state.turn, answer)
            return Respond(at, state.turn, Marked(right, category))
        case _Answers(at=at, choices=choices):
            return Reveal(at, choices)
        case _Reveal(at=at):
            return Reveal(at)
        case _Respond(at=at, seat=seat, answer=answer, right=right):
            return Respond(at, seat, answer if right is None else Marked(right))
    return written


def _as_written(action: Action, state: GameState) -> Action:
    asked = state.round
    match action:
        case Ask(at=at, aloud=aloud):
            return Ask(at, None, aloud)
        case Respond():
            return _response_as_written(action, asked)
        case Reveal(at=at, answers=tuple() as choices):
            return _Answers(at, choices)
        case Reveal(at=at) if asked:
            responses = [asked.responses.get(seat) for seat in asked.seats]
            choices = tuple(each for each in responses if isinstance(each, int | None))
            return _Answers(at, choices) if len(choices) == len(responses) else _Reveal(at)
    return action


def _response_as_written(action: Respond, asked: Round | None) -> Action:
    at, seat, response = action.at, action.seat, action.response
    is_shared = asked and asked.is_shared
    if isinstance(response, Marked):
        if is_shared:
            return _Respond(at, seat, response.is_right)
        return _Answer(at, response.is_right, response.category)
    if is_shared:
        return _Respond(at, seat, **given(response))
    is_right = asked and asked.with_response(seat, response).right_seats
    return _Answer(at, bool(is_right), **given(response))


def _check_answer(answer: _Answer, before: GameState, after: GameState) -> None:
    """Refuses an answer that its own question contradicts. A late one is passed over."""
    asked = after.round
    if (
        not asked
        or not before.round
        or not before.round.is_open
        or asked.timed_out
        or after.is_over
    ):
        return
    require(not asked.is_shared, translate("records", "Everyone answers this question."))
    if asked.card:
        cause = translate("records", '"right" does not agree with the choice.')
        require(answer.right == bool(asked.right_seats), cause)
    if answer.category:  # a game to which that matters refuses one that is not the question's
        before.after(Respond(answer.at, before.turn, Marked(answer.right, answer.category)))


def _card(entry: Document) -> Card:
    document = take(entry, "question", dict)
    take(document, "answer", int)
    draft = draft_from_document(document)
    if draft.kind is not Kind.ONE and (errors := key_errors(draft)):
        raise DocumentError(errors[0])
    question = draft.to_question()
    order = take(entry, "order", tuple[int, ...])
    if not question.key.can_be_shown_in(order):
        cause = translate("records", '"order" must list distinct options, with the right one.')
        raise DocumentError(cause)
    return Card(question, order)
