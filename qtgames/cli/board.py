"""`qtgames board`: how a board will play, a board made to order, and a board on paper."""

import math
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from random import Random, randrange
from typing import TYPE_CHECKING, Any

import click

from qtgames.analysis.assumptions import USUAL_ACCURACY, USUAL_TIMING, Timing
from qtgames.cli.headless import start_headless_qt
from qtgames.cli.options import reading_options, stacked
from qtgames.cli.output import say, say_json
from qtgames.rules.board import Board
from qtgames.rules.house import HouseRules
from qtgames.rules.paper import MOST_CARDS, USUAL_CARDS, deal_cards

if TYPE_CHECKING:
    from qtgames.analysis.lengths import Lengths
    from qtgames.analysis.odds import Details, Headline

_BARS, _BAR_LENGTH = 12, 40
_BAR_SECONDS = (5, 10, 15, 20, 30, 60, 120, 300, 600, 1200, 3600)


def share(text: str | float) -> float:
    """0.7 or 70%. Click shows this function's name in its help."""
    text = str(text).strip().replace(",", ".")
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise click.BadParameter("Give a share of right answers, such as 0.7 or 70%.") from None


_player_options = stacked(
    click.option(
        "--accuracy", type=share, default=USUAL_ACCURACY, help="The share of right answers."
    ),
    click.option("--roll-seconds", default=USUAL_TIMING.roll, help="What a roll takes."),
    click.option(
        "--question-seconds", default=USUAL_TIMING.question, help="What a question takes."
    ),
    click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON."),
)


@click.group(context_settings={"show_default": True})
def board() -> None:
    """Analyze, generate or print a Snakes and Ladders board."""


@board.command()
@click.argument("name_or_file", metavar="NAME|FILE")
@click.option(
    "--rules",
    "preset_or_file",
    metavar="PRESET|FILE",
    help="classic, relaxed, race, classroom or a JSON file. Otherwise the board's own, or classic.",
)
@click.option("--no-repeat-bonus", is_flag=True, help="Turn that rule off.")
@_player_options
def analyze(
    name_or_file: str,
    preset_or_file: str | None,
    no_repeat_bonus: bool,
    accuracy: float,
    roll_seconds: int,
    question_seconds: int,
    as_json: bool,
) -> None:
    """Work out exactly how a board plays for one player."""
    from qtgames.rules.snakes.traps import check_playable
    from qtgames.storage.boards import find_board
    from qtgames.storage.house_rules import find_rules

    chosen = find_board(name_or_file)
    rules = chosen.usual_rules if preset_or_file is None else find_rules(preset_or_file)
    if no_repeat_bonus:
        rules = replace(rules, repeat_bonus=False)
    check_playable(chosen, rules)
    _report(chosen, rules, accuracy, Timing(roll_seconds, question_seconds), as_json)


@board.command()
@click.argument("out", type=Path)
@click.option("--minutes", default=10, help="The median length of a game.")
@click.option("--questions", default=15, help="The questions to expect in a game.")
@click.option("--seed", type=int, metavar="N", help="Make the same board again.")
@click.option("--name", help="The board's name. Otherwise the file's.")
@_player_options
def generate(
    out: Path,
    minutes: int,
    questions: int,
    seed: int | None,
    name: str | None,
    accuracy: float,
    roll_seconds: int,
    question_seconds: int,
    as_json: bool,
) -> None:
    """Make a board, with its house rules, and write it to the JSON file OUT."""
    from qtgames.analysis import generator
    from qtgames.storage.boards import export_board

    request = generator.Request(
        minutes, questions, accuracy, Timing(roll_seconds, question_seconds)
    )
    seed = randrange(10**6) if seed is None else seed
    made = replace(generator.generate(request, seed), name=name or out.stem)
    export_board(made, out)
    say(f"Wrote {out} (seed {seed}).", err=as_json)
    _report(made, made.usual_rules, accuracy, request.timing, as_json)


@board.command("print")
@click.argument("name_or_file", metavar="NAME|FILE")
@click.argument("out", type=Path)
@click.option("--bank", type=Path, metavar="FILE", help="Otherwise general knowledge.")
@click.option(
    "--paper",
    type=click.Choice(("a4", "letter"), case_sensitive=False),
    help="Otherwise the one that is usual in your country.",
)
@click.option(
    "--cards", type=click.IntRange(0, MOST_CARDS), default=USUAL_CARDS, help="Eight fill a page."
)
@click.option("--seed", type=int, metavar="N", help="Draw the same cards again.")
@reading_options
def print_board(
    name_or_file: str,
    out: Path,
    bank: Path | None,
    paper: str | None,
    cards: int,
    seed: int | None,
    **choices: Any,
) -> None:
    """Write the PDF file OUT: a board, its rules, question cards and their answers."""
    from qtgames.banks.builtin import GENERAL, builtin_banks
    from qtgames.banks.choices import Choices
    from qtgames.cli.window import read_bank, read_board
    from qtgames.files import FileError, write_atomically

    if out.suffix.lower() != ".pdf":  # which also keeps a slip from writing over a board or a bank
        raise FileError(out, "The name must end in .pdf.")
    chosen = read_board(name_or_file)
    given = read_bank(bank, Choices(**choices)) if bank else None
    questions = given.questions if given else builtin_banks()[GENERAL].load()
    dealt = deal_cards(questions, cards, Random(seed))
    start_headless_qt()
    from qtgames.views.paper.document import usual_paper
    from qtgames.views.paper.game import game_pdf

    write_atomically(out, game_pdf(chosen, dealt, paper or usual_paper()))
    say(f"Wrote {out}. Cards: {len(dealt)}" + " (the whole bank)" * (len(dealt) < cards))


