from threading import current_thread, main_thread

import pytest

from qtgames.models.library.banks import Library
from qtgames.storage import banks
from qtgames.storage.settings import Settings
from tests.damage import DAMAGE, contents_of
from tests.driver import Key
from tests.samples import BANK

MINE, THEIRS = BANK[1:], BANK[:3]


def on_disk():
    library = Library(Settings())
    return {bank.name: library.questions(bank.key) for bank in library.banks() if bank.is_own}


def save_elsewhere(key, items=THEIRS):
    Library(Settings()).store(key, "Quiz", items, lambda _: None)


@pytest.fixture
def key(teacher):
    """Of a bank whose first question has been deleted in the editor, and not yet saved."""
    teacher.edit(key := teacher.keep("Quiz", BANK))
    teacher.click(teacher.view.delete_button)
    return key


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Keep both", {"Quiz": THEIRS, "Quiz (2)": MINE}),
        ("Replace", {"Quiz": MINE}),
        ("Cancel", {"Quiz": THEIRS}),
    ],
)
def test_a_save_asks_before_it_drops_another_windows_work(teacher, key, choice, expected):
    save_elsewhere(key)
    teacher.click(teacher.view.save_button)
    assert teacher.app.dialog.first_button.text() == "Keep both"
    teacher.choose(choice)
    assert on_disk() == expected
    assert teacher.view.save_button.isEnabled() == (choice == "Cancel")
    teacher.click(teacher.view.delete_button)
    teacher.click(teacher.view.save_button)
    assert bool(teacher.message) == (choice == "Cancel")


def test_a_change_made_while_the_question_is_up_is_asked_about_too(teacher, key):
    save_elsewhere(key)
    teacher.click(teacher.view.save_button)
    save_elsewhere(key, BANK[:2])
    teacher.choose("Replace")
    assert "has changed" in teacher.message
    assert on_disk() == {"Quiz": BANK[:2]}


def test_a_change_between_listing_and_editing_is_seen(teacher):
    teacher.visit(key := teacher.keep("Quiz", BANK))
    save_elsewhere(key)
    teacher.click(teacher.view.edit_button)
    teacher.click(teacher.view.delete_button)
    teacher.click(teacher.view.save_button)
    assert "has changed" in teacher.message


def test_a_bank_that_was_renamed_meanwhile(teacher, key):
    Library(Settings()).rename(key, "Test")
    teacher.click(teacher.view.save_button)
    teacher.choose("Keep both")
    assert on_disk() == {"Test": BANK, "Quiz": MINE}


def test_a_bank_that_was_deleted_meanwhile(teacher, key):
    Library(Settings()).delete(key)
    teacher.click(teacher.view.save_button)
    assert on_disk() == {}
    teacher.choose("Save it again")
    assert on_disk() == {"Quiz": MINE}


def test_a_bank_that_a_newer_release_saved_meanwhile_cannot_be_replaced(teacher, key, home):
    DAMAGE["newer"](next((home / "banks").glob("*.label")))
    before = contents_of(home / "banks")
    teacher.click(teacher.view.save_button)
    assert teacher.app.dialog.second_button.text() == "Cancel"
    teacher.choose("Keep both")
    assert teacher.app.library.questions(teacher.own_banks["Quiz"]) == MINE
    assert contents_of(home / "banks").items() > before.items()


def test_only_workers_wait_for_the_folders_lock(teacher, key, monkeypatch):
    on_main, locked = [], banks.locked
    monkeypatch.setattr(
        banks, "locked", lambda at: on_main.append(current_thread() is main_thread()) or locked(at)
    )
    teacher.click(teacher.view.save_button)
    teacher.visit(key)
    teacher.click(teacher.view.rename_button)
    teacher.press(Key.Key_X, Key.Key_Return)
    teacher.click(teacher.view.delete_button)
    teacher.choose("Delete")
    assert on_main == [False] * 3
