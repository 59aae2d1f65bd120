"""A bank's key, which stays the same when the bank is edited, renamed or translated."""

import os

from qtgames.folders import printable

GIVEN = "given"  # the key of the bank that `--bank` named
OWN = "own:"  # begins the key of a bank in the user's folder
_IN_HEX = "own:/"  # and of one whose file name is not UTF-8; no file name has a slash


def key_of(stem: str) -> str:
    return OWN + stem if printable(stem) == stem else _IN_HEX + os.fsencode(stem).hex()


def stem_of(key: str) -> str:
    if key.startswith(_IN_HEX):
        return os.fsdecode(bytes.fromhex(key.removeprefix(_IN_HEX)))
    return key.removeprefix(OWN)


def key_in_history(key: str, name: str) -> str:
    """Every `--bank` file has one key in the library, so the history adds its name."""
    return f"{GIVEN}:{name}" if key == GIVEN else key
