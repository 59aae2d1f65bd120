"""The teacher's PIN, which the settings hold as a salted hash."""

import os
import re

from qtgames.storage.settings import Settings

PIN_LENGTHS = range(4, 9)

_KEY = "pin"
_STORED = re.compile(r"pbkdf2-sha256:([0-9a-f]{32}):([0-9a-f]{64})")
# No number of rounds protects so few digits. These keep an old PC's window answering.
_ROUNDS = 20_000


def has_pin(settings: Settings) -> bool:
    """A damaged one counts as none, or it would lock the teacher out too."""
    return _stored(settings) is not None


def is_pin(settings: Settings, digits: str) -> bool:
    from hmac import compare_digest

    stored = _stored(settings)
    return stored is not None and compare_digest(stored[2], _hashed(digits, stored[1]))


def set_pin(settings: Settings, digits: str) -> None:
    salt = os.urandom(16).hex()
    settings.set(_KEY, f"pbkdf2-sha256:{salt}:{_hashed(digits, salt)}")


def remove_pin(settings: Settings) -> None:
    settings.set(_KEY, None)


def _stored(settings: Settings) -> re.Match[str] | None:
    return _STORED.fullmatch(settings.get(_KEY, str, ""))


def _hashed(digits: str, salt: str) -> str:
    import hashlib  # slow to load, and most homes have no PIN

    return hashlib.pbkdf2_hmac("sha256", digits.encode(), bytes.fromhex(salt), _ROUNDS).hex()
