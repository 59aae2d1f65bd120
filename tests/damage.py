"""The ways in which a file goes bad."""

import json
import os
from pathlib import Path


def _flip(path):
    """As a failing disk does it: the size and the time stay."""
    status, content = path.stat(), bytearray(path.read_bytes())
    content[-4] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _make_unreadable(path):
    """A mode would not stop root."""
    path.unlink()
    path.mkdir()


def _make_newer(path):
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 2, "new": True}))


DAMAGE = {
    "truncated": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "flipped": _flip,
    "missing": Path.unlink,
    "unreadable": _make_unreadable,
    "newer": _make_newer,
}


def contents_of(folder):
    paths = (path for path in folder.iterdir() if path.name != ".lock")
    return {path.name: path.is_file() and path.read_bytes() for path in paths}
