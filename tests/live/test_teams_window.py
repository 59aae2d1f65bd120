"""A lesson in teams on the projector, led with real keys and clicks."""

from contextlib import closing
from random import Random

import pytest

from qtgames.controllers.launch import GivenBank
from qtgames.controllers.progress.screen import ProgressController
from qtgames.controllers.teach.screen import TeachController
from qtgames.live.prompts import answer_json
from qtgames.rules.live.teams.state import Phase
from qtgames.rules.questions.keys import Kind
from qtgames.rules.snakes.board import Board
from qtgames.views.kit.motion import Motion
from qtgames.views.questions.option_button import Mark
from tests.driver import Key
from tests.lessons import check_the_bars_keys, end_now, quiz
from tests.live.teams_window import TeamLesson
from tests.samples import several, typed

QUIZ = quiz("Sum", 6)
CAPITAL = typed(Kind.TEXT, "The capital of Australia?", "Canberra")
SPACE, ENTER = Key.Key_Space, Key.Key_Return


@pytest.fixture
def teach(launch):
    """Gives the teacher and their lesson, with its first question open."""
    lessons = []

    def begin(pupils=4, questions=QUIZ, *, names=(), minutes=20, **options):
        user = launch(bank=GivenBank("Given", tuple(questions)), **options)
        lessons.append(lesson := TeamLesson(user, names, minutes=minutes))
        lesson.join(pupils, names)
        lesson.play()
        user.press(SPACE)
        return user, lesson

    yield begin
    for lesson in lessons:
        lesson.close()


def shows_board(user):
    return user.view.board.isVisible() and not user.view.card.isVisible()


def test_the_board_is_shown_and_then_the_first_question_comes_by_itself(launch):
    user = launch(bank=GivenBank("Given", tuple(QUIZ)))
    lesson = TeamLesson(user)
    try:
        lesson.join(2)
        view = lesson.play()
        assert shows_board(user)
        assert view.sign.address.text() == lesson.session.short_url
        assert view.sign.code.text().replace(" ", "").endswith(lesson.session.code)
        user.wait(3)
        lesson.settle()
        assert view.card.prompt.body.text == "Sum 1?"
        user.click(view.sign.pupils_button)
        user.press(Key.Key_P)
        assert lesson.seats_opened == 2
    finally:
        lesson.close()


def test_space_asks_and_enter_reveals(teach):
    user, lesson = teach(rolls=[2])
    view = user.view
    lesson.answer(True, True, True)
    assert (view.counter.count, view.counter.total) == (3, 4)
    user.press(SPACE)
    assert user.state.phase is Phase.ASKING
    assert [(row.meter, row.note) for row in view.teams.rows] == [(0, "2/2"), (0, "1/2")]
    assert {each.mark for each in view.card.options} == {Mark.OPEN}
    lesson.answer(None, None, None, False)
    assert view.heading.text() == "All answers are in"
    user.press(ENTER)
    bars = sorted((bar.pupils, bar.is_right) for bar in view.option_chart.bars)
    assert (bars, view.heading.text()) == ([(0, False), (1, False), (3, True)], "3 of 4 right")
    assert [(row.meter, row.note) for row in view.teams.rows] == [(1, "+100%"), (0.5, "+50%")]
    user.tap(SPACE)
    assert (shows_board(user), view.tray.is_rolling, view.board.cells) == (True, True, (0, 0))
    user.wait()
    assert (view.tray.values, view.board.cells) == ((2,), user.state.cells)
    lesson.devices[0].wait_for(lambda: lesson.devices[0].view["team"]["cell"] >= 2)
    user.wait(2)
    lesson.settle()
    assert view.card.prompt.body.text == "Sum 2?"


def test_the_teacher_is_warned_while_a_meter_rests_on_one_pupils_answer(teach):
    user, lesson = teach()
    mate = lesson.devices[2]
    mate.ask("ping", hidden=True)
    lesson.answer(False, True, None, True)
    assert user.view.heading.text() == "Wake your devices"
    assert [row[3:] for row in user.view.teams.rows] == [("1/1", "moon"), ("2/2", "send")]
    mate.ask("ping", hidden=False)
    lesson.answer(None, None, True)
    assert user.view.heading.text() == "All answers are in"
    user.press(ENTER)
    assert user.state.meters == (0.5, 1)


def test_the_mouse_does_it_all_and_a_double_click_is_one_step(teach):
    user, lesson = teach()
    view = user.view
    user.click(view.skip_button)
    assert view.card.prompt.body.text == "Sum 2?"
    lesson.answer(True, True, True, True)
    user.double_click(view.go_button)
    user.wait()
    assert user.state.phase is Phase.REVEALED
    user.click(view.go_button)
    user.wait(5)
    assert (shows_board(user), user.state.rolls) == (True, 2)
    user.click(view.go_button)
    assert view.card.prompt.body.text == "Sum 3?"
    user.click(view.bar.time_button)
    assert user.state.game_ms == 25 * 60_000


