"""`qtgames history`: lists the games played on this computer."""

from contextlib import closing
from datetime import datetime

import click

from qtgames.cli.output import say, say_json
from qtgames.storage.history.database import open_to_read
from qtgames.storage.history.games import UnreadableGame
from qtgames.storage.history.listing import ListedGame, list_games


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print each game with its whole record.")
def history(as_json: bool) -> None:
    """List past games, newest first."""
    with closing(open_to_read()) as database:
        games = list(list_games(database, with_actions=as_json))
    if not as_json:
        say("\n".join(map(_line, games)) or "No games have been played yet.")
        return
    listed = {"games": [vars(game) for game in games if isinstance(game, ListedGame)]}
    if unreadable := [game for game in games if isinstance(game, UnreadableGame)]:
        say("\n".join(map(_line, unreadable)), err=True)
        listed["unreadable"] = list(map(vars, unreadable))
    say_json(listed)


def _line(game: ListedGame | UnreadableGame) -> str:
    started = f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}"
    if isinstance(game, UnreadableGame):
        return f"{started}  Game {game.id} cannot be read, and is kept as it is. {game.cause}"
    names = ", ".join(name or "Guest" for name in game.record.get("players", [""]))
    return f"{started}  {game.record['game']:8}{game.status:8} {names}  ({game.bank})"
