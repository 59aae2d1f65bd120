"""The animals, foods and other things that the questions show, from resources/art/things/."""

import re
from enum import Enum, auto
from functools import cache

from qtgames import assets
from qtgames.banks.early.drawing import COLOURS, INK, Colour
from qtgames.messages import translate


class Thing(Enum):
    """Question ids hold the names, which must never change."""

    FISH = auto()
    DUCK = auto()
    CAT = auto()
    RABBIT = auto()
    SNAIL = auto()
    BUTTERFLY = auto()
    LADYBIRD = auto()
    TURTLE = auto()
    FROG = auto()
    OWL = auto()
    APPLE = auto()
    PEAR = auto()
    BANANA = auto()
    CARROT = auto()
    STRAWBERRY = auto()
    CHERRIES = auto()
    CAR = auto()
    BUS = auto()
    BOAT = auto()
    ROCKET = auto()
    PLANE = auto()
    TRAIN = auto()
    TREE = auto()
    FLOWER = auto()
    HOUSE = auto()
    BALLOON = auto()
    UMBRELLA = auto()

    @property
    def label(self) -> str:
        return {
            Thing.FISH: translate("early", "fish"),
            Thing.DUCK: translate("early", "duck"),
            Thing.CAT: translate("early", "cat"),
            Thing.RABBIT: translate("early", "rabbit"),
            Thing.SNAIL: translate("early", "snail"),
            Thing.BUTTERFLY: translate("early", "butterfly"),
            Thing.LADYBIRD: translate("early", "ladybird"),
            Thing.TURTLE: translate("early", "turtle"),
            Thing.FROG: translate("early", "frog"),
            Thing.OWL: translate("early", "owl"),
            Thing.APPLE: translate("early", "apple"),
            Thing.PEAR: translate("early", "pear"),
            Thing.BANANA: translate("early", "banana"),
            Thing.CARROT: translate("early", "carrot"),
            Thing.STRAWBERRY: translate("early", "strawberry"),
            Thing.CHERRIES: translate("early", "cherries"),
            Thing.CAR: translate("early", "car"),
            Thing.BUS: translate("early", "bus"),
            Thing.BOAT: translate("early", "boat"),
            Thing.ROCKET: translate("early", "rocket"),
            Thing.PLANE: translate("early", "plane"),
            Thing.TRAIN: translate("early", "train"),
            Thing.TREE: translate("early", "tree"),
            Thing.FLOWER: translate("early", "flower"),
            Thing.HOUSE: translate("early", "house"),
            Thing.BALLOON: translate("early", "balloon"),
            Thing.UMBRELLA: translate("early", "umbrella"),
        }[self]

    @property
    def part(self) -> str:
        return _part(self.name.lower())

    @property
    def shadow(self) -> str:
        return re.sub("#[0-9a-f]{6}", INK, self.part)

    def painted(self, colour: Colour) -> str:
        """Only for one of `PAINTABLE`, which are drawn in the first colour."""
        return self.part.replace(COLOURS[0].main, colour.main)


def _from(first: Thing, last: Thing) -> tuple[Thing, ...]:
    return tuple(each for each in Thing if first.value <= each.value <= last.value)


ANIMALS = _from(Thing.FISH, Thing.OWL)
FOODS = _from(Thing.APPLE, Thing.CHERRIES)
VEHICLES = _from(Thing.CAR, Thing.TRAIN)
OTHERS = _from(Thing.TREE, Thing.UMBRELLA)
FAMILIES = (ANIMALS, FOODS, VEHICLES)
PAINTABLE = (Thing.FISH, Thing.BUTTERFLY, Thing.CAR, Thing.BALLOON, Thing.UMBRELLA)
# Cherries come in pairs.
COUNTABLE = tuple(each for each in Thing if each is not Thing.CHERRIES)


@cache
def _part(name: str) -> str:
    _, *inside, _ = (assets.ART / "things" / f"{name}.svg").read_text("utf-8").splitlines()
    return "".join(inside)
