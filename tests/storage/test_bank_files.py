"""The library's exact files, and the CSV banks from before them."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from qtgames.banks.drafts import Draft
from qtgames.cells import as_csv
from qtgames.content.pictures import store
from qtgames.errors import BadInputError
from qtgames.models.library.banks import Library
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content
from qtgames.storage.bank_health import unreadable_banks
from qtgames.storage.banks import BankFolder, Condition, Version
from qtgames.storage.first_banks import read_first_bank
from qtgames.storage.settings import Settings
from tests.damage import contents_of
from tests.disks import ROOT
from tests.pictures import fresh_picture
from tests.rich_strategies import banks, drafts_in, texts
from tests.samples import BANK

STEM = "week-1-03e44564"
BY_HAND = "Question;A;B;Answer\nWhich is even?;3;4;B\n"
HEADER = [
    "Question no",
    "question category",
    "question text",
    "option a",
    "option b",
    "option c",
    "option d",
    "correct choice",
    "option e",
    "topic",
    "explanation",
]

KILLED = f"""
import os, sys
from qtgames.storage.banks import BankFolder
from tests.samples import BANK

steps = int(sys.argv[1])
def or_die(call):
    def step(*paths):
        global steps
        steps -= 1
        call(*paths) if steps >= 0 else os._exit(9)
    return step
os.replace, os.unlink = or_die(os.replace), or_die(os.unlink)
BankFolder().write("{STEM}", "New", BANK[:5], lambda _: None)
"""


def save(stem, name, items, opened=None):
    return BankFolder().write(stem, name, items, lambda _: None, opened)


def seen():
    folder = BankFolder()
    listed = folder.banks().items()
    return {stem: (bank.label.name, folder.read(stem).reading.questions) for stem, bank in listed}


@pytest.fixture
def first(home):
    return shutil.copytree(ROOT / "tests/formats/1/home/banks", home / "banks")


@pytest.fixture
def no_importer(monkeypatch):
    monkeypatch.delattr("qtgames.banks.reading.read_content")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(drafts=banks())
def test_every_kind_and_content_comes_back_exactly(drafts, home, no_importer):
    written = save("mine", "Mine", drafts).reading
    reading = BankFolder().read("mine").reading
    assert (drafts_in(reading), reading) == (drafts, written)
    names = {picture.name for draft in drafts for picture in draft.pictures if picture.name}
    assert names <= store.names_in(home / "pictures")


def test_a_first_release_bank_opens_strictly_and_unchanged_until_it_is_saved(first, no_importer):
    before = contents_of(first)
    opened = BankFolder().read(STEM)
    assert (opened.reading.questions, contents_of(first)) == (BANK, before)
    save(STEM, "Week 1", BANK, Version("Week 1", opened.digest))
    assert seen() == {STEM: ("Week 1", BANK)}
    # The first release looks only at *.csv and *.json.
    assert set(contents_of(first)) == {f"{STEM}.jsonl", f"{STEM}.label"}


@settings(max_examples=40)
@given(st.lists(texts().filter(bool), min_size=8, max_size=8, unique=True), st.data())
def test_the_strict_reader_takes_each_cell_as_it_was_typed(cells, data):
    text, *options, topic, why = cells
    answer = data.draw(st.integers(0, 4))
    key = data.draw(st.sampled_from(["{}", "option {}", "{})", "({})", "{}.", "[{}]", "{}:"]))
    row = ["1", "3", text, *options[:4], key.format("abcde"[answer]), options[4], topic, why]
    expected = Draft.plain(text, options, answer, Category.DIFFICULT, topic, why)
    assert drafts_in(read_first_bank(as_csv([HEADER, row]), print)) == [expected]
    assert read_first_bank(as_csv([HEADER, row[:-1]]), print) is None


def test_an_empty_option_is_passed_over_as_the_first_release_did():
    row = ["1", "2", "Which?", "x", "", "y", "z", "c", "", "", ""]
    reading = read_first_bank(as_csv([HEADER, row]), print)
    assert reading.questions == (Draft.plain("Which?", "xyz", 1).to_question(),)


@pytest.mark.parametrize("steps", range(7))
def test_a_kill_while_converting_shows_the_bank_once_and_whole(first, steps):
    assert subprocess.run([sys.executable, "-c", KILLED, str(steps)], cwd=ROOT).returncode == 9
    assert seen() == {STEM: ("New", BANK[:5]) if steps > 2 else ("Week 1", BANK)}
    assert unreadable_banks() == []
    if steps % 2:
        save(STEM, "Again", BANK[:1])
        assert seen() == {STEM: ("Again", BANK[:1])}
    BankFolder().delete(STEM)
    assert not list(first.glob("[!.]*"))


def test_a_csv_file_that_is_edited_or_dropped_in_by_hand_still_works(first):
    for name in (f"{STEM}.csv", "maths.csv"):
        (first / name).write_text(BY_HAND)
    shown = {stem: (name, each.key.solution.text) for stem, (name, (each,)) in seen().items()}
    assert shown == {STEM: ("Week 1", "4"), "maths": ("maths", "4")}
    assert BankFolder().read(STEM).condition is Condition.CHANGED


def test_a_new_csv_file_with_a_converted_banks_name_is_a_bank_of_its_own(first):
    save(STEM, "Week 1", BANK)
    for stem in (f"{STEM}.csv", f"{STEM}.csv.csv"):
        (first / f"{STEM}.csv").write_text(BY_HAND)
        save(STEM, "Week 1", BANK)
        BankFolder().rename(stem, "Dropped")
        before = seen()
        assert (before[STEM], before[stem][1][0].body.text) == (("Week 1", BANK), "Which is even?")
        save(stem, *before[stem])
        assert (seen(), list(first.glob("*.csv"))) == (before, [])


def test_a_damaged_line_costs_only_its_question_and_its_words_are_kept():
    save("mine", "Mine", BANK)
    path = BankFolder().path("mine")
    path.write_bytes(path.read_bytes().replace(b'"answer":', b'"answer"', 1))
    reading = BankFolder().read("mine").reading
    assert reading.questions == BANK[1:]
    assert BANK[0].body.text in reading.problems[0].draft.body.text


def test_a_question_that_could_not_be_read_back_stops_the_save():
    save("mine", "Mine", BANK)
    with pytest.raises(BadInputError, match="Question 2 cannot be saved"):
        save("mine", "Mine", [BANK[0], Draft.plain("x" * 6_000_000)])
    assert seen() == {"mine": ("Mine", BANK)}


def test_an_edited_copy_of_a_drill_is_not_taken_for_the_drill():
    save("mine", "Mine", [replace(BANK[0], id="drill:addition:1 + 1")])
    assert BankFolder().read("mine").reading.questions[0].id is None


def test_a_question_is_left_out_while_its_picture_is_lost(tmp_path):
    staged = store.path_of(picture := fresh_picture("A map"))
    questions = (BANK[0], replace(BANK[1], body=Content.of([picture])))
    library = Library(Settings())
    key = library.store(None, "Mine", questions, lambda _: None)
    staged.unlink()
    assert library.questions(key) == questions
    (path := store.path_of(picture)).rename(tmp_path / "away")
    (problem,) = library.reading(key).problems
    assert (library.questions(key), problem.message) == (
        BANK[:1],
        "The picture “A map” is missing.",
    )
    library.store(key, "Mine", [BANK[0], problem.draft], lambda _: None)
    (tmp_path / "away").rename(path)
    assert library.questions(key) == questions
