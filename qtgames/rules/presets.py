"""Named sets of house rules, each of which explains itself in a line."""

from dataclasses import dataclass, replace

from qtgames.messages import translate
from qtgames.rules.game import GameSetup
from qtgames.rules.house import HouseRules, Pace
from qtgames.rules.players.player import NO_CLOCK, Computer, Player, seated

CLASSIC = "classic"
MINUTES_A_PLAYER = 3

# Knowledge decides: no lucky draw to 100, and no waiting there for the exact roll.
_RACE = HouseRules(
    answer_to_roll=True, exact_finish=False, question_steps=6, jumps_after_question=True
)


@dataclass(frozen=True)
class Preset:
    key: str
    name: str
    line: str
    rules: HouseRules
    computers: tuple[Computer | None, ...] = (None,)  # who sits down unless told otherwise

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


def snakes_presets() -> tuple[Preset, ...]:
    return (
        Preset(
            CLASSIC,
            translate("presets", "Classic"),
            translate("presets", "Beat the clock. A ? cell can send you far up, or far down."),
            HouseRules(),
        ),
        Preset(
            "relaxed",
            translate("presets", "Relaxed"),
            translate("presets", "The classic game with no clocks: take all the time you need."),
            HouseRules(game_minutes=NO_CLOCK, question_seconds=NO_CLOCK),
        ),
        Preset(
            "race",
            translate("presets", "Quiz race"),
            translate("presets", "Only a right answer earns the roll. Race the computer!"),
            # On the classic board, 3 is the longest move that never turns a wrong answer into a
            # ladder, or a right one into a snake.
            replace(
                _RACE, game_minutes=2 * MINUTES_A_PLAYER, question_seconds=20, question_steps=3
            ),
            (None, Computer.CLEVER),
        ),
        Preset(
            "classroom",
            translate("presets", "Classroom"),
            translate("presets", "Teams answer to roll, and the teacher sets the pace."),
            replace(
                _RACE,
                game_minutes=15,
                question_seconds=NO_CLOCK,
                everyone_answers=True,
                equal_turns=True,
                teacher_led=True,
            ),
            (None,) * 4,
        ),
    )


def diamond_presets() -> tuple[Preset, ...]:
    return (
        Preset(
            CLASSIC,
            translate("presets", "Classic"),
            translate("presets", "Answer as many as you like, then spend the time you earned."),
            HouseRules(),
        ),
        Preset(
            "rounds",
            translate("presets", "Rounds"),
            translate(
                "presets", "Three questions, a dash among the rocks, and again: five rounds."
            ),
            HouseRules(
                pace=Pace.THIRD_OF_A_SECOND, question_limit=3, rounds=5, streak_bonus=True, rocks=7
            ),
        ),
    )
