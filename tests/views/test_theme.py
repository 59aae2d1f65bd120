import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QWidget

from qtgames import assets
from qtgames.errors import BadInputError
from qtgames.storage.settings import Settings
from qtgames.storage.theme_syntax import parse_theme
from qtgames.storage.themes import BUILT_IN, find_theme, theme_file, theme_label, theme_names
from qtgames.views import window as window_module
from qtgames.views.dice.drawing.tray import DiceTray
from qtgames.views.theme.loading import load_theme, style_sheet

PAGE = (Path(__file__).parents[2] / "docs" / "themes.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```css\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def write(home, qapp):
    def write_theme(name, content):
        path = home / "themes" / f"{name}.qss"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_theme


def page_colour(window):
    return window.grab().toImage().pixelColor(2, 2).name()


def test_every_built_in_file_is_offered_under_a_label():
    assert {path.stem for path in assets.THEMES.glob("*.qss")} == {"base", *BUILT_IN}
    assert theme_names() == ["system", *BUILT_IN]
    assert all(theme_label(name) != name for name in theme_names())


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_theme_sets_every_name_and_a_copy_of_it_passes_the_checks(write, name):
    used = set(re.findall(r"@([\w-]+)", (assets.THEMES / "base.qss").read_text("utf-8")))
    assert {each.name for each in parse_theme(theme_file(name)).definitions} == used - {"controls"}
    write("copy", theme_file(name).read_bytes())
    assert load_theme("copy") == load_theme(name)


def test_the_page_lists_every_name():
    listed = re.findall(r"`@([\w-]+)`", PAGE.partition("## The names")[2])
    assert set(listed) == load_theme("light").colours.keys()


def test_the_pages_example_works(write, launch):
    write("ocean", EXAMPLE)
    game = launch("snakes", theme="ocean")
    tray = game.view.findChild(DiceTray)
    assert page_colour(game.window) == "#06283d"
    assert (tray.face, tray.felt.name()) == (QColor("gold"), load_theme("dark").colours["felt"])


def test_own_themes_are_listed_and_found_in_any_case(write):
    for name in ("Deniz Kızı", "autumn", "._autumn"):
        write(name, "").with_suffix(".txt").touch()
    assert theme_names() == ["system", *BUILT_IN, "autumn", "Deniz Kızı"]
    assert theme_label(find_theme("deniz kızı")) == "Deniz Kızı"


def test_what_a_theme_leaves_out_comes_from_its_base_or_from_light(write):
    write("plain", "@ink: navy")
    write("sweet", "@based-on: Candy; @ink: navy;")
    write("sweeter", "@based-on: sweet; @page: rgb(1, 2, 3);")
    assert load_theme("plain").colours == load_theme("light").colours | {"ink": "navy"}
    sweeter, candy = load_theme("sweeter"), load_theme("candy")
    assert sweeter.colours == candy.colours | {"ink": "navy", "page": "rgb(1, 2, 3)"}
    assert sweeter.rules == candy.rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_notepad_saves_is_read(write, encoding):
    write("mine", "/* Gökyüzü { @nothing */\r\n@page: #abc;\r\n".encode(encoding))
    assert load_theme("mine").colours["page"] == "#abc"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("@pgae: red;", "There is no @pgae. Did you mean @page?"),
        ("QLabel { color: @inc; }", "There is no @inc."),
        ("@page: #12345;", '"#12345" is not a colour'),
        ("@page: bleu;", '"bleu" is not a colour'),
        ("@page: light blue;", "is not a colour"),
        ("@page: rgb(300, 0, 0);", "is not a colour"),
        ("@page: rgba(300, 0, 0, 5);", "is not a colour"),
        ("QLabel { color: bleu; }", "is not a colour"),
        ("QLabel { border: 1px solid #ggg; }", "is not a colour"),
        ("@page: red\n@ink: blue;", "semicolon"),
        ("@page: red\nQLabel { color: red; }", "semicolon"),
        ("QLabel { color: red\n background: blue; }", "semicolon"),
        ("@page red;", "a colon"),
        ("page: red;", "Expected @name"),
        ("QLabel { color: red;\n", "no closing }"),
        ("QLabel { color: red;\nQFrame { color: red; }", "no closing }"),
        ("QLabel { color: red; } }", "closes no rule"),
        ("/* a note\n@page: red;", "no closing */"),
        ("QLabel { color: rgb(1, 2, 3; }", "no partner"),
        ('QLabel { font-family: "Sans; }', "no partner"),
        ("QLabel[kind { color: red; }", "Qt cannot read"),
        ("// a note\nQLabel { color: red; }", "Qt cannot read"),
        ("{ color: red; }", "Qt cannot read"),
        ("QLabel { font-size: 99999999999px; }", "under 1000"),
        ("QLabel { qproperty-visible: false; }", "cannot set qproperty-visible"),
        ("@based-on: drak;", 'There is no theme "drak"'),
        ("@based-on: system;", "light or dark"),
        ("@based-on: mine;", "based on itself"),
        ("/* Gökyüzü */".encode("cp1254"), "UTF-8"),
        ("@page: red;".encode("utf-16-le"), "UTF-8"),
    ],
)
def test_a_fault_is_named_with_its_line(write, content, cause):
    start = b"/* two\nlines */ @ink: black;\n"
    path = write("mine", start + (content if isinstance(content, bytes) else content.encode()))
    with pytest.raises(BadInputError) as caught:
        load_theme("mine")
    assert str(caught.value).startswith(f"{path}: line 3: ")
    assert cause in str(caught.value)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.integers(0, len(EXAMPLE)), st.integers(0, 3), st.text("{}[]();:@#\"'/*\\!,\n é", max_size=3)
)
def test_a_damaged_theme_is_refused_or_styles_the_window(write, place, cut, typed):
    write("mine", EXAMPLE[:place] + typed + EXAMPLE[place + cut :])
    try:
        theme = load_theme("mine")
    except BadInputError as error:
        refusal = str(error)
    else:
        widget = QWidget()
        widget.setStyleSheet(style_sheet(theme, 2))
        widget.ensurePolished()  # a warning from Qt fails the test
        assert widget.font().pixelSize() == 30
        return
    assert "mine.qss: line " in refusal


