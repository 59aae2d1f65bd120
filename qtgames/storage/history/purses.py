"""Each player's purse: the diamonds that they have taken home, less those that they have spent.

A look that was bought is paid back when right answers earn it, so no purchase is ever wasted.
"""

from typing import NamedTuple

from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.players.prizes import PRIZES, Prize
from qtgames.storage.history.database import Database
from qtgames.storage.history.players import answers_towards_looks, has_player

# Cast, as a damaged number may be text.
_TAKEN = "SELECT CAST(total(diamonds) AS INTEGER) FROM takings WHERE player_id IS ?"
_PAID = """SELECT kind, prize, CAST(total(cost) AS INTEGER) FROM purchases
    WHERE player_id IS ? GROUP BY kind, prize"""


class CannotBuyError(BadInputError):
    def __init__(self) -> None:
        super().__init__(translate("history", "There are not enough diamonds in the purse."))


class Holdings(NamedTuple):
    balance: int = 0
    bought: frozenset[Prize] = frozenset()


def holdings_of(database: Database, player_id: int | None) -> Holdings:
    """With None, the guest's."""
    ((taken,),) = database.query(_TAKEN, [player_id])
    paid = {(kind, key): cost for kind, key, cost in database.query(_PAID, [player_id])}
    bought = frozenset(each for each in PRIZES if (each.kind.value, each.key) in paid)
    earned = answers_towards_looks(database, player_id) if bought else 0
    back = sum(paid[each.kind.value, each.key] for each in bought if each.price <= earned)
    return Holdings(max(0, taken - sum(paid.values()) + back), bought)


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
