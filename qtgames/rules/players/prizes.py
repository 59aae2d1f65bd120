"""The tokens, dice and wands that right answers unlock and diamonds buy. None changes a rule."""

from dataclasses import dataclass
from enum import Enum

from qtgames.messages import translate
from qtgames.rules.players.player import TOKENS

PLAIN_DIE = "ivory"
PLAIN_WAND = "star"


class PrizeKind(Enum):
    """Each value names a field of a Profile."""

    TOKEN = "token"
    DIE = "die"
    WAND = "wand"

    @property
    def use(self) -> str:
        return {
            PrizeKind.TOKEN: translate("prizes", "This is you, in every game."),
            PrizeKind.DIE: translate("prizes", "You throw it in Snakes and Ladders."),
            PrizeKind.WAND: translate("prizes", "It gathers your diamonds in the cave."),
        }[self]

    @property
    def invitation(self) -> str:
        is_worn = self is PrizeKind.TOKEN
        return translate("prizes", "Wear it") if is_worn else translate("prizes", "Use it")

    @property
    def in_use(self) -> str:
        is_worn = self is PrizeKind.TOKEN
        return translate("prizes", "Wearing") if is_worn else translate("prizes", "In use")


@dataclass(frozen=True)
class Prize:
    kind: PrizeKind
    key: str
    price: int = 0  # in right answers, which are never spent
    cost: int = 0  # in diamonds from the purse, for one who would rather not wait

    @property
    def name(self) -> str:
        return _names()[self.kind][self.key]


# By price. The first comes within one game, and the last after a term of daily play.
# A game earns 8 to 30 diamonds, so one or two buy a first look, and the last takes weeks.
PRIZES = (
    *(Prize(PrizeKind.TOKEN, token) for token in TOKENS),
    Prize(PrizeKind.DIE, PLAIN_DIE),
    Prize(PrizeKind.WAND, PLAIN_WAND),
    Prize(PrizeKind.TOKEN, "cat", 1, 5),
    Prize(PrizeKind.DIE, "cherry", 5, 10),
    Prize(PrizeKind.WAND, "moon", 10, 10),
    Prize(PrizeKind.TOKEN, "ghost", 20, 15),
    Prize(PrizeKind.DIE, "ocean", 30, 15),
    Prize(PrizeKind.WAND, "heart", 45, 25),
    Prize(PrizeKind.TOKEN, "toadstool", 60, 35),
    Prize(PrizeKind.DIE, "bubblegum", 80, 45),
    Prize(PrizeKind.WAND, "daisy", 105, 55),
    Prize(PrizeKind.TOKEN, "rabbit", 135, 70),
    Prize(PrizeKind.TOKEN, "robot", 170, 90),
    Prize(PrizeKind.DIE, "grape", 210, 110),
    Prize(PrizeKind.WAND, "frost", 260, 130),
    Prize(PrizeKind.TOKEN, "whale", 320, 160),
    Prize(PrizeKind.DIE, "midnight", 390, 190),
    Prize(PrizeKind.WAND, "flame", 470, 220),
    Prize(PrizeKind.TOKEN, "octopus", 570, 260),
    Prize(PrizeKind.DIE, "gold", 690, 300),
    Prize(PrizeKind.WAND, "planet", 830, 350),
    Prize(PrizeKind.TOKEN, "dragon", 1000, 400),
)
ALL_TOKENS = tuple(prize.key for prize in PRIZES if prize.kind is PrizeKind.TOKEN)


def prizes_of(kind: PrizeKind) -> list[Prize]:
    return [prize for prize in PRIZES if prize.kind is kind]


def prize_of(kind: PrizeKind, key: str) -> Prize:
    return next(prize for prize in prizes_of(kind) if prize.key == key)


def unlocked_between(before: int, after: int) -> list[Prize]:
    return [prize for prize in PRIZES if before < prize.price <= after]


@dataclass(frozen=True)
class Collection:
    """The looks that one player may wear."""

    right_answers: int = 0
    bought: frozenset[Prize] = frozenset()

    def __contains__(self, prize: Prize) -> bool:
        return prize.price <= self.right_answers or prize in self.bought

    @property
    def next_prize(self) -> Prize | None:
        return next((prize for prize in PRIZES if prize not in self), None)


def _names() -> dict[PrizeKind, dict[str, str]]:
    return {
        PrizeKind.TOKEN: {
            "pawn": translate("prizes", "Pawn"),
            "star": translate("prizes", "Star"),
            "rocket": translate("prizes", "Rocket"),
            "heart": translate("prizes", "Heart"),
            "crown": translate("prizes", "Crown"),
            "flower": translate("prizes", "Flower"),
            "cat": translate("prizes", "Cat"),
            "ghost": translate("prizes", "Ghost"),
            "toadstool": translate("prizes", "Toadstool"),
            "rabbit": translate("prizes", "Rabbit"),
            "robot": translate("prizes", "Robot"),
            "whale": translate("prizes", "Whale"),
            "octopus": translate("prizes", "Octopus"),
            "dragon": translate("prizes", "Dragon"),
        },
        PrizeKind.DIE: {
            "ivory": translate("prizes", "Plain die"),
            "cherry": translate("prizes", "Cherry die"),
            "ocean": translate("prizes", "Ocean die"),
            "bubblegum": translate("prizes", "Bubblegum die"),
            "grape": translate("prizes", "Grape die"),
            "midnight": translate("prizes", "Midnight die"),
            "gold": translate("prizes", "Golden die"),
        },
        PrizeKind.WAND: {
            "star": translate("prizes", "Star wand"),
            "moon": translate("prizes", "Moon wand"),
            "heart": translate("prizes", "Heart wand"),
            "daisy": translate("prizes", "Daisy wand"),
            "frost": translate("prizes", "Frost wand"),
            "flame": translate("prizes", "Flame wand"),
            "planet": translate("prizes", "Planet wand"),
        },
    }
