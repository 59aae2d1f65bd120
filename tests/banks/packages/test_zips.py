import gzip
import io
import random
import tempfile
import zipfile

import pytest

from qtgames.banks import limits
from qtgames.banks.choices import Choices
from qtgames.banks.packages.archive import Archive, ArchiveError
from qtgames.banks.reading import read_content
from qtgames.banks.source import Source
from qtgames.errors import BadInputError
from tests.banks.packages import building
from tests.banks.packages.building import png
from tests.banks.samples import as_xlsx, as_zip, read, right, rows, warnings


def table(picture="", answer="b"):
    return f"question,a,b,answer,picture\nWhich {answer}?,one,two,{answer},{picture}\n"


def packed(name, content, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def listed_with(content, offset, value):
    """With a change to what the zip's list says of its first member."""
    at = content.index(b"PK\x01\x02") + offset
    return content[:at] + value + content[at + len(value) :]


def test_a_question_file_finds_its_pictures():
    files = {
        "Quiz/bank.csv": table("Pictures/A.png"),
        "Quiz/pictures/a.png": png(),
        "Quiz/.DS_Store": "x",
        "__MACOSX/Quiz/._bank.csv": "x",
    }
    reading = read(as_zip(files))
    assert (reading.questions[0].body.pictures[0].width, reading.problems) == (8, ())


@pytest.mark.parametrize(
    ("name", "page"), [("ışık", "cp857"), ("свет", "cp866"), ("表", "cp932"), ("é", "utf-8")]
)
def test_names_in_old_encodings_are_found(name, page):
    raw = name.encode(page)
    stand_in = "Z" * len(raw)
    content = as_zip({"bank.csv": table(f"{name}.png"), f"{stand_in}.png": png()})
    reading = read(content.replace(f"{stand_in}.png".encode(), raw + b".png"))
    assert reading.questions[0].body.pictures[0].width == 8


def test_several_files_are_read_together_or_chosen():
    book = as_xlsx(One=rows(), Two=rows())
    content = as_zip(
        {"a.csv": table(), "b.csv": table(answer="a"), "c.xlsx": book, "d.zip": as_zip({})}
    )
    reading = read(content)
    assert reading.sheets == reading.chosen_sheets == ("a", "b", "c / One", "c / Two")
    assert [each.topic for each in reading.questions[:2]] == ["a", "b"]
    assert warnings(reading)[0].startswith("d.zip: This is a zip within a zip")
    assert right(read(content, sheet="b")) == ["one"]


def test_nothing_is_written_outside_the_temporary_folder(tmp_path, monkeypatch):
    inner = tmp_path / "a" / "b"
    inner.mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(inner))
    names = ["../../x.png", "..\\..\\y.png", f"{tmp_path}/z.png", "a/../../../w.png", "C:/v.png"]
    reading = read(as_zip({"bank.csv": table("../../x.png"), **dict.fromkeys(names, png())}))
    assert not reading.questions
    assert sorted((tmp_path / "a").rglob("*")) == [inner]
    assert not (tmp_path / "z.png").exists()


REFUSED = {
    "password": lambda: listed_with(packed("a.csv", table()), 8, b"\1"),
    "unusual way": lambda: packed("a.csv", table(), zipfile.ZIP_BZIP2),
    "cut short": lambda: packed("a.csv", table())[:-30],
    "damaged": lambda: listed_with(
        packed("a.csv", bytes(10**7)), 24, b"\x10\0\0\0"
    ),  # a false size
    "times its size": lambda: packed("a.csv", bytes(30 * 2**20)),
    "limit of 50 MB": lambda: listed_with(packed("a.csv", "x"), 24, b"\0\0\0\x70"),
    "100,000 files": lambda: b"PK\x03\x04" + b"PK\x01\x02" * 100_001,
    "no question file": lambda: as_zip({"a.png": png()}),
    "no quiz in QTI": lambda: building.qti_package({"index.html": ""}),
    "Moodle backup": lambda: gzip.compress(b".ARCHIVE_INDEX" + bytes(500)),
    "iWork": lambda: as_zip({"Index/Document.iwa": "x"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_archive_is_refused_with_its_cause(cause):
    with pytest.raises(BadInputError, match=cause):
        read(REFUSED[cause]())


def test_the_limit_counts_all_that_is_unpacked_and_nothing_else(monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNPACKED_MEGABYTES", 1)
    archive = Archive(Source(as_zip(dict.fromkeys("abc", bytes(600_000))), Choices()))
    assert archive.open("A").read() == bytes(600_000)
    with pytest.raises(ArchiveError, match="limit of 1 MB"):
        archive.read("b")


def packages():
    question = building.item("Odd?", building.options("2", "3"), building.rule(building.equal("b")))
    return [
        building.qti_package({"q.xml": building.qti1(question)}),
        building.h5p(building.multi_choice("Odd?", "2", "*3")),
        building.apkg([("a", "b"), ("c", "d")], is_new=True),
        as_zip({"bank.csv": table("a.png"), "a.png": png()}),
    ]


def test_every_package_can_be_cancelled():
    def cancel(_):
        calls.append(1)
        if len(calls) == 4:
            raise KeyboardInterrupt

    for content in packages():
        calls = []
        with pytest.raises(KeyboardInterrupt):
            read_content(content, progress=cancel)


def test_damage_is_refused_or_changes_no_key():
    chance = random.Random(14)
    for content in packages():
        sound = right(read(content, flashcards=True))
        for _ in range(40):
            damaged = bytearray(content)
            damaged[chance.randrange(4, len(content))] ^= 1 << chance.randrange(8)
            try:
                found = right(read(bytes(damaged), flashcards=True))
            except BadInputError:
                continue
            assert found in (sound, [])
