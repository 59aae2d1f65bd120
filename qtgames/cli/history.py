"""`qtgames history`: lists the games played on this computer."""

from contextlib import closing
from datetime import datetime

import click

from qtgames.cli.output import say, say_json


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print each game with its whole record.")
def history(as_json: bool) -> None:
    """List past games, newest first."""
    from qtgames.storage.history.database import open_to_read
    from qtgames.storage.history.games import all_games

    with closing(open_to_read()) as database:
        games = list(all_games(database, with_actions=as_json))
    if as_json:
        say_json({"games": games})
        return
    for game in games:
        record, started = game["record"], datetime.fromtimestamp(game["started"])
        names = ", ".join(name or "Guest" for name in record["players"])
        standing = f"{record['game']:8}{game['status']:8}"
        say(f"{started:%Y-%m-%d %H:%M}  {standing} {names}  ({game['bank']})")
    if not games:
        say("No games have been played yet.")
