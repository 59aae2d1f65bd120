"""`qtgames bank`: checks and converts question files. The readers are imported on first use."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from qtgames.banks.choices import Choices, KeyStyle, Role
from qtgames.cli.output import say, say_json
from qtgames.files import FileError
from qtgames.messages import translate

if TYPE_CHECKING:
    from qtgames.banks.results import Problem, Reading

_FILE = click.Path(path_type=Path, readable=False)


def _column_roles(
    _context: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[tuple[int, Role], ...]:
    if not values:
        return ()
    from qtgames.banks.limits import MOST_COLUMNS
    from qtgames.banks.tables.table import column_name

    columns = {name: at for at in range(MOST_COLUMNS) for name in (column_name(at), str(at + 1))}
    choices = Choices()
    for value in values:
        name, _, role = value.partition("=")
        try:
            choices = choices.with_role(columns[name.upper()], Role(role.lower()))
        except (KeyError, ValueError):
            raise click.BadParameter(
                f"Write it as C=ROLE, with one of: {', '.join(Role)}."
            ) from None
    return choices.roles


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Each is named as the field of `Choices` that it sets."""
    options = (
        click.option("--encoding", metavar="E", help="The text's encoding, such as cp1254."),
        click.option("--sheet", metavar="S", help="The workbook's sheet, by name or number."),
        click.option(
            "--answers",
            type=click.Choice(KeyStyle, case_sensitive=False),
            help="What the answer column holds; position0 counts from 0.",
        ),
        click.option(
            "--first-is-right",
            is_flag=True,
            default=None,
            help="With no answer column, the first option is the right one.",
        ),
        click.option("--flashcards", is_flag=True, help="Draw wrong options from the other rows."),
        click.option(
            "--column",
            "roles",
            metavar="C=ROLE",
            multiple=True,
            callback=_column_roles,
            help="What a column holds, such as F=answer.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.group()
def bank() -> None:
    """Check and convert question files."""


@bank.command()
@click.argument("file", type=_FILE)
@click.option("--json", "as_json", is_flag=True, help="Print the questions and problems as JSON.")
@reading_options
def check(file: Path, as_json: bool, **options: Any) -> None:
    """Say what can be played of FILE, and what is wrong with the rest."""
    from qtgames.banks.reading import obstacle, read_file, with_line
    from qtgames.banks.results import WHOLE_FILE, Problem, Reading

    try:
        reading = read_file(file, Choices(**options))
    except FileError as error:
        if as_json:
            say_json(_as_json(Reading(), Problem(WHOLE_FILE, error.cause)))
        raise
    stop = obstacle(reading)
    if as_json:
        say_json(_as_json(reading, stop))
    elif reading.questions or reading.problems:
        _report(file, reading)
    if stop:
        raise FileError(file, with_line(stop))


@bank.command()
@click.argument("source", metavar="IN", type=_FILE)
@click.argument("target", metavar="OUT", type=_FILE)
@reading_options
def convert(source: Path, target: Path, **options: Any) -> None:
    """Write the questions of IN to OUT, which ends in .csv, .xlsx or .gift."""
    from qtgames.banks.reading import load_questions
    from qtgames.banks.writing import export

    reading = load_questions(source, Choices(**options))
    if target.exists() and target.samefile(source):
        raise FileError(
            target, translate("bank", "This would replace the original. Use a new name.")
        )
    losses = export(reading.questions, target)
    _report(source, reading)
    for loss in losses:
        note = translate("bank", "{file}: question {number}: {message}")
        say(note.format(file=target, number=loss.line, message=loss.message))
    say(translate("bank", "Wrote {file}.").format(file=target))


@bank.command()
@click.argument("target", metavar="OUT", type=_FILE)
def template(target: Path) -> None:
    """Write a blank bank to fill in. OUT ends in .csv, .xlsx or .gift."""
    from qtgames.banks.writing import write_template

    if target.exists():
        raise FileError(target, translate("bank", "This file exists already. Use a new name."))
    write_template(target)
    say(translate("bank", "Wrote {file}.").format(file=target))


def _report(file: Path, reading: "Reading") -> None:
    from qtgames.banks.collecting import shorten

    for problem in reading.problems:
        kind = translate("bank", "left out") if problem.left_out else translate("bank", "warning")
        about = problem.draft if problem.index is None else reading.questions[problem.index]
        place = f"{file}:{problem.line}" if problem.line else file
        quoted = f" [{shorten(about.text, 40)}]" if about and about.text else ""
        say(f"{place}: {kind}: {problem.message}{quoted}")
    if reading.encoding_is_guess:
        note = translate("bank", "The encoding {name} is a guess. --encoding sets another.")
        say(note.format(name=reading.encoding))
    left_out = sum(problem.left_out for problem in reading.problems)
    summary = translate("bank", "{file} ({form}): {count} to play, {left_out} left out.")
    form = ", ".join(filter(None, [reading.format_name, reading.encoding, reading.sheet]))
    say(summary.format(file=file, form=form, count=len(reading.questions), left_out=left_out))


def _as_json(reading: "Reading", stop: "Problem | None") -> dict[str, object]:
    # With left-out rows to show, the obstacle only repeats the first of them.
    problems = reading.problems or ((stop,) if stop else ())
    return {
        "questions": [
            {
                "text": question.text,
                "options": question.options,
                "answer": question.answer,
                "category": question.category,
                "topic": question.topic,
                "explanation": question.explanation,
            }
            for question in reading.questions
        ],
        "problems": [
            {"line": problem.line, "message": problem.message, "left_out": problem.left_out}
            for problem in problems
        ],
        "format": reading.format_name,
        "encoding": reading.encoding,
        "encoding_is_guess": reading.encoding_is_guess,
        "sheet": reading.sheet,
        "sheets": reading.sheets,
    }
