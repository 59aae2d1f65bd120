"""A game record: its setup and its actions, as JSON."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path

from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.rules.diamond.actions import Batch, MoveTool, Play, Stop
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Action, Answer, Ask, GameSetup, GameState, Skip, Wait, about_action
from qtgames.rules.game import replay as replay_actions
from qtgames.rules.players.player import MOST_PLAYERS, Player, seated
from qtgames.rules.questions.question import Card
from qtgames.rules.snakes.actions import AnswerAll, EndReading, Roll, Submit, Undo
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage import boards
from qtgames.storage.documents import Document, DocumentError, check_format, decode, encode, take
from qtgames.storage.house_rules import rules_from_document
from qtgames.storage.json_files import read_document

FORMAT = 1
NO_NAME = "?"  # in the seat of a player who was deleted


@dataclass(frozen=True)
class Record:
    start: GameState
    actions: tuple[Action, ...] = ()

    def replay(self) -> GameState:
        return replay_actions(self.start, self.actions)


@dataclass(frozen=True)
class _Game:
    state: type
    start: Callable[[Document, GameSetup], GameState]
    actions: Mapping[str, type[Action]]


def _start_snakes(document: Document, setup: GameSetup) -> GameState:
    board = document.get("board", boards.CLASSIC)
    if isinstance(board, str):
        return SnakesState.start(boards.builtin_board(board), setup)
    return SnakesState.start(boards.board_from_document(take(document, "board", dict)), setup)


def _start_diamond(_: Document, setup: GameSetup) -> GameState:
    return DiamondState.start(setup)


_SHARED: dict[str, type[Action]] = {"wait": Wait, "ask": Ask, "answer": Answer, "skip": Skip}
_GAMES = {
    "snakes": _Game(
        SnakesState,
        _start_snakes,
        {
            "roll": Roll,
            **_SHARED,
            "read": EndReading,
            "answers": AnswerAll,
            "submit": Submit,
            "undo": Undo,
        },
    ),
    "diamond": _Game(
        DiamondState,
        _start_diamond,
        {**_SHARED, "play": Play, "move": MoveTool, "batch": Batch, "stop": Stop},
    ),
}
_VERBS = {kind: verb for game in _GAMES.values() for verb, kind in game.actions.items()}


def action_names(game: str) -> set[str]:
    return set(_GAMES[game].actions)


def record_to_document(record: Record) -> Document:
    start, setup = record.start, record.start.setup
    board = getattr(start, "board", None)
    return {
        "format": FORMAT,
        "game": next(name for name, game in _GAMES.items() if isinstance(start, game.state)),
        **({"board": boards.board_to_document(board)} if isinstance(board, Board) else {}),
        "rules": encode(setup.rules),
        "players": [player.name for player in setup.players],
        "seats": encode(setup.players),
        "actions": [action_to_document(action) for action in record.actions],
    }


def anonymous(document: Document, seats: Collection[int]) -> Document:
    """A saved record, with nothing left to say who sat in those seats."""
    players = [
        {key: value for key, value in player.items() if key != "profile"} | {"name": NO_NAME}
        if seat in seats
        else player
        for seat, player in enumerate(document["seats"])
    ]
    return {**document, "players": [player["name"] for player in players], "seats": players}


def action_to_document(action: Action) -> Document:
    defaults = {field.name: encode(field.default) for field in fields(action)}
    details = {key: value for key, value in encode(action).items() if value != defaults[key]}
    card = details.pop("card", {})
    return {"at": details.pop("at"), "do": _VERBS[type(action)], **details, **card}


def record_from_document(document: Document) -> Record:
    check_format(document, FORMAT)
    game = _GAMES[_one_of(document, "game", _GAMES)]
    rules = rules_from_document(decode(document.get("rules", {}), dict, "rules"))
    start = game.start(document, GameSetup(_players(document), rules))
    actions = []
    for index, entry in enumerate(take(document, "actions", list)):
        try:
            actions.append(_action(decode(entry, dict, "actions"), game))
        except BadInputError as error:
            # An illegal action before this one is the first fault, and the one to report.
            replay_actions(start, actions)
            raise DocumentError(about_action(index, error)) from error
    return Record(start, tuple(actions))


def replay_file(path: Path) -> GameState:
    document = read_document(path)
    try:
        return record_from_document(document).replay()
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def _players(document: Document) -> tuple[Player, ...]:
    names = decode(document.get("players", [""]), tuple[str, ...], "players")
    if "seats" not in document:
        return tuple(seated(seat % MOST_PLAYERS, name) for seat, name in enumerate(names))
    seats = take(document, "seats", tuple[Player, ...])
    if len(seats) != len(names):
        raise DocumentError(translate("records", '"seats" and "players" differ in length.'))
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def _action(entry: Document, game: _Game) -> Action:
    action = decode(entry, game.actions[_one_of(entry, "do", game.actions)], "actions")
    if action.at < 0:
        raise DocumentError(translate("records", '"at" cannot be negative.'))
    if isinstance(action, Ask):
        return replace(action, card=_card(entry) if "question" in entry else None)
    return action


def _card(entry: Document) -> Card:
    card = decode(entry, Card, "question")
    shown, options = set(card.order), range(len(card.question.options))
    if len(shown) < len(card.order) or card.question.answer not in shown or shown - set(options):
        cause = translate("records", '"order" must list distinct options, with the right one.')
        raise DocumentError(cause)
    return card


def _one_of(document: Document, key: str, known: Mapping[str, object]) -> str:
    name = take(document, key, str)
    if name not in known:
        cause = translate("records", '"{key}" must be one of {known}, not "{name}".')
        raise DocumentError(cause.format(key=key, known=", ".join(known), name=name[:40]))
    return name
