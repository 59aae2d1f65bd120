"""A user's file is read whole, within a limit."""

import os
import tracemalloc
from contextlib import suppress
from threading import Thread

import pytest

from qtgames.files import MEGABYTE, FileError, read_bytes


def test_a_small_file_takes_little_memory_whatever_the_limit(tmp_path):
    (path := tmp_path / "picture.svg").write_bytes(b"<svg/>")
    tracemalloc.start()
    try:
        assert read_bytes(path, 50) == b"<svg/>"
        assert tracemalloc.get_traced_memory()[1] < MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
@pytest.mark.parametrize("size", [0, 1, 2, MEGABYTE, MEGABYTE + 1])
def test_a_pipe_has_no_size_and_is_read_up_to_the_limit(tmp_path, size):
    def write():
        with suppress(BrokenPipeError):
            path.write_bytes(b"x" * size)

    os.mkfifo(path := tmp_path / "pipe")
    (writer := Thread(target=write)).start()
    if size > MEGABYTE:
        with pytest.raises(FileError, match="limit of 1 MB"):
            read_bytes(path, 1)
    else:
        assert read_bytes(path, 1) == b"x" * size
    writer.join()
