"""What a game says about itself. Nothing else in the app compares a game's name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from qtgames.messages import translate
from qtgames.rules.house import HouseRules
from qtgames.rules.presets import Preset
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board

if TYPE_CHECKING:
    from qtgames.rules.game import Action, GameState


class Game(ABC):
    """The home screen needs every description, so each imports its state on first use."""

    name: ClassVar[str]  # in records and settings. Its card's picture is `card-NAME.svg`.
    controller: ClassVar[str]  # as `module:Class`, imported when the game is first played

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def blurb(self) -> str: ...

    def usual_setup(self, board: Board | None) -> GameSetup:
        return GameSetup()

    def for_new_game(self, setup: GameSetup, board: Board | None) -> GameSetup:
        """Raises BadInputError if that cannot be played. A stored game keeps its setup as it is."""
        return setup


class QuizGame(Game):
    """One that has questions, players and house rules, and is saved."""

    house_rules: ClassVar[type[HouseRules]]
    rules_form: ClassVar[str]  # in ui/, with a control named after each house rule
    on_card: ClassVar[tuple[str, ...]]  # its presets' keys on a card, which has two buttons
    for_every_kind: ClassVar[str]  # the preset to offer when the classic rules can ask no question
    has_board: ClassVar[bool] = False
    has_question_clock: ClassVar[bool] = False
    ranks_by_time: ClassVar[bool] = False  # of two equal scores, the quicker is the better
    always_practises: ClassVar[bool] = False
    is_live: ClassVar[bool] = False  # played on devices, and continued only with its lobby

    @property
    def can_be_continued(self) -> bool:
        """By itself, from its record."""
        return hasattr(self, "controller") and not self.is_live

    @property
    def card_name(self) -> str:
        """Of the game whose card on the home screen it is on, and whose questions it plays."""
        return self.name

    @property
    @abstractmethod
    def presets(self) -> tuple[Preset, ...]:
        """The classic rules come first."""

    @property
    @abstractmethod
    def actions(self) -> Mapping[str, type[Action]]:
        """By their names in a record. Those that ask and answer a question need no entry."""

    @abstractmethod
    def start(self, setup: GameSetup, board: Board | None) -> GameState: ...

    @abstractmethod
    def score_text(self, score: int) -> str: ...

    @abstractmethod
    def rule_phrases(self, rules: HouseRules) -> Mapping[str, str]:
        """For each house rule, a few words for when it is not classic. `{value}` is filled in."""

    def seats_teams(self, setup: GameSetup) -> bool:
        """Whether a seat with no stored player is a team's, and not the Guest's."""
        return False

    def lone_outcome(self, is_won: bool) -> str:
        return translate("progress", "Finished")

    def for_new_game(self, setup: GameSetup, board: Board | None) -> GameSetup:
        return setup.with_default_rules(self.house_rules())

    def preset(self, key: str) -> Preset:
        return next(preset for preset in self.presets if preset.key == key)


class Mode(QuizGame):
    """Another way to play one of the classic games, with rules of its own. Its state is a
    `ModeState`, and its first preset is the usual one.
    """

    parent: ClassVar[QuizGame]
    always_practises = True

    @property
    def card_name(self) -> str:
        return self.parent.name
