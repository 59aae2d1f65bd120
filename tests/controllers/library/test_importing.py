from threading import Event

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from qtgames.controllers.library import importing
from tests.controllers.library.teacher import workbook
from tests.driver import Key

MESSY = """Year 5 quiz;;;;;;

Soru;Şık A;Şık B;Şık C;Şık D;Cevap;Zorluk
Türkiye'nin başkenti neresidir? ;Ankara;İzmir;Muğla;Şırnak; a ;K
Güneşe en yakın gezegen?;Venüs;Merkür;Mars;Dünya;Merkur x;Z
"""
CLEAN = "Question,A,B,C,Answer\nWhich is red?,Sky,Blood,Grass,B\nWhich is cold?,Ice,Fire,Tea,A\n"


def keys_of(entries):
    return [entry.item.option_texts[entry.item.answer] for entry in entries if entry.is_playable]


def test_a_messy_file_is_mended_and_played_in_both_games(teacher, file):
    path = file(MESSY, encoding="cp1254")
    teacher.drop(path)
    assert teacher.preview.summary.text() == "1 question ready · 1 left out"
    assert [(entry.line, entry.is_playable) for entry in teacher.previewed] == [
        (4, True),
        (5, False),
    ]
    teacher.click(teacher.preview.edit_button)
    assert "Merkur x" in teacher.view.verdict.text()
    teacher.click(teacher.view.form.options[1].right_button)
    assert teacher.view.verdict.text() == "Ready to play"
    teacher.click(teacher.view.play_button)

    teacher.go_to_setup()
    teacher.click(teacher.view.play_button)
    teacher.press(Key.Key_Space, Key.Key_Space)
    card = teacher.card
    assert card.question.key.solution.text in ("Ankara", "Merkür")
    teacher.answer(right=True)
    assert teacher.view.question_card.options[card.key.right].mark == "right"

    teacher.play("diamond")
    teacher.wait()
    teacher.press(Key.Key_3)
    assert teacher.card.question.key.solution.text == "Merkür"
    teacher.answer(right=True)
    assert teacher.view.points.text() == "50"
    assert path.read_bytes() == MESSY.encode("cp1254")


def test_a_drop_and_one_key_lead_to_the_game_and_left_out_rows_are_kept(teacher, file):
    teacher.drop(file(MESSY))
    teacher.press(Key.Key_Return)
    library = teacher.app.library
    assert teacher.controller is teacher.controller_of("teach")
    assert library.describe("snakes") == library.describe("diamond") == "Quiz"
    teacher.edit(teacher.own_banks["Quiz"])
    assert teacher.view.form.draft.option_texts == ("Venüs", "Merkür", "Mars", "Dünya")


def test_a_drop_pauses_a_game_and_cancel_goes_back_to_it(teacher, file):
    teacher.play("snakes")
    teacher.wait()
    teacher.press(Key.Key_Space)
    state = teacher.state
    teacher.drop(file(CLEAN))
    teacher.wait(500)
    teacher.press(Key.Key_Escape)
    assert not teacher.preview.isVisible()
    teacher.press(Key.Key_Return)
    assert not teacher.view.is_covered
    assert teacher.state == state
    assert not teacher.own_banks


def test_a_text_field_does_not_swallow_a_drop(teacher, file):
    teacher.edit("tables")
    field = teacher.view.name_edit
    name = field.text()
    teacher.drop(file(CLEAN), at=field.mapTo(teacher.window, QPoint(9, 9)))
    assert teacher.preview.isVisible()
    assert field.text() == name


def test_further_files_of_a_drop_are_not_passed_over_in_silence(teacher, file):
    teacher.drop(file(CLEAN), file(MESSY, "Other.csv"))
    assert "Only “Quiz.csv” was read" in teacher.preview.notice_text.text()


def test_a_guessed_encoding_is_said_and_can_be_changed(teacher, file):
    teacher.drop(file(MESSY, encoding="cp1254"))
    assert teacher.preview.notice.isVisible()
    assert "guess" in teacher.preview.notice_text.text()
    teacher.pick(teacher.preview.encoding_box, "cp1252")
    assert teacher.previewed[0].item.option_texts[1] == "Ýzmir"
    assert "guess" not in teacher.preview.notice_text.text()
    teacher.click(teacher.preview.reset_button)
    assert teacher.previewed[0].item.option_texts[1] == "İzmir"


def test_sheets_are_imported_alone_or_together(teacher, tmp_path):
    sheets = {"First": CLEAN, "R&D <b>": CLEAN.replace("Ice", "Snow")}
    teacher.drop(workbook(tmp_path / "two.xlsx", sheets))
    preview = teacher.preview
    assert "Several sheets" in preview.ambiguity.prompt.body.text
    assert not preview.notice.isVisible()
    teacher.click(preview.ambiguity.options[1])
    assert keys_of(teacher.previewed) == ["Blood", "Snow"]
    teacher.click(preview.sheet_boxes[0])
    assert keys_of(teacher.previewed) == ["Blood", "Ice", "Blood", "Snow"]
    teacher.click(preview.sheet_boxes[1])
    assert keys_of(teacher.previewed) == ["Blood", "Ice"]


def test_more_sheets_than_a_card_has_options_can_all_be_taken(teacher, tmp_path):
    teacher.drop(workbook(tmp_path / "year.xlsx", {f"Week {n}": CLEAN for n in range(9)}))
    teacher.press(Key.Key_F)
    assert len(teacher.previewed) == 18
    assert all(box.isChecked() for box in teacher.preview.sheet_boxes)
    shown = [box for box in teacher.preview.sheet_boxes if not box.visibleRegion().isEmpty()]
    assert len(shown) >= 5
    assert not teacher.preview.passed_button.isVisible()


