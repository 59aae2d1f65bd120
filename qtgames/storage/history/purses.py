"""Each player's purse: the diamonds that they have taken home, less those that they have spent."""

from typing import NamedTuple

from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.players.prizes import PRIZES, Prize
from qtgames.storage.history.database import Database
from qtgames.storage.history.players import has_player

# Cast, as a damaged number may be text.
_BALANCE = """SELECT max(0, CAST(
    (SELECT total(diamonds) FROM takings WHERE player_id IS :id)
    - (SELECT total(cost) FROM purchases WHERE player_id IS :id) AS INTEGER))"""


class CannotBuyError(BadInputError):
    def __init__(self) -> None:
        super().__init__(translate("history", "There are not enough diamonds in the purse."))


class Holdings(NamedTuple):
    balance: int = 0
    bought: frozenset[Prize] = frozenset()


def holdings_of(database: Database, player_id: int | None) -> Holdings:
    """With None, the guest's."""
    ((balance,),) = database.query(_BALANCE, {"id": player_id})
    rows = database.query("SELECT kind, prize FROM purchases WHERE player_id IS ?", [player_id])
    return Holdings(
        balance, frozenset(each for each in PRIZES if (each.kind.value, each.key) in rows)
    )


def buy(database: Database, player_id: int | None, prize: Prize) -> None:
    """It looks into the purse under the lock, as another window may have been shopping too."""
    with database.transaction() as connection:
        holdings = holdings_of(database, player_id)
        if prize in holdings.bought or (player_id and not has_player(database, player_id)):
            return
        if holdings.balance < prize.cost:
            raise CannotBuyError
        connection.execute(
            "INSERT INTO purchases VALUES (NULL, ?, ?, ?, ?)",
            (player_id, prize.kind.value, prize.key, prize.cost),
        )


def copy_guests(database: Database, player_id: int) -> None:
    """Gives a new player the guest's stars, diamonds and looks. The guest keeps them too."""
    has_copy = "SELECT 1 FROM takings WHERE player_id = ? AND seat IS NULL"
    with database.transaction() as connection:
        if has_player(database, player_id) and not database.query(has_copy, [player_id]):
            for table, columns in (
                ("takings", "diamonds, stop, stars, crowns"),
                ("purchases", "kind, prize, cost"),
            ):
                connection.execute(
                    f"INSERT INTO {table} (player_id, {columns})"
                    f" SELECT ?, {columns} FROM {table} WHERE player_id IS NULL",
                    [player_id],
                )
