"""The tokens, dice and wands that right answers unlock. None of them changes a rule."""

from dataclasses import dataclass
from enum import Enum

from qtgames.messages import translate
from qtgames.rules.players.player import TOKENS

PLAIN_DIE = "ivory"
PLAIN_WAND = "star"


class Kind(Enum):
    """Each value names a field of a Profile."""

    TOKEN = "token"
    DIE = "die"
    WAND = "wand"


@dataclass(frozen=True)
class Look:
    kind: Kind
    key: str
    price: int = 0  # in right answers, which are never spent

    @property
    def name(self) -> str:
        return _names()[self.kind][self.key]


# By price. The first comes within one game, and the last after a term of daily play.
LOOKS = (
    *(Look(Kind.TOKEN, token) for token in TOKENS),
    Look(Kind.DIE, PLAIN_DIE),
    Look(Kind.WAND, PLAIN_WAND),
    Look(Kind.TOKEN, "cat", 1),
    Look(Kind.DIE, "cherry", 5),
    Look(Kind.WAND, "moon", 10),
    Look(Kind.TOKEN, "ghost", 20),
    Look(Kind.DIE, "ocean", 30),
    Look(Kind.WAND, "heart", 45),
    Look(Kind.TOKEN, "toadstool", 60),
    Look(Kind.DIE, "bubblegum", 80),
    Look(Kind.WAND, "daisy", 105),
    Look(Kind.TOKEN, "rabbit", 135),
    Look(Kind.TOKEN, "robot", 170),
    Look(Kind.DIE, "grape", 210),
    Look(Kind.WAND, "frost", 260),
    Look(Kind.TOKEN, "whale", 320),
    Look(Kind.DIE, "midnight", 390),
    Look(Kind.WAND, "flame", 470),
    Look(Kind.TOKEN, "octopus", 570),
    Look(Kind.DIE, "gold", 690),
    Look(Kind.WAND, "planet", 830),
    Look(Kind.TOKEN, "dragon", 1000),
)
ALL_TOKENS = tuple(look.key for look in LOOKS if look.kind is Kind.TOKEN)


def looks_of(kind: Kind) -> list[Look]:
    return [look for look in LOOKS if look.kind is kind]


def unlocked_between(before: int, after: int) -> list[Look]:
    return [look for look in LOOKS if before < look.price <= after]


def next_look(right_answers: int) -> Look | None:
    return next((look for look in LOOKS if look.price > right_answers), None)


def _names() -> dict[Kind, dict[str, str]]:
    return {
        Kind.TOKEN: {
            "pawn": translate("looks", "Pawn"),
            "star": translate("looks", "Star"),
            "rocket": translate("looks", "Rocket"),
            "heart": translate("looks", "Heart"),
            "crown": translate("looks", "Crown"),
            "flower": translate("looks", "Flower"),
            "cat": translate("looks", "Cat"),
            "ghost": translate("looks", "Ghost"),
            "toadstool": translate("looks", "Toadstool"),
            "rabbit": translate("looks", "Rabbit"),
            "robot": translate("looks", "Robot"),
            "whale": translate("looks", "Whale"),
            "octopus": translate("looks", "Octopus"),
            "dragon": translate("looks", "Dragon"),
        },
        Kind.DIE: {
            "ivory": translate("looks", "Plain die"),
            "cherry": translate("looks", "Cherry die"),
            "ocean": translate("looks", "Ocean die"),
            "bubblegum": translate("looks", "Bubblegum die"),
            "grape": translate("looks", "Grape die"),
            "midnight": translate("looks", "Midnight die"),
            "gold": translate("looks", "Golden die"),
        },
        Kind.WAND: {
            "star": translate("looks", "Star wand"),
            "moon": translate("looks", "Moon wand"),
            "heart": translate("looks", "Heart wand"),
            "daisy": translate("looks", "Daisy wand"),
            "frost": translate("looks", "Frost wand"),
            "flame": translate("looks", "Flame wand"),
            "planet": translate("looks", "Planet wand"),
        },
    }