def test_a_second_space_does_not_wait_for_the_dice(teach):
    user, lesson = teach()
    lesson.answer(True, True, True, True)
    user.press(ENTER)
    user.tap(SPACE)
    user.clock.seconds += 0.6
    user.tap(SPACE)
    assert (user.state.rolls, user.state.questions) == (2, 2)
    lesson.settle()
    assert user.view.board.cells == user.state.cells
    assert user.view.card.isVisible()


def test_with_no_animation_the_board_still_has_its_moment(teach):
    user, lesson = teach()
    Motion.speed = 0
    lesson.answer(True, True, True, True)
    user.press(ENTER, SPACE)
    assert (shows_board(user), user.state.rolls) == (True, 2)
    user.wait(2)
    assert user.state.questions == 2


@pytest.mark.parametrize("question", [QUIZ[0], several("Which?", "abc", 0, 2), CAPITAL])
def test_a_team_with_no_device_answers_through_the_teacher_unseen(teach, question):
    user, lesson = teach(1, [question])
    view = user.view

    def enter(is_right):
        key = user.state.poll.key
        if key.kind.is_typed:
            user.write("Canberra" if is_right else "Perth")
        else:
            for index in key.right_options if is_right else [min({0, 1, 2} - key.right_options)]:
                user.click(view.pad.letter_buttons[index])
        if key.kind is not Kind.ONE:
            assert not any(letter.isalpha() for letter in view.pad.field.displayText())
            user.press(ENTER)
        return view.teams.rows, view.pad.heading.text(), [each.mark for each in view.card.options]

    after_wrong = enter(False)
    assert user.state.phase is Phase.ASKING
    lesson.click_in(view.teams, view.teams.tile(0))  # which has a device
    assert not view.pad.is_open
    lesson.click_in(view.teams, view.teams.tile(1))
    assert enter(True) == after_wrong
    places = [each.geometry() for each in (view.card, view.card.option_area)]
    user.press(ENTER)
    assert user.state.meters == (0, 1)
    if not question.key.kind.is_typed:
        assert [each.geometry() for each in (view.card, view.card.option_area)] == places


def test_the_teacher_is_told_when_a_teams_answer_is_no_number(teach):
    user, _ = teach(1, [typed(Kind.NUMBER, "A half?", "0.5")])
    user.write("half")
    user.press(ENTER)
    assert user.view.pad.heading.text().startswith("Type a number")
    assert (user.state.phase, user.state.poll.team_votes) == (Phase.ASKING, {})


def test_a_rude_word_reaches_the_projector_only_by_the_teachers_click(teach):
    user, lesson = teach(6, [CAPITAL, typed(Kind.TEXT, "The largest city?", "Sydney")])
    chart = user.view.typed_chart
    lesson.answer("bum", "Bum", "BUM", "sydney", "Sydney", "poo")
    user.press(ENTER)
    shown = [("Canberra", 0), ("Hidden: click to show", 3), ("Sydney", 2), ("Other answers", 1)]
    assert [bar[:2] for bar in chart.bars] == shown
    lesson.click_in(chart, chart.place(1))
    assert chart.bars[1].label == "bum"
    lesson.click_in(chart, chart.place(1))
    assert [bar[:2] for bar in chart.bars] == shown
    end_now(user)
    words = user.view.end.missed.rows[0].words
    assert "Canberra" in words
    assert "bum" not in words.lower()


def test_end_now_shows_the_podium_and_what_to_teach_again(teach):
    user, lesson = teach(names=("Ada", "Ben"), rolls=[1])
    view = user.view
    lesson.answer(True, False)
    user.press(ENTER)
    end_now(user)
    assert view.end.title.text() == "Red wins!"
    assert view.end.review_title.text() == "What to teach again"
    assert not any(each.isVisible() for each in (view.end.again_button, view.end.time_button))
    user.press(ENTER, SPACE)
    assert view.end.isVisible()
    user.click(view.end.teach_button)
    user.finish_work()
    assert isinstance(user.controller, TeachController)
    assert len(user.controller.model.plan.syllabus.again) == 1
    lesson.devices[0].wait_for_screen("ended")
    assert lesson.rows("SELECT count(*) FROM live_lessons") == [(0,)]


def test_the_last_question_is_played_out_and_five_more_minutes_go_on(teach):
    user, lesson = teach(minutes=5)
    view, device = user.view, lesson.devices[0]
    user.wait(301)
    assert view.ring.text == "Last round"
    lesson.answer(True, True, True, True)
    user.press(ENTER, SPACE)
    assert (view.end.isVisible(), user.state.rolls) == (True, 2)
    user.wait()
    user.press(ENTER)
    device.wait_for(lambda: "end" in device.view)
    user.click(view.end.time_button)
    assert (view.is_covered, view.ring.text) == (False, "5:00")
    user.press(SPACE)
    lesson.answer(True)


def test_a_pause_holds_the_clock_and_going_on_ends_it(teach):
    user, _ = teach()
    user.press(Key.Key_Escape)
    before = user.view.ring.text
    user.wait(100)
    assert user.view.ring.text == before
    user.press(ENTER)
    assert (user.controller.model.is_paused, user.state.phase) == (False, Phase.REVEALED)
    assert user.state.at < 10_000


