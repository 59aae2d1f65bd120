"""Which facts of addition, subtraction and the times tables are known."""

import json
from collections import defaultdict
from enum import Enum, IntEnum
from itertools import product
from statistics import median_low

from qtgames.storage.history.answers import drill_number
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.queries import Queries
from qtgames.storage.history.scope import Scope


class Sign(Enum):
    ADDITION = "+"
    SUBTRACTION = "−"
    MULTIPLICATION = "×"

    @property
    def numbers(self) -> range:
        """Down the side of its grid, and along the top."""
        return range(2, 13) if self is Sign.MULTIPLICATION else range(1, 11)

    def expression(self, row: int, column: int) -> str:
        """As the drills have it. A subtraction stands where the addition that it undoes would."""
        return f"{row + column if self is Sign.SUBTRACTION else row} {self.value} {column}"


class Mastery(IntEnum):
    NOT_ASKED = 0
    MISSED = 1  # the last time
    NEARLY = 2  # right the last time
    KNOWN = 3  # right the last two times


Facts = dict[str, Mastery]  # by expression. One that was never asked is left out.


def known_facts(database: Queries, scope: Scope, now: float) -> Facts:
    """For everyone, a fact stands as it does for the middle one of those who were asked it."""
    expressions = {
        drill_number(expression := each.expression(*cell)): expression
        for each in Sign
        for cell in product(each.numbers, repeat=2)
    }
    if scope.is_of_teams:
        return {}  # a team's answer does not say who knows the fact
    sql = f"""SELECT question_id, player_id, outcome FROM answers
        WHERE question_id IN (SELECT value FROM json_each(:facts))
        AND {scope.condition("answered", "+player_id IS :player")}
        ORDER BY answered, game_id, number"""
    values = scope.values(now) | {"facts": json.dumps(list(expressions))}
    by_player: dict[int, dict[int | None, Mastery]] = defaultdict(dict)
    for question, player, outcome in database.query(sql, values):
        by_player[question][player] = _after(by_player[question].get(player), outcome)
    return {expressions[key]: median_low(own.values()) for key, own in by_player.items()}


def _after(before: Mastery | None, outcome: int) -> Mastery:
    if outcome != Outcome.RIGHT:
        return Mastery.MISSED
    return Mastery.KNOWN if before in (Mastery.NEARLY, Mastery.KNOWN) else Mastery.NEARLY
