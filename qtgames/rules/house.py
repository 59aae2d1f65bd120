"""What every game's house rules have in common."""

from dataclasses import dataclass
from typing import ClassVar, Self

from qtgames.errors import BadInputError
from qtgames.messages import translate

QUESTION_SECONDS = range(5, 181)


class HouseRulesError(BadInputError):
    pass


@dataclass(frozen=True)
class HouseRules:
    """Each game adds its own fields, whose defaults are its classic rules."""

    needs: ClassVar[dict[str, str]] = {}  # a rule that is on only while another is

    @property
    def time_limit_ms(self) -> int:
        """0 if there is none."""
        return 0

    @property
    def is_classic(self) -> bool:
        """The classic games ask only questions with one right option. All others ask any kind."""
        classic = type(self)()
        return self.with_time_limit_of(classic) == classic  # the limit grows with the players

    def for_players(self, count: int, alone: Self | None = None) -> Self:
        """With the time limit that suits so many. `alone` has one player's, if not the usual."""
        return self

    def with_time_limit_of(self, other: Self) -> Self:
        return self


def check_setting(name: str, value: int, allowed: range, off: int | None = None) -> None:
    if value in allowed or value == off:
        return
    if off is None:
        cause = translate("rules", "{name} must be from {low} to {high}, not {value}.")
    else:
        cause = translate("rules", "{name} must be from {low} to {high}, or {off}, not {value}.")
    raise HouseRulesError(
        cause.format(name=name, low=allowed[0], high=allowed[-1], off=off, value=value)
    )
