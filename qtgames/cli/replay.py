"""`qtgames replay`: plays a record through the rules, with no window."""

from pathlib import Path

import click

from qtgames.cli.output import say, say_json


@click.command()
@click.argument("file", type=Path)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def replay(file: Path, as_json: bool) -> None:
    """Play a game record through the rules, and print how it stands."""
    from qtgames.storage.records import replay_file

    summary = replay_file(file).summary()
    if as_json:
        say_json(summary)
        return
    for name, value in summary.items():
        if shown := ", ".join(map(str, value)) if isinstance(value, list) else str(value):
            say(f"{name}: {shown}")
