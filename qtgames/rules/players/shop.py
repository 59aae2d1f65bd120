"""The colours in which the shop offers its tokens."""

from qtgames.rules.players.prizes import Prize, PrizeKind
from qtgames.rules.players.profile import Profile

# No two neighbours in a row have the same.
_COLOURS = {
    "pawn": "blue", "star": "yellow", "rocket": "purple", "heart": "red", "crown": "yellow",
    "flower": "purple", "cat": "orange", "ghost": "purple", "toadstool": "red", "rabbit": "yellow",
    "robot": "green", "whale": "blue", "octopus": "orange", "dragon": "green",
}  # fmt: skip


def offered_colour(prize: Prize, profile: Profile) -> str:
    """The token that is worn keeps its wearer's colour. A die or a wand changes nobody's."""
    if prize.kind is not PrizeKind.TOKEN or prize.key == profile.token:
        return profile.colour
    return _COLOURS[prize.key]
