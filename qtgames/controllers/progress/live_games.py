"""Reads a live lesson for the Games tab, on a worker. An hour of one has 40,000 answers."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from qtgames.controllers.game.results import answers_line
from qtgames.controllers.live.pages import pages_from
from qtgames.controllers.shell import Shell
from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.models.operation import Report
from qtgames.rules.questions.keys import options_in
from qtgames.rules.questions.round import Attempt
from qtgames.storage.history.games import StoredGame, UnreadableGame
from qtgames.storage.history.live_hoard import answers_only
from qtgames.storage.history.live_records import exported_game, load_live_game, replayed
from qtgames.storage.history.past_games import PastGame
from qtgames.storage.json_files import write_document


class Review(NamedTuple):
    stored: StoredGame
    totals: Iterable[int]
    answers_line: str
    attempts: Iterable[Attempt]  # enough to list what was missed


def review_of(app: Shell, game: PastGame, report: Report) -> Review | UnreadableGame | None:
    fold = answers_only if game.game == LIVE_HOARD.name else replayed
    stored = load_live_game(pages_from(app, report), game.id, report, fold)
    if not isinstance(stored, StoredGame):
        return stored
    state, totals = stored.state, [seat.score for seat in game.seats]
    if len(totals) != len(state.totals):  # a seat's row is damaged
        totals = list(state.totals)
    report(1)
    return Review(stored, totals, answers_line(state), _unlike_misses(state.attempts))


def save_record(app: Shell, game_id: int, path: Path) -> None:
    write_document(path, exported_game(app.history.fetch, game_id))


def _unlike_misses(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Each seat's wrong answers once, in whatever order their options were shown."""
    found: dict[Hashable, Attempt] = {}
    for each in attempts:
        if each.card and each.answer is not None and not each.right:
            options = frozenset(each.card.order[index] for index in options_in(each.answer))
            found.setdefault((each.seat, id(each.card.question), options or each.answer), each)
    return list(found.values())