def test_a_file_named_like_a_built_in_says_so_and_replaces_nothing(write):
    dark = load_theme("dark")
    write("Dark", "@page: red;")
    assert load_theme("dark") == dark
    with pytest.raises(BadInputError, match="Rename the file"):
        load_theme(theme_names()[-1])


def test_the_window_keeps_its_theme_when_the_file_breaks_or_goes(write, launch):
    path = write("mine", "@page: #102030;")
    window = launch(theme="mine").window
    write("mine", "@page: #405060;")
    window.set_theme("mine")
    write("other", "@page: }")
    path.unlink()
    for name in ("other", "mine"):
        with pytest.raises(BadInputError, match=name):
            window.set_theme(name)
    window.resize(1280, 720)
    assert (window.theme, page_colour(window)) == ("mine", "#405060")


@pytest.mark.parametrize("content", ["@page: nope;", None])
def test_a_remembered_theme_that_fails_gives_way_to_the_systems(write, launch, content):
    if content:
        write("mine", content)
    Settings().set("theme", "mine")
    game = launch(theme=None)
    assert game.window.theme == "system"
    assert "mine" in game.app.dialog.body.text()
    game.click(game.app.dialog.second_button)
    assert Settings().get("theme", str, "") == "system"
    assert page_colour(game.window) == load_theme("light").colours["page"]


def test_a_faulty_theme_on_the_command_line_is_bad_input(write, run_qtgames):
    path = write("mine", "\n@page: nope;")
    result = run_qtgames("--theme", "mine")
    assert result.returncode == 2
    assert f"{path}: line 2" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(("chosen", "shown"), [("system", "dark"), ("light", "light")])
def test_only_the_system_theme_follows_the_desktop(launch, monkeypatch, chosen, shown):
    window = launch(theme=chosen).window
    monkeypatch.setattr(window_module, "system_theme", lambda: "dark")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert page_colour(window) == load_theme(shown).colours["page"]


@pytest.mark.parametrize("screen", [None, "snakes", "diamond", "dice"])
def test_switching_leaves_nothing_of_the_theme_before(launch, screen):
    game = launch(screen)

    def picture_in(theme):
        game.window.set_theme(theme)
        for _ in range(3):  # a layout asks its parent's to follow
            game.wait(0)
        return game.window.grab().toImage()

    light = game.window.grab().toImage()
    for theme in ("candy", "contrast"):
        assert picture_in(theme) != light
        assert picture_in("light") == light


def test_the_theme_colours_the_die_until_others_are_chosen(qtbot):
    qtbot.addWidget(tray := DiceTray())
    tray.show()

    def die_hue_in(theme_face):
        tray.setStyleSheet(
            f"DiceTray {{ qproperty-face: {theme_face}; qproperty-pips: {theme_face}; }}"
        )
        return tray.grab().toImage().pixelColor(tray.rect().center()).hue()

    assert die_hue_in("blue") == pytest.approx(240, abs=10)
    assert die_hue_in("yellow") == pytest.approx(60, abs=10)
    tray.set_dice([(QColor("magenta"), QColor("magenta"))])
    assert die_hue_in("blue") == pytest.approx(300, abs=10)
