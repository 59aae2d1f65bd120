"""A lesson of Earn Diamond on the projector, with real devices and a real history."""

import json
from contextlib import closing
from functools import partial

import pytest
from PySide6.QtCore import QRectF

from qtgames.controllers.launch import GivenBank
from qtgames.controllers.progress.screen import ProgressController
from qtgames.controllers.teach.screen import TeachController
from qtgames.rules.gradebook.grid import By, RowKind
from qtgames.rules.questions.category import Category
from qtgames.storage.history.database import open_to_read
from qtgames.storage.history.high_scores import leagues
from qtgames.storage.history.live import unfinished_lesson
from qtgames.storage.history.past_games import past_games, unfinished_games
from qtgames.storage.history.players import delete_player, wipe_leftovers
from qtgames.storage.history.scope import Person, Scope, guests
from qtgames.views.live.hoard.stands import places_for
from tests.driver import Key, fire
from tests.lessons import check_the_bars_keys, end_now, quiz
from tests.live.device import Device, wait_until
from tests.live.hoard_pupil import next_message
from tests.live.hoard_window import HoardLesson
from tests.samples import question

QUIZ = tuple(quiz("Sum", 6))
NAMES = ("Ada", "Ben", "Zebedee")
OWN = "SELECT name, outcome FROM answers JOIN players ON id = player_id ORDER BY game_id, number"
PURSES = "SELECT name, diamonds FROM takings JOIN players ON players.id = player_id ORDER BY name"


@pytest.fixture
def teach(launch):
    """Gives the teacher and their lesson, under way."""
    lessons = []

    def begin(names=NAMES, questions=QUIZ, *, pupils=None, **options):
        user = launch(bank=GivenBank("Given", questions))
        lessons.append(lesson := HoardLesson(user, names, **options))
        lesson.join(pupils, () if pupils else names)
        lesson.play()
        lesson.settle()
        return user, lesson

    yield begin
    for lesson in lessons:
        lesson.close()


def test_the_projector_shows_where_to_join_the_clock_and_the_stored_hoard(teach):
    user, lesson = teach()
    view = user.view
    assert view.sign.address.text() == lesson.session.short_url
    assert (view.count.text(), view.goal.text(), view.ring.text) == ("0", "310", "20:00")
    lesson.play_round()
    hoard = lesson.game.state.hoard
    fire(user.controller._counting)
    assert (view.count.text(), view.hall.chest.heap.count) == ("0", 0)
    lesson.settle()
    assert (view.count.text(), view.goal_bar.share) == (str(hoard), hoard / 310)
    assert view.hall.chest.heap.count > 0


def test_few_finds_are_thrown_at_once_and_no_name_covers_another(teach):
    user, _ = teach((), pupils=24)
    hall = user.view.hall
    for pupil in range(24):
        hall.show_find({pupil: 3})
    areas = [toss.area for toss in hall.tosses]
    assert 2 <= len(areas) <= 4
    assert not any(one.intersects(other) for one in areas for other in areas if one is not other)
    user.wait()
    assert hall.tosses == []


@pytest.mark.parametrize("count", [0, 1, 30, 200])
@pytest.mark.parametrize("scene", [QRectF(0, 0, 1000, 900), QRectF(0, 0, 1500, 600)])
def test_every_piece_has_a_place_of_its_own_beside_the_chest(count, scene):
    places = [each.adjusted(0.1, 0.1, -0.1, -0.1) for each in places_for(count, scene)]
    chest = QRectF(scene.center().x() - 230, 0, 460, scene.height())
    assert len(places) == count
    assert all(scene.contains(each) and not each.intersects(chest) for each in places)
    assert not any(one.intersects(other) for n, one in enumerate(places) for other in places[:n])


def test_nobody_is_ranked_unless_the_teacher_asks(teach):
    user, lesson = teach()
    view = user.view
    for pupil in (1, 1, 0):
        lesson.play_round(pupil)
    lesson.settle()
    assert (view.top_list.isVisible(), view.top_list.rows) == (False, [])
    user.press(Key.Key_T)
    assert [row.seat.name for row in view.top_list.rows] == ["Ben", "Ada"]
    user.click(view.top_button)
    end_now(user)
    lesson.settle()
    assert (view.end.isVisible(), view.end.podium.isVisible()) == (True, False)
    assert "Ben" not in json.dumps(lesson.devices[0].wait_for_screen("hoard"))


