"""Who sits at a game."""

from dataclasses import dataclass
from enum import Enum

from qtgames.rules.questions.category import Category

MOST_PLAYERS = 6
TOKENS = ("pawn", "star", "rocket", "heart", "crown", "flower")  # free: prizes.py has more
RIVAL_TOKENS = ("chick", "frog", "fox", "penguin", "monkey", "owl")  # only a computer has one
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
NO_CLOCK = 0  # as a number of seconds or minutes


class Computer(Enum):
    BEGINNER = "beginner"
    CLEVER = "clever"
    EXPERT = "expert"

    @property
    def accuracy(self) -> float:
        return {Computer.BEGINNER: 0.45, Computer.CLEVER: 0.7, Computer.EXPERT: 0.9}[self]


@dataclass(frozen=True)
class Player:
    name: str = ""
    token: str = TOKENS[0]
    colour: str = COLOURS[0]
    difficulty: Category | None = None  # None: questions of any difficulty
    answer_seconds: int | None = None  # None: the house rules' question clock
    computer: Computer | None = None
    profile: int | None = None  # whose progress the answers enter; None for a guest


def seated(seat: int, name: str = "") -> Player:
    """A player with the token and colour that go with a seat, counted from 0."""
    return Player(name, TOKENS[seat], COLOURS[seat])
