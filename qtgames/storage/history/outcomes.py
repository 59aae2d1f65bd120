"""How an answer turned out, as the history has it."""

from enum import IntEnum


class Outcome(IntEnum):
    WRONG = 0
    RIGHT = 1
    TIMED_OUT = 2
