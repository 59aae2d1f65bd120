"""`qtgames history`: lists the games played on this computer."""

from contextlib import closing
from datetime import datetime

import click

from qtgames.cli.output import say, say_json
from qtgames.storage.documents import Document
from qtgames.storage.history.database import open_to_read
from qtgames.storage.history.games import StoredGame, UnreadableGame, all_games


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print each game with its whole record.")
def history(as_json: bool) -> None:
    """List past games, newest first."""
    with closing(open_to_read()) as database:
        if not as_json:
            say("\n".join(map(_line, all_games(database))) or "No games have been played yet.")
            return
        listed: dict[str, list[Document]] = {"games": [], "unreadable": []}
        for game in all_games(database):
            if isinstance(game, UnreadableGame):
                say(_line(game), err=True)
                listed["unreadable"].append(vars(game))
            else:
                listed["games"].append(_document(game))
    say_json(listed if listed["unreadable"] else {"games": listed["games"]})


def _document(game: StoredGame) -> Document:
    return {
        "id": game.id,
        "status": game.state.summary()["status"],
        "started": game.started,
        "bank": game.origin.bank,
        "record": game.document,
    }


def _line(game: StoredGame | UnreadableGame) -> str:
    started = f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}"
    if isinstance(game, UnreadableGame):
        return f"{started}  Game {game.id} cannot be read, and is kept as it is. {game.cause}"
    names = ", ".join(player.name or "Guest" for player in game.state.table.players)
    standing = f"{game.game:8}{game.state.summary()['status']!s:8}"
    return f"{started}  {standing} {names}  ({game.origin.bank})"