def test_a_goal_is_celebrated_once_and_the_devices_hear_of_it(teach):
    user, lesson = teach(("Ada", "Ben"), minutes=5)
    while not lesson.game.state.goal.reached:
        lesson.play_round()
    lesson.settle()
    lesson.settle()
    assert sum("win" in str(sound) for sound in user.heard) == 1
    assert user.view.hall.chest.is_lit
    assert user.view.caption.text() == "Goal reached! Can you reach the next?"
    lesson.devices[1].wait_for(lambda: lesson.devices[1].view["goals"] >= 1)


def test_a_pause_holds_the_clock_and_every_device(teach):
    user, lesson = teach()
    ada = lesson.devices[0]
    user.press(Key.Key_Escape)
    ada.wait_for(lambda: ada.view.get("paused"))
    shown = user.view.ring.text
    user.wait(60)
    assert (lesson.move(), user.view.ring.text, user.view.caption.text()) == (
        "paused",
        shown,
        "Paused",
    )
    user.click(user.view.bar.pause_button)
    assert (lesson.move(), ada.view["paused"]) == ("accepted", False)


def test_the_clock_ends_it_and_five_more_minutes_put_everyone_back(teach):
    user, lesson = teach(minutes=5)
    view, ada = user.view, lesson.devices[0]
    lesson.move(is_right=False)
    asking = ada.view
    user.click(view.bar.time_button)
    user.wait(400)
    assert not lesson.game.is_over
    user.wait(200)
    lesson.settle()
    ada.wait_for(lambda: "end" in ada.view)
    assert view.end.review_title.text() == "What to teach again"
    assert view.marks_button.isVisible() == (lesson.class_id is not None)
    user.wait()
    user.click(view.end.time_button)
    lesson.settle()
    ada.wait_for(lambda: ada.view == asking)
    assert (view.end.isVisible(), view.ring.text) == (False, "5:00")


def test_end_now_leads_to_teaching_the_missed_question_again(teach):
    user, lesson = teach()
    lesson.play_round(0, [True, False])
    end_now(user)
    assert user.view.dialog.body.text().startswith("Every device stops.")  # and no mark suffers
    lesson.settle()
    assert not user.view.end.time_button.isVisible()
    user.wait()
    user.click(user.view.end.teach_button)
    user.finish_work()
    assert isinstance(user.controller, TeachController)
    assert len(user.controller.model.plan.syllabus.again) == 1
    lesson.devices[0].wait_for_screen("ended")
    assert user.app.history.fetch(unfinished_lesson) is None


def test_a_marked_lessons_column_of_the_gradebook_is_its_marks(teach):
    user, lesson = teach(("Ada", "Ben"), is_marked=True)
    view = user.view
    assert (view.ring.isVisible(), view.bar.time_button.isVisible()) == (False, False)
    assert view.caption.text() == "Answers: 0 of 12"
    for pupil, rights in [(0, [False, False]), (0, []), (1, [False])]:
        lesson.play_round(pupil, rights)
    lesson.settle()
    assert view.caption.text().endswith("Finished: 1 of 2")
    user.click(view.bar.end_button)
    assert view.dialog.body.text().startswith("Pupils with questions left: 1 of 2. A mark is")
    user.click(view.dialog.first_button)
    lesson.play_round(1)
    lesson.settle()
    assert view.end.result.text().endswith("Right answers: 9 of 12")
    user.wait()
    user.click(view.marks_button)
    assert isinstance(user.controller, ProgressController)
    book = user.controller.gradebook.model
    grid = wait_until(lambda: book.found).grid
    rows = [row for row in grid.rows if row.kind is RowKind.PUPIL]
    marks = {row.name: (sum(row.right.values()), sum(row.answers.values())) for row in rows}
    assert (grid.by, len(grid.columns), marks) == (By.LESSON, 1, {"Ada": (4, 6), "Ben": (5, 6)})


def test_an_answer_and_its_diamonds_are_stored_before_the_device_is_told(teach):
    _, lesson = teach()
    assert (lesson.move(1, False), read_now(OWN)) == ("accepted", [("Ben", 0)])
    while not lesson.trail().learner.gathered:
        assert lesson.move() == "accepted"
    assert read_now(PURSES) == [("Ada", lesson.devices[0].view["gathered"]), ("Ben", 0)]


