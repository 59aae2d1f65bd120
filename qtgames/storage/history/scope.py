"""Which part of the history is being looked at: whose, of which bank, and of when."""

import json
import math
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import Enum

from qtgames.messages import translate
from qtgames.rules.players.profile import alphabetical
from qtgames.storage.history.classes import all_classes
from qtgames.storage.history.database import Database
from qtgames.storage.history.players import all_players
from qtgames.storage.history.timeline import midnight

_TAUGHT_IN_TEAMS = """SELECT DISTINCT class_id FROM lessons JOIN lesson_games ON lesson_id = id
    WHERE EXISTS (SELECT 1 FROM team_answers WHERE game_id = lesson_games.game_id)"""
IS_OF_BANK = """(bank = :bank
    OR :other_banks NOT NULL AND bank IN (SELECT value FROM json_each(:other_banks)))"""


class Period(Enum):
    ALL = "all"
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"

    @property
    def label(self) -> str:
        return {
            Period.ALL: translate("progress", "All time"),
            Period.TODAY: translate("progress", "Today"),
            Period.WEEK: translate("progress", "Last 7 days"),
            Period.MONTH: translate("progress", "Last 30 days"),
            Period.QUARTER: translate("progress", "Last 90 days"),
            Period.YEAR: translate("progress", "Last 365 days"),
        }[self]

    def first_day(self, today: date) -> date | None:
        days = _DAYS.get(self)
        return None if days is None else today - timedelta(days - 1)


_DAYS = {Period.TODAY: 1, Period.WEEK: 7, Period.MONTH: 30, Period.QUARTER: 90, Period.YEAR: 365}


@dataclass(frozen=True)
class Person:
    id: int | None  # None for the guests, who count as one
    name: str
    is_teams: bool = False  # then `id` is their class's, or None where they had no class list

    def is_same(self, other: "Person") -> bool:
        return (self.id, self.is_teams) == (other.id, other.is_teams)


@dataclass(frozen=True)
class Scope:
    person: Person | None = None  # None: everyone
    bank: str | None = None  # its key; None: all of them
    period: Period = Period.ALL
    bank_name: str = field(default="", compare=False)
    other_banks: tuple[str, ...] = ()  # of the same name, whose answers a report counts too

    @property
    def whose(self) -> str:
        return self.person.name if self.person else translate("progress", "Everyone")

    @property
    def is_of_teams(self) -> bool:
        return bool(self.person and self.person.is_teams)

    @property
    def which_bank(self) -> str:
        return translate("progress", "All banks") if self.bank is None else self.bank_name

    def values(self, now: float) -> dict[str, object]:
        """For a query's :player, :bank, :other_banks, :since and :until."""
        today = date.fromtimestamp(now)
        first = self.period.first_day(today)
        return {
            "player": self.person and self.person.id,
            "bank": self.bank,
            "other_banks": json.dumps(self.other_banks) if self.other_banks else None,
            "since": midnight(first) if first else -math.inf,
            "until": midnight(today + timedelta(1)) if first else math.inf,
        }

    def condition(self, time: str, is_theirs: str, is_of_bank: str = IS_OF_BANK) -> str:
        """SQL that tests only what this scope narrows: each test is made on every row."""
        tests = {
            f"{time} >= :since AND {time} < :until": self.period is not Period.ALL,
            is_of_bank: self.bank is not None,
            is_theirs: self.person is not None,
        }
        return " AND ".join(test for test, is_needed in tests.items() if is_needed) or "TRUE"


def guests() -> Person:
    return Person(None, translate("progress", "Guests"))


def people(database: Database) -> list[Person]:
    """The players by name, each class's teams, and then the guests."""
    players = [Person(each.id, each.label) for each in all_players(database)]
    players.sort(key=lambda person: alphabetical(person.name))
    classes = all_classes(database)
    in_teams = translate("progress", "{name} in teams")
    names: dict[int | None, str] = {each.id: in_teams.format(name=each.label) for each in classes}
    names[None] = translate("progress", "Teams")
    taught = {class_id for (class_id,) in database.query(_TAUGHT_IN_TEAMS)}
    teams = (Person(key, name, is_teams=True) for key, name in names.items() if key in taught)
    return [*players, *teams, guests()]
