"""A lesson of Earn Diamond through its model, with no server."""

import json
import threading
from collections import Counter

import pytest
import shiboken6

from qtgames.live import formulas
from qtgames.live.prompts import prompt_json, solution_json
from qtgames.models.live.hoard.cave_views import number_of
from qtgames.models.live.hoard.game import HoardGame
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.round import Receipt
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.solver import best_hunt
from qtgames.storage.records import read_record, record_to_document
from tests.hoard_lessons import Lesson, simulate
from tests.samples import BANK, make_question, question, several, typed

LARGE = tuple(question(number, Category(1 + number % 3)) for number in range(90))
KINDS = (
    make_question("One?", ("a", "b", "c", "d"), 2, Category.EASY, "", "Because."),
    several("Several?", ("a", "b", "c", "d"), 0, 3),
    typed(Kind.TEXT, "Text?", "Canberra"),
    typed(Kind.NUMBER, "Number?", "3.5"),
)


@pytest.fixture(autouse=True)
def _delete_games(qapp):
    yield
    for game in qapp.findChildren(HoardGame):
        shiboken6.delete(game)


def asked(lesson, pupil=0):
    return [lesson.state.questions[place] for place in lesson.trail(pupil).asked]


def in_cave(rounds=1):
    lesson = Lesson()
    lesson.answer(*[True] * 3 * rounds)
    return lesson


def test_the_level_follows_each_pupils_own_answers():
    lesson = Lesson(2, bank=LARGE)
    lesson.answer(*[True] * 16)
    lesson.answer(*[False] * 10, pupil=1)
    assert [each.category for each in asked(lesson)] == [1] * 3 + [2] * 10 + [3] * 4
    assert {each.category for each in asked(lesson, 1)} == {1}


def test_a_missed_question_comes_again_and_cannot_be_skipped_then():
    lesson = Lesson(bank=LARGE)
    lesson.answer(False, True, True)
    while not lesson.trail().is_asking:
        lesson.move()
    first, *_, last = asked(lesson)
    assert (last, lesson.view()["caption"]) == (first, "Have another go!")
    assert lesson.send("skip") is Receipt.NOT_ASKED


def test_two_skips_last_four_caves():
    lesson = Lesson(bank=LARGE)
    assert [lesson.send("skip").name for _ in range(3)] == ["ACCEPTED"] * 2 + ["NOT_ASKED"]
    assert (len(set(asked(lesson))), len(lesson.state.attempts)) == (3, 0)
    lesson.answer(*[True] * 13)
    assert (lesson.view()["can_skip"], lesson.view()["place"]) == (True, "cave")


def test_each_cave_brings_a_twist_with_its_tip():
    lesson, seen = Lesson(), []
    for _ in range(5):
        lesson.answer(True, True, True)
        seen.append((len(lesson.trail().hunt.cave.twists), lesson.view().get("twist")))
    assert seen == [(1, None), (2, "chains"), (3, "golden_gem"), (4, "bat"), (4, "bat")]
    assert lesson.view()["caption"] == "The bat moves when you do. Get there first!"


def test_no_view_holds_a_key_before_its_answer_whatever_the_kind():
    lesson = Lesson(bank=KINDS, quota=4)
    for _ in KINDS:
        while not lesson.trail().is_asking:
            lesson.move()
        card, before = lesson.trail().round.card, lesson.view()
        assert before["question"] == prompt_json(card.prompt, lesson.trail().number, bool)
        assert not any(word in json.dumps(before) for word in ("solution", "right", "Canb", "Bec"))
        lesson.move()
        assert lesson.view()["solution"] == solution_json(card.solution, bool)
    assert [vote.right for vote in lesson.state.attempts] == [True] * 4


def test_the_best_way_is_sent_only_when_the_cave_is_done():
    lesson = in_cave(4)
    while not (hunt := lesson.trail().hunt).is_done:
        assert "best" not in lesson.view()["cave"]
        lesson.send("walk", to=number_of(hunt.within_reach()[-1]))
    cave, best = lesson.view()["cave"], best_hunt(hunt.cave, hunt.moves)
    assert hunt.cave.twists == tuple(Twist)[:4]
    assert [sum(step["gain"] for step in cave[way]) for way in ("steps", "best")] == [
        hunt.haul,
        best.haul,
    ]
    assert "choices" not in cave


