"""How much a question file may hold."""

from qtgames.errors import BadInputError
from qtgames.messages import translate

MOST_MEGABYTES = 50
MOST_UNPACKED_MEGABYTES = 200
MOST_QTBANK_MEGABYTES = 1_000  # with its pictures, packed and unpacked
MOST_PDF_PAGES = 2_000
MOST_QUESTIONS = 200_000
MOST_CHARACTERS = 2_000
MOST_PICTURES = 12  # in one question

MOST_MEMBERS = 100_000  # files in one archive
MOST_QUESTION_FILES = 1_000  # in a zip of them
MOST_RATIO = 300  # of a member's size to its packed size
ANY_RATIO_MEGABYTES = 20  # up to this size, a member may be packed as tightly as it likes

# No bank within the limits above needs more. They bound the work on a file of empty lines or cells.
MOST_LINES = 4_000_000
MOST_CELLS = 20_000_000
MOST_COLUMNS = 78  # A to BZ


class TooManyQuestionsError(BadInputError):
    def __init__(self) -> None:
        cause = translate(
            "banks", "The file is over the limit of {limit:,} questions. Split it up."
        )
        super().__init__(cause.format(limit=MOST_QUESTIONS))


def check_count(questions: int) -> None:
    """For a reader that can count its questions before it reads them."""
    if questions > MOST_QUESTIONS:
        raise TooManyQuestionsError


class TooManyCellsError(BadInputError):
    def __init__(self) -> None:
        cause = translate(
            "banks",
            "The file has over {lines:,} lines or {cells:,} cells, counting empty ones.",
        )
        super().__init__(cause.format(lines=MOST_LINES, cells=MOST_CELLS))
