"""The words of each place's story. Its pictures tell the same to a child who cannot read."""

from typing import NamedTuple

from qtgames.messages import translate
from qtgames.rules.modes.places import Place


class Tale(NamedTuple):
    wish: str
    ending: str
    joining: str


def tale_of(place: Place) -> Tale:
    return {
        Place.MEADOW: Tale(
            translate("journey", "Let’s build a fair!"),
            translate("journey", "The fair is open!"),
            translate("journey", "The pony is coming with you."),
        ),
        Place.WOOD: Tale(
            translate("journey", "Light up my wood!"),
            translate("journey", "The wood is full of light!"),
            translate("journey", "The hedgehog is coming with you."),
        ),
        Place.LIGHTHOUSE: Tale(
            translate("journey", "Build the lighthouse!"),
            translate("journey", "The ship has found its way home!"),
            translate("journey", "The seal is coming with you."),
        ),
        Place.JUNGLE: Tale(
            translate("journey", "Let’s start a band!"),
            translate("journey", "The band is playing!"),
            translate("journey", "The elephant is coming with you."),
        ),
        Place.CAVE: Tale(
            translate("journey", "Help the egg hatch!"),
            translate("journey", "The egg has hatched!"),
            translate("journey", "The baby dragon is coming with you."),
        ),
    }[place]