def _report(
    board: Board, rules: HouseRules, accuracy: float, timing: Timing, as_json: bool
) -> None:
    from qtgames.analysis.odds import details, headline
    from qtgames.storage.house_rules import rules_to_document

    first, rest = headline(board, rules, accuracy, timing), details(board, rules, accuracy, timing)
    changed = rules_to_document(rules)
    if as_json:
        say_json({**_figures(first), **_more_figures(rest), "accuracy": accuracy, "rules": changed})
        return
    say(
        f"{board.name}: {board.columns} x {board.rows}, {len(board.ladders)} ladders, "
        f"{len(board.snakes)} snakes, {len(board.questions)} ? cells"
    )
    changes = ", ".join(f"{name} {str(value).lower()}" for name, value in changed.items())
    say(f"Rules: classic{changes and ', but '}{changes}")
    say(f"One player. A roll takes {timing.roll} s and a question {timing.question} s.")
    for lines in (_table(rules, accuracy, first, rest), _lengths(rest), _visits(board, rest)):
        say("\n".join(["", *lines]))


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _figures(figures: "Headline") -> dict[str, float | None]:
    return {name: _finite(value) for name, value in asdict(figures).items()}


def _more_figures(rest: "Details") -> dict[str, object]:
    return {
        "median_rolls": rest.rolls.median,
        "mode_rolls": rest.rolls.mode,
        "median_seconds": rest.seconds.median,
        "knower": _figures(rest.knower),
        "guesser": _figures(rest.guesser),
        "visits": [_finite(visits) for visits in rest.visits],
        "chance_by_rolls": rest.rolls.chances,
        "chance_by_seconds": rest.seconds.chances,
    }


def _table(rules: HouseRules, accuracy: float, first: "Headline", rest: "Details") -> Iterator[str]:
    results = (first, rest.knower, rest.guesser)
    goal = f"within {rules.game_minutes} min" if rules.game_minutes else "at all"
    rows = {
        "": [f"{100 * accuracy:.4g}% right", "90% right", "A guesser"],
        "Expected rolls": [_number(each.expected_rolls, 6) for each in results],
        "Expected questions": [_number(each.expected_questions, 6) for each in results],
        "Expected time": [_clock(each.expected_seconds) for each in results],
        f"Finishes {goal}": [f"{each.win_chance:.4%}" for each in results],
    }
    for title, cells in rows.items():
        yield f"{title:23}" + "".join(f"{cell:>16}" for cell in cells)


def _lengths(rest: "Details") -> Iterator[str]:
    if rest.rolls.median is None or rest.seconds.median is None:
        yield "Most games never end, or last too long to chart."
        return
    yield (
        f"The median game takes {rest.rolls.median} rolls, and the commonest {rest.rolls.mode}. "
        f"The median time is {_clock(rest.seconds.median)}."
    )
    yield from _chart(rest.seconds)


def _chart(seconds: "Lengths") -> Iterator[str]:
    reckoned = max(seconds.chances)
    span = seconds.quantile(0.95) or reckoned
    width = next((each for each in _BAR_SECONDS if each * _BARS >= span), math.ceil(span / _BARS))
    bars = seconds.bars(width, math.ceil(span / width))
    rows = {f"to {_clock(width * number)}": bar for number, bar in enumerate(bars, start=1)}
    rows["longer"] = max(0, 1 - sum(bars))
    for title, chance in rows.items():
        bar = "#" * round(_BAR_LENGTH * chance / max(rows.values()))
        yield f"{title:>10} {chance:6.1%} {bar}".rstrip()


def _visits(board: Board, rest: "Details") -> Iterator[str]:
    yield "Expected visits to each cell, with cell 1 at the bottom left:"
    texts = {board.place(cell): _number(rest.visits[cell], 2) for cell in range(1, board.last + 1)}
    width = max(map(len, texts.values()))
    for row in reversed(range(board.rows)):
        yield " ".join(texts[column, row].rjust(width) for column in range(board.columns))


def _number(value: float, decimals: int) -> str:
    if math.isinf(value):
        return "infinite"
    return f"{value:.{decimals}{'f' if value < 1e6 else 'e'}}"


def _clock(seconds: float) -> str:
    if seconds >= 1e6:
        return _number(seconds, 2) + ("" if math.isinf(seconds) else " s")
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"
