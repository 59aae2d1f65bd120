"""`qtgames report`: writes what was learned to a workbook, a CSV table or a PDF."""

import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from qtgames.cli.headless import start_headless_qt
from qtgames.cli.output import say
from qtgames.errors import BadInputError
from qtgames.rules.players.profile import name_key

if TYPE_CHECKING:
    from qtgames.storage.history.database import Database
    from qtgames.storage.history.scope import Person

Value = TypeVar("Value")

_MOST_NAMED = 50
_PERIODS = ("all", "today", "week", "month", "quarter", "year")
_TABLES = ("topics", "lessons", "questions", "answers")
_DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("out", type=Path)
@click.option("--player", metavar="NAME", help="Only this player's answers.")
@click.option("--guests", "only_guests", is_flag=True, help="Only the guests' answers.")
@click.option("--bank", metavar="NAME", help="Only the answers to this bank's questions.")
@click.option(
    "--period",
    type=click.Choice(_PERIODS, case_sensitive=False),
    default="all",
    help="All time, today, or the last 7, 30, 90 or 365 days.",
)
@click.option(
    "--class",
    "class_name",
    metavar="CLASS",
    help="That class's gradebook. As a PDF, a page for each pupil.",
)
@click.option(
    "--from", "first", type=_DAY, metavar="YYYY-MM-DD", help="With --class: its first day."
)
@click.option("--to", "last", type=_DAY, metavar="YYYY-MM-DD", help="With --class: its last day.")
@click.option(
    "--table",
    type=click.Choice(_TABLES, case_sensitive=False),
    help="With --class: only this table of the spreadsheet.",
)
@click.option(
    "--semicolons",
    is_flag=True,
    help="With --class: CSV for a spreadsheet that writes decimals with a comma.",
)
def report(
    out: Path,
    player: str | None,
    only_guests: bool,
    bank: str | None,
    period: str,
    class_name: str | None,
    **for_class: Any,
) -> None:
    """Write a progress report, or a class's gradebook, to OUT.xlsx, OUT.csv or OUT.pdf."""
    if class_name is None:
        if any(for_class.values()):
            raise BadInputError("--from, --to, --table and --semicolons go with --class.")
        _write_progress(out, player, only_guests, bank, period)
    elif only_guests or player is not None or bank is not None:
        raise BadInputError("--class does not go with --player, --guests or --bank.")
    else:
        _write_gradebook(out, class_name, period, **for_class)


def _write_gradebook(
    out: Path,
    class_name: str,
    period: str,
    first: datetime | None,
    last: datetime | None,
    table: str | None,
    semicolons: bool,
) -> None:
    from qtgames.controllers.gradebook.writing import write_gradebook
    from qtgames.storage.gradebook.scope import ClassScope
    from qtgames.storage.history.classes import class_named
    from qtgames.storage.history.database import open_to_read
    from qtgames.storage.history.scope import Period

    ending, days = out.suffix.lower(), (first and first.date(), last and last.date())
    if since := Period(period).first_day(today := date.fromtimestamp(time.time())):
        if first or last:
            raise BadInputError("Give either --period, or --from and --to.")
        days = since, today
    if first and last and first > last:
        raise BadInputError("--from is later than --to.")
    if table and ending == ".pdf":
        raise BadInputError("--table is for a .csv or .xlsx file.")
    if semicolons and ending != ".csv":
        raise BadInputError("--semicolons is for a .csv file.")
    with closing(open_to_read()) as database:
        found = class_named(database, class_name)
        if ending == ".pdf":
            start_headless_qt()
        scope, tables = ClassScope(found.id, found.label, *days), [table] if table else _TABLES
        write_gradebook(lambda read: read(database), scope, out, tables, ";" if semicolons else ",")
    say(f"Pupils in {out}: {len(found.pupils):,}")


def _write_progress(
    out: Path, player: str | None, only_guests: bool, bank: str | None, period: str
) -> None:
    from qtgames.controllers.progress.writing import write_report
    from qtgames.storage.history.database import open_to_read
    from qtgames.storage.history.progress import progress
    from qtgames.storage.history.scope import Period, Scope, guests

    if only_guests and player is not None:
        raise BadInputError("Give either --player or --guests, not both.")
    with closing(open_to_read()) as database:
        person = guests() if only_guests else None
        if player is not None:
            person = _player_named(database, player)
        scope = Scope(person, period=Period(period))
        if bank is not None:
            name, (key, *others) = _banks_named(database, bank)
            scope = replace(scope, bank=key, bank_name=name, other_banks=tuple(others))
        figures = progress(database, scope, time.time())
    if out.suffix.lower() == ".pdf":
        start_headless_qt()
    write_report(figures, out)
    say(f"Answers in {out}: {figures.total.answers:,}")


def _banks_named(database: "Database", wanted: str) -> tuple[str, list[str]]:
    """Their name and keys. A bank that was deleted and imported again is two of one name."""
    from qtgames.storage.history.played_banks import banks_by_name, banks_played, names_played_under

    present, names = banks_by_name(database), banks_played(database)
    former = {name: (names[key], [key]) for key, name in names_played_under(database)}
    return _named(wanted, {each[0]: each for each in present.items()}, "played bank", former)


def _player_named(database: "Database", wanted: str) -> "Person":
    """Namesakes are known as "Ali Kaya (7A)" and "Ali Kaya (7B)", or by their own spellings."""
    from qtgames.storage.history.players import all_players
    from qtgames.storage.history.scope import guests, people

    players = {each.name: each for each in people(database) if each != guests()}
    spelling = wanted.strip().casefold()
    spelled_so = [each for each in all_players(database) if each.name.casefold() == spelling]
    if len(spelled_so) == 1:
        return players[spelled_so[0].label]
    key = name_key(wanted.strip())
    namesakes = [name for name in players if name_key(name).startswith(f"{key} (")]
    if len(namesakes) > 1 and key not in map(name_key, players):
        cause = f'Several players are called "{wanted}". Give one of: {", ".join(namesakes)}.'
        raise BadInputError(cause)
    return _named(wanted, players, "player")


def _named(
    wanted: str, names: Mapping[str, Value], kind: str, former: Mapping[str, Value] | None = None
) -> Value:
    for each in (names, former or {}):
        for name in (name for name in each if name.casefold() == wanted.strip().casefold()):
            return each[wanted if wanted in each else name]
    some = ", ".join(list(names)[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
    known = f"There are: {some}." if names else "There are none yet."
    raise BadInputError(f'There is no {kind} "{wanted}". {known}')
