"""The `qtgames` command."""

import click

from qtgames import __version__
from qtgames.cli.output import Commands


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(__version__, prog_name="qtgames")
def main() -> None:
    """Turns your own questions into games."""