def test_the_steps_account_for_every_gem_that_has_gone():
    lesson, lost = Lesson(), 0
    for _ in range(8):
        lesson.answer(True, True, True)
        while not (hunt := lesson.trail().hunt).is_done:
            lesson.send("walk", to=number_of(hunt.within_reach()[0]))
        cave = lesson.view()["cave"]
        gone = {step["cell"] for step in cave["steps"] if step["gain"]}
        gone |= (taken := {cell for step in cave["steps"] for cell in step["lost"]})
        lying = [gem.cell for gem in (*hunt.gems, hunt.golden_worth and hunt.cave.golden) if gem]
        assert {cell for cell, _ in cave["gems"]} - gone == set(map(number_of, lying))
        lost += len(taken)
    assert lost


def test_aiming_shows_the_walk_that_a_click_then_makes_and_stores_nothing():
    lesson = in_cave(2)
    costs, actions = lesson.view()["cave"]["choices"]["costs"], len(lesson.game.actions)
    far = costs.index(4)
    assert lesson.send("aim", to=far) is Receipt.ACCEPTED
    aimed = lesson.view()["cave"]["choices"]["aimed"]
    assert (len(aimed), len(lesson.game.actions)) == (4, actions)
    lesson.send("walk", to=far)
    cave = lesson.view()["cave"]
    assert (cave["steps"], cave["choices"]["aimed"]) == (aimed, [])


def test_a_way_is_one_step():
    lesson = in_cave()
    hunt = lesson.trail().hunt
    row, column = to = hunt.cave.neighbours[hunt.cell][0]
    ways = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
    lesson.send("walk", way=ways[row - hunt.cell[0], column - hunt.cell[1]])
    assert lesson.trail().hunt.route == (to,)


def test_a_walk_to_nowhere_changes_nothing():
    lesson = in_cave()
    before, cave = lesson.state, lesson.view()["cave"]
    places = [cave["start"], cave["rocks"][0], -1, 36, True, "3", [3], None]
    wrong = [*({"to": each} for each in places), {"way": "north"}, {"way": ["up"]}]
    assert {lesson.send("walk", **each) for each in wrong} == {Receipt.NO_SUCH_OPTION}
    assert lesson.send("next") is lesson.send("answer", response=0) is Receipt.NOT_ASKED
    assert lesson.state is before


def test_receipts_of_a_question():
    lesson = Lesson()
    assert lesson.send("next") is lesson.send("walk", to=1) is Receipt.NOT_ASKED
    assert lesson.send("answer", question=2, response=0) is Receipt.NOT_ASKED
    for response in (9, "right", None, [0, "1"]):
        assert lesson.send("answer", response=response) is Receipt.NO_SUCH_OPTION
    lesson.game.set_paused(True)
    assert (lesson.send("answer", response=0), lesson.view()["paused"]) == (Receipt.PAUSED, True)
    lesson.game.set_paused(False)
    lesson.move()
    assert lesson.send("answer", response=0) is Receipt.ALREADY_ANSWERED
    assert [lesson.send("next", number=1).name for _ in range(2)] == ["ACCEPTED", "LATE"]
    assert (lesson.trail().number, len(lesson.state.attempts)) == (2, 1)


def test_a_hasty_miss_holds_its_solution_for_six_seconds():
    lesson = Lesson()
    lesson.send("answer", response=(lesson.trail().round.card.key.right + 1) % 4)
    assert lesson.view()["wait_ms"] == 6000
    lesson.seconds += 5.9
    assert lesson.send("next") is Receipt.PAUSED
    lesson.seconds += 0.1
    assert lesson.send("next") is Receipt.ACCEPTED


def test_one_pupils_move_changes_no_other_view():
    lesson, changed = Lesson(2), []
    other = lesson.view(1)
    lesson.game.views_changed.connect(changed.append)
    lesson.answer(*[True] * 4)
    assert lesson.state.hoard > 0
    assert (lesson.view(1), any(seats != () for seats in changed)) == (other, False)


def test_an_answer_after_the_deadline_is_late_even_if_the_timer_has_not_fired():
    lesson = Lesson(game_minutes=5)
    lesson.seconds = 301
    assert lesson.send("answer", response=0) is Receipt.LATE
    lesson.join()
    assert lesson.view(1)["end"]["answers"] == 0
    lesson.game.add_time(5)
    assert lesson.send("answer", response=0) is Receipt.ACCEPTED
    assert "question" in lesson.view(1)


