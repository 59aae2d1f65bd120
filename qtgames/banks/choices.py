"""What the user has said about a file that the file does not say itself."""

from dataclasses import dataclass, replace
from enum import StrEnum

from qtgames.messages import translate


class KeyStyle(StrEnum):
    """How a table's answer column names the right option."""

    LETTER = "letter"
    POSITION = "position"
    POSITION0 = "position0"
    TEXT = "text"


class Role(StrEnum):
    """What a table's column holds."""

    QUESTION = "question"
    OPTION = "option"
    ANSWER = "answer"  # beside WRONG columns, or alone, this is the right option itself
    WRONG = "wrong"
    CATEGORY = "difficulty"
    TOPIC = "topic"
    EXPLANATION = "explanation"
    KIND = "type"
    TOLERANCE = "tolerance"
    PICTURE = "picture"
    DESCRIPTION = "description"  # of a picture
    IGNORED = "ignored"

    @property
    def is_shared(self) -> bool:
        """Whether several columns may have it."""
        return self in (Role.OPTION, Role.WRONG, Role.PICTURE, Role.DESCRIPTION, Role.IGNORED)

    @property
    def label(self) -> str:
        return {
            Role.QUESTION: translate("banks", "Question"),
            Role.OPTION: translate("banks", "Option"),
            Role.ANSWER: translate("banks", "Right answer"),
            Role.WRONG: translate("banks", "Wrong option"),
            Role.CATEGORY: translate("banks", "Difficulty"),
            Role.TOPIC: translate("banks", "Topic"),
            Role.EXPLANATION: translate("banks", "Explanation"),
            Role.KIND: translate("banks", "Question type"),
            Role.PICTURE: translate("banks", "Picture"),
            Role.DESCRIPTION: translate("banks", "Picture's description"),
            Role.TOLERANCE: translate("banks", "Tolerance"),
            Role.IGNORED: translate("banks", "Not used"),
        }[self]


@dataclass(frozen=True, slots=True)
class Choices:
    """None leaves a matter to the reader, which works it out or asks."""

    encoding: str | None = None
    sheet: str | None = None
    more_sheets: tuple[str, ...] | None = None  # to be read together with `sheet`
    all_sheets: bool | None = None  # every one that holds questions, whatever `sheet` says
    answers: KeyStyle | None = None
    first_is_right: bool | None = None
    flashcards: bool = False
    typed: bool | None = None  # a card's back is to be typed
    without_pictures: bool | None = None  # a question is played though its picture is missing
    anyway: bool | None = None  # it is played though it looks misread
    roles: tuple[tuple[int, Role], ...] = ()  # columns count from 0

    def with_role(self, column: int, role: Role) -> "Choices":
        """A role that only one column can have is taken from the column that had it."""
        kept = [
            old for old in self.roles if old[0] != column and (role.is_shared or old[1] != role)
        ]
        return replace(self, roles=(*kept, (column, role)))


NO_CHOICES = Choices()
