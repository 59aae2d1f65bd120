import json

import pytest

from qtgames.documents import decode, encode
from qtgames.rules.questions.selection import BankFile
from qtgames.system_text import readable


@pytest.mark.parametrize(
    ("text", "shown"),
    [("sınav 😀", "sınav 😀"), ("caf\udce9", "caf�"), ("caf\udcc3\udca9", "café"), ("\ud83d", "�")],
)
def test_only_what_is_not_utf_8_is_replaced(text, shown):
    assert readable(text) == shown


@pytest.mark.parametrize("path", ["/caf\udce9/ş 50%41.csv", "C:\\\ud83d.csv", "/50%41 �.csv"])
def test_any_path_survives_being_stored(path):
    stored = json.dumps(encode(BankFile.at(path, {})), ensure_ascii=False).encode()
    assert decode(json.loads(stored), BankFile, "file").exact_path == path


def test_an_ordinary_path_is_stored_plainly():
    assert encode(BankFile.at("/sınav 50%.csv", {})) == {"path": "/sınav 50%.csv", "choices": {}}
