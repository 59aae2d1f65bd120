"""Named sets of house rules, each of which explains itself in a line."""

from dataclasses import replace
from typing import NamedTuple

from qtgames.messages import translate
from qtgames.rules.house import HouseRules
from qtgames.rules.players.player import Computer, Player, seated
from qtgames.rules.setup import GameSetup

CLASSIC = "classic"


class Preset(NamedTuple):
    key: str
    name: str
    line: str
    rules: HouseRules
    computers: tuple[Computer | None, ...] = (None,)  # who sits down unless told otherwise
    is_for_teams: bool = False  # the player who is chosen on the home screen then gets no seat

    @property
    def setup(self) -> GameSetup:
        if self.computers == (None,):
            return GameSetup(rules=self.rules)
        players = (_quick_player(seat, level) for seat, level in enumerate(self.computers))
        return GameSetup(tuple(players), self.rules)


def team(seat: int) -> Player:
    names = (
        translate("presets", "Red"),
        translate("presets", "Blue"),
        translate("presets", "Green"),
        translate("presets", "Yellow"),
        translate("presets", "Purple"),
        translate("presets", "Orange"),
    )
    return seated(seat, names[seat])


def _quick_player(seat: int, computer: Computer | None) -> Player:
    if computer:
        return replace(team(seat), name=translate("presets", "Computer"), computer=computer)
    return team(seat)
