"""A live lesson among the rest of the app: the commands, Progress, backups and classes."""

import json
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from click.testing import CliRunner
from PySide6.QtCore import QMimeData, QUrl

from qtgames.cli.checks.history import check_history
from qtgames.cli.main import main
from qtgames.content.pictures import store
from qtgames.controllers.launch import GivenBank
from qtgames.errors import BadInputError
from qtgames.rules.gradebook.grid import By, RowKind
from qtgames.rules.questions.content import Content
from qtgames.rules.teach.plan import Answering
from qtgames.storage.bank_keys import GIVEN
from qtgames.storage.gradebook.grids import read_grid
from qtgames.storage.gradebook.scope import ClassScope
from qtgames.storage.history.high_scores import leagues
from qtgames.storage.history.past_games import past_games
from qtgames.storage.history.scope import Person, Scope
from qtgames.storage.history.travels import travels_of
from tests.controllers.library.teacher import Teacher
from tests.driver import Key
from tests.lessons import add_class, end_now, open_teach, quiz
from tests.live.device import wait_until
from tests.live.hoard_pupil import next_message
from tests.live.lobby_window import Lobby
from tests.live.teams_room import answer
from tests.pictures import fresh_picture

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli")
BOTH_GAMES = pytest.mark.parametrize("answering", [Answering.TEAMS, Answering.OWN_PACE])


@pytest.fixture
def picture():
    return fresh_picture("A map")


@pytest.fixture
def user(launch, picture):
    questions = [
        replace(each, body=Content.of([*each.body.parts, picture])) for each in quiz("Sum", 6)
    ]
    user = launch(bank=GivenBank("Sums", tuple(questions)))
    user.school_class = add_class(user, "7A", NAMES)
    user.ids = {each.name: each.id for each in user.app.classes.pupils(user.school_class.id)}
    return user


@pytest.fixture
def play(user):
    """Opens a lesson from Teach, and gives it once Ada has been right and Ben wrong."""
    with ExitStack() as stack:

        def begin(answering):
            room = stack.enter_context(closing(Lobby(user, answering)))
            devices, game = room.join("Ada", "Ben"), room.session.game
            user.press(Key.Key_Space)
            user.wait(4)
            for seat, device in enumerate(devices):
                if answering is Answering.TEAMS:
                    assert answer(device, game, not seat) == "accepted"
                else:
                    message = next_message(game.state.trails[seat], not seat)
                    assert device.ask(**message) == "accepted"
            return room

        yield begin


def read(user, reader, *arguments):
    wait_until(lambda: user.app.history.queue.is_all_written)
    return user.app.history.fetch(lambda database: reader(database, *arguments))


def rows(user, sql):
    return read(user, lambda database: database.query(sql))


