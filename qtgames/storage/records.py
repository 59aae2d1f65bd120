"""A game record: its setup and its actions, as JSON."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from qtgames.banks.question_json import is_as_in_first_release
from qtgames.documents import Document, DocumentError, check_format, decode, encode, take
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.games.catalogue import recorded_games
from qtgames.games.description import QuizGame
from qtgames.messages import translate
from qtgames.rules.game import Action, GameState, about_action
from qtgames.rules.players.player import MOST_PLAYERS, Player, seated
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.storage import boards
from qtgames.storage.house_rules import all_rules_to_document, rules_from_document
from qtgames.storage.json_files import read_document
from qtgames.storage.record_actions import (
    LESSON_ACTIONS,
    UNREVEALED_ACTIONS,
    actions_of,
    one_of,
    read_action,
    write_action,
)

FORMAT = 2
NO_NAME = "?"  # in the seat of a player who was deleted


@dataclass(frozen=True)
class Record:
    game: QuizGame
    start: GameState
    actions: Sequence[Action] = ()

    @property
    def board(self) -> Board | None:
        return getattr(self.start, "board", None)


def setup_to_document(record: Record) -> Document:
    """The record with no actions. Its format is 1, as `for_export` raises that when it must."""
    setup = record.start.setup
    return {
        "format": 1,
        "game": record.game.name,
        **({"board": boards.board_to_document(record.board)} if record.board else {}),
        "rules": all_rules_to_document(setup.rules),
        "players": [player.name for player in setup.players],
        "seats": encode(setup.players),
        "actions": [],
    }


def actions_to_documents(
    game: QuizGame, state: GameState, actions: Iterable[Action]
) -> list[Document]:
    kinds, documents = actions_of(game), []
    for action in actions:
        documents.append(write_action(action, kinds, state))
        state, _ = state.after(action)
    return documents


def record_to_document(record: Record) -> Document:
    actions = actions_to_documents(record.game, record.start, record.actions)
    return for_export({**setup_to_document(record), "actions": actions})


def for_export(document: Document) -> Document:
    """Programs read format 1, so a game that it can hold comes out in it, with its keys alone."""
    actions = [_without_question_id(entry) for entry in document["actions"]]
    whole = {**document, "format": FORMAT, "actions": actions}
    if (game := recorded_games().get(document["game"])) and game.is_live:
        return whole
    if not all(is_as_in_first_release(entry.get("question", {})) for entry in actions):
        return whole
    if any(entry["do"] in LESSON_ACTIONS for entry in actions):
        return whole
    revealed = [entry for entry in actions if entry["do"] not in UNREVEALED_ACTIONS]
    shorter = {**document, "format": 1, "actions": revealed}
    if len(revealed) == len(actions):
        return shorter
    try:
        return shorter if _outcome(shorter) == _outcome(whole) else whole
    except BadInputError:  # what followed depended on choices that the clock revealed
        return whole


def anonymous(document: Document, seats: Collection[int]) -> Document:
    """A saved record, with nothing left to say who sat in those seats."""
    players = [
        {key: value for key, value in player.items() if key != "profile"} | {"name": NO_NAME}
        if seat in seats
        else player
        for seat, player in enumerate(document["seats"])
    ]
    return {**document, "players": [player["name"] for player in players], "seats": players}


def read_record(document: Document) -> tuple[Record, GameState]:
    """And the state after its last action."""
    check_format(document, FORMAT)
    game = recorded_games()[one_of(document, "game", recorded_games())]
    rules = rules_from_document(decode(document.get("rules", {}), dict, "rules"), game.house_rules)
    setup = GameSetup(_players(document), rules)
    start = state = game.start(setup, _board(document) if game.has_board else None)
    kinds, actions = actions_of(game), []
    for index, entry in enumerate(take(document, "actions", list)):
        try:
            action, state = read_action(decode(entry, dict, "actions"), kinds, state)
        except BadInputError as error:
            raise DocumentError(about_action(index, error)) from error
        actions.append(action)
    return Record(game, start, tuple(actions)), state


def replay_file(path: Path) -> GameState:
    document = read_document(path)
    try:
        return read_record(document)[1]
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def _board(document: Document) -> Board:
    board = document.get("board", boards.CLASSIC)
    if isinstance(board, str):
        return boards.builtin_board(board)
    return boards.board_from_document(take(document, "board", dict))


def _players(document: Document) -> tuple[Player, ...]:
    names = decode(document.get("players", [""]), tuple[str, ...], "players")
    if "seats" not in document:
        return tuple(seated(seat % MOST_PLAYERS, name) for seat, name in enumerate(names))
    seats = take(document, "seats", tuple[Player, ...])
    if len(seats) != len(names):
        raise DocumentError(translate("records", '"seats" and "players" differ in length.'))
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def _without_question_id(entry: Document) -> Document:
    if not isinstance(question := entry.get("question"), dict) or "id" not in question:
        return entry
    return {**entry, "question": {key: value for key, value in question.items() if key != "id"}}


def _outcome(document: Document) -> object:
    """The last action may be one that was left out, so its time does not count."""
    _, state = read_record(document)
    return state.summary(), state.turn, state.round, state.attempts