def test_a_given_board_is_played_to_its_end(teach):
    user, lesson = teach(2, board=Board("Short", 5, 5, {1: 24}, {}, frozenset([24])), rolls=[1, 1])
    for _ in range(2):
        lesson.answer(True, False)
        user.press(ENTER, SPACE)
        user.wait(2)
        user.wait()
    assert user.view.end.result.text().startswith("First to reach 25.")


@pytest.mark.parametrize(
    "keys", [(), (ENTER,), (ENTER, ENTER)], ids=["asking", "revealed", "board"]
)
def test_leaving_asks_first_and_continuing_shows_the_same(teach, keys):
    user, lesson = teach()
    lesson.answer(True, False, True)
    user.press(*keys)
    view = user.view
    before = user.state.poll, user.state.cells, view.card.isVisible()
    user.click(view.bar.home_button)
    assert lesson.session.is_open
    user.click(view.dialog.second_button)
    lesson.reopen()
    lesson.play()
    lesson.settle()
    assert (user.state.poll, view.board.cells, view.card.isVisible()) == before


def test_past_games_shows_it_and_leaves_continuing_to_the_lobby(teach):
    user, lesson = teach()
    lesson.answer(True, False)
    user.app.go_home()
    lesson.settle()
    view = user.show("progress").view
    user.wait()
    user.click(view.games_button)
    games = view.games
    assert games.title.text() == "Live Snakes and Ladders"
    assert "Live lesson" in games.terms.text()
    assert games.missed_title.text() == "Right answers: 1 of 2"
    assert not games.continue_button.isVisible()


def test_a_second_lesson_starts_afresh_on_the_same_screen(teach):
    user, first = teach()
    first.answer(True, True, True, True)
    user.press(ENTER)
    user.tap(SPACE)
    with closing(TeamLesson(user, teams=3)) as second:
        second.join(3)
        view = second.play()
        first.devices[0].wait_until_dropped()
        assert (view.board.cells, [row.meter for row in view.teams.rows]) == ((0,) * 3, [0] * 3)
        user.press(SPACE)
        assert (view.card.prompt.body.text, view.counter.total) == ("Sum 1?", 3)


@pytest.mark.parametrize("seed", range(2))
def test_random_use_keeps_the_projector_and_the_disk_in_step_with_the_rules(teach, seed):
    user, lesson = teach(3, [QUIZ[0], CAPITAL, several("Which?", "abc", 0, 2)], minutes=10)
    view, game, rng = user.view, lesson.game, Random(seed)
    keys = (*[SPACE, ENTER] * 4, Key.Key_S, Key.Key_A, Key.Key_Escape, Key.Key_F1, Key.Key_P)
    for _ in range(150):
        if view.end.isVisible():
            break
        for seat in lesson.session.seats if (poll := game.state.poll) else ():
            response = answer_json(poll.key.guess(rng, is_right=rng.random() < 0.8))
            game.handle(seat, {"do": "answer", "question": poll.number, "response": response})
        user.tap(rng.choice(keys))
        user.clock.seconds += rng.choice((0.1, 0.6))
        if rng.random() < 0.5:
            user.wait(rng.choice((0.2, 2, 20)))
    user.wait()
    if view.help.isVisible():
        user.click(view.help.close_button)
    if not view.end.isVisible():
        end_now(user)
    game.tick()
    assert (view.end.isVisible(), view.board.cells) == (True, game.state.cells)
    assert lesson.rows("SELECT count(*) FROM team_answers") == [(len(game.state.attempts),)]
    assert game.state.rolls


def test_a_click_on_an_option_enters_it_for_the_team_with_no_device_and_leaves_no_mark(teach):
    user, lesson = teach(1)
    options = user.view.card.options
    marks = [each.mark for each in options]
    lesson.click_in(options[1], options[1].rect())
    assert {team: vote.answer for team, vote in user.state.poll.team_votes.items()} == {1: 1}
    assert [each.mark for each in options] == marks


def test_a_team_that_is_passed_over_twice_is_asked_for_only_when_it_is_clicked(teach):
    user, lesson = teach(1)
    for _ in range(2):
        assert user.view.pad.is_open
        lesson.answer(False)
        user.press(ENTER)
        user.press(SPACE)
    lesson.answer(False)
    assert (user.view.pad.is_open, user.view.heading.text()) == (False, "All answers are in")
    lesson.click_in(user.view.teams, user.view.teams.tile(1))
    assert user.view.pad.is_open


def test_the_end_sheet_leads_to_the_gradebook_behind_the_pin(teach):
    user, lesson = teach(names=("Ada", "Ben"))
    user.app.latch.set_pin("2468")
    user.app.latch.close()
    lesson.answer(True, False)
    end_now(user)
    user.wait()
    user.click(user.view.marks_button)
    assert not isinstance(user.controller, ProgressController)
    user.write("2468")
    user.press(ENTER)
    assert isinstance(user.controller, ProgressController)


def test_the_keys_that_the_bar_names_add_time_and_end_the_lesson(teach):
    check_the_bars_keys(*teach())
