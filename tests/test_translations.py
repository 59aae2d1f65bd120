"""The catalogues in resources/translations, and the choice of a language."""

import ast
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from string import Formatter
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PySide6.QtCore import QTranslator

from qtgames import assets, messages
from qtgames.banks.reading import read_file
from qtgames.controllers.progress.terms import players_words
from qtgames.errors import BadInputError
from qtgames.models.settings.language import languages
from qtgames.storage.boards import board_label, builtin_board, builtin_names
from tools import translations

TURKISH = translations.FOLDER / "qtgames_tr.ts"
SPANISH = translations.FOLDER / "qtgames_es.ts"
TURKISH_SYSTEM = {"LANGUAGE": "tr_TR", "LANG": "tr_TR.UTF-8", "PYTHONUTF8": "1"}
collects = pytest.mark.skipif(not translations.CAN_COLLECT, reason="this lupdate is too old")
PLACEHOLDER = r"\{\w+(?::[^}]*)?\}"
# The command line, formulas, SQL, CSS, and text that is read from a file or stored.
LATIN_COMMAS = (
    "banks/formats/anki",
    "banks/packages/apkg/templates",
    "banks/tables/brightspace",
    "banks/tables/json_records",
    "banks/tables/special_cells",
    "cli/",
    "content/formulas/",
    "models/teach/questions",
    "storage/classes/sheets",
    "storage/history/contents",
    "storage/history/progress",
    "storage/history/salvage",
    "storage/history/version_2",
    "views/live/page_theme",
)
FIRST_GAME = """
from PySide6.QtWidgets import QApplication
from tests.driver import Driver

qt, game = QApplication([]), Driver("snakes")
print(game.view.go_button.text(), game.app.library.selection("snakes").bank, sep="|")
game.close()
"""


@cache
def sources():
    package = translations.ROOT / "qtgames"
    return {
        path.relative_to(package).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
        for path in package.rglob("*.py")
    }


def read(catalogue):
    """Each context, text and English singular, with its finished translation's forms."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): (
            None if message.find("translation").get("type") else forms_of(message)
        )
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def forms_of(message):
    return [form.text for form in message.iter("numerusform")] or [message.findtext("translation")]


def placeholders(text):
    """A language may drop the comma that groups thousands, but no other format."""
    return {(name, spec.strip(",")) for _, name, spec, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module", params=translations.catalogues(), ids=lambda path: path.stem)
def catalogue(request):
    return request.param


@collects
def test_it_has_every_text_of_the_source_and_no_other(catalogue, tmp_path):
    translations.collect(fresh := tmp_path / catalogue.name)
    assert read(catalogue).keys() == read(fresh).keys(), "Run: python -m tools.translations"


def uncollected(tree, collected):
    """Qt's lupdate passes over a call inside an f-string, and one that is given no literal."""
    for call in ast.walk(tree):
        name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
        if name in ("translate", "self.tr"):
            text = call.args[name == "translate"]
            if getattr(text, "value", None) not in collected:
                yield ast.unparse(call)
        elif isinstance(call, ast.FormattedValue):
            yield from uncollected(call.value, ())


def test_every_text_that_is_asked_for_is_collected():
    collected = {text for _, text, _ in read(TURKISH)}
    assert [call for tree in sources().values() for call in uncollected(tree, collected)] == []
    assert list(uncollected(ast.parse("f'{self.tr(\"OK\")}!'"), collected)) == ["self.tr('OK')"]


def test_no_list_for_people_is_joined_with_a_latin_comma():
    """`list_text` has the language's own."""
    joining = {
        name
        for name, tree in sources().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and getattr(node.value, "value", None) in (", ", "; ")
    }
    assert [name for name in joining if not name.startswith(LATIN_COMMAS)] == []


def test_every_text_is_translated(catalogue):
    assert [key for key, translation in read(catalogue).items() if not translation] == []


def test_the_compiled_file_says_the_same(catalogue, qapp):
    translator = QTranslator()
    assert translator.load(str(catalogue.with_suffix(".qm")))
    for key, forms in read(catalogue).items():
        counts = range(120) if key[2] else [-1]
        fenced = {translations.fenced(*key[:2], form) for form in forms}
        assert {translator.translate(*key, count) for count in counts} == fenced, key


def test_placeholders_line_breaks_and_file_filters_agree(catalogue):
    texts = read(catalogue).items()
    for source, translation in ((key[1], form) for key, forms in texts for form in forms):
        if re.search(PLACEHOLDER, source + translation):
            unsaid = (
                {("count", "")} if re.search(r"\{count\b", source) else set()
            )  # "a pair of dice"
            assert placeholders(translation) | unsaid == placeholders(source), source
        kept = r"\n|\(\*\.\w+\)"
        assert re.findall(kept, translation) == re.findall(kept, source), source


def unfilled_placeholders(function):
    assigned = [each for each in ast.walk(function) if isinstance(each, ast.Assign)]
    for call in ast.walk(function):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "format":
            text, given = call.func.value, {keyword.arg for keyword in call.keywords}
            earlier = [
                each.value
                for each in assigned
                if each.lineno < call.lineno and ast.unparse(each.targets[0]) == ast.unparse(text)
            ]
            source = ast.unparse(max(earlier, key=lambda each: each.lineno, default=text))
            counted = {"count"} if re.search(r"', [^'\"]+\)$", source) else set()
            if None not in given and re.match(r"(self\.tr|translate)\(", source):
                yield from set(re.findall(r"\{(\w+)", source)) - given - counted


