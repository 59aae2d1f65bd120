"""Keeps a run of questions varied: other subjects, some pictures, and mostly new ones."""

from collections.abc import Callable, Mapping, Sequence

from qtgames.rules.questions.question import Question

# Practice's ranks: the lowest is drawn first. The chance of recall, from 0 to 1, is added to all
# but UNSEEN.
MISSED, DUE, UNSEEN, KNOWN = -4, -2, 0, 1

REVIEW_EVERY = 4  # so that an earlier game's mistakes never crowd out the new questions
MOST_WITHOUT_PICTURE = 3  # in a row
_MANY_TOPICS = 4  # with fewer, taking turns could mean asking a small topic over and over


def mixed(
    pool: Sequence[Question],
    easier: Sequence[Question],
    asked: Sequence[Question],
    ranks: Mapping[Question, float],
) -> Sequence[Question]:
    """Those that best follow `asked`, which is this game's questions in their order.

    When all of `pool` has been seen, the new ones among `easier` come before any repeat.
    """

    def is_new(question: Question) -> bool:
        return ranks.get(question, UNSEEN) == UNSEEN

    is_review = len(asked) % REVIEW_EVERY == REVIEW_EVERY - 1
    left = list(pool) if any(map(is_new, pool)) else [*pool, *filter(is_new, easier)]
    topics = len({question.topic for question in left})
    recent = [question.topic for question in reversed(asked)][: topics // 2]
    lately = asked[-MOST_WITHOUT_PICTURE:]
    wants_picture = not any(question.pictures for question in lately)

    # Each wish narrows the choice, unless it would leave none.
    wishes: tuple[Callable[[Question], bool], ...] = (
        lambda question: topics < _MANY_TOPICS or question.topic not in recent[:1],
        lambda question: is_review and ranks.get(question, UNSEEN) < DUE,
        is_new,
        lambda question: question.topic not in recent[:1],
        lambda question: question.topic not in recent,
        lambda question: wants_picture and bool(question.pictures),
    )
    for wish in wishes:
        left = list(filter(wish, left)) or left
    return left
