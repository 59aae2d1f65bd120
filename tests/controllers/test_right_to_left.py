"""What an Arabic interface mirrors and what it does not, and each language's numbers and order."""

import zipfile
from contextlib import nullcontext

import pytest
from PySide6.QtCore import QLocale, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QImage, QPainter, QTextLayout

from qtgames.content.reading import spoken
from qtgames.controllers.gradebook.writing import write_gradebook
from qtgames.conventions import list_text, number_text
from qtgames.messages import translate
from qtgames.models.settings.language import Language
from qtgames.rules.classes.school_class import SchoolClass, in_class_order
from qtgames.rules.players.player import seated
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.question import Prompt
from qtgames.storage.boards import board_label, builtin_board, builtin_names_in_order
from qtgames.storage.history import played_banks
from qtgames.storage.settings import Preferences, Settings
from qtgames.storage.themes import theme_names, themes_folder
from qtgames.views.game.standings import Standing, Standings
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import direction_of, mirrored
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import draw_fitted
from qtgames.views.live.teams.pad import TeamPad
from tests.driver import Key
from tests.gradebooks import two_classes
from tools.translations import fenced

Direction = Qt.LayoutDirection


@pytest.fixture
def speak(qapp):
    language = Language()
    yield language.use
    language.use("en")


def test_the_settings_screen_turns_the_window_at_once_and_back(launch):
    user = launch()
    for code, is_mirrored in (("ar", True), ("en", False)):
        user.show("settings")
        box = user.view.language_box
        box.setCurrentIndex(box.findData(code))
        box.activated.emit(box.currentIndex())
        user.wait()
        home = user.view.home_button.mapTo(user.window, QPoint())
        assert (home.x() > user.window.width() / 2) == is_mirrored


@pytest.mark.parametrize(("game", "part"), [("snakes", "board"), ("diamond", "field")])
def test_the_board_and_the_cave_look_the_same_either_way(launch, game, part):
    user = launch(game)
    if game == "diamond":
        user.press(Key.Key_3)
        user.answer(right=True)
        user.click(user.view.play_button)
    pictures = []
    for direction in (Direction.RightToLeft, Direction.LeftToRight):
        QGuiApplication.setLayoutDirection(direction)
        user.wait(0)
        widget = getattr(user.view, part)
        assert widget.isVisible()
        widget.setAutoFillBackground(True)
        pictures.append(widget.grab().toImage())
    assert pictures[0] == pictures[1]


def test_an_arabic_interface_starts_mirrored_with_our_digits(launch):
    Settings().set("preferences", Preferences("ar"))
    assert launch().window.isRightToLeft()
    assert QLocale().toString(1234.5, "f", 1) == "1,234.5"


def test_a_click_finds_the_tile_where_it_is_painted(speak, qtbot):
    speak("ar")
    qtbot.addWidget(standings := Standings())
    standings.show_rows([Standing(seated(seat), "0") for seat in range(2)], 0)
    standings.resize(400, 40)
    with qtbot.waitSignal(standings.seat_clicked) as clicked:
        qtbot.mouseClick(standings, Qt.MouseButton.LeftButton, pos=QPoint(300, 20))
    assert clicked.args == [0]
    picture = standings.grab().toImage()
    assert picture.pixelColor(100, 8) == QColor("white") != picture.pixelColor(280, 8)


def painted(left, glyph, room=None):
    picture = QImage(200, 40, QImage.Format.Format_ARGB32)
    picture.fill(QColor("white"))
    with QPainter(picture) as painter, mirrored(painter, room) if room else nullcontext():
        draw_icon(painter, QRectF(left + 20, 0, 20, 20), glyph, QColor("black"))
        draw_fitted(painter, QRectF(left, 20, 60, 20), "2 + 5", QFont())
    return picture


def test_words_and_ticks_change_places_but_only_back_and_onward_turn_round(speak):
    speak("en")
    tick, back = painted(140, "check"), painted(140, "back")
    speak("ar")
    assert painted(0, "check", QRectF(0, 0, 200, 40)) == tick
    assert painted(140, "back") != back


def test_a_text_keeps_its_own_direction(speak):
    speak("ar")
    for text in ("2 + 5 = 7", "953 583", "http://10.0.0.2:8000", "What is C++?"):
        assert direction_of(text) is Direction.LeftToRight
    assert direction_of("Konstantinos فاز Konstantinos") is Direction.RightToLeft


