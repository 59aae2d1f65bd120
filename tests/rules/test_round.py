"""One question, answered by one seat or by a whole school."""

from dataclasses import fields
from random import Random

import pytest

from qtgames.rules.game import IllegalActionError, Respond, Reveal, Withdraw, after_response
from qtgames.rules.questions.round import MOST_SEATS, Receipt, Round
from tests.samples import card

RIGHT = 1


def test_two_hundred_seats_answer_one_round_in_any_order():
    rng, asked = Random(1), Round(card(), tuple(range(200)), is_shared=True)
    answers = {seat: rng.randrange(3) for seat in rng.sample(range(200), 190)}
    for seat, answer in answers.items():
        asked = after_response(asked, Respond(0, seat, (answer + 1) % 3))
        asked = after_response(asked, Respond(0, seat, answer))  # each changes their mind once
    assert (asked.is_open, set(asked.waiting)) == (True, set(range(200)) - answers.keys())
    closed = asked.closed(timed_out=True)
    assert [(each.seat, each.answer, each.timed_out) for each in closed.attempts] == [
        (seat, answers.get(seat), seat not in answers) for seat in range(200)
    ]
    assert set(closed.right_seats) == {seat for seat, each in answers.items() if each == RIGHT}
    assert closed.receipt_for(0, RIGHT) is Receipt.LATE


@pytest.mark.parametrize("count", [0, MOST_SEATS + 1])
def test_a_round_has_one_to_two_hundred_seats(count):
    with pytest.raises(ValueError, match="1 to 200"):
        Round(card(), tuple(range(count)))


def test_a_lone_response_closes_the_round():
    closed = after_response(Round(card(), (4,)), Respond(0, 4, 0))
    ((attempt),) = closed.attempts
    assert (attempt.right, attempt.given.text, closed.label(4)) == (False, "wrong 0.2", "A")


def test_a_withdrawn_response_does_not_count():
    asked = Round(card(), (0, 1), is_shared=True)
    for action in (Respond(0, 0, RIGHT), Respond(0, 1, RIGHT), Withdraw(0, 0), Reveal(0)):
        asked = after_response(asked, action)
    assert asked.right_seats == (1,)


@pytest.mark.parametrize(
    ("action", "cause"),
    [(Respond(0, 1, 0), "not asked"), (Respond(0, 0, 3), "no choice 3"), (Reveal(0), "One player")],
)
def test_what_a_round_refuses(action, cause):
    with pytest.raises(IllegalActionError, match=cause):
        after_response(Round(card(), (0,)), action)


def test_a_prompt_holds_nothing_but_what_is_shown():
    prompt = card().prompt
    assert [field.name for field in fields(prompt)] == ["body", "options", "kind"]
    assert [each.text for each in prompt.options] == ["wrong 0.2", "right 0", "wrong 0.1"]