@pytest.mark.parametrize("count", [1, 4, 11])
def test_a_marked_lesson_asks_each_question_once_and_gives_each_their_mark(count):
    lesson = Lesson(2, bank=BANK[:count], quota=count)
    assert lesson.send("skip") is Receipt.NOT_ASKED
    for pupil, rights in enumerate([[False] + [True] * (count - 1), [True] * count]):
        lesson.answer(*rights, pupil=pupil)
        while not lesson.trail(pupil).is_over:
            lesson.move(pupil)
        end = lesson.view(pupil)["end"]
        assert Counter(asked(lesson, pupil)) == Counter(BANK[:count])
        assert (end["right"], end["answers"], end["is_marked"]) == (sum(rights), count, True)
        assert (end["hoard"] is not None) == lesson.state.is_over == (pupil == 1)


@pytest.mark.parametrize(("quota", "unanswered"), [(11, 10), (0, 0)])
def test_a_pupil_who_is_stopped_is_told_how_many_questions_were_left(quota, unanswered):
    lesson = Lesson(quota=quota)
    lesson.answer(True)
    lesson.game.end_now()
    end = lesson.view()["end"]
    assert (end["right"], end["answers"], end["unanswered"]) == (1, 1, unanswered)


def test_formulas_are_drawn_on_a_worker_and_the_next_questions_in_good_time(monkeypatch):
    threads, outlines_of = set(), formulas.outlines_of

    def note_thread(formula):
        threads.add(threading.current_thread())
        return outlines_of(formula)

    monkeypatch.setattr(formulas, "outlines_of", note_thread)
    bank = [make_question(rf"Is \(x^{n}\) odd?", ("yes", "no"), 0) for n in range(3)]
    lesson, changed = Lesson(bank=bank), []
    lesson.game.views_changed.connect(changed.append)
    assert "question" not in lesson.view()
    lesson.game.views.questions.operation.wait()
    assert (changed, "formula" in lesson.view()["question"]["body"][1]) == ([{0}], True)
    lesson.move()
    lesson.game.views.questions.operation.wait()
    lesson.move()
    assert lesson.view()["question"]["number"] == 2
    assert threading.main_thread() not in threads


@pytest.mark.parametrize(("accuracy", "thinking"), [(0.7, 10), (0.7, 30), (0.45, 15)])
def test_a_class_reaches_its_goal_near_the_end(accuracy, thinking):
    _, reached = simulate(12, accuracy=accuracy, thinking=thinking, game_minutes=10)
    assert 0.72 < reached < 1


def test_a_lessons_record_replays_and_holds_each_question_once():
    lesson, _ = simulate(3, bank=KINDS, game_minutes=3)
    document = json.loads(json.dumps(record_to_document(lesson.game.record)))
    record, state = read_record(document)
    assert (state, list(record.actions)) == (lesson.state, list(lesson.game.actions))
    assert [entry["do"] for entry in document["actions"]].count("ask") == len(KINDS)
    assert "Pupil" not in json.dumps(document)


def test_a_pupil_who_misses_everything_gets_new_questions_between_the_second_chances():
    lesson = Lesson(bank=LARGE)
    lesson.answer(*[False] * 8)
    met = asked(lesson)[:8]
    assert [met.index(each) for each in met] == [0, 1, 2, 0, 4, 1, 6, 2]


def test_games_are_begun_in_the_lobby_unstored_and_without_those_who_leave_it():
    lesson = Lesson(3, bank=LARGE, starts=False)
    game = lesson.game
    lesson.remove(1)
    game.seat_freed(lesson.seat(2))
    lesson.join(5)
    assert (game.is_started, game.take_write()) == (False, None)
    prepared = len(game.actions)
    lesson.seconds += 100
    game.start()
    assert (len(game.actions), lesson.state.at) == (prepared + 1, 0)
    assert lesson.state.trails.keys() == lesson.state.playing == {0, 5}
    assert lesson.state.goal == Lesson(2).state.goal
    assert read_record(record_to_document(game.record))[1] == lesson.state
    assert lesson.view(5)["question"]["number"] == 1
