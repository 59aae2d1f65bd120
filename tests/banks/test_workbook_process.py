"""A sound workbook is never called damaged because the process that reads it has failed."""

import sys
import tempfile

import pytest

from qtgames.banks import reading_process
from qtgames.errors import BadInputError
from tests.banks.samples import BANK, HEADER, as_xlsx, played, read, rows

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

WORKBOOK = as_xlsx(Quiz=[HEADER, *rows()])
WHILE_READING = """
import os, signal, python_calamine
class Workbook:
    def from_filelike(file):
        {}
python_calamine.CalamineWorkbook = Workbook
"""
NO_ALLOCATION = "os.write(2, b'memory allocation of {} bytes failed\\nnote: x\\n'); os._exit(134)"


def refusal():
    with pytest.raises(BadInputError) as raised:
        read(WORKBOOK)
    return str(raised.value)


def test_it_needs_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    assert played(read(WORKBOOK)) == BANK


def test_a_table_larger_than_a_pipe_passes_both_ways():
    many = [[f"Question {n * 7919}?", f"Yes {n}", f"No {n}", "A"] for n in range(6000)]
    content = as_xlsx(Quiz=[["Question", "A", "B", "Answer"], *many])
    assert (len(content) > 2**16, len(read(content).questions)) == (True, 6000)


def test_a_process_that_cannot_start(monkeypatch):
    monkeypatch.setattr(sys, "executable", "absent-python")
    assert refusal().startswith("The workbook reader cannot be started: ")


def test_a_process_that_takes_too_long(monkeypatch):
    monkeypatch.setattr(reading_process, "PATIENCE_SECONDS", 0)
    assert refusal().startswith("The workbook was still not read after 0 seconds.")


def test_a_broken_installation(sabotage):
    sabotage("import sys; sys.modules['python_calamine'] = None")
    assert refusal() == (
        "The workbook reader does not load (ModuleNotFoundError: import of python_calamine "
        "halted; None in sys.modules). Install qtgames again."
    )


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        pytest.param("signal.raise_signal(9)", "was stopped by the system", marks=on_posix),
        pytest.param("signal.raise_signal(11)", "crashed (status -11)", marks=on_posix),
        ("os._exit(0)", "crashed (status 0)"),
        ("os.write(1, b'qtgames answers: {'); os._exit(3)", "crashed (status 3)"),
        ("raise MemoryError", "not enough memory"),
        (NO_ALLOCATION.format(4096), "not enough memory"),
        ("import absent_part", "Install qtgames again"),
        ("os.close(1); raise ValueError", "could not pass on"),
        (NO_ALLOCATION.format(2**39), "The workbook is damaged"),
        ("raise BaseException('a panic')", "The workbook is damaged"),
    ],
)
def test_each_failure_while_reading_is_named(sabotage, error, cause):
    sabotage(WHILE_READING.format(error))
    assert cause in refusal()
