"""The rivals: who they are, how well they play, and how they take a seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from qtgames.messages import translate
from qtgames.rules.players.player import COLOURS, Computer, Player


@dataclass(frozen=True)
class Rival:
    key: str  # which is also its token
    colour: str
    level: Computer
    accuracy: float  # the share of its turns in which it earns the dice
    care: float  # the share of its throws in which it looks where the dice lead

    @property
    def name(self) -> str:
        return {
            "chick": translate("rivals", "Pip"),
            "frog": translate("rivals", "Fern"),
            "fox": translate("rivals", "Rusty"),
            "penguin": translate("rivals", "Pebble"),
            "monkey": translate("rivals", "Mango"),
            "owl": translate("rivals", "Luna"),
        }[self.key]

    def player(self, others: Iterable[Player] = ()) -> Player:
        """In its own colour, unless one of the others has that."""
        taken = {each.colour for each in others}
        colour = next((each for each in (self.colour, *COLOURS) if each not in taken), self.colour)
        return Player(self.name, self.key, colour, computer=self.level)


# By rising skill. With less, a child who knows most answers would leave them far behind.
CAST = (
    Rival("chick", "yellow", Computer.BEGINNER, 0.67, 0.75),
    Rival("frog", "green", Computer.BEGINNER, 0.69, 0.75),
    Rival("fox", "orange", Computer.CLEVER, 0.7, 0.75),
    Rival("penguin", "blue", Computer.CLEVER, 0.73, 0.8),
    Rival("monkey", "red", Computer.EXPERT, 0.76, 0.85),
    Rival("owl", "purple", Computer.EXPERT, 0.8, 1),
)
RIVALS_BY_KEY = {rival.key: rival for rival in CAST}


def rival_of(player: Player) -> Rival | None:
    """None for a person. A plain computer plays like the first rival of its level."""
    if not player.computer:
        return None
    return RIVALS_BY_KEY.get(player.token) or _nearest(player.computer, CAST)


def with_rivals(players: Sequence[Player]) -> tuple[Player, ...]:
    """Each plain computer gives its seat to the free rival that is nearest to its level."""
    seats = list(players)
    for seat, player in enumerate(players):
        if player.computer and player.token not in RIVALS_BY_KEY:
            tokens = {each.token for each in seats}
            rival = _nearest(player.computer, [each for each in CAST if each.key not in tokens])
            seated = rival.player(seats[:seat] + seats[seat + 1 :])
            seats[seat] = replace(seated, computer=player.computer)
    return tuple(seats)


def _nearest(level: Computer, rivals: Sequence[Rival]) -> Rival:
    return min(rivals, key=lambda rival: abs(rival.level.accuracy - level.accuracy))
