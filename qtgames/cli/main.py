"""The `qtgames` command."""

from typing import Any

import click

from qtgames import __version__
from qtgames.cli.bank import bank, reading_options
from qtgames.cli.board import board
from qtgames.cli.doctor import doctor
from qtgames.cli.games import diamond, dice, snakes, window_options
from qtgames.cli.history import history
from qtgames.cli.output import Commands
from qtgames.cli.replay import replay
from qtgames.cli.report import report
from qtgames.cli.window import open_window


@click.group(
    cls=Commands,
    invoke_without_command=True,
    commands=[snakes, diamond, dice, replay, history, report, bank, board, doctor],
)
@click.version_option(__version__, prog_name="qtgames")
@window_options
@reading_options
@click.pass_context
def main(context: click.Context, /, **options: Any) -> None:
    """Turns your own questions into games. With no command, opens the home screen."""
    if context.invoked_subcommand is None:
        open_window(None, **options)
