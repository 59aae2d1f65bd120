"""What the commands that open a window do before it opens, and when it cannot."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from qtgames import assets
from qtgames.cli.main import main
from qtgames.storage.settings import Intro
from tests.driver import Key

ROWS = "Question,A,B,Answer\nOne and one?,2,1,1\nTwo less one?,2,1,2\nNo key?,x,y,\n"


@pytest.fixture
def launched(monkeypatch):
    """Runs the command up to where Qt would start, and gives what the window would get."""
    launches = []
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("qtgames.cli.display._check_display", lambda: None)
    monkeypatch.setattr("qtgames.controllers.run.start_qt", lambda _: None)
    monkeypatch.setattr("qtgames.controllers.run.run", launches.append)

    def run(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        return result, launches.pop() if launches else None

    return run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["snakes", "--bank", "absent.csv"], "absent.csv: There is no such file."),
        (["diamond", "--bank", "."], "This is a folder"),
        (["snakes", "--board", "nowhere"], 'no board "nowhere"'),
        (["--theme", "plaid"], 'no theme "plaid"'),
    ],
)
def test_bad_input_is_named_and_no_window_opens(launched, arguments, cause):
    result, launch = launched(*arguments)
    assert (result.exit_code, launch) == (2, None)
    assert cause in result.stderr


def test_options_may_stand_before_or_after_the_game(launched):
    _, launch = launched("--seed", 4, "snakes", "--theme", "Dark")
    assert (launch.game.name, launch.seed, launch.theme) == ("snakes", 4, "dark")


def test_an_ambiguous_bank_is_played_once_its_option_is_given_and_continues_so(
    launched, launch, tmp_path
):
    (bank := tmp_path / "sums.csv").write_text(ROWS)
    result, _ = launched("diamond", "--bank", bank)
    assert (result.exit_code, "--answers" in result.stderr) == (2, True)
    result, given = launched("diamond", "--bank", bank, "--answers", "position")
    assert "sums.csv: line 4: " in result.stderr.lower()
    first = launch("diamond", bank=given.bank)
    assert first.app.dialog.title.text() == "Some rows were left out"
    first.press(Key.Key_Return, Key.Key_Return, Key.Key_Space)
    asked = first.card.question  # its window goes home once it sees that the game has gone on
    later = launch()
    later.click(later.controller.cards["diamond"].continue_button)
    later.press(Key.Key_Return, Key.Key_1, Key.Key_Return)
    assert {asked, later.card.question} == set(given.bank.questions)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display")
@pytest.mark.parametrize("display", ["", "no-display-at-all"])
def test_with_no_display_it_says_so_and_points_to_the_terminal_dice(run_qtgames, display):
    result = run_qtgames("snakes", DISPLAY=display, WAYLAND_DISPLAY="", QT_QPA_PLATFORM="xcb")
    assert (result.returncode, result.stderr.count("\n")) == (2, 2)
    assert "display" in result.stderr
    assert "qtgames dice --terminal" in result.stderr


HOME_ONLY = """
import sys
from PySide6.QtWidgets import QApplication
from qtgames.cli.start import main
QApplication.exec = lambda: print(*sys.modules) or 0
main()
"""


def imported_at_start():
    done = subprocess.run(
        [sys.executable, "-c", HOME_ONLY], capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def test_the_home_screen_imports_nothing_heavy(qapp):
    imported = imported_at_start()
    heavy = {"numpy", "fsrs", "chardet", "PySide6.QtOpenGL", "PySide6.QtMultimedia"}
    heavy |= {"qtgames.rules.game", "qtgames.banks.results", "qtgames.cli.board"}
    heavy |= {"PIL", "ziamath", "latex2mathml", "markdown_it", "qtgames.content"}
    assert ("qtgames.views.home" in imported, imported & heavy) == (True, set())
    heavy.add("qtgames.views.kit.grid")  # which only the first start's welcome needs
    heavy |= {"click", "hashlib", "qtgames.models.library", "qtgames.rules.questions.question"}
    assert imported_at_start() & heavy == set()


any_bytes_in_names = pytest.mark.skipif(sys.platform != "linux", reason="Names must be text here")


@any_bytes_in_names
def test_files_whose_names_are_not_utf_8_are_played_saved_and_continued(launched, launch, tmp_path):
    bank, board = tmp_path / "caf\udce9.csv", tmp_path / "th\udce9.json"
    bank.write_text("Question,A,B,Answer\nOne and one?,2,1,A\n")
    document = json.loads((assets.BOARDS / "classic.json").read_text())
    board.write_text(json.dumps({key: document[key] for key in document.keys() - {"name"}}))
    _, given = launched("snakes", "--bank", bank, "--board", board)
    first = launch("snakes", bank=given.bank, board=given.board, rolls=[6])
    first.press(Key.Key_Space)
    later = launch()
    later.click(later.controller.cards["snakes"].continue_button)
    later.press(Key.Key_Return, Key.Key_Space)
    assert (later.card.question.body.text, later.state.board.name) == ("One and one?", "th\\xe9")
    later.answer(right=True)
    later.app.go_home()
    assert "(caf�)" in launched("history")[0].stdout
    report, _ = launched("report", tmp_path / "\udce9.csv", "--bank", "caf\udce9")
    assert report.stdout == f"Answers in {tmp_path}/�.csv: 1\n"


def test_texts_that_are_not_utf_8_are_made_readable(launched, launch, monkeypatch):
    _, given = launched(
        "dice", "--name", "Z\udce9", "--student-number", "\udcff1", "--set", "\udcc7"
    )
    assert given.intro == Intro("Z�", "�1", "�")
    monkeypatch.setattr("getpass.getuser", lambda: "ren\udce9e")
    assert " ren�e\n" in launched("dice", "--terminal")[0].stdout
    game = launch("dice")
    game.press(Key.Key_Return)
    assert game.view.chart.sums.total() == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["snakes", "--bank", "caf\udce9.csv"], "caf�.csv: There is no such file."),
        (["snakes", "--board", "caf\udce9"], 'no board "caf�"'),
        (["--theme", "caf\udce9"], 'no theme "caf�"'),
        (["report", "out.csv", "--player", "Z\udce9"], 'no player "Z�"'),
    ],
)
def test_a_message_quotes_such_a_name_readably(launched, arguments, cause):
    result, _ = launched(*arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)