def read_now(sql):
    with closing(open_to_read()) as database:
        return database.query(sql)


def test_a_lesson_is_one_past_game_and_in_no_table_or_offer(teach):
    user, lesson = teach()
    for pupil in range(3):
        lesson.play_round(pupil)
    lesson.settle()
    fetch, ada = user.app.history.fetch, Person(lesson.pupils[0].id, "Ada")
    assert fetch(unfinished_games) == {}
    end_now(user)
    lesson.settle()
    games = [fetch(partial(past_games, scope=Scope(who), now=0)) for who in (None, ada, guests())]
    assert (list(map(len, games)), fetch(leagues)) == ([1, 1, 0], [])
    assert games[0][0].seats[0][:2] == ("Whole class", lesson.game.state.hoard)


def test_pupils_with_generated_names_are_not_the_guest(teach):
    _, lesson = teach((), pupils=2)
    lesson.play_round()
    tables = ("answers", "takings", "team_answers")
    assert [len(lesson.rows(f"SELECT * FROM {table}")) for table in tables] == [0, 0, 3]


def test_practice_and_the_level_know_each_pupils_earlier_lesson(teach):
    bank = tuple(question(number, Category(1 + number % 3)) for number in range(60))
    user, lesson = teach(("Ada", "Ben"), bank, is_shuffled=True)
    for _ in range(3):
        lesson.play_round(0)
    missed = lesson.trail(1).round.card.question
    lesson.move(1, False)
    end_now(user)
    lesson.settle()
    setup = lesson.session.setup
    lesson.close()
    lesson.devices = []
    lesson._open(setup, None)
    lesson.join(names=["Ada", "Ben"])
    lesson.play()
    assert lesson.trail(0).round.card.question.category is Category.MODERATE
    assert lesson.trail(1).round.card.question == missed


def test_continuing_puts_everyone_back_and_a_deleted_pupil_leaves_no_name(teach):
    user, lesson = teach(is_shuffled=True)
    lesson.play_round(2)
    lesson.move(1, False)
    while not (lesson.trail().hunt and lesson.trail().hunt.route):
        lesson.move()
    lesson.settle()
    views, shown = [device.view for device in lesson.devices], user.view.ring.text
    hoard = user.view.count.text()
    user.app.go_home()
    lesson.settle()
    user.app.history.fetch(partial(delete_player, player_id=lesson.pupils[2].id))
    lesson.reopen()
    lesson.play()
    for pupil, old in enumerate(lesson.devices[:2]):
        old.close()
        lesson.devices[pupil] = device = Device(lesson.session.port, old.token)
        assert device.hello() == "accepted"
        device.wait_for(lambda device=device, pupil=pupil: device.view == views[pupil])
    assert (user.view.count.text(), user.view.ring.text[:2]) == (hoard, shown[:2])
    assert lesson.game.state.playing == {0, 1}
    lesson.play_round(1)
    assert {name for name, _ in lesson.rows(OWN)} == {"Ada", "Ben"}
    assert user.app.history.fetch(wipe_leftovers)
    assert b"Zebedee" not in user.app.history.path.read_bytes()


def test_after_continuing_no_solution_holds_its_pupil_again(teach):
    user, lesson = teach()
    lesson.move(is_right=False)
    user.app.go_home()
    lesson.reopen()
    lesson.play()
    assert (
        lesson.game.handle(lesson.session.seat(0), next_message(lesson.trail())).name == "ACCEPTED"
    )


def test_a_latecomer_starts_at_once_and_a_removed_pupil_leaves_the_picture(teach):
    user, lesson = teach((), pupils=1)
    (_, late) = lesson.join(1)
    assert late.wait_for_screen("hoard")["caption"] == "Question 1 of 3"
    lesson.session.remove(0)
    lesson.settle()
    assert [seat.number for seat in user.view.hall.seats] == [1]
    assert late.ask(**next_message(lesson.trail(1))) == "accepted"
    user.press(Key.Key_P)
    assert lesson.seats_opened == 1


def test_the_keys_that_the_bar_names_add_time_and_end_the_lesson(teach):
    check_the_bars_keys(*teach())
