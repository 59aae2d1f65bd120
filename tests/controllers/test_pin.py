"""The teacher's PIN."""

import json
from functools import partial

import pytest

from qtgames.games.snakes import SNAKES
from qtgames.models.backups import Damage
from qtgames.models.library.entries import BankToEdit
from qtgames.models.pin import TRIES, WAIT_SECONDS
from qtgames.storage.backups.generations import list_backups
from qtgames.storage.backups.losses import Loss
from qtgames.storage.history.contents import Contents
from qtgames.storage.pin import has_pin, is_pin, set_pin
from qtgames.storage.settings import Settings, settings_path
from tests.driver import SCREENS, Key

PIN = "24680"


@pytest.fixture
def user(launch):
    set_pin(Settings(), PIN)
    return launch()


def enter(user, digits):
    user.write(digits)
    user.press(Key.Key_Return)


def is_on(user, screen):
    return isinstance(user.controller, SCREENS[screen])


def test_it_is_off_at_first_and_is_set_with_the_mouse_alone(launch):
    user = launch()
    user.choose_in_menu("settings")
    user.click(user.view.pin_button)
    sheet = user.app.pin.view
    for _ in range(2):
        for digit in "9071":
            assert not sheet.ok_button.isEnabled()
            user.click(sheet.digit_buttons[digit])
        user.click(sheet.ok_button)
    assert is_pin(Settings(), "9071")
    assert user.view.pin_button.text() == "PIN is on"


def test_two_that_differ_set_nothing(launch):
    user = launch()
    user.app.manage_pin()
    enter(user, "1111")
    enter(user, "1112")
    assert "not the same" in user.app.pin.view.note.text()
    assert not has_pin(Settings())


def test_it_is_stored_salted_and_hashed():
    stored = set()
    for _ in range(2):
        set_pin(Settings(), "13572468")
        stored.add(settings_path().read_text())
    assert len(stored) == 2
    assert not any("13572468" in text for text in stored)


@pytest.mark.parametrize(
    "screen", ["teach", "library", "studio", "progress", "classes", "settings"]
)
def test_a_teachers_screen_opens_only_with_it(user, screen):
    if screen == "teach":
        user.click(user.view.teach_button)
    else:
        user.choose_in_menu(screen)
    enter(user, "1234")
    assert is_on(user, "home")
    assert "not the PIN" in user.app.pin.view.note.text()
    enter(user, PIN)
    assert is_on(user, screen)


def test_no_other_way_leads_to_a_key(user, tmp_path):
    app, sheet = user.app, tmp_path / "quiz.csv"
    sheet.write_text(text := "Question,A,B,Answer\nWhich?,x,y,A\n")
    for way in (
        partial(app.import_files, [sheet]),
        partial(app.import_text, text),
        partial(app.import_board, sheet),
        partial(app.open_editor, BankToEdit("Mine", ())),
        partial(app.open_gradebook, None),
        app.manage_pin,
    ):
        way()
        user.finish_work()
        assert app.pin.view.isVisible()
        user.press(Key.Key_Escape)
        assert (is_on(user, "home"), app.covering, app.dialog.isVisible()) == (True, None, False)


def test_it_holds_until_a_childrens_screen(user):
    app = user.app
    for leave in (
        app.go_home,
        app.open_players,
        partial(app.open_setup, SNAKES),
        partial(user.play, "snakes"),
    ):
        user.app.open_settings()
        enter(user, PIN)
        user.app.open_progress()
        assert is_on(user, "progress")
        leave()
        user.finish_work()
        assert not user.app.latch.is_open


def test_an_import_that_is_cancelled_leaves_home_shut(user):
    user.app.import_text("Question,A,B,Answer\nWhich?,x,y,A\n")
    enter(user, PIN)
    user.finish_work()
    user.click(user.app.covering.view.cancel_button)
    user.choose_in_menu("progress")
    assert user.app.pin.view.isVisible()
    assert is_on(user, "home")


def test_playing_needs_none(user):
    user.click(user.classic_button("snakes"))
    user.finish_work()
    user.press(Key.Key_Space)
    assert user.controller.model.actions


def test_a_pupil_cannot_settle_a_lost_history(user):
    user.app.roster.add(["Ada"])
    user.look_after_backups()
    (backup,) = list_backups()
    for button in (user.app.dialog.second_button, user.app.dialog.third_button):
        user.app.backups.damaged.emit(Damage(Loss(backup, Contents()), None))
        user.wait()
        user.click(button)
        user.finish_work()
        assert user.app.pin.view.isVisible()
        user.press(Key.Key_Escape)
    assert list_backups() == [backup]


def test_guessing_is_slowed(user):
    user.app.open_settings()
    for _ in range(TRIES):
        enter(user, "0000")
    enter(user, PIN)
    assert is_on(user, "home")
    assert "Wait 30 seconds" in user.app.pin.view.note.text()
    user.wait(WAIT_SECONDS)
    enter(user, PIN)
    assert is_on(user, "settings")


def test_another_scripts_digits_are_the_same_pin_and_letters_are_not_taken(user):
    user.app.open_settings()
    enter(user, "٢x٤٦ ٨٠")
    assert is_on(user, "settings")


def test_it_is_changed_and_turned_off(user):
    user.app.manage_pin()
    enter(user, PIN)
    user.click(user.app.dialog.second_button)
    for _ in range(2):
        enter(user, "5555")
    assert (is_pin(Settings(), "5555"), is_pin(Settings(), PIN)) == (True, False)
    user.press(Key.Key_Escape)
    user.app.manage_pin()
    user.click(user.app.dialog.third_button)
    assert not has_pin(Settings())


@pytest.mark.parametrize("damaged", [7, "", "pbkdf2-sha256:zz:00", ["1234"]])
def test_a_damaged_one_locks_nobody_out(launch, damaged):
    settings_path().write_text(json.dumps({"format": 1, "pin": damaged}))
    assert launch().app.latch.is_open


def test_the_command_resets_it_and_nothing_else(run_qtgames):
    Settings().set("theme", "dark")
    set_pin(Settings(), PIN)
    assert run_qtgames("pin", "reset").stdout.startswith("The PIN is off.")
    assert json.loads(settings_path().read_text()) == {"format": 1, "theme": "dark"}
    assert run_qtgames("pin", "reset").stdout == "There is no PIN.\n"
