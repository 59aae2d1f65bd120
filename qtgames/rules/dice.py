"""A fair die, and the rules that Roll Two Dice has in both the app and the terminal."""

from random import Random

FACES = range(1, 7)
SUMS = range(2, 13)

HOURGLASS_FRAMES = "|/-\\"
HOURGLASS_FRAME_MS = 50
SHAKE_MS = 1000

CONSOLE_COLOURS = (
    *("black", "dblue", "dgreen", "dteal", "dred", "dpink", "dyellow", "gray"),
    *("dgray", "blue", "green", "teal", "red", "pink", "yellow", "white"),
)
# The face and the pips of the first die, then of the second.
DEFAULT_COLOURS = (("dred", "white"), ("dblue", "white"))


def roll_die(rng: Random) -> int:
    return rng.randint(FACES[0], FACES[-1])


def roll_pair(rng: Random) -> tuple[int, int]:
    return roll_die(rng), roll_die(rng)


def odds_of(total: int) -> float:
    ways = sum(total - first in FACES for first in FACES)
    return ways / len(FACES) ** 2
