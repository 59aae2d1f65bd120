"""What the settings screen sets, besides the theme and the intro."""

from dataclasses import dataclass

from qtgames.errors import BadInputError
from qtgames.rules.dice import CONSOLE_COLOURS, DEFAULT_COLOURS

TEXT_PERCENTS = (90, 100, 115, 130)
SPEED_PERCENTS = (0, 60, 100, 200)  # 0 turns animation off
VOLUMES = range(101)


@dataclass(frozen=True)
class Preferences:
    language: str = ""  # a code such as "tr"; empty follows the system
    text_percent: int = 100
    speed_percent: int = 100
    volume: int = 70
    is_muted: bool = False
    reads_aloud: bool = False
    dice_colours: tuple[tuple[str, str], tuple[str, str]] = DEFAULT_COLOURS

    def __post_init__(self) -> None:
        if not (
            self.text_percent in TEXT_PERCENTS
            and self.speed_percent in SPEED_PERCENTS
            and self.volume in VOLUMES
            and all(colour in CONSOLE_COLOURS for die in self.dice_colours for colour in die)
        ):
            raise BadInputError(f"Not settings that can be chosen: {self}")
