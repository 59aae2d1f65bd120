"""One open question, the seats that may answer it, and what they have answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from qtgames.rules.frozen import replace
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import Answer
from qtgames.rules.questions.question import Card

MOST_SEATS = 200


@dataclass(frozen=True)
class Marked:
    """An answer that was judged elsewhere, as in a record that leaves its questions out."""

    is_right: bool
    category: Category | None = None  # says what is at stake when no card does


Response = Answer | Marked | None  # None from a team that shows no answer


class Receipt(Enum):
    ACCEPTED = auto()
    LATE = auto()
    PAUSED = auto()
    NOT_ASKED = auto()
    NO_SUCH_OPTION = auto()
    ALREADY_ANSWERED = auto()  # in a live lesson, where the first answer stands


@dataclass(frozen=True, slots=True)
class Attempt:
    """A response, judged."""

    seat: int
    card: Card | None
    right: bool
    answer: Answer | None = None
    timed_out: bool = False

    @property
    def given(self) -> Content | None:
        return (
            self.card.key.describe(self.answer) if self.card and self.answer is not None else None
        )


@dataclass(frozen=True)
class Round:
    card: Card | None  # a minimal record leaves the question out
    seats: tuple[int, ...]
    is_shared: bool = False  # responses then wait for the reveal, and can be changed until then
    responses: Mapping[int, Response] = field(default_factory=dict, hash=False)  # oldest first
    attempts: tuple[Attempt, ...] = ()  # one for each seat, once it is closed
    timed_out: bool = False
    is_being_marked: bool = False  # its solution is showing, and a teacher says who was right

    def __post_init__(self) -> None:
        if not 1 <= len(self.seats) <= MOST_SEATS:
            raise ValueError(f"A round has 1 to {MOST_SEATS} seats, not {len(self.seats)}")

    @property
    def is_open(self) -> bool:
        return not self.attempts

    @property
    def is_typed(self) -> bool:
        return bool(self.card and self.card.question.key.kind.is_typed)

    @property
    def can_be_marked(self) -> bool:
        """Teams write a typed answer on paper, so the teacher shows the key and marks them."""
        return self.is_typed and self.is_shared and self.is_open and not self.is_being_marked

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.responses]

    @property
    def right_seats(self) -> tuple[int, ...]:
        return tuple(attempt.seat for attempt in self.attempts if attempt.right)

    def receipt_for(self, seat: int, response: Response) -> Receipt:
        if seat not in self.seats:
            return Receipt.NOT_ASKED
        if not self.is_open:
            return Receipt.LATE
        if isinstance(response, Marked | None) or (self.card and self.card.key.accepts(response)):
            return Receipt.ACCEPTED
        return Receipt.NO_SUCH_OPTION

    def with_response(self, seat: int, response: Response) -> "Round":
        answered = replace(
            self, responses={**self.without_response(seat).responses, seat: response}
        )
        return answered if self.is_shared else answered.closed()

    def without_response(self, seat: int) -> "Round":
        others = {other: each for other, each in self.responses.items() if other != seat}
        return replace(self, responses=others)

    def closed(self, *, timed_out: bool = False) -> "Round":
        """A response that came in time counts, however the round ends."""
        attempts = tuple(self._judge(seat, timed_out) for seat in self.seats)
        return replace(self, attempts=attempts, timed_out=timed_out)

    def label(self, seat: int) -> str:
        """What that seat has answered, in a letter or two. Empty if it has not yet."""
        response = self.responses.get(seat)
        if self.card and not isinstance(response, Marked | None):
            return self.card.key.label(response)
        if isinstance(response, Marked):
            return ""
        return "–" if seat in self.responses or not self.is_open else ""

    def mark(self, seat: int) -> bool | None:
        """Whether that seat was right, once a teacher or the reveal has said."""
        if not self.is_open:
            return self.attempts[self.seats.index(seat)].right
        response = self.responses.get(seat)
        return response.is_right if isinstance(response, Marked) else None

    def _judge(self, seat: int, timed_out: bool) -> Attempt:
        response = self.responses.get(seat)
        if isinstance(response, Marked):
            return Attempt(seat, self.card, response.is_right)
        if response is None or self.card is None:
            is_late = timed_out and seat not in self.responses
            return Attempt(seat, self.card, False, timed_out=is_late)
        return Attempt(seat, self.card, self.card.key.is_right(response), response)
