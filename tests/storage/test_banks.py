import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from qtgames.banks.drafts import Draft
from qtgames.errors import BadInputError
from qtgames.files import FileError, file_stamp, remove_old_drafts
from qtgames.storage.bank_health import unreadable_banks
from qtgames.storage.banks import (
    BankConflictError,
    BankFolder,
    Condition,
    Version,
    restamp,
)
from tests.damage import DAMAGE, contents_of
from tests.samples import BANK

ROOT = Path(__file__).parents[2]
# Each key is also another option's text.
LETTERS = [Draft.plain(f"Which {n}?", ("b", "a", "c"), n % 2) for n in range(4)]

KILLED_SAVE = """
import os, sys
from qtgames.storage.banks import BankFolder
from tests.samples import BANK

steps, replace = int(sys.argv[1]), os.replace
def replace_or_die(*paths):
    global steps
    steps -= 1
    replace(*paths) if steps >= 0 else os._exit(9)
os.replace = replace_or_die
BankFolder().write("mine", "New", BANK[:5], lambda _: None)
"""


def save(items=BANK, name="Mine", stem="mine", opened=None):
    return Version(name, BankFolder().write(stem, name, items, lambda _: None, opened).digest)


def seen():
    folder = BankFolder()
    return [
        (bank.label.name, bank.label.questions, bank.condition, folder.read(stem).reading.questions)
        for stem, bank in folder.banks().items()
    ]


@pytest.mark.parametrize("steps", range(3))
@pytest.mark.parametrize("is_new", [False, True])
def test_a_kill_at_any_step_leaves_the_old_bank_or_the_new(home, is_new, steps):
    if not is_new:
        save()
    before = seen()
    assert subprocess.run([sys.executable, "-c", KILLED_SAVE, str(steps)], cwd=ROOT).returncode == 9
    assert seen() == ([("New", 5, Condition.SOUND, BANK[:5])] if steps == 2 else before)
    assert unreadable_banks() == []
    assert list((home / "banks").glob(".qtgames-*.part"))
    remove_old_drafts(home / "banks", now=0)
    assert set(contents_of(home / "banks")) <= {"mine.jsonl", "mine.label"}
    if steps == 2:
        BankFolder().rename("mine", "Newer")
        assert seen() == [("Newer", 5, Condition.SOUND, BANK[:5])]


def test_a_change_is_seen_even_if_the_size_and_time_are_the_same():
    opened, path = save(), BankFolder().path("mine")
    DAMAGE["flipped"](path)
    with pytest.raises(BankConflictError) as conflict:
        save(BANK[:1], opened=opened)
    assert BankFolder().read("mine").condition is Condition.DAMAGED
    save(BANK[:1], opened=conflict.value.present)
    assert seen() == [("Mine", 1, Condition.SOUND, BANK[:1])]


def test_a_copied_bank_is_still_as_it_was_saved():
    opened = save(LETTERS)
    os.utime(BankFolder().path("mine"), (1, 1))
    contents = BankFolder().read("mine")
    assert contents.condition is Condition.SOUND
    assert [Draft.of(each) for each in contents.reading.questions] == LETTERS
    save(opened=opened)


@pytest.mark.parametrize("damage", ["truncated", "zeroed", "unreadable", "newer"])
def test_a_label_that_cannot_be_read_is_never_written_over(home, damage):
    save()
    folder = BankFolder()
    stamp = folder.stamp("mine")
    DAMAGE[damage](folder.label_path("mine"))
    before = contents_of(folder.folder)
    for change in (lambda: folder.rename("mine", "Other"), lambda: save(BANK[:1])):
        with pytest.raises(FileError):
            change()
    restamp(folder.folder, "mine", stamp)
    if damage == "newer":
        with pytest.raises(FileError, match="newer release"):
            folder.delete("mine")
    assert contents_of(folder.folder) == before
    assert [error.path.name for error in unreadable_banks()] == ["mine.label"]


def test_keys_that_this_release_does_not_know_are_kept():
    save()
    path = BankFolder().label_path("mine")
    path.write_text(json.dumps({**json.loads(path.read_text()), "colour": "red"}))
    BankFolder().rename("mine", "Other")
    save(BANK[:1])
    assert json.loads(path.read_text())["colour"] == "red"


def test_a_rename_does_not_bring_back_a_deleted_bank():
    save()
    BankFolder().delete("mine")
    with pytest.raises(BadInputError, match="no longer"):
        BankFolder().rename("mine", "Other")
    assert seen() == []


@pytest.mark.parametrize("damage", ["truncated", "zeroed", "flipped", "missing", "unreadable"])
def test_the_doctor_hears_of_each_damaged_bank_and_no_other(home, damage):
    save()
    save(stem="other")
    DAMAGE[damage](path := BankFolder().path("mine"))
    before = contents_of(home / "banks")
    assert [error.path for error in unreadable_banks()] == [path]
    assert contents_of(home / "banks") == before


def test_a_label_of_version_1_is_restamped_only_from_its_own_stamp(tmp_path):
    folder = shutil.copytree(ROOT / "tests/formats/1/home/banks", tmp_path / "banks")
    stem, banks = "week-1-03e44564", BankFolder(folder)
    os.utime(banks.path(stem), (1, 1))
    restamp(folder, stem, "1032 5")
    assert banks.look_at(stem).condition is Condition.TOUCHED
    restamp(folder, stem, "1032 1798180206698854033")
    label, condition, _ = banks.look_at(stem)
    assert (label.name, label.questions, condition) == ("Week 1", 12, Condition.SOUND)
    assert label.stamp == file_stamp(banks.path(stem)) == "1032 1000000000"


FORBIDDEN = """
import os, sys
import qtgames.banks.reading, qtgames.storage.bank_contents  # while the checkout can still be read
from qtgames.errors import BadInputError
from qtgames.storage import bank_health, boards, themes

os.chdir(sys.argv[1])
os.environ["QTGAMES_HOME"] = "data"
if os.getuid() == 0:
    os.setuid(65534)
print(len(bank_health.unreadable_banks()) > 0, len(boards.user_boards().unreadable))
print(themes.theme_names() == [themes.SYSTEM, *themes.BUILT_IN])
try:
    boards.find_board("data/boards/a.json")
except BadInputError as error:
    print(error.cause)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="no modes")
@pytest.mark.parametrize(("pattern", "mode"), [("data", 0), ("data/*", 0), ("data/*", 0o444)])
def test_a_folder_that_cannot_be_entered_is_reported(tmp_path, pattern, mode):
    for name in ("banks/a.csv", "banks/a.json", "boards/a.json", "themes/a.qss"):
        (tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data" / name).touch()
    tmp_path.chmod(0o755)
    folders = list(tmp_path.glob(pattern))
    for folder in folders:
        folder.chmod(mode)
    command = [sys.executable, "-c", FORBIDDEN, tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    for folder in folders:
        folder.chmod(0o755)
    assert result.stderr == ""
    assert result.stdout == "True 1\nTrue\nThe file cannot be read: Permission denied.\n"