def test_a_text_is_given_every_one_of_its_placeholders():
    """So that renaming a variable cannot leave its placeholder behind."""
    unfilled = [
        (name, placeholder)
        for name, tree in sources().items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for placeholder in unfilled_placeholders(function)
    ]
    assert unfilled == []


def test_no_turkish_suffix_hangs_on_a_placeholder():
    """Its vowels would depend on the word or number that is put in."""
    glued = rf"{PLACEHOLDER}[”\"]?['’]?[^\W\d]"
    assert [text for (text,) in read(TURKISH).values() if re.search(glued, text)] == []


def test_a_count_chooses_the_english_form_with_no_qt(monkeypatch):
    monkeypatch.setattr(messages, "_translator", None)
    assert [players_words(count) for count in (0, 1, 2)] == ["0 players", "1 player", "2 players"]


def test_a_count_chooses_among_all_of_a_languages_forms(launch, tmp_path, monkeypatch):
    """Arabic has six."""
    catalogue = tmp_path / "qtgames_ar.ts"
    tree = ElementTree.parse(translations.FOLDER / catalogue.name)
    for message in tree.iter("message"):
        for number, form in enumerate(message.iter("numerusform")):
            form.text = f"form {number} for {{count}}"
    tree.write(catalogue, encoding="utf-8")
    translations.release(catalogue, catalogue.with_suffix(".qm"))
    monkeypatch.setattr(assets, "TRANSLATIONS", tmp_path)
    launch().app.language.use("ar")
    counts = (0, 1, 2, 3, 11, 100)
    assert list(map(players_words, counts)) == [f"form {n} for {c}" for n, c in enumerate(counts)]


def test_no_text_puts_a_plural_after_a_number_that_it_was_not_told():
    """Unless that is a limit of ours, which is never 1, or is no whole count."""
    limits = "limit|most|lines|cells|files|seconds|each|rolls|times|visits|end|lamb|chest"
    no_plurals = "is|was|has|wins|needs|rules|holds|stands|allows|leaves|gives|ms"
    counted = rf"\{{(?!{limits})\w+(:[^}}]*)?\}} (?!{no_plurals})[a-z]+s\b"
    assert [text for _, text, one in read(TURKISH) if not one and re.search(counted, text)] == []


def test_spanish_is_named_after_no_country():
    assert languages()["es"] == "Español"


def test_spanish_opens_each_question_and_exclamation_that_it_closes():
    forms = [form for forms in read(SPANISH).values() for form in forms]
    assert [text for text in forms if text.count("¡") != text.count("!")] == []
    asked = r'[\w}»"]\?'  # a ? by itself is the mark on a board's cell
    assert [text for text in forms if text.count("¿") != len(re.findall(asked, text))] == []


def test_every_built_in_board_has_a_translated_name(launch, catalogue):
    launch().app.language.use(catalogue.stem.removeprefix("qtgames_"))
    names = [builtin_board(key).name for key in builtin_names()]
    assert [name for name in names if board_label(name) == name] == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, no variable sets the language")
@pytest.mark.parametrize(
    ("system", "start"),
    [("tr_TR", "Zar at|genel"), ("es_ES", "Tirar|cultura"), ("es_MX", "Tirar|cultura")],
)
def test_a_system_starts_in_its_language_on_that_languages_bank(qapp, system, start):
    done = subprocess.run(
        [sys.executable, "-c", FIRST_GAME],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | TURKISH_SYSTEM | {"LANGUAGE": system, "LANG": f"{system}.UTF-8"},
        cwd=translations.ROOT,
        timeout=60,
    )
    assert done.stdout == f"{start}\n", done.stderr


def test_a_report_in_any_language_is_not_read_as_questions(catalogue, tmp_path):
    words = read(catalogue)
    figures = ("Answers", "Right", "Wrong", "Timed out", "Share right")
    headings = ",".join(words["reports", each, None][0] for each in figures)
    (report := tmp_path / "report.csv").write_text(f"{headings}\n4,2,1,1,50%\n", encoding="utf-8")
    with pytest.raises(BadInputError, match="report of progress"):
        read_file(report)


def test_the_command_line_stays_in_english(run_qtgames):
    assert "There is no such file" in run_qtgames("replay", "gone.json", **TURKISH_SYSTEM).stderr


@collects
def test_the_tool_starts_a_new_language_and_keeps_what_is_translated(tmp_path, monkeypatch):
    shutil.copy(TURKISH, tmp_path)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    for arguments in (["pt_BR"], []):
        assert CliRunner().invoke(translations.main, arguments).exit_code == 0
    assert {path.name for path in tmp_path.glob("*.qm")} == {"qtgames_pt_BR.qm", "qtgames_tr.qm"}
    assert read(tmp_path / TURKISH.name)["Dialog", "OK", None] == ["Tamam"]
    assert set(read(tmp_path / "qtgames_pt_BR.ts").values()) == {None}


def test_the_tool_changes_nothing_with_an_old_qt(tmp_path, monkeypatch):
    shutil.copy(SPANISH, tmp_path)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(translations, "CAN_COLLECT", False)
    result = CliRunner().invoke(translations.main, [])
    assert (result.exit_code, "6.12 or newer" in result.output) == (1, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [SPANISH.read_bytes()]


@pytest.mark.parametrize("code", ["en", "German", "../tr", "qq"])
def test_the_tool_refuses_what_is_no_language_code(code, tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    result = CliRunner().invoke(translations.main, [code])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "names no language" in result.output
