"""Who has answered the open question, and who could have."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from qtgames.models.live.game import Room
from qtgames.rules.live.teams.poll import Poll

_MOST_PASSES = 2


class Turnout(NamedTuple):
    """Of one team."""

    answered: int = 0
    waiting: int = 0
    asleep: int = 0  # their devices are
    has_team_answer: bool = False
    is_passed_over: bool = False  # so often that there seems to be nobody in it

    @property
    def needs_teacher(self) -> bool:
        """It has no device, so the teacher gives its answer."""
        return not (self.answered or self.waiting)

    @property
    def rests_on_one(self) -> bool:
        """The others' devices are asleep, so its meter would show whether one pupil was right."""
        return (
            self.answered == 1 and bool(self.asleep) and not (self.waiting or self.has_team_answer)
        )

    @property
    def awaits_teacher(self) -> bool:
        return self.needs_teacher and not (self.has_team_answer or self.is_passed_over)


def turnouts(room: Room, poll: Poll | None, passes: Sequence[int]) -> list[Turnout]:
    """`passes` counts, for each team, the questions in a row that the teacher left unanswered."""
    teams = len(passes)
    answered, waiting, asleep = [0] * teams, [0] * teams, [0] * teams
    for seat in room.seats:
        if poll and poll.has_answered(seat.number):
            answered[seat.team or 0] += 1
        elif not seat.is_freed:
            (waiting if room.is_awake(seat.number) else asleep)[seat.team or 0] += 1
    by_teacher = (bool(poll and team in poll.team_votes) for team in range(teams))
    passed_over = (count >= _MOST_PASSES for count in passes)
    return list(map(Turnout, answered, waiting, asleep, by_teacher, passed_over))


class RollCall:
    """The pupils who have had the open question all along. Only their silence costs a team."""

    def __init__(self) -> None:
        self._present: Collection[int] = ()

    def open(self, room: Room) -> None:
        self._present = [seat.number for seat in room.seats]
        self.check(room)

    def check(self, room: Room) -> None:
        self._present = list(filter(room.is_awake, self._present))

    def silent(self, room: Room, teams: int, poll: Poll) -> tuple[int, ...]:
        self.check(room)
        counts = [0] * teams
        for seat in map(room.seat, self._present):
            counts[seat.team or 0] += not (seat.is_removed or poll.has_answered(seat.number))
        return tuple(counts)