def command(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def lesson_cells(user):
    grid = read(user, read_grid, ClassScope(user.school_class.id, "7A"), By.LESSON).grid
    return {row.name: row.cell(grid.columns[0].key) for row in grid.rows_of(RowKind.PUPIL)}


def continue_lesson(user, room):
    user.app.continue_live()
    user.wait()
    room.take_up()


@BOTH_GAMES
def test_the_commands_read_it_and_a_backup_brings_it_back(user, play, picture, answering, tmp_path):
    room = play(answering)
    user.app.go_home()
    rows(user, "SELECT 1")
    assert "cannot" not in command("history")
    assert not any(finding.remedy for finding in check_history())
    (listed,) = json.loads(command("history", "--json"))["games"]
    (record := tmp_path / "record.json").write_text(json.dumps(listed["record"]))
    assert "playing" in command("replay", record)
    for name, *options in (["all.csv"], ["7A.csv", "--class", "7A"]):
        command("report", tmp_path / name, *options)
        assert "Ada" in (tmp_path / name).read_text("utf-8-sig")
    command("backup", tmp_path / "all.zip")
    store.path_of(picture).unlink()
    rows(user, "DELETE FROM live_lessons")
    command("restore", tmp_path / "all.zip")
    assert (store.pictures_folder() / picture.name).exists()
    continue_lesson(user, room)
    assert len(room.session.game.state.attempts) == 2


@BOTH_GAMES
def test_each_pupil_who_answered_has_it_in_their_progress(user, play, answering):
    play(answering)
    end_now(user)
    user.app.go_home()
    now = user.app.history.now()
    for name, games in (("Ada", 1), ("Ben", 1), ("Cleo", 0)):
        scope = Scope(person=Person(user.ids[name], name))
        assert len(read(user, past_games, scope, now)) == games
    assert read(user, travels_of, user.ids["Ada"], now).right_today == 1
    assert read(user, leagues) == []
    cells = lesson_cells(user)
    assert (cells["Ada"].score, cells["Ben"].score) == ((1, 1), (0, 1))
    view = user.show("progress").view
    for button in (view.gradebook_button, view.scores_button, view.games_button):
        user.click(button)
        user.finish_work()
    assert view.games.missed_title.text() == "Right answers: 1 of 2"


def test_a_team_that_answers_through_the_teacher_is_present(user, play):
    open_teach(user)
    teams = user.controller.model.teams
    for name, team in zip(NAMES, (0, 0, 0, 1, 1), strict=True):
        teams.move(user.ids[name], team)
    game = play(Answering.TEAMS).session.game
    for team in (0, 1):
        game.answer_for(team, min(game.state.poll.key.right_options))
    game.reveal()
    user.app.go_home()
    cells = lesson_cells(user)
    assert [name for name, cell in cells.items() if cell.attendance.is_absent] == ["Cleo"]
    assert cells["Dev"].attendance == (False, "Blue", (1, 1))


def test_no_figure_says_that_one_pupil_or_a_whole_team_was_wrong(user, play):
    open_teach(user)
    for name, team in (("Ada", 0), ("Ben", 1)):
        user.controller.model.teams.move(user.ids[name], team)
    play(Answering.TEAMS)
    user.press(Key.Key_Return)
    assert user.state.poll.is_revealed
    assert {row.note for row in user.view.teams.rows} == {""}


@BOTH_GAMES
def test_after_a_sleep_it_is_paused_until_the_teacher_goes_on(user, play, answering):
    game = play(answering).session.game
    user.app.pause()
    user.wait(3600)
    assert game.is_paused
    user.click(user.view.dialog.first_button)
    assert (game.is_paused, game.is_over) == (False, False)


@BOTH_GAMES
@pytest.mark.parametrize("number", [-1, 10**12])
def test_a_seat_with_a_damaged_number_is_left_out(user, play, answering, number):
    room = play(answering)
    user.app.go_home()
    rows(user, f"UPDATE live_seats SET seat = {number} WHERE seat = 0")
    continue_lesson(user, room)
    assert [seat.name for seat in room.session.seats] == ["Ben"]


@BOTH_GAMES
def test_the_teacher_is_told_when_a_damaged_game_must_start_again(user, play, answering):
    room = play(answering)
    user.app.go_home()
    rows(user, "UPDATE actions SET body = '{' WHERE number = 1")
    continue_lesson(user, room)
    assert user.app.dialog.title.text() == "The lesson starts again"
    assert (len(room.session.seats), rows(user, "SELECT count(*) FROM answers")) == (2, [(2,)])


def test_the_teacher_is_told_when_a_marked_lesson_has_lost_questions(user, play):
    user.click(open_teach(user).own_pace_button)
    user.click(user.view.mark_button)
    room = play(Answering.OWN_PACE)
    user.app.go_home()
    user.app.library.give("Sums", tuple(quiz("Sum", 4)))
    continue_lesson(user, room)
    assert user.app.dialog.body.text().startswith("Questions at the start: 6. Now: 4.")


@BOTH_GAMES
def test_deleting_the_class_with_its_pupils_leaves_nothing_of_it(user, play, answering):
    play(answering)
    user.app.go_home()
    user.app.classes.delete(user.school_class, user.ids.values())
    for table in ("games", "answers", "takings", "lessons", "live_lessons", "live_seats"):
        assert rows(user, f"SELECT * FROM {table}") == []


@BOTH_GAMES
@pytest.mark.parametrize(
    "damage",
    [
        "json_remove(setup, '$.teams[0]')",
        "json_set(setup, '$.teams', json('[]'))",
        "json_set(setup, '$.teams', json('[{},{},{},{},{},{}]'))",
        "json_set(setup, '$.settings', json('{}'))",
        "json_set(setup, '$.game', iif(setup LIKE '%hoard%', 'teams', 'hoard'))",
    ],
)
def test_a_setup_that_does_not_fit_its_game_is_refused_or_played(user, play, answering, damage):
    room = play(answering)
    user.app.go_home()
    rows(user, f"UPDATE live_lessons SET setup = {damage}")
    user.app.continue_live()
    user.wait()
    user.finish_work()
    user.wait()
    if user.app.dialog.isHidden():
        room.take_up()
        room.join("Cleo")
        user.press(Key.Key_P, Key.Key_P, Key.Key_Return)
        assert room.session.is_open
    assert rows(user, "SELECT count(*) FROM answers") == [(2,)]


@BOTH_GAMES
def test_with_its_bank_gone_the_open_question_stays_and_the_teacher_is_told(
    user, play, answering, monkeypatch
):
    room = play(answering)
    before = room.session.game.state.attempts
    user.app.go_home()
    deck_of = user.app.library.deck_of

    def without_given(selection, *file):
        if selection.bank == GIVEN:
            raise BadInputError("It was deleted.")
        return deck_of(selection, *file)

    monkeypatch.setattr(user.app.library, "deck_of", without_given)
    continue_lesson(user, room)
    assert "It was deleted." in user.app.dialog.body.text()
    assert list(room.session.game.state.attempts) == list(before)


@BOTH_GAMES
def test_a_dropped_file_does_not_take_the_lesson_away_unasked(user, play, answering, tmp_path):
    session = play(answering).session
    (path := tmp_path / "quiz.csv").write_text("question,answer\nOne and one?,2\n")
    (dragged := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    Teacher.drop_data(user, dragged)
    view = user.view
    assert view.upper_dialog.title.text() == "Leave the lesson?"
    for dialog in (view.upper_dialog, view.dialog):
        user.click(dialog.first_button)
    assert (session.is_open, session.game.is_paused) == (True, False)
