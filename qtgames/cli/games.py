"""The commands that start a game."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import click

from qtgames.cli.bank import reading_options
from qtgames.cli.window import open_window
from qtgames.rules.dice import CONSOLE_COLOURS, DEFAULT_COLOURS

Command = Callable[..., None]


def window_options(command: Command) -> Command:
    options = (
        click.option("--bank", type=Path, metavar="FILE", help="Play these questions."),
        click.option("--board", metavar="NAME|FILE", help="The Snakes and Ladders board."),
        click.option("--seed", type=int, metavar="N", help="Repeat the same luck."),
        click.option(
            "--theme", metavar="NAME", help="light, dark, contrast, candy, system or yours."
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def _colour_options(command: Command) -> Command:
    colours = click.Choice(CONSOLE_COLOURS, case_sensitive=False)
    for number, defaults in reversed(list(enumerate(DEFAULT_COLOURS, start=1))):
        for part, default in reversed(list(zip(("face", "pips"), defaults, strict=True))):
            command = click.option(
                f"--{part}{number}",
                type=colours,
                metavar="COLOUR",
                help=f"The {part} of die {number}: as in the settings, at first {default}.",
            )(command)
    return command


def _with_outer(options: dict[str, Any]) -> dict[str, Any]:
    """`qtgames --seed 1 snakes` means the same as `qtgames snakes --seed 1`."""
    outer = click.get_current_context().find_root().params
    return {name: outer.get(name) if value is None else value for name, value in options.items()}


@click.command()
@window_options
@reading_options
def snakes(**options: Any) -> None:
    """Play Snakes and Ladders."""
    open_window("snakes", **_with_outer(options))


@click.command()
@window_options
@reading_options
def diamond(**options: Any) -> None:
    """Play Earn Diamond."""
    open_window("diamond", **_with_outer(options))


@click.command(epilog=f"Colours: {', '.join(CONSOLE_COLOURS)}.")
@click.option("--terminal", is_flag=True, help="Roll in this terminal, with no window.")
@click.option("--name", help="Your name, for the intro.")
@click.option("--student-number", help="Your student number, for the intro.")
@click.option("--set", "set_name", help="Your set, for the intro.")
@_colour_options
@window_options
def dice(terminal: bool, **options: Any) -> None:
    """Roll Two Dice."""
    from qtgames.storage.settings import Settings

    given = {field: options.pop(field) for field in ("name", "student_number", "set_name")}
    given = {field: text for field, text in given.items() if text is not None}
    settings = Settings()
    intro, usual = replace(settings.intro, **given), settings.preferences.dice_colours
    colours = tuple(
        (options.pop(f"face{die}") or face, options.pop(f"pips{die}") or pips)
        for die, (face, pips) in enumerate(usual, start=1)
    )
    options = _with_outer(options)
    if terminal:
        from qtgames.cli.terminal_dice import play

        play(Random(options["seed"]), intro, colours)
    else:
        # What the command line did not give goes on following the settings screen.
        options["intro"] = intro if given else None
        open_window("dice", dice_colours=None if colours == usual else colours, **options)
