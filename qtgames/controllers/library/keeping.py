"""Puts a bank into the library, and hands it to the games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from qtgames.banks.drafts import tidy
from qtgames.messages import translate
from qtgames.models.entries import Entry
from qtgames.models.item_data import one_line
from qtgames.models.operation import Report
from qtgames.rules.selection import Selection
from qtgames.views.kit.dialog import Choice

if TYPE_CHECKING:
    from qtgames.controllers.app import App

LONGEST_NAME = 80


def bank_name(typed: str) -> str:
    return one_line(tidy(typed))[:LONGEST_NAME] or translate("library", "My questions")


def keep(
    app: "App", key: str | None, name: str, entries: Sequence[Entry], then: Callable[[str], object]
) -> None:
    """Saves over the bank `key`, or as a new one. `then` is given the key once it is saved."""
    library, name = app.library, bank_name(name)

    def finish(saved: str) -> None:
        library.refresh()
        then(saved)

    def store(key: str | None, name: str) -> None:
        def work(report: Report) -> str:
            items = [entry.item for entry in entries if not entry.is_blank]
            return library.store(key, name, items, report)

        title, failure = translate("library", "Saving…"), translate("library", "Nothing was saved")
        app.controller("work").run(title, work, finish, failure, can_cancel=False)

    library.refresh()
    other = library.named(name)
    if other is None or other.key == key:
        store(key, name)
        return
    free = library.free_name(name)
    choices = [
        Choice(translate("library", "Cancel")),
        Choice(translate("library", "Keep both"), partial(store, key, free), "duplicate"),
    ]
    if other.is_own and key is None:
        choices.append(
            Choice(translate("library", "Replace"), partial(store, other.key, name), "save")
        )
    app.dialog.ask(
        translate("library", "There is a bank “{name}” already").format(name=other.name),
        translate("library", "If you keep both, this one is named “{name}”.").format(name=free),
        *choices,
    )


def play(app: "App", key: str) -> None:
    quiz_games = [name for name, game in app.games.items() if game.presets]
    for game in quiz_games:
        app.library.select(game, Selection(key))
    app.show("setup").open(quiz_games[0])


def describe_counts(questions: int, unfinished: int) -> str:
    text = translate("library", "Questions: {questions:,}")
    if unfinished:
        text = translate("library", "Questions: {questions:,} · Unfinished: {unfinished:,}")
    return text.format(questions=questions, unfinished=unfinished)
