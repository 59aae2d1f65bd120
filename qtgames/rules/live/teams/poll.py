"""One question that the whole class answers. Taking an answer copies none of the others."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from qtgames.rules.frozen import replace
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.live.votes import NO_VOTES, Vote
from qtgames.rules.questions.keys import Answer, Key
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Receipt


class Count(NamedTuple):
    """How one team did on one question."""

    right: int
    counted: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.counted or 1)


@dataclass(frozen=True)
class Poll:
    card: Card
    key: Key  # the card's, which is slow to make anew for each answer
    number: int  # from 1. A skipped question has one too.
    votes: GrowingList[Vote] = NO_VOTES  # the pupils' own
    answered: int = 0  # a bit for each of those pupils
    team_votes: Mapping[int, Vote] = field(default_factory=dict, hash=False)
    counted: tuple[Vote, ...] = ()  # these two are filled at the reveal
    counts: tuple[Count, ...] = ()

    @property
    def is_revealed(self) -> bool:
        return bool(self.counts)

    def has_answered(self, pupil: int) -> bool:
        return bool(self.answered >> pupil & 1)

    def receipt_for(self, pupil: int | None, answer: Answer | None) -> Receipt:
        """A pupil's first answer stands. The teacher may change a team's."""
        if pupil is not None and self.has_answered(pupil):
            return Receipt.ALREADY_ANSWERED
        if self.is_revealed:
            return Receipt.LATE
        is_possible = answer is not None and self.key.accepts(answer)
        return Receipt.ACCEPTED if is_possible else Receipt.NO_SUCH_OPTION

    def judge(self, team: int, pupil: int | None, answer: Answer) -> Vote:
        return Vote(team, self.card, self.key.is_right(answer), answer, pupil=pupil)

    def with_vote(self, vote: Vote) -> "Poll":
        if vote.pupil is None:
            return replace(self, team_votes={**self.team_votes, vote.seat: vote})
        answered = self.answered | 1 << vote.pupil
        return replace(self, votes=self.votes.plus([vote]), answered=answered)

    def revealed(self, silent: Sequence[int], removed: Collection[int]) -> "Poll":
        """Silence counts as a miss, or a team would do best if only its surest pupil answered."""
        votes = (*self.votes, *self.team_votes.values())
        counted = tuple(vote for vote in votes if vote.pupil not in removed)
        right, asked = [0] * len(silent), list(silent)
        for vote in counted:
            right[vote.seat] += vote.right
            asked[vote.seat] += 1
        return replace(self, counted=counted, counts=tuple(map(Count, right, asked)))
