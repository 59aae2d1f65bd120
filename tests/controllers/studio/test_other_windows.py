import shutil
from threading import current_thread, main_thread

import pytest

from qtgames.games.snakes import SNAKES
from qtgames.rules.snakes.board import Board
from qtgames.storage import boards
from tests.damage import DAMAGE, contents_of


def on_disk():
    return {board.name: board.questions for board in boards.user_boards().boards.values()}


@pytest.fixture
def saved(studio):
    """A saved board, to which the studio has since added a question on cell 9."""
    studio.click(studio.view.save_button)
    studio.name("Hill")
    studio.tap_cell(9)
    return boards.saved_board("Hill")


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Keep both", {"Hill": {4}, "Hill 2": {9}}),
        ("Replace", {"Hill": {9}}),
        ("Cancel", {"Hill": {4}}),
    ],
)
def test_a_save_asks_before_it_drops_another_windows_work(studio, saved, choice, expected):
    boards.save_board(Board("Hill", 5, 5, questions=frozenset({4})), saved)
    studio.click(studio.view.save_button)
    studio.choose(choice)
    assert on_disk() == expected
    assert studio.controller.draft.is_changed == (choice == "Cancel")


def test_a_board_that_was_renamed_meanwhile(studio, saved):
    boards.save_board(Board("Dale", 5, 5), saved)
    studio.click(studio.view.save_button)
    studio.choose("Keep both")
    assert on_disk() == {"Dale": set(), "Hill": {9}}


def test_a_board_that_was_deleted_meanwhile(studio, saved):
    boards.delete_board(saved.path)
    studio.click(studio.view.save_button)
    assert on_disk() == {}
    studio.choose("Save it again")
    assert on_disk() == {"Hill": {9}}


def test_a_copy_with_the_same_name_is_not_saved_over(studio, saved):
    copy = shutil.copy(saved.path, saved.path.with_name("a.json"))
    studio.click(studio.view.save_button)
    assert [boards.read_board(path).questions for path in (copy, saved.path)] == [set(), {9}]


@pytest.mark.parametrize("damage", ["truncated", "zeroed", "flipped", "unreadable", "newer"])
def test_a_file_that_cannot_be_read_is_never_saved_over(studio, saved, home, damage):
    DAMAGE[damage](saved.path)
    before = contents_of(home / "boards")
    studio.click(studio.view.save_button)
    assert studio.app.dialog.second_button.text() == "Cancel"
    studio.choose("Keep both")
    assert on_disk() == {"Hill": {9}}
    assert contents_of(home / "boards").items() > before.items()


def test_the_set_up_says_when_the_chosen_board_cannot_be_read(start):
    path, game = boards.save_board(Board("Hill", 5, 5)), start()
    game.app.settings.set("board", path.name)
    DAMAGE["newer"](path)
    game.show("setup").open(SNAKES)
    assert "gone or cannot be read" in game.view.board_row.line.text()
    game.click(game.view.board_row.choose_button)
    assert "newer release" in game.view.gallery.problem.text()
    game.pick_board("Classic")
    assert "cannot be read" not in game.view.board_row.line.text()


def test_only_workers_write(studio, saved, monkeypatch, tmp_path):
    def watch(name):
        def watched(*arguments):
            on_main.append(current_thread() is main_thread())
            return real(*arguments)

        real = getattr(boards, name)
        monkeypatch.setattr(boards, name, watched)

    on_main = []
    watch("export_board")
    watch("delete_board")
    studio.click(studio.view.save_button)
    studio.click(studio.view.export_button)
    studio.answer_chooser(studio.controller.storing.exporter.chooser, tmp_path / "out.json")
    studio.choose("OK")
    studio.click(studio.view.delete_button)
    studio.choose("Delete")
    assert on_main == [False] * 3


def test_closing_sees_a_save_out(studio, saved):
    studio.click(studio.view.save_button, wait=False)
    assert studio.window.close()
    assert on_disk() == {"Hill": {9}}
