"""How the commands print their results."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

from qtgames.system_text import readable

BAD_INPUT_STATUS = 2
CLOSED_PIPE_STATUS = 1  # as click has it

# A terminal obeys control characters, and the bidirectional overrides reorder a whole line.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with whatever a terminal would obey written out as an escape."""
    return _UNPRINTABLE.sub(lambda match: ascii(match.group())[1:-1], readable(text))


def say(text: str, *, err: bool = False) -> None:
    """Prints text that may hold a user's words, in whatever encoding the stream has."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    click.echo(printable(text).encode(encoding, "backslashreplace").decode(encoding), err=err)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


@contextmanager
def checked_output() -> Iterator[None]:
    """If printing fails, says why and exits. A pipe that its reader has closed is no fault."""
    _make_failures_show()
    streams = sys.stdout, sys.stderr
    try:
        yield
    except SystemExit:  # click meets a closed pipe first, and only hides it behind a wrapper
        _drop_unwritten_output(*streams)
        raise
    except OSError as error:
        if not _is_from_printing(error):
            raise
        closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        if error.errno not in closed:
            with suppress(OSError):
                say(f"qtgames: The output cannot be written: {error.strerror or error}.", err=True)
        _drop_unwritten_output(*streams)
        sys.exit(CLOSED_PIPE_STATUS if error.errno in closed else BAD_INPUT_STATUS)


def _make_failures_show() -> None:
    """Python says nothing of a closed output, nor of an unbuffered one that takes only a part."""
    if sys.stdout is None and sys.platform != "win32":  # there, an app with a window has none
        unwritable = os.open(os.devnull, os.O_RDONLY)
        sys.stdout = os.fdopen(unwritable, "w", encoding="utf-8", closefd=False)
    elif (stream := sys.__stdout__) and sys.stdout is stream and type(stream.buffer) is io.FileIO:
        sys.stdout = os.fdopen(
            stream.fileno(), "w", encoding=stream.encoding, errors=stream.errors, closefd=False
        )


def _is_from_printing(error: OSError) -> bool:
    """All that is printed goes through `click.echo`, click's own help and messages too."""
    from traceback import walk_tb

    return any(frame.f_code is click.echo.__code__ for frame, _ in walk_tb(error.__traceback__))


def _drop_unwritten_output(*streams: TextIO | None) -> None:
    """Python would try it again as it exits, complain, and change the exit status."""
    for stream in filter(None, streams):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
