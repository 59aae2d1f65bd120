"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import StrEnum, auto
from textwrap import indent

ELSEWHERE = "Or set QTGAMES_HOME to another folder."


class Level(StrEnum):
    OK = auto()
    NOTE = auto()  # the games play, with less
    PROBLEM = auto()


@dataclass(frozen=True)
class Finding:
    topic: str
    text: str
    level: Level = Level.OK
    remedy: str = ""

    def __str__(self) -> str:
        heading = f"{self.level:9}{self.topic:13}"
        return f"{heading}{self.text}\n{indent(self.remedy, ' ' * len(heading))}".rstrip()
