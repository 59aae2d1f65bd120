"""What a lesson's end shows."""

from collections.abc import Iterator
from heapq import nsmallest

from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.questions.round import Attempt


def first_attempts(state: HoardState) -> Iterator[Attempt]:
    """Each with its pupil as its seat. A later one has seen the solution, and says little."""
    met = set()
    for vote in state.attempts:
        # The lesson holds each question once, and comparing two in full would be slow.
        if (meeting := (vote.pupil, id(vote.card and vote.card.question))) not in met:
            met.add(meeting)
            yield Attempt(vote.pupil or 0, vote.card, vote.right, vote.answer)


def top_pupils(state: HoardState, count: int) -> list[tuple[int, int]]:
    """Those who have gathered most, and how much."""
    hauls = ((pupil, state.trails[pupil].learner.gathered) for pupil in state.playing)
    found = (each for each in hauls if each[1])
    return nsmallest(count, found, key=lambda each: (-each[1], each[0]))