def test_a_row_of_headings_is_not_counted_as_passed_over(teacher, file):
    teacher.drop(file(f"Our quiz\n{CLEAN}"))
    assert teacher.preview.passed_button.text() == "Unused lines: 1"
    assert teacher.preview.passed_over.toPlainText() == "1\tOur quiz"


@pytest.mark.parametrize("is_wanted", [True, False])
def test_a_reading_that_is_nonsense_is_played_only_if_the_teacher_says_so(teacher, file, is_wanted):
    teacher.drop(file("Question,A,B,Answer\n" + "Which?,x,y,A\nWhich?,x,y,B\n" * 3))
    assert "misread" in teacher.preview.ambiguity.prompt.body.text
    assert not teacher.preview.play_button.isEnabled()
    teacher.click(teacher.preview.ambiguity.options[0 if is_wanted else 1])
    assert teacher.preview.isVisible() == is_wanted
    assert len(keys_of(teacher.previewed)) == 6 * is_wanted


def test_a_column_can_be_given_another_role(teacher, file):
    teacher.drop(file(CLEAN))
    teacher.pick(teacher.preview.columns[3].role_box, "topic")
    item = teacher.previewed[0].item
    assert (item.option_texts, item.topic) == (("Sky", "Blood"), "Grass")
    assert teacher.preview.columns[3].role_box.currentText() == "Topic"


def test_nothing_is_played_until_an_ambiguity_is_answered(teacher, file):
    teacher.drop(file("Question,A,B,C,D,Answer\n2+2?,2,3,4,5,4\n1+2?,2,3,4,5,3\n"))
    preview = teacher.preview
    assert preview.ambiguity.isVisible()
    assert not preview.play_button.isEnabled()
    teacher.press(Key.Key_Return, Key.Key_Space)
    assert preview.ambiguity.isVisible()
    ways = [way.option.text for way in preview.ambiguity.options]
    by_text = next(at for at, way in enumerate(ways) if "text" in way)
    teacher.press(Key(Key.Key_1 + by_text))
    assert keys_of(teacher.previewed) == ["4", "3"]
    assert preview.play_button.hasFocus()
    teacher.click(preview.reset_button)
    teacher.click(preview.ambiguity.options[1 - by_text])
    assert keys_of(teacher.previewed) == ["5", "4"]


def test_pasted_flashcards_get_wrong_options_only_when_asked(teacher):
    teacher.choose_in_menu("library")
    QGuiApplication.clipboard().setText("cat\tkedi\ndog\tköpek\nbird\tkuş\n")
    teacher.command(Key.Key_V)
    assert not teacher.preview.play_button.isEnabled()
    teacher.press(Key.Key_Space)
    assert keys_of(teacher.previewed) == ["kedi", "köpek", "kuş"]
    assert teacher.preview.play_button.isEnabled()


@pytest.mark.parametrize(
    ("choice", "banks"),
    [
        ("Cancel", {"Quiz": "Ice"}),
        ("Replace", {"Quiz": "Snow"}),
        ("Keep both", {"Quiz": "Ice", "Quiz (2)": "Snow"}),
    ],
)
def test_the_same_name_again_is_asked_about(teacher, file, choice, banks):
    for content in (CLEAN, CLEAN.replace("Ice", "Snow")):
        teacher.drop(file(content))
        teacher.click(teacher.preview.save_button)
    teacher.choose(choice)
    questions = teacher.app.library.questions
    assert {n: questions(key)[1].key.solution.text for n, key in teacher.own_banks.items()} == banks
    assert teacher.preview.isVisible() == (choice == "Cancel")


def test_an_unreadable_file_gets_a_message_and_no_preview(teacher, file, tmp_path):
    for path, cause in [(file("\1\2\3" * 99), "not a text file"), (tmp_path, "folder")]:
        teacher.drop(path)
        assert cause in teacher.message
        assert not teacher.preview.isVisible()


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_slow_reading_gives_way_to_cancel_or_to_a_newer_file(
    teacher, file, monkeypatch, qtbot, is_replaced
):
    go_on, ended, read_file = Event(), Event(), importing.read_file

    def read_slowly(path, choices, report):
        if path.stem != "Slow":
            return read_file(path, choices, report)
        report(0.5)
        go_on.wait(10)
        reading = read_file(path, choices)
        ended.set()
        return reading

    monkeypatch.setattr(importing, "read_file", read_slowly)
    teacher.drop(file(MESSY, "Slow.csv"), wait=False)
    sheet = teacher.app.work.view
    qtbot.waitUntil(lambda: sheet.bar.isVisible() and sheet.bar.value() * 2 == sheet.bar.maximum())
    if is_replaced:
        teacher.drop(file(CLEAN))
    else:
        teacher.click(sheet.cancel_button)
    go_on.set()
    assert ended.wait(10)
    QApplication.processEvents()
    assert not sheet.isVisible()
    assert keys_of(teacher.previewed) == (["Blood", "Ice"] if is_replaced else [])


def test_the_right_option_is_marked_by_more_than_colour(teacher, file):
    def ink_in_grey(key):
        teacher.drop(file(f"Question,A,B,Answer\nWhich?,llll,IIII,{key}\n"))
        view = teacher.preview.questions
        view.good, view.good_wash = view.ink, view.wash
        return view.viewport().grab().toImage()

    assert ink_in_grey("A") != ink_in_grey("B")
