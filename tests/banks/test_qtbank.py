import json
import random
import tracemalloc
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings

from qtgames.banks.choices import Choices
from qtgames.banks.drafts import Draft
from qtgames.banks.formats import qtbank
from qtgames.banks.reading import read_content, read_file
from qtgames.banks.writing import WRITERS, export, render
from qtgames.content.pictures import store
from qtgames.content.pictures.adding import add_picture
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.rules.questions.content import Content, Words
from tests.pictures import drawing, flat, fresh_picture, photograph, saved
from tests.rich_strategies import banks, drafts_in

PLAIN = Draft.plain("Which?", ("b", "a"), 1)
LINE = {"text": "Which?", "options": ["b", "a"], "answer": 1}


def showing(picture):
    return replace(PLAIN, body=Content.of([Words("Which?"), picture]))


def naming(name):
    options = [[{"words": "b"}], [{"words": "a"}]]
    text = [{"words": "Which?"}, {"picture": {"name": name, "description": "A map"}}]
    return {**LINE, "content": {"text": text, "options": options, "explanation": []}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bank.qtbank"


def by_hand(path, lines, files=(), root="", manifest='{"format": 1}'):
    text = "\r\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        entries = {**dict(files), "questions.jsonl": "\ufeff" + text, "qtbank.json": manifest}
        for name, content in entries.items():
            archive.writestr(root + name, content)
    return path


@settings(max_examples=60)
@given(banks())
def test_every_kind_and_content_comes_back_exactly(drafts):
    content, _ = render(drafts, WRITERS[".qtbank"])
    back = drafts_in(read_content(content))
    assert back == drafts
    assert render(back, WRITERS[".qtbank"])[0] == content


def test_the_file_carries_each_picture_once_to_another_computer(path, home):
    picture = fresh_picture("A map")
    drafts = [showing(picture), showing(replace(picture, description="Again"))]
    assert export(drafts, path) == ()
    assert path.read_bytes() == render(drafts, WRITERS[".qtbank"])[0]
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == ["qtbank.json", "questions.jsonl", f"pictures/{picture.name}"]
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    store.path_of(picture).unlink()
    reading = read_file(path)
    assert (drafts_in(reading), reading.problems, reading.format_name) == (drafts, (), "qtbank")
    assert not list(home.iterdir())


@pytest.mark.parametrize("root", ["", "My bank/"])
def test_a_file_made_by_hand_is_read_and_its_pictures_are_made_safe(path, root):
    files = {"pictures/map.svg": drawing("<script>run()</script>"), "pictures/../x": "stray"}
    reading = read_file(by_hand(path, [LINE, "", naming("map.svg")], files, root))
    assert drafts_in(reading) == [PLAIN, showing(add_picture(drawing(""), "A map"))]
    assert reading.lines == (1, 3)


def test_the_manuals_examples_can_be_played(path):
    manual = (Path(__file__).parents[2] / "docs" / "qtbank.md").read_text(encoding="utf-8")
    lines = [line for line in manual.splitlines() if line.startswith("{")]
    reading = read_file(by_hand(path, lines, {"pictures/kite.svg": drawing()}))
    assert [each.key.solution.text for each in reading.questions] == ["0.5", "3.5 ± 0.1", "kite"]


def test_a_damaged_picture_costs_only_its_questions(path):
    lost, sound = fresh_picture("A map"), fresh_picture()
    export([showing(lost), showing(sound), PLAIN], path)
    data = store.read(lost)
    store.path_of(lost).unlink()
    path.write_bytes(path.read_bytes().replace(data, bytes(len(data))))
    reading = read_file(path)
    (problem,) = reading.problems
    assert (reading.lines, problem.draft) == ((2, 3), showing(lost))
    assert problem.message == "The picture “A map” is missing. The picture is damaged or cut short."
    assert read_file(path, Choices(without_pictures=True)).lines == (1, 2, 3)


def test_a_picture_that_is_damaged_here_is_not_passed_on(path):
    store.path_of(picture := fresh_picture()).write_bytes(flat())
    (loss,) = export([PLAIN, showing(picture)], path)
    assert (loss.line, loss.message) == (2, "The picture's file is damaged.")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "Whi', "not readable JSON"),
        ("[" * 9999, "not readable JSON"),
        ("x" * 6_000_000, "not readable JSON"),
        ("[]", "must be an object"),
        ({**LINE, "answer": "a"}, "whole number"),
        ({**LINE, "answer": 2}, "No option is marked"),
        ({**LINE, "answers": [0, 1]}, '"kind" is missing'),
        ({**LINE, "kind": "one", "answers": [0]}, "do not agree"),
        ({**naming("a.png"), "options": ["a", "b"]}, "do not agree"),
        (naming("../../a.png"), "is missing"),
        (naming("a.txt"), "not a PNG"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_costs_only_itself(path, line, cause):
    reading = read_file(by_hand(path, [LINE, line], {"pictures/a.txt": "words"}))
    assert [Draft.of(each) for each in reading.questions] == [PLAIN]
    assert [(each.line, cause in each.message) for each in reading.problems] == [(2, True)]


def test_a_strangers_text_cannot_steer_a_terminal_or_pass_for_a_drill(path):
    line = {**LINE, "text": "\x1b[31mWhich?\x07", "id": "drill:addition:1 + 1"}
    assert drafts_in(read_file(by_hand(path, [line]))) == [PLAIN]


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [('{"format": 2}', "needs a newer release"), ("{}", "is missing"), ("{", "damaged")],
)
def test_a_version_that_is_not_known_is_refused(path, manifest, cause):
    with pytest.raises(FileError, match=cause):
        read_file(by_hand(path, [LINE], manifest=manifest))


@pytest.mark.parametrize("limit", ["MOST_QTBANK_MEGABYTES", "MOST_UNPACKED_MEGABYTES"])
def test_the_limits_are_on_what_is_unpacked(path, monkeypatch, limit):
    monkeypatch.setattr(qtbank, limit, 1)
    (loss,) = export([replace(PLAIN, topic="x" * 2000)] * 600, path)
    assert "too large to import again" in loss.message
    with pytest.raises(FileError, match="limit of 1 MB"):
        read_file(path)


def test_photographs_are_neither_held_together_nor_bound_by_other_files_limit(path, monkeypatch):
    monkeypatch.setattr("qtgames.banks.reading.MOST_MEGABYTES", 1)
    files = (saved(photograph(seed=seed), "JPEG", quality=99) for seed in range(40))
    drafts = [showing(add_picture(file)) for file in files]
    tracemalloc.start()
    export(drafts, path)
    reading = read_file(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert drafts_in(reading) == drafts
    assert peak < path.stat().st_size / 3


def test_random_damage_never_changes_a_question():
    drafts = [showing(add_picture(flat())), PLAIN]
    sound, chance = render(drafts, WRITERS[".qtbank"])[0], random.Random(3)
    with pytest.raises(BadInputError, match="cut short"):
        read_content(sound[:-30])
    refused = 0
    for place in range(4, len(sound)):
        damaged = bytearray(sound)
        damaged[place] ^= 1 << chance.randrange(8)
        try:
            assert drafts_in(read_content(bytes(damaged))) == drafts
        except BadInputError:
            refused += 1
    assert 0 < refused < len(sound) / 2


def test_the_command_converts_to_it_and_checks_it(path, tmp_path, run_qtgames):
    (tmp_path / "in.csv").write_text("1,2,Which?,b,a,c,d,c\n")
    assert run_qtgames("bank", "convert", tmp_path / "in.csv", path).returncode == 0
    (question,) = json.loads(run_qtgames("bank", "check", "--json", path).stdout)["questions"]
    assert (question["options"], question["answer"]) == (["b", "a", "c", "d"], 2)
