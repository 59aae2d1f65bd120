"""What the end sheet says when there was little or no score."""

from qtgames.controllers.game.results import rank_line
from qtgames.rules.players.player import seated
from qtgames.rules.setup import GameSetup
from qtgames.storage.history.high_scores import Rank
from tests.driver import Key
from tests.samples import rules_of

PAIR = (seated(0, "Ada"), seated(1, "Ben"))


def end_after_one_answer(launch, players, right):
    game = launch(rolls=[2])
    game.play("snakes", GameSetup(players, rules_of(answer_to_roll=True)))
    game.wait()
    game.press(Key.Key_Space)
    game.answer(right)
    game.press(Key.Key_Return)
    game.wait(200)
    return game.view.end


def test_nobody_wins_if_nobody_moved(launch):
    end = end_after_one_answer(launch, PAIR, right=False)
    assert (end.title.text(), end.podium.isVisible()) == ("No winner this time", False)


def test_a_token_that_never_moved_is_at_the_start(launch):
    end = end_after_one_answer(launch, PAIR, right=True)
    assert end.podium.accessibleName() == "1. Ada Cell 2, 2. Ben Start"
    end = end_after_one_answer(launch, PAIR[:1], right=False)
    assert end.result.text().splitlines()[0] == "You were still at the start."


def test_a_first_score_is_mentioned_only_after_a_win():
    lines = [rank_line(Rank(1, 1, "Ada"), 1, is_won) for is_won in (True, False)]
    assert lines == ["The first score in its high-score table.", ""]
