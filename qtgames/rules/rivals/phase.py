"""What a race waits for."""

from enum import Enum, auto


class Phase(Enum):
    QUESTION_DUE = auto()
    ASKING = auto()
    ANSWERED = auto()
    PICKING = auto()
    RIVAL = auto()
    OVER = auto()
