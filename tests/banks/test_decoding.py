import subprocess
import sys

import pytest

from qtgames.banks import decoding
from qtgames.banks.decoding import decode
from qtgames.errors import BadInputError
from tests.banks.samples import played, read
from tests.samples import as_text

TURKEY = "1,1, What is the capital of Türkiye, Ankara, İzmir, London, Hakkari, a\n"
ROOT = "1,2, What is the square root of 196,11,25,16,4, c\n"
NATIVE = {
    TURKEY: ("What is the capital of Türkiye", ("Ankara", "İzmir", "London", "Hakkari"), 0),
    ROOT: ("What is the square root of 196", ("11", "25", "16", "4"), 2),
}
UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1254", "iso8859-9", "cp857", "mac-turkish"])
@pytest.mark.parametrize("lines", [[TURKEY, ROOT], [TURKEY], [ROOT]])
def test_the_classic_rows_are_a_bank_in_any_encoding(lines, encoding):
    reading = read("".join(lines).encode(encoding))
    assert (played(reading), reading.problems) == ([NATIVE[line] for line in lines], ())
    assert reading.encoding_is_guess == (TURKEY in lines and encoding not in UNICODE)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Où est né Molière ?;À Paris;À Orléans;a"),
        ("cp1252", "Wie heißt die größte Stadt?;Köln;München;b"),
        ("cp1252", "¿Cuál es la capital de España?;León;Madrid;b"),
        ("cp1252", "Qual é a capital?;São Paulo;Brasília;b"),
        ("cp1252", "What’s 10 ÷ 2 – in €?,5 m²,2°,a"),
        ("cp1252", "Which is a café?,Bar,Pub,a"),
        ("mac-roman", "Où est né Molière, l'écrivain français ?;Paris;Orléans;a"),
        ("cp850", "Wie heißt die größte Stadt?;Köln;München;b"),
        ("cp1254", "Hangisi başkenttir?;Ağrı;Ankara;b"),
        ("cp1250", "Która rzeka jest najdłuższa?;Wisła;Odra;a"),
        ("cp1250", "Která řeka teče městem?;Vltava;Labe;a"),
        ("cp1251", "Какая река самая длинная?;Волга;Нил;b"),
        ("cp1253", "Ποια είναι η πρωτεύουσα;,Αθήνα,Πάτρα,a"),
        ("cp1255", "מהי בירת צרפת?,פריז,רומא,a"),
        ("cp1256", "ما هي عاصمة مصر؟,القاهرة,الرباط,a"),
        ("gb18030", "中国的首都是哪里？,北京,上海,a"),
        ("big5hkscs", "哪一個是最大的行星？,木星,火星,a"),
        ("cp932", "日本の首都はどこですか？,東京,大阪,a"),
        ("cp949", "한국의 수도는 어디입니까?,서울,부산,a"),
    ],
)
def test_a_single_row_in_a_code_page_is_guessed(encoding, text):
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize(("name", "word"), [("tr_TR", "Iğdır"), ("is_IS.UTF-8", "Iðdýr")])
def test_the_systems_language_settles_a_close_call(monkeypatch, name, word):
    monkeypatch.setenv("LC_ALL", name)
    assert decode(b"I\xf0d\xfdr").text == word


def test_windows_names_its_language_in_words(monkeypatch):
    monkeypatch.setenv("LC_ALL", "Turkish_Türkiye")
    assert decoding.system_language() == "tr"


def test_the_user_may_choose_the_encoding():
    reading = read(TURKEY.encode("cp1254"), encoding="cp1252")
    assert (as_text(reading.questions)[0].options[1], reading.encoding_is_guess) == ("Ýzmir", False)


@pytest.mark.parametrize("name", ["klingon", "base64", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(BadInputError, match="not a known encoding"):
        read(TURKEY, encoding=name)


def test_one_damaged_byte_does_not_garble_a_utf8_file():
    reading = read((TURKEY * 3).encode() + b"2,1,Caf\xe9?,w,x,y,z,a")
    assert as_text(reading.questions)[0].options[1] == "İzmir"
    assert (reading.problems[-1].line, "damaged" in reading.problems[-1].message) == (4, True)


def test_plain_utf8_needs_no_heavy_library():
    code = (
        "import sys; from qtgames.banks.reading import read_content;"
        f"assert read_content({TURKEY.encode()!r}).questions;"
        "heavy = {'chardet', 'python_calamine', 'xlsxwriter', 'defusedxml', 'PySide6'};"
        "assert not heavy & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
