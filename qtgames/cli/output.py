"""How the commands print their results."""

import json
import re
import sys

import click

BAD_INPUT_STATUS = 2

# A terminal obeys control characters, and the bidirectional overrides reorder a whole line.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with whatever a terminal would obey written out as an escape."""
    return _UNPRINTABLE.sub(lambda match: ascii(match.group())[1:-1], text)


def say(text: str, *, err: bool = False) -> None:
    """Prints text that may hold a user's words, in whatever encoding the stream has."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    click.echo(printable(text).encode(encoding, "backslashreplace").decode(encoding), err=err)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))
