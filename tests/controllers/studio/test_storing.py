import json

import pytest

from qtgames.rules.snakes.board import Board
from qtgames.storage.boards import builtin_board, find_board, read_board, save_board, user_boards
from tests.driver import Key
from tests.views.paper.reading import pages_of

TRAP = {
    "columns": 5,
    "rows": 5,
    "snakes": dict.fromkeys(range(11, 17), 2),
    "rules": {"repeat_bonus": False},
}


def saved_names():
    return [board.name for board in user_boards().boards.values()]


def test_a_board_is_saved_opened_and_deleted(studio):
    studio.drag(3, 14)
    studio.command(Key.Key_S)
    studio.name("<b>Hill</b> & co")
    studio.tap_cell(9)
    studio.click(studio.view.save_button)
    assert find_board("<b>Hill</b> & co") == studio.board
    for name in ("Meadow", "<b>Hill</b> & co"):
        studio.click(studio.view.open_button)
        studio.pick_board(name)
        assert studio.board == find_board(name)
    studio.click(studio.view.delete_button)
    studio.choose("Delete")
    assert (saved_names(), studio.board) == ([], builtin_board("classic"))


def test_a_name_that_is_taken_is_never_written_over_unasked(studio):
    save_board(other := Board("Hill", 6, 6))
    studio.click(studio.view.save_button)
    studio.name("classic")
    assert "built-in" in studio.message
    studio.choose("Another name")
    studio.name("HILL")
    assert find_board("hill") == other
    studio.choose("Replace")
    assert find_board("hill").columns == 5


@pytest.mark.parametrize("way", ["escape", "new", "open", "close", "questions", "board"])
def test_no_way_out_drops_changes_unasked(studio, tmp_path, way):
    studio.tap_cell(9)
    (tmp_path / "questions").write_text("Question,A,B,Answer\nOne?,x,y,a\n")
    (tmp_path / "board").write_text('{"columns": 6, "rows": 6}')
    if way == "escape":
        studio.press(Key.Key_Escape)
    elif way == "new":
        studio.click(studio.view.new_button)
    elif way == "open":
        studio.click(studio.view.board_button)
        studio.pick_board("Meadow")
    elif way == "close":
        assert not studio.window.close()
    else:
        studio.drop(tmp_path / way)
    assert studio.message.startswith("Save your changes?")
    studio.choose("Keep editing")
    assert (studio.board.questions, studio.view.canvas.isVisible()) == ({9}, True)


def test_discarding_goes_back_to_what_was_saved(studio):
    studio.tap_cell(9)
    studio.press(Key.Key_Escape)
    studio.choose("Discard")
    assert studio.open().board == Board("Plain", 5, 5)


def test_play_saves_first_and_plays_by_the_boards_rules(studio):
    studio.view.rules.form.numbers["game_minutes"].setValue(7)
    studio.click(studio.view.play_button)
    studio.name("Seven")
    assert (studio.state.board, studio.state.rules.game_minutes) == (find_board("seven"), 7)


def test_an_exported_board_comes_back_by_being_dropped_on_any_screen(studio, tmp_path):
    studio.drag(3, 14)
    made, path = studio.board, tmp_path / "made.json"
    studio.click(studio.view.export_button)
    studio.answer_chooser(studio.controller.storing.exporter.chooser, path)
    studio.choose("OK")
    assert read_board(path) == made
    studio.press(Key.Key_Escape)
    studio.choose("Discard")
    studio.drop(path)
    assert studio.view.canvas.isVisible()
    assert (studio.board, studio.controller.draft.is_changed) == (made, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(TRAP), "Cell 11: the snakes"),
        ('{"columns": 5, "rows": 5, "ladders": {"3": 99}}', "Cell 3: the jump to 99"),
        ('\ufeff{"ladders": {"3": 9},', "not valid JSON"),
    ],
)
def test_a_bad_board_file_is_refused_with_its_cause(studio, tmp_path, text, cause):
    (path := tmp_path / "bad.json").write_text(text, encoding="utf-8")
    studio.drop(path)
    assert cause in studio.message
    assert studio.board == Board("Plain", 5, 5)


def test_questions_about_snakes_still_go_to_the_question_importer(studio, tmp_path):
    item = {"question": 'What are "rows": 5?', "options": ["snakes", "ladders"], "answer": "snakes"}
    (path := tmp_path / "quiz.json").write_text(json.dumps({"questions": [item]}))
    studio.drop(path)
    assert len(studio.previewed) == 1


def test_stored_files_that_were_spoilt_are_named_and_can_be_deleted(studio):
    save_board(Board("Trap", 5, 5)).write_text(json.dumps({"name": "Trap", **TRAP}))
    save_board(Board("Torn", 5, 5)).write_text("{")
    studio.click(studio.view.open_button)
    assert "not valid JSON" in studio.view.gallery.problem.text()
    studio.pick_board("Trap")
    assert "Cell 11" in studio.message
    studio.choose("Delete")
    assert saved_names() == []


def test_printing_takes_the_chosen_paper_bank_and_cards(studio, tmp_path):
    sheet = studio.view.print_sheet
    studio.click(studio.view.print_button)
    sheet.paper_box.setCurrentText("Letter")
    studio.pick(sheet.bank_box, "tables")
    sheet.cards_box.setValue(9)
    studio.click(sheet.save_button)
    studio.answer_chooser(studio.controller.printing.saver.chooser, tmp_path / "out.pdf")
    pages = pages_of((tmp_path / "out.pdf").read_bytes())
    assert [size for size, _ in pages] == [(612, 792)] * 4
    assert "×" in pages[1].text or "÷" in pages[1].text
