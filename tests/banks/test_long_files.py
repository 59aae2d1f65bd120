import gc

from qtgames.banks.garbage import collector_paused
from qtgames.banks.reading import read_content
from qtgames.banks.writing import WRITERS, render
from tests.samples import make_question


def test_where_the_text_is_cut_into_blocks_makes_no_difference(monkeypatch):
    bank = tuple(make_question(f"Şu\nsoru {n}?", ("bir\niki", "üç"), n % 2) for n in range(20))
    content, _ = render(bank, WRITERS[".csv"])
    whole = read_content(content)
    monkeypatch.setattr("qtgames.banks.source._BLOCK", 1)
    assert read_content(content) == whole
    assert whole.questions == bank


def test_the_collector_stays_paused_until_the_last_of_two_reads_ends():
    first, second = collector_paused(), collector_paused()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert not gc.isenabled()
    second.__exit__(None, None, None)
    assert gc.isenabled()