def test_what_fills_an_arabic_text_is_fenced_unless_the_text_becomes_a_name():
    assert fenced("", "", "حذف {name} {count}") == "حذف \u2068{name}\u2069 {count}"
    assert fenced("", "{name} (copy)", "{name} (نسخة)") == "{name} (نسخة)"
    assert fenced("", "", "{name} sil") == "{name} sil"


@pytest.mark.parametrize(("code", "is_mirrored"), [("ar", True), ("tr", False)])
def test_a_sheet_runs_as_the_language_does(speak, database, tmp_path, code, is_mirrored):
    speak(code)
    scope = two_classes(database).scope
    write_gradebook(lambda read: read(database), scope, path := tmp_path / "marks.xlsx")
    with zipfile.ZipFile(path) as book:
        assert (b'rightToLeft="1"' in book.read("xl/worksheets/sheet1.xml")) == is_mirrored


@pytest.mark.parametrize(
    ("code", "whole", "decimal"), [("en", "3,000,000,000", "2.50"), ("tr", "3.000.000.000", "2,50")]
)
def test_numbers_have_the_languages_marks(speak, code, whole, decimal):
    speak(code)
    assert number_text(3_000_000_000) == whole
    assert translate("", "{a:,} {b:.2f}").format(a=3_000_000_000, b=2.5) == f"{whole} {decimal}"


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", ["ada", "Çağla", "Cem", "Émile", "Eva"]),
        ("tr", ["Cem", "Çağla", "Işık", "İdil", "Oya", "Ömer"]),
        ("ar", ["أحمد", "بدر", "ياسر"]),
    ],
)
def test_names_are_in_the_languages_order(speak, code, names):
    speak(code)
    assert sorted(set(names), key=alphabetical) == names


def test_classes_themes_banks_and_boards_are_in_that_order_too(speak, monkeypatch):
    speak("tr")
    names = ["Cuma", "Çam", "Işık", "İnci", "Oya", "Ödev", "Zil"]
    classes = [SchoolClass(0, name) for name in ("9 Cuma", "9 Çam", "10A", *names)]
    assert sorted(set(classes), key=in_class_order) == classes
    themes_folder().mkdir(parents=True, exist_ok=True)
    for name in names:
        (themes_folder() / f"{name}.qss").touch()
    assert [name for name in theme_names() if name in names] == names
    monkeypatch.setattr(played_banks, "names_played_under", lambda _: [(n, n) for n in names])
    assert list(played_banks.banks_played(None)) == names
    first, *rest = (board_label(builtin_board(key).name) for key in builtin_names_in_order())
    assert (first, rest) == (board_label("Classic"), sorted(rest, key=alphabetical))


@pytest.mark.parametrize(("code", "text"), [("ar", "أحمد، بدر"), ("es", "أحمد, بدر")])
def test_a_list_has_the_languages_comma(speak, code, text):
    speak(code)
    assert list_text(["أحمد", "بدر"]) == text


def test_a_latin_name_does_not_turn_an_arabic_list(speak):
    speak("ar")
    assert list_text(["Ada", "الخانة 17"]) == "\N{RIGHT-TO-LEFT MARK}Ada، الخانة 17"
    assert list_text(["Ada", "Bo"]) == "Ada، Bo"


def test_counting_reads_from_the_right_in_an_arabic_sentence(speak):
    speak("ar")
    text = translate("drills", "Count back from {start}: {numbers}.").format(
        start=6, numbers=list_text(["5", "4", "3"])
    )
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = {digit: line.cursorToX(text.index(digit))[0] for digit in "3456"}
    assert sorted(places, key=places.get, reverse=True) == list("6543")
    assert (list_text([]), list_text(["5"])) == ("", "5")


def test_a_formulas_end_is_spoken_in_the_language(speak):
    speak("es")
    said = spoken(Content(r"\(\sqrt{x+1} + 2^{n+1} + 3\)"))
    assert "fin de la raíz" in said
    assert "fin del exponente" in said


def test_a_left_to_right_button_never_turns_its_sign_round(speak, qtbot):
    pictures = []
    for code in ("en", "ar"):
        speak(code)
        qtbot.addWidget(button := Button())
        button.setText("<")
        button.setLayoutDirection(Direction.LeftToRight)
        pictures.append(button.grab().toImage())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("question", "direction"), [("Why?", Direction.LeftToRight), ("لماذا؟", Direction.RightToLeft)]
)
def test_the_teachers_letters_run_as_the_questions_options_do(speak, qtbot, question, direction):
    speak("ar")
    qtbot.addWidget(pad := TeamPad())
    pad.show_prompt(Prompt(Content(question), (Content("1"), Content("2"))))
    assert pad.letters.layoutDirection() == direction
